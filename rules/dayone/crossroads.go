package dayone

import "dayone/rules"

// moveOn closes whatever happened here, and asks what next.
type moveOn struct{}

func (moveOn) Run(g *Game) {
	g.Approach, g.Doubt = Approach{}, 0
	g.topUp()
	if g.indoorsAtHome() {
		g.then(hearth{})
	} else {
		g.then(crossroads{})
	}
}

// crossroads is D6: any site in any order, or none.
type crossroads struct{}

func (crossroads) Run(g *Game) {
	g.findErrands()
	g.emit("crossroads", "")
}

func (crossroads) Options(g *Game) []option {
	walking, driving := g.trip(byFoot).odds(g.Rep), g.trip(byVehicle).odds(g.Rep)
	var options []option
	for _, site := range g.openSites() {
		facts := g.siteFacts(site)
		way := func(name string, odds rules.Odds, then step) option {
			return option{Then: []step{then}, Choice: rules.Choice{
				ID: rules.ChoiceID("go:" + site.String() + ":" + name), Topic: "go/" + name,
				Group: "go/" + site.String(), Facts: facts, Odds: odds,
			}}
		}
		if site.Kind == workplace && g.At == site && g.Clock == 0 {
			options = append(options, way("stay", nil, stayAtWork{}))
			continue
		}
		if g.Vehicle.Is == atHand {
			drive := way("drive", driving, travel{site, byVehicle})
			if !g.Vehicle.drivable() {
				drive = lockedBy(drive, "empty-tank")
			}
			options = append(options, drive)
		}
		options = append(options, way("walk", walking, travel{site, byFoot}))
	}
	return append(options, g.waysToEnd()...)
}

// waysToEnd is DH12.
func (d *Day) waysToEnd() []option {
	stay := sheltered
	if d.indoorsAtHome() {
		stay = barredDoor
	}
	return []option{offer("end", string(stay), lastAct{stay}), offer("end", string(leftTown), lastAct{leftTown})}
}
