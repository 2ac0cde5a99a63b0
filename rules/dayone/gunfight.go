package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// A gunfight is how a fight went against living people, one of them armed.
type gunfight struct {
	fired, hit, shot, out bool
}

// gunfight plays a fight with the living: the player may fire first, the armed one
// fires if still standing, and the rest is melee (DH9).
func (g *Game) gunfight(shoot bool, count, theirRep int) gunfight {
	f := gunfight{fired: shoot, hit: shoot && g.fire()}
	if f.hit {
		g.note("shot-someone")
		count--
	} else {
		f.shot = g.shotAt(theirRep)
		f.out = f.shot && g.outOfTheFight()
	}
	if !f.out {
		f.out = g.scuffle(0, count, theirRep).out
	}
	if f.shot {
		g.Wounds++
	}
	g.frighten(1)
	return f
}

// shotAt reports whether someone of this Rep hits.
func (g *Game) shotAt(theirRep int) bool {
	missesOn := hitsOn - theirRep - 1
	return !g.rollUnder("their-shot", missesOn)
}

func shotAtOdds(theirRep int) float64 { return 1 - dice.AtMost(hitsOn-theirRep-1) }

// gunfightOdds is the chance that the player is left standing.
func (d *Day) gunfightOdds(shoot bool, count, theirRep int) float64 {
	hit := 0.0
	if shoot {
		hit = d.hitOdds()
	}
	survivesShot := 1 - shotAtOdds(theirRep)*d.testOdds()[0]
	return hit*d.scuffleOdds(0, count-1, theirRep) + (1-hit)*survivesShot*d.scuffleOdds(0, count, theirRep)
}

// shots counts the player's, and the one that comes back unless that has hit.
func (f gunfight) shots() int {
	if f.fired && !f.hit {
		return 2
	}
	return 1
}

func (f gunfight) facts() rules.Facts {
	return rules.Facts{rules.If("fired", f.fired), rules.If("hit", f.hit), rules.If("shot", f.shot)}
}
