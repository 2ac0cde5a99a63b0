package campaign

import (
	"dayone/rules"
	"dayone/rules/scene"
)

// This file has the trips that people put to the player (CH3). Each is a waiting scene, which the morning offers by its label.

// acrossTown is wherever a storyline says that such a trip goes.
const acrossTown Location = "across-town"

func (g *Game) tripsPutByPeople() (trips []trip) {
	h := g.host()
	for _, due := range scene.Due(h, scene.Occasion{Moment: onATrip}) {
		beat, found := scene.Describe(h, due.Cue)
		if !found {
			continue
		}
		part := beat.Scene.Part()
		o := option{
			Choice: rules.Choice{
				ID:      rules.ChoiceID("go:story:" + beat.Scene.Key()),
				Topic:   beat.Scene.Topic(),
				Facts:   append(rules.Facts{rules.Is("story-part", part)}, beat.Telling("").Facts...),
				Effects: []rules.Amount{{Of: "daylight", N: -1}},
			},
			Then: []step{act(func(g *Game) { g.goAcrossTown(due) })},
		}
		pressing := aFriend
		if g.isUrgent(due) {
			pressing = cannotWait
		}
		trips = append(trips, trip{pressing, []option{o}})
	}
	return trips
}

// goAcrossTown plays the scene, and then has the day's scavenging on the way back.
func (g *Game) goAcrossTown(due scene.Step) {
	g.setOff()
	g.Today.At, g.Today.Part = acrossTown, afternoon
	g.Story.Guests = nil
	g.burnDaylight(1)
	g.then(sceneStep{due}, explore{OnlyFoes: true}, wayBack{})
}

// wayBack looks in at the first of the day's rolled places, unless the scene has ended the day. One thing has happened
// on this outing already, so the player meets no foes, and it is told in a line.
type wayBack struct{}

func (wayBack) Run(g *Game) {
	mayStop := !g.did(tempted) && len(g.Today.Offered) > 0 && g.Area.site(g.Today.Offered[0]).Left > 0
	g.note(tempted)
	g.then(explore{})
	if !mayStop {
		return
	}
	at := g.Today.Offered[0]
	g.Area.site(at).Left--
	taken := g.glean()
	g.haulIn(taken)
	g.emit("way-back", "", rules.Is("errand", at), rules.Num("food", taken.Resources), rules.Num("hardware", taken.Supplies),
		rules.If("occupied", g.Area.front(at).At != ""))
	if g.needsACaller() {
		g.emit("way-back", "stranger")
		g.meetStranger(pick(g, "row", rows), at, isFriendly)
	} else if taken != (Stock{}) {
		g.turnUpMore(at)
	}
}

// glean rolls a place's discoveries, and returns what can be had of them in passing. That is usually half of the stock.
func (g *Game) glean() Stock {
	var found Stock
	guarded := false
	for range discoveriesADay {
		find := g.discover()
		found = found.plus(find.stock(find.Count))
		guarded = guarded || find.Kind == zombies || find.Kind == hostile
	}
	switch {
	case g.did(keptThePeace):
		return found // The town is quiet, with its trouble headed off.
	case guarded && g.deadAreSwarming():
		return Stock{}
	default:
		return found.half()
	}
}
