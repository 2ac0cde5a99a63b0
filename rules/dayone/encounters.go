package dayone

import (
	"slices"
	"strings"

	"dayone/rules"
)

// Encounters are the short dilemmas of the road and the sites. None costs an
// hour or touches an objective, so the fixed tables read as they would without them.
const (
	fewestEncounters = 2
	mostEncounters   = 3
)

// meet poses one encounter from a table, preferring those that fit this player in particular.
func (g *Game) meet(table []dilemma) {
	if g.Encounters >= mostEncounters {
		return
	}
	unmet := slices.DeleteFunc(slices.Clone(table), func(d dilemma) bool { return g.faced(d.id) })
	if drawn := g.draw(unmet, 1); len(drawn) > 0 {
		g.Encounters++
		g.then(pose{drawn[0]})
	}
}

// meetOnTheWay is for the first trip and the third, which leaves one for a site.
func (g *Game) meetOnTheWay() {
	if trips := len(g.Route); trips == 1 || trips == 3 {
		g.meet(roadEncounters)
	}
}

// meetAtSite waits until the site's own business is done.
type meetAtSite struct{}

func (meetAtSite) Run(g *Game) {
	if !slices.ContainsFunc(siteEncounters, func(d dilemma) bool { return g.faced(d.id) }) {
		g.meet(siteEncounters)
	}
}

// meetInTheStreet makes up the number for someone who stops early: the street comes to them.
type meetInTheStreet struct{}

func (meetInTheStreet) Run(g *Game) {
	if g.Encounters < fewestEncounters {
		g.emit("street", "", rules.If("again", slices.ContainsFunc(streetEncounters, func(d dilemma) bool { return g.faced(d.id) })))
		g.then(meetInTheStreet{})
		g.meet(streetEncounters)
	}
}

// A Meeting is an encounter that the player has been through, and the way that they took.
type Meeting struct {
	ID, Way string
	Who     rules.PersonID
}

// Meetings lists the day's encounters in order.
func (d *Day) Meetings() []Meeting {
	var meetings []Meeting
	for _, deed := range d.Deeds {
		if id, way, _ := strings.Cut(deed, "/"); isEncounter(id) && !strings.Contains(way, "/") {
			meetings = append(meetings, Meeting{id, way, dilemmas[id].person()})
		}
	}
	return meetings
}

func isEncounter(id string) bool {
	named := func(d dilemma) bool { return d.id == id }
	return slices.ContainsFunc(roadEncounters, named) || slices.ContainsFunc(siteEncounters, named)
}

var roadEncounters = slices.Concat(streetEncounters, []dilemma{
	{id: "lift", who: neighbor, when: all(driven, inCab, before(4), not(began(startAtHome))), ways: []way{
		{id: "take", effect: effect{drives: -2, befriend: true}},
		{id: "refuse"},
	}},
	{id: "dry-tank", when: all(driven, not(before(3))), ways: []way{
		{id: "share", effect: effect{drives: -3, befriend: true}},
		{id: "sell", effect: effect{drives: -3, stock: Stock{luxuries: 2}}},
		{id: "refuse"},
	}},
	{id: "crash", when: works(medic), ways: []way{
		{id: "stop", check: easyTest, knack: medic, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "kit", effect: effect{stock: Stock{firstAid: 1}, fear: 1}},
	}},
	{id: "hood-up", when: works(mechanic, builder), ways: []way{
		{id: "fix", check: hardTest, knack: mechanic, good: effect{befriend: true, stock: Stock{fuel: 1}}, bad: effect{wounds: 1}},
		{id: "pass"},
	}},
	{id: "pupil", when: works(teacher), ways: []way{
		{id: "scold", check: hardNerve, knack: teacher, good: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "share", effect: effect{stock: Stock{luxuries: 1}}},
	}},
	{id: "classmate", when: works(student), ways: []way{
		{id: "fare", effect: effect{stock: Stock{cash: -1}, befriend: true}},
		{id: "window", check: easyTest, good: effect{befriend: true, stock: Stock{food: 1}}, bad: effect{wounds: 1}},
		{id: "excuse"},
	}},
	{id: "flagged-down", when: func(d *Day) bool { return d.Answers.serving() }, ways: []way{
		{id: "go-in", check: easyNerve, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "lie", effect: effect{fear: 1}},
	}},
	{id: "stalled-bus", when: all(not(driven), func(d *Day) bool { return d.Answers.Transport == transit }), ways: []way{
		{id: "ramp", check: easyTest, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "fare-box", effect: effect{stock: Stock{cash: 1}}},
	}},
	{id: "toolbox", when: not(driven), ways: []way{
		{id: "steal", check: easyTest, good: effect{weapon: machete}, bad: effect{wounds: 1}},
		{id: "buy", effect: effect{stock: Stock{cash: -1}, weapon: machete}},
		{id: "pass"},
	}},
	{id: "subway", when: lives(urban), ways: []way{
		{id: "gate", check: easyTest, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "newsstand", effect: effect{stock: Stock{water: 1}, fear: 1}},
	}},
	{id: "watch", when: all(lives(suburban), not(before(2))), ways: []way{
		{id: "dues", effect: effect{stock: Stock{cash: -1}, befriend: true}},
		{id: "barge", check: easyNerve, bad: effect{wounds: 1}},
	}},
	{id: "horses", when: lives(rural), ways: []way{
		{id: "gate", check: easyTest, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "tack-room", effect: effect{stock: Stock{equipment: 1}}},
	}},
	{id: "flashlight", when: func(d *Day) bool { return d.DayPart() == night }, ways: []way{
		{id: "answer", check: evenLuck, good: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "ignore", effect: effect{fear: 1}},
	}},
	{id: "dropped", when: withChild, ways: []way{
		{id: "go-back", check: easyTest, effect: effect{fear: -1}, bad: effect{wounds: 1}},
		{id: "go-on", effect: effect{fear: 1}},
	}},
})

