package dayone

import "dayone/rules"

// opening is D5: the phones die, wherever the player said that they were.
type opening struct{}

func (opening) Run(g *Game) {
	a := g.Answers
	first := "first-" + string(a.Start)
	g.At = g.Began()
	if a.Start == startAtHome {
		g.comeIndoors()
	}
	g.emit("survivor", "",
		rules.Is("fitness", a.Fitness), rules.Is("experience", a.Experience), rules.If("elite", a.Elite),
		rules.Num("rep", g.Rep), rules.Is("reaction", g.Reaction))
	g.emit("opening", string(a.Start))
	g.then(pose{first}, moveOn{})
}

var firstMoments = []dilemma{
	{id: "first-work", who: coworker, ways: []way{
		{id: "help", effect: effect{befriend: true}},
		{id: "arm", effect: effect{weapon: crowbar}},
		{id: "raid", effect: effect{stock: Stock{food: 1, water: 1}}},
	}},
	{id: "first-out", ways: []way{
		{id: "help", effect: effect{befriend: true}},
		{id: "arm", effect: effect{weapon: crowbar}},
		{id: "buy", effect: effect{stock: Stock{cash: -1, food: 2, water: 1}}},
	}},
	// DH15: whoever starts at home is given one named person's reason to go out.
	{id: "first-home", who: neighbor, ways: []way{
		{id: "promise", effect: effect{errand: pharmacy}},
		{id: "share", effect: effect{stock: Stock{medicine: -1}, befriend: true}},
		{id: "refuse"},
	}},
}
