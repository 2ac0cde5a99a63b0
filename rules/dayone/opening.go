package dayone

import "dayone/rules"

// opening begins the day: the phones die, wherever the player said that they were (D5).
type opening struct{}

func (opening) Run(g *Game) {
	a := g.Answers
	g.At = g.Began()
	if a.Start == startAtHome {
		g.comeIndoors()
	}
	g.emit("survivor", "",
		rules.Is("fitness", a.Fitness), rules.Is("experience", a.Experience), rules.If("elite", a.Elite),
		rules.Num("rep", g.Rep), rules.Is("reaction", g.Reaction))
	g.emit("opening", string(a.Start))
	g.then(everyScene{atOpening}, moveOn{})
}
