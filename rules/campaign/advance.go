package campaign

import (
	"slices"

	"dayone/rules"
)

// A Chapter records what happened in the last five days that earns or costs XP (M4).
type Chapter struct {
	Loss     bool `json:"loss,omitempty"`
	Progress bool `json:"progress,omitempty"`
	Confided bool `json:"confided,omitempty"`
}

const (
	daysInChapter = 5
	xpToAdvance   = 6
	tiesForXP     = 4
)

// closeChapter awards XP: 1 for living through it, 1 for losing nobody, and 1 for progress (M4).
func (g *Game) closeChapter() {
	closed := g.Chapter
	earned := 1
	if !closed.Loss {
		earned++
	}
	if closed.Progress {
		earned++
	}
	g.XP += earned
	g.Chapter = Chapter{}
	g.emit("chapter", "",
		rules.Num("count", earned),
		rules.If("loss", closed.Loss),
		rules.If("progress", closed.Progress),
		rules.Num("chapter", g.Day/daysInChapter))
}

// bond adds a Tie with someone, and turns a full set of them into XP (M3).
func (g *Game) bond(p *Person) {
	p.Ties++
	if p.Ties >= tiesForXP {
		p.Ties = 0
		g.XP++
		g.emit("person", "bond", who(p)...)
	}
}

func (c *Camp) unlearned() []Move {
	optional := archetypes[c.you().Archetype].optional
	return slices.DeleteFunc(slices.Concat(optional[:], advancedMoves), c.knows)
}

// An advance asks which new move to spend the XP on (M4).
type advance struct{}

func (advance) Run(g *Game) { g.emit("advance", "") }

func (advance) Options(g *Game) (options []option) {
	for _, move := range g.unlearned() {
		options = append(options, offer("learn", string(move), func(g *Game) {
			g.XP = 0
			g.learn(move)
		}))
	}
	return options
}

func (g *Game) learn(move Move) {
	g.Moves = append(g.Moves, move)
	g.emit("learned", "", rules.Is("move", move))
}
