package dayone

// patrol is DH10: the police have heard shots.
type patrol struct{}

var (
	explanation = ladder{"arrested", "disarmed", "believed"}
	flight      = ladder{"arrested", "chased-off", "lost-them"}
)

func (patrol) Run(g *Game) { g.emit("patrol", "") }

func (patrol) Options(g *Game) []option {
	return []option{
		offer("patrol", "surrender", surrenderGun{}),
		withOdds(offer("patrol", "explain", explain{}), explanation.odds(g.nerveOdds())),
		withOdds(offer("patrol", "run", runFromPolice{}), flight.odds(g.testOdds())),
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
	if passes == 1 {
		g.disarm(Weapon.isGun)
	}
	g.then([3]step{lastAct{jailed}, takeStock{}, takeStock{}}[passes])
}

type runFromPolice struct{}

func (runFromPolice) Run(g *Game) {
	passes := g.test("flee", g.Rep).Passes
	g.settle("patrol", "run", flight[passes])
	g.then([3]step{lastAct{jailed}, moveOn{}, takeStock{}}[passes])
}
