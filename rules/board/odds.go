package board

import (
	"math"

	"dayone/rules"
	"dayone/rules/dice"
)

// eachThrow hands over every way that the dice can fall, with its chance.
func (h handful) eachThrow(yield func(faces []int, p float64)) {
	throws := int(math.Pow(float64(h.sides), float64(h.n)))
	faces := make([]int, h.n)
	for throw := range throws {
		for i := range faces {
			faces[i] = throw%h.sides + 1
			throw /= h.sides
		}
		yield(faces, 1/float64(throws))
	}
}

type woundChances struct{ killed, downed, bitten float64 }

func (b *Board) woundChances(t target, h handful, teeth bool) (w woundChances) {
	h.eachThrow(func(faces []int, p float64) {
		switch b.harm(t, faces) {
		case killed:
			w.killed += p
		case downed:
			w.downed += p
		case bitten:
			if teeth {
				w.bitten += p * float64(d8.sides+1-infectsOn) / float64(d8.sides)
			}
		}
	})
	return w
}

func (b *Board) shotOdds(f *Figure, t target) rules.Odds {
	hit := float64(7-b.toHit(f.skill(), f.Weapon, f.At, t.at())) / 6
	w := b.woundChances(t, guns[f.Weapon].wound, false)
	never := func(p float64) float64 { return math.Pow(1-p, float64(b.shots(f))) }
	lives, stands, untouched := never(hit*w.killed), never(hit*(w.killed+w.downed)), never(hit)
	return rules.NewOdds(
		rules.Chance{Outcome: killed, Tone: rules.Good, P: 1 - lives}, rules.Chance{Outcome: downed, Tone: rules.Mixed, P: lives - stands},
		rules.Chance{Outcome: unhurt, Tone: rules.Bad, P: stands - untouched}, rules.Chance{Outcome: missed, Tone: rules.Bad, P: untouched})
}

func (b *Board) meleeOdds(f *Figure, t target) rules.Odds {
	own := target{figure: f}
	mine, theirs := b.fighter(own), b.fighter(t)
	var wins, loses float64
	edge := mine.plus + b.helpers(f, t) - theirs.plus
	mine.dice.eachThrow(func(a []int, p float64) {
		theirs.dice.eachThrow(func(d []int, q float64) {
			switch margin := dice.Sum(a) + edge - dice.Sum(d); {
			case margin > 0:
				wins += p * q
			case margin < 0:
				loses += p * q
			}
		})
	})
	dealt, taken := b.woundChances(t, mine.dice, false), b.woundChances(own, theirs.dice, t.zombie != nil)
	return rules.NewOdds(
		rules.Chance{Outcome: killed, Tone: rules.Good, P: wins * dealt.killed},
		rules.Chance{Outcome: downed, Tone: rules.Good, P: wins * dealt.downed},
		rules.Chance{Outcome: unhurt, Tone: rules.Mixed, P: 1 - wins*(dealt.killed+dealt.downed) - loses*(taken.killed+taken.bitten)},
		rules.Chance{Outcome: bitten, Tone: rules.Bad, P: loses * taken.bitten},
		rules.Chance{Outcome: falls, Tone: rules.Fatal, P: loses * taken.killed},
	)
}
