package dayone

// A turn is one roll of the activation dice (DH5).
type turn struct {
	youFirst, youAct bool
	theirDie         int
}

// rollTurn also brings a new contact when the dice total 7 (D9).
func (g *Game) rollTurn() turn {
	faces := g.roll("activation", 2, routine(0))
	yours, theirs := faces[0], faces[1]
	if yours+theirs == 7 {
		g.log.Rolls[len(g.log.Rolls)-1].Minor = false
		g.contact()
	}
	return turn{youFirst: yours >= theirs, youAct: yours <= g.Rep, theirDie: theirs}
}

// playTurns rolls turns until the nearest group reaches the player, which it
// reports, or until act, called each time that the player activates, says to stop.
func (g *Game) playTurns(act func() (stop bool)) (reached bool) {
	for {
		t := g.rollTurn()
		if t.youFirst && t.youAct && act() {
			return false
		}
		if g.Approach.theyMove(t.theirDie) {
			return true
		}
		if !t.youFirst && t.youAct && act() {
			return false
		}
	}
}

// theyMove brings on whoever acts on this die, and reports whether they reach the player.
func (a *Approach) theyMove(die int) bool {
	if die <= citizenRep && a.Crowd.Count > 0 {
		a.Crowd.At += humanPace
	}
	if die <= zombieActsOn && a.Dead.Count > 0 {
		a.Dead.At += zombiePace
	}
	reached := a.nearest().At >= a.Paces
	a.lineUp()
	return reached
}

// closeIn moves the player at this pace until they and the nearest group meet,
// and says how many paces of the last move are left over.
func (g *Game) closeIn(pace int) (spare int) {
	a := &g.Approach
	g.playTurns(func() bool {
		gap := a.Paces - a.nearest().At
		a.Paces -= min(pace, gap)
		spare = max(pace-gap, 0)
		return pace >= gap
	})
	return spare
}

// theirMove follows an action that left the player standing still. If the
// nearest group arrives before the player acts again, there is no time to choose.
type theirMove struct{}

func (theirMove) Run(g *Game) {
	if g.Approach.nearest() != nil && g.playTurns(func() bool { return true }) {
		g.clash(caught, mostZombiesAtOnce, 0)
		return
	}
	g.then(takeStock{})
}
