package dayone

import "math"

var scuffle = fork{good: "through", bad: "out"}

// A bout is how a melee with the living went.
type bout struct {
	falls int
	out   bool
}

// scuffle fights the living one at a time. A tie is fought again (D11).
func (g *Game) scuffle(bonus, count, theirRep int) bout {
	var b bout
	var worst exchange
	for count > 0 && !b.out {
		e := g.exchange(g.meleeDice(bonus, g.Wounds), theirRep)
		if e.margin == 0 {
			continue
		}
		count--
		if e.playerDown() {
			b.falls++
			b.out = g.outOfTheFight()
		}
		if b.out || e.worseThan(worst) {
			worst = e
		}
	}
	g.highlight(worst)
	return b
}

// outOfTheFight tests whether a player who is down among the living stays down, which they do with no passes (DH7).
func (g *Game) outOfTheFight() bool { return g.test("get-up", g.Rep).Passes == 0 }

// scuffleOdds is the chance of getting through them all.
func (d *Day) scuffleOdds(bonus, count, theirRep int) float64 {
	tie, _, down := exchangeOdds(d.meleeDice(bonus, d.Wounds), theirRep)
	return math.Pow(1-down/(1-tie)*d.testOdds()[0], float64(count))
}
