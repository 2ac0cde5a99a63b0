package dayone

import "dayone/rules"

// opening begins the day, with one ordinary minute wherever the player said that they were.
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
	g.emit("minute", string(a.Start))
	g.then(oneScene{beforeItAll}, phonesDie{}, everyScene{atOpening}, oneScene{aThread}, moveOn{})
}

// phonesDie ends the ordinary minute (D5).
type phonesDie struct{}

func (phonesDie) Run(g *Game) {
	g.emit("opening", string(g.Answers.Start))
	g.emit("armed", "")
	g.lastMessages()
}