// streetEncounters need no trip: they can happen on any sidewalk, the player's own included.
var streetEncounters = []dilemma{
	{id: "bank-bag", ways: []way{
		{id: "keep", effect: effect{stock: Stock{cash: 2}}},
		{id: "return", check: easyTest, good: effect{befriend: true}, bad: effect{wounds: 1}},
	}},
	{id: "wheelchair", ways: []way{
		{id: "lift", check: easyTest, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "hire", effect: effect{stock: Stock{cash: -1}, befriend: true}},
		{id: "pass", effect: effect{fear: 1}},
	}},
	{id: "tied-dog", ways: []way{
		{id: "untie", check: easyNerve, bad: effect{wounds: 1}},
		{id: "groceries", effect: effect{stock: Stock{food: 1}, fear: 1}},
	}},
	{id: "lost-boy", ways: []way{
		{id: "shoulders", check: easyTest, knack: teacher, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "hand-off", effect: effect{fear: 1}},
	}},
	{id: "trunk-sale", when: func(d *Day) bool { return !d.hasGun() && d.Pack.valuables() > 1 }, ways: []way{
		{id: "cash", effect: effect{stock: Stock{cash: -2, rounds: 4}, weapon: handgun}},
		{id: "barter", effect: effect{stock: Stock{luxuries: -1, rounds: 2}, weapon: handgun}},
		{id: "decline"},
	}},
	{id: "borrow", when: func(d *Day) bool { return d.Pack[rounds] >= 3 && d.hasGun() }, ways: []way{
		{id: "give", effect: effect{stock: Stock{rounds: -3}, befriend: true}},
		{id: "refuse"},
	}},
	{id: "park-bench", when: func(d *Day) bool { return d.Answers.Age == "senior" || d.Answers.Age == "middle" }, ways: []way{
		{id: "coax", check: hardNerve, knack: retired, good: effect{befriend: true}, bad: effect{fear: 1}},
		{id: "keys", effect: effect{stock: Stock{barricade: 1}}},
	}},
}

// siteEncounters follow an objective that went well.
var siteEncounters = []dilemma{
	{id: "clerk", when: at(supermarket), ways: []way{
		{id: "iou", check: easyNerve, knack: office, good: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "bag", effect: effect{stock: Stock{food: -1}, befriend: true}},
		{id: "push", effect: effect{fear: 1}},
	}},
	{id: "top-shelf", when: at(boxStore), ways: []way{
		{id: "climb", check: easyTest, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "pass"},
	}},
	{id: "best-friend", when: all(at(school), withChild), ways: []way{
		{id: "search", check: easyTest, effect: effect{befriend: true}, good: effect{fear: -1}, bad: effect{wounds: 1}},
		{id: "leave", effect: effect{fear: 1}},
	}},
	{id: "colleague", when: at(partnerWork), ways: []way{
		{id: "carry", check: easyTest, effect: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "promise", effect: effect{fear: 1}},
	}},
	{id: "keepsakes", when: at(otherHome), ways: []way{
		{id: "albums", effect: effect{fear: -1}},
		{id: "cans", effect: effect{stock: Stock{food: 2}, fear: 1}},
	}},
	{id: "next-in-line", when: at(bank), ways: []way{
		{id: "give", effect: effect{stock: Stock{cash: -1}, befriend: true}},
		{id: "keep", check: easyNerve, bad: effect{stock: Stock{cash: -1}}},
	}},
	{id: "oxygen", when: all(at(gasStation), driven, before(2)), ways: []way{
		{id: "share", effect: effect{drives: -4, befriend: true}},
		{id: "refuse", effect: effect{fear: 1}},
	}},
	{id: "boss", when: at(workplace), ways: []way{
		{id: "truth", check: easyNerve, knack: office, good: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "humor", effect: effect{stock: Stock{luxuries: 1}}},
	}},
}
