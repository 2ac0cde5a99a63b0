package board

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// A fighter is one side of a melee.
type fighter struct {
	dice handful
	plus int
}

func (b *Board) fighter(t target) fighter {
	if z := t.zombie; z != nil {
		plus := z.skill()
		if z.Down {
			plus -= 2
		}
		return fighter{b.Kind.melee(), plus}
	}
	return fighter{t.figure.meleeDice(), t.figure.skill()}
}

// melee has both sides roll, and the higher total wound the lower. It returns who lost, and how. A tie hurts nobody (BH3).
func (g *Game) melee(attacker, defender target, extra int) (loser target, result string) {
	a, d := g.fighter(attacker), g.fighter(defender)
	total := func(purpose string, f fighter) int {
		return dice.Sum(g.roll(purpose, f.dice, rules.Roll{Sum: true, Plus: f.plus})) + f.plus
	}
	a.plus += extra
	switch margin := total("attack", a) - total("defense", d); {
	case margin > 0:
		return defender, g.wound(defender, a.dice, attacker.zombie != nil)
	case margin < 0:
		return attacker, g.wound(attacker, d.dice, defender.zombie != nil)
	}
	return defender, unhurt
}

// helpers are a figure's friends who are also in contact with its target.
func (b *Board) helpers(f *Figure, t target) int {
	return len(b.figures(func(o *Figure) bool {
		return o != f && o != t.figure && o.commanded() && b.allied(f.Team, o.Team) && b.touching(o.At, t.at())
	}))
}

func (g *Game) charge(f *Figure, t target) {
	loser, result := g.melee(target{figure: f}, t, g.helpers(f, t))
	outcome, by := result, f
	if loser.figure == f {
		by = t.figure
		if result == killed {
			outcome = falls
		}
	}
	defer g.tellInFull(outcome == bitten && g.watched(f))()
	g.settle("melee", outcome, append(t.facts(f), who(f))...)
	g.suffer(loser, result, by)
}

// maul has a pack attack one figure, with +1 for each zombie after the first (B3).
func (g *Game) maul(f *Figure, pack []*Zombie) {
	loser, result := g.melee(target{zombie: pack[0]}, target{figure: f}, len(pack)-1)
	outcome, by := result, f
	if loser.figure == f {
		by = nil
		if result == killed {
			outcome = falls
		}
	}
	g.emit("mauled", outcome, who(f), rules.Num("count", len(pack)), rules.If("routine", !g.watched(f) && outcome != falls))
	g.teach("melee")
	g.suffer(loser, result, by)
	if outcome == falls {
		for _, z := range pack {
			z.Feeding = g.rollQuietly(feedsOn, "feeding")
		}
	}
}
