package dayone

// patrol asks what to do about police who have heard shots (DH10).
type patrol struct{}

var (
	explanation = ladder{"arrested", "disarmed", "believed"}
	flight      = ladder{"arrested", "chased-off", "lost-them"}
)

func (patrol) Run(g *Game) { g.emit("patrol", "") }

func (patrol) Options(g *Game) []option {
	return []option{
		offer("patrol", "surrender", surrenderGun{}),
		offer("patrol", "explain", explain{}).WithOdds(explanation.odds(g.nerveOdds())),
		offer("patrol", "run", runFromPolice{}).WithOdds(flight.odds(g.testOdds())),
	}
}

type surrenderGun struct{}

func (surrenderGun) Run(g *Game) {
	g.emit("patrol", "surrender")
	g.disarm(Weapon.isGun)
	g.then(takeStock{})
}

type explain struct{}

func (explain) Run(g *Game) {
	passes := g.nerve("explain", g.Rep).Passes
	g.settle("patrol", "explain", explanation[passes])
	if passes == 0 {
		g.then(lastAct{jailed})
		return
	}
	if passes == 1 {
		g.disarm(Weapon.isGun)
	}
	g.then(takeStock{})
}

type runFromPolice struct{}

func (runFromPolice) Run(g *Game) {
	passes := g.test("flee", g.Rep).Passes
	g.settle("patrol", "run", flight[passes])
	switch passes {
	case 0:
		g.then(lastAct{jailed})
	case 1:
		g.then(moveOn{})
	default:
		g.then(takeStock{})
	}
}
