package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// These are the numbers of a melee (DH7).
const (
	scoresOn          = 3
	zombieDice        = 3
	mostZombiesAtOnce = 3
	woundsThatSlow    = 3
)

// meleeDice is Rep and whatever bears on it; nobody rolls fewer than one.
func (d *Day) meleeDice(bonus, wounds int) int {
	if wounds >= woundsThatSlow {
		bonus--
	}
	return max(d.Rep+bonus, 1)
}

// edgeAgainstZombies is what a weapon, a companion and experience add, less any doubt (DH7, DH8).
func (d *Day) edgeAgainstZombies() int {
	weapon := bestMelee(d.Weapons)
	edge := weapon.MeleeDice()
	if d.withACane() {
		edge = max(edge, 1) // It is as good as any improvised weapon.
	}
	edge += d.companyDice()
	if d.Reaction == survivor {
		edge++
	}
	doubt := d.Doubt
	if d.practicedWith(weapon) {
		doubt = max(doubt-1, 0)
	}
	return edge - doubt
}

// An exchange is one round of melee. The margin is negative when the player loses.
type exchange struct {
	margin    int
	loserDown bool
	rolls     [2]int // the span of the log's rolls that it took
}

func (g *Game) exchange(yours, theirs int) exchange {
	first := len(g.log.Rolls)
	margin := dice.Count(g.roll("melee", yours, routine(scoresOn)), scoresOn) -
		dice.Count(g.roll("foe", theirs, routine(scoresOn)), scoresOn)
	e := exchange{margin: margin}
	switch {
	case margin < 0:
		e.loserDown = g.roll("you-fall", 1, rules.Roll{AtLeast: 1 - margin, Minor: true})[0] <= -margin
	case margin > 0:
		e.loserDown = g.roll("foe-falls", 1, routine(margin))[0] <= margin
	}
	e.rolls = [2]int{first, len(g.log.Rolls)}
	return e
}

func (e exchange) playerDown() bool { return e.margin < 0 && e.loserDown }

// worseThan picks the exchange worth showing out of many.
func (e exchange) worseThan(other exchange) bool {
	if e.playerDown() != other.playerDown() {
		return e.playerDown()
	}
	return other == exchange{} || e.margin <= other.margin
}

func (g *Game) highlight(e exchange) {
	for i := e.rolls[0]; i < e.rolls[1]; i++ {
		g.log.Rolls[i].Minor = false
	}
}

// exchangeOdds gives the chances of a tie, of a loss on one's feet, and of going down.
func exchangeOdds(yours, theirs int) (tie, loss, down float64) {
	theirScores := dice.Counts(theirs, scoresOn)
	for you, p := range dice.Counts(yours, scoresOn) {
		for them, q := range theirScores {
			switch {
			case them == you:
				tie += p * q
			case them > you:
				falls := dice.AtMost(them - you)
				down += p * q * falls
				loss += p * q * (1 - falls)
			}
		}
	}
	return tie, loss, down
}
