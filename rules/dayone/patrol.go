package dayone

// patrol asks what to do about police who have heard shots (DH10).
type patrol struct {
	// Afterward is set when there is no approach to go back to.
	Afterward bool `json:",omitempty"`
}

var (
	explanation = ladder{"arrested", "disarmed", "believed"}
	flight      = ladder{"arrested", "chased-off", "lost-them"}
	// After dusk the cells are full, and there is nowhere to run to.
	explanationAtNight = ladder{"roughed-up", "disarmed", "believed"}
)

func (patrol) Run(g *Game) {
	if g.Act != "" {
		g.emit("night-patrol", "")
	} else {
		g.emit("patrol", "")
	}
}

func (s patrol) Options(g *Game) []option {
	if g.Act != "" {
		return []option{
			offer("night-patrol", "surrender", surrenderAtNight{}),
			offer("night-patrol", "explain", explainAtNight{}).WithOdds(explanationAtNight.odds(g.nerveOdds())),
		}
	}
	return []option{
		offer("patrol", "surrender", surrenderGun(s)),
		offer("patrol", "explain", explain(s)).WithOdds(explanation.odds(g.nerveOdds())),
		offer("patrol", "run", runFromPolice(s)).WithOdds(flight.odds(g.testOdds())),
	}
}

// letGo takes up the approach again, if the police interrupted one.
func (s patrol) letGo(g *Game) {
	if !s.Afterward {
		g.then(takeStock{})
	}
}

type surrenderGun patrol

func (s surrenderGun) Run(g *Game) {
	g.emit("patrol", "surrender")
	g.disarm(Weapon.isGun)
	patrol(s).letGo(g)
}

type explain patrol

func (s explain) Run(g *Game) {
	passes := g.nerve("explain", g.Rep).Passes
	g.settle("patrol", "explain", explanation[passes])
	if passes == 0 {
		g.then(lastAct{jailed})
		return
	}
	if passes == 1 {
		g.disarm(Weapon.isGun)
	}
	patrol(s).letGo(g)
}

type runFromPolice patrol

func (s runFromPolice) Run(g *Game) {
	passes := g.test("flee", g.Rep).Passes
	g.settle("patrol", "run", flight[passes])
	switch {
	case passes == 0:
		g.then(lastAct{jailed})
	case passes == 1 && !s.Afterward:
		g.then(moveOn{})
	default:
		patrol(s).letGo(g)
	}
}

type surrenderAtNight struct{}

func (surrenderAtNight) Run(g *Game) {
	g.emit("night-patrol", "surrender")
	g.disarm(Weapon.isGun)
}

type explainAtNight struct{}

func (explainAtNight) Run(g *Game) {
	passes := g.nerve("explain", g.Rep).Passes
	g.settle("night-patrol", "explain", explanationAtNight[passes])
	if passes < 2 {
		g.disarm(Weapon.isGun)
	}
	if passes == 0 {
		g.Wounds++
	}
}
