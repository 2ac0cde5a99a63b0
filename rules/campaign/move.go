package campaign

import (
	"cmp"

	"dayone/rules"
)

// A Band is how a move came out: 10 or more, 7 to 9, or 6 or less (M6).
type Band string

const (
	hit     Band = "hit"
	partial Band = "partial"
	miss    Band = "miss"
)

// A move is a roll about to be made.
type move struct {
	name     string
	modifier int
	// purpose labels its dice, if its name does not.
	purpose string
	// yours is set for the player's own, which use up anything forward.
	yours bool
	// doomed is set when the player carries so much that the move fails whatever the dice (M2).
	doomed bool
}

// yourMove adds everything forward and ongoing.
func (c *Camp) yourMove(name string, stat Stat, bonus int) move {
	over := c.Load() - c.LoadLimit()
	if c.Today.At == "" {
		over = 0 // nobody carries their pack around the Haven
	}
	if over > 0 {
		bonus--
	}
	m := c.you().move(name, stat, bonus+c.Forward)
	m.yours = true
	m.doomed = over > 1
	return m
}

func (p Person) move(name string, stat Stat, bonus int) move {
	if p.Hungry > 0 {
		bonus--
	}
	return move{name: name, modifier: p.Stat(stat) + bonus}
}

func (m move) band(total int) Band {
	total += m.modifier
	switch {
	case m.doomed || total <= 6:
		return miss
	case total <= 9:
		return partial
	}
	return hit
}

func (m move) odds() rules.Odds {
	chances := map[Band]float64{}
	for a := 1; a <= 6; a++ {
		for b := 1; b <= 6; b++ {
			chances[m.band(a+b)] += 1.0 / 36
		}
	}
	return rules.NewOdds(
		rules.Chance{Outcome: string(hit), Tone: rules.Good, P: chances[hit]},
		rules.Chance{Outcome: string(partial), Tone: rules.Mixed, P: chances[partial]},
		rules.Chance{Outcome: string(miss), Tone: rules.Bad, P: chances[miss]})
}

// A rolled move is told once its effects are known.
type rolled struct {
	move
	faces []int
	Band
}

func (g *Game) attempt(m move) rolled {
	faces := g.roll(cmp.Or(m.purpose, m.name), 2, rules.Roll{Sum: true, Plus: m.modifier, Minor: !m.yours})
	if m.yours {
		g.Forward = 0
	}
	return rolled{m, faces, m.band(faces[0] + faces[1])}
}

func (g *Game) tellMove(r rolled, facts ...rules.Fact) Band {
	stated := rules.Facts{
		rules.Is("move", r.name),
		{Name: "dice", Value: rules.Faces(r.faces)},
		rules.Num("modifier", r.modifier),
		rules.Is("band", r.Band),
	}
	if r.doomed {
		stated = append(stated, rules.If("overloaded", true))
	}
	g.settle("move", r.name, string(r.Band), append(stated, facts...)...)
	return r.Band
}

// rollMove rolls a move and tells it at once.
func (g *Game) rollMove(m move, facts ...rules.Fact) Band { return g.tellMove(g.attempt(m), facts...) }

// byBand is a result for each of 10+, 7–9 and 6−.
func byBand(band Band, onHit, onPartial, onMiss int) int {
	return map[Band]int{hit: onHit, partial: onPartial, miss: onMiss}[band]
}

// gamble is an option that rolls a move.
func gamble(family, name string, m move, do func(*Game, move), facts ...rules.Fact) option {
	return offer(family, name, func(g *Game) { do(g, m) }, append(facts, rules.Is("move", m.name))...).WithOdds(m.odds())
}
