package campaign

import (
	"slices"
	"strings"

	"dayone/rules"
)

// A directorMove is one of M39's nineteen kinds.
type directorMove string

const foesMove directorMove = "foes-move"

var directorMoves = strings.Fields(`foreshadow bring-to-bear escalate change-the-place reveal deal-damage hamper burn-daylight foes-move turn-it-back
	use-up-stock break need separate opportunity tight-spot hard-choice threaten custom`)

// A force is how hard a situation lands. The director's Pace is the force that it has to answer to.
type force string

const (
	quiet   force = "quiet"
	warning force = "warning"
	heavily force = "blow"
)

// pacing multiplies a situation's weight, by the Pace and then by its own force. Away from a fight a blow needs a
// warning first, and is followed by quiet. In one, the foes are the warning, and a blow only makes the next less likely.
var (
	pacing = map[force]map[force]int{
		quiet:   {quiet: 1, warning: 4},
		warning: {quiet: 1, heavily: 3},
		heavily: {quiet: 1},
	}
	pacingInAFight = map[force]map[force]int{
		quiet:   {quiet: 2, warning: 2, heavily: 3},
		warning: {quiet: 2, warning: 1, heavily: 4},
		heavily: {quiet: 3, warning: 3, heavily: 2},
	}
)

// A stake is something that the player has to lose. Situations that go for it are likelier the more there is of it.
type stake string

var stakes = map[stake]func(*Camp) int{
	"":       func(*Camp) int { return 0 },
	"haul":   func(c *Camp) int { return (c.Today.Haul.Resources + c.Today.Haul.Supplies) / 6 },
	"home":   func(c *Camp) int { return len(c.ids(Person.follower)) + one(c.Haven.Hits > 1) },
	"grudge": func(c *Camp) int { return 2 * one(c.Area.Gang.grudge()) },
	"ally": func(c *Camp) int {
		return len(c.ids(func(p Person) bool { return p.along() && (p.Ties > 1 || p.family()) }))
	},
}

const mostStake = 2

func (c *Camp) beset() bool { return c.Today.Foes.Engaged && len(c.Today.Foes.Health) > 0 }

// direct is M38, after a 6− or when the player tempts fate.
func (g *Game) direct() {
	switch {
	case g.beset() && g.Today.Foes.Aboard:
		g.directIn(atTheWheel)
	case g.beset():
		g.directIn(inAFight)
	default:
		g.directIn(outside)
	}
}

type directorsTurn struct{}

func (directorsTurn) Run(g *Game) { g.direct() }

// directIn draws by lot among the situations that fit, and reports whether there was one.
func (g *Game) directIn(here scene) bool {
	var lots []*situation
	standing := g.Facts()
	for _, id := range builtin.situations.ids {
		if s := situations[id]; s.Move != "" && s.Scene == here {
			lots = append(lots, slices.Repeat([]*situation{s}, g.fitness(s, standing))...)
		}
	}
	if len(lots) == 0 || g.Over() {
		return false
	}
	s := pick(g, "director", lots)
	if s.Force != quiet || g.Pace == heavily { // a warning stands until its blow
		g.Pace = s.Force
	}
	g.Directed = g.Day
	g.play(moment{ID: s.ID, Who: g.castAs(s.Who)}, rules.Is("director", s.Move), rules.Is("force", s.Force), rules.Is("scene", here))
	return true
}

func (c *Camp) fitness(s *situation, standing rules.Facts) int {
	foes := c.Today.Foes
	theirs := s.foe == "" || slices.Contains([]FoeID{foes.Leader, foeKinds[foes.Leader].Like, foes.Rest}, s.foe)
	if !theirs || !s.Staple && c.recalls(string(s.ID)) || !c.canCast(s.Who) || !s.When.met(standing) {
		return 0
	}
	pace := pacing
	if c.beset() {
		pace = pacingInAFight
	}
	signature := foeKinds[s.foe].Like != "" // a re-skin's own move is what it is remembered by
	return s.weight() * (1 + min(stakes[s.Stake](c), mostStake) + 3*one(signature)) * pace[c.pace()][s.Force]
}

func (c *Camp) pace() force {
	if c.Pace == "" {
		return quiet
	}
	return c.Pace
}

// daysThatStall is how long the story can go without the director.
const daysThatStall = 2

func (c *Camp) stalled() bool { return c.Day-c.Directed >= daysThatStall }
