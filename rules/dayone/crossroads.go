package dayone

import (
	"dayone/rules"
	"dayone/rules/scene"
)

// moveOn closes whatever happened here, and asks what next.
type moveOn struct{}

func (moveOn) Run(g *Game) {
	g.Approach, g.Doubt = Approach{}, 0
	g.topUp()
	if g.indoorsAtHome() {
		g.then(homecoming{Waited: true}, hearth{}) // A scene at home can use up the hours too.
	} else {
		g.then(crossroads{})
	}
	g.sighted()
	g.lookForVisitors()
	h := host{g}
	h.Queue(scene.Reach(h, scene.Occasion{Moment: atCrossroads})...)
}

// crossroads asks where to go next: any site in any order, or none (D6).
type crossroads struct{}

func (crossroads) Run(g *Game) {
	g.findErrands()
	g.emit("crossroads", "")
}

func (crossroads) Options(g *Game) []option {
	walking, driving := g.trip(byFoot).odds(g.Rep), g.trip(byVehicle).odds(g.Rep)
	sites := g.openSites()
	options := make([]option, 0, 2*len(sites)+2)
	for _, site := range sites {
		facts, siteName := g.siteFacts(site), site.String()
		way := func(name string, odds rules.Odds, then step) option {
			return option{Then: []step{then}, Choice: rules.Choice{
				ID: rules.ChoiceID("go:" + siteName + ":" + name), Topic: "go/" + name,
				Group: "go/" + siteName, Facts: facts, Odds: odds,
			}}
		}
		if site.Kind == workplace && g.At == site && g.Clock == 0 {
			options = append(options, way("stay", nil, stayAtWork{}))
			continue
		}
		if g.Vehicle.Is == atHand {
			drive := way("drive", driving, travel{site, byVehicle})
			if !g.Vehicle.drivable() {
				drive = drive.LockedBy("empty-tank")
			}
			options = append(options, drive)
		}
		options = append(options, way("walk", walking, travel{site, byFoot}))
	}
	if g.mayPart() {
		options = append(options, offer("parting", "begin", beginParting{}))
	}
	return append(options, g.waysToEnd()...)
}

// waysToEnd lists the options that end the day: staying put for the night, or leaving town (DH12).
func (d *Day) waysToEnd() []option {
	stay := sheltered
	if d.indoorsAtHome() {
		stay = barredDoor
	}
	return []option{
		offer("end", string(stay), meetInTheStreet{}, lastAct{stay}),
		offer("end", string(leftTown), meetInTheStreet{}, lastAct{leftTown}),
	}
}
