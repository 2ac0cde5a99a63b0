package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
)

// directorMoves lists the nineteen kinds of move that the director can make (M39).
var directorMoves = []string{
	"foreshadow", "bring-to-bear", "escalate", "change-the-place", "reveal", "deal-damage", "hamper",
	"burn-daylight", "foes-move", "turn-it-back", "use-up-stock", "break", "need", "separate",
	"opportunity", "tight-spot", "hard-choice", "threaten", "custom",
}

// A force is how hard one of the director's storylines lands. The director's Pace is the force that it has to answer to.
type force string

const (
	quiet   force = "quiet"
	warning force = "warning"
	heavily force = "blow"
)

// pacing multiplies a storyline's weight, by the Pace and then by its own force. Away from a fight a blow needs a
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

// A stake is something that the player has to lose. Storylines that go for it are likelier the more there is of it.
type stake string

var stakes = map[stake]func(*Camp) int{
	"haul": func(c *Camp) int { return c.Today.Haul.bulk() / 6 },
	"home": func(c *Camp) int {
		atStake := min(len(c.ids(Person.follower)), dayone.MaxChildren)
		if c.Haven.Hits > 1 {
			atStake++
		}
		return atStake
	},
	"grudge": func(c *Camp) int {
		if c.Area.Gang.grudge() {
			return mostStake
		}
		return 0
	},
	"ally": func(c *Camp) int {
		return len(c.ids(func(p Person) bool { return p.along() && (p.Ties > 1 || p.family()) }))
	},
}

const mostStake = 2

// beset reports whether foes who have noticed the player are near.
func (c *Camp) beset() bool { return c.Today.Foes.Engaged && len(c.Today.Foes.Health) > 0 }

// direct has the director make a move, after a 6− or when the player tempts fate (M38).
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

// directIn draws by lot among the storylines that fit, and reports whether there was one.
func (g *Game) directIn(here scene.Moment) bool {
	h, occasion := g.host(), scene.Occasion{Moment: here}
	if due := scene.Due(h, occasion); len(due) > 0 {
		g.Directed = g.Day
		h.Queue(due[0])
		return true
	}
	var lots []*scene.Storyline
	for _, opening := range scene.Openings(h, occasion) {
		lots = append(lots, slices.Repeat([]*scene.Storyline{opening.Storyline}, g.fitness(opening.Storyline))...)
	}
	if len(lots) == 0 || g.Over() {
		return false
	}
	s := pick(g, "director", lots)
	hardness := force(s.Word(forceTrait))
	if hardness != quiet || g.Pace == heavily { // a warning stands until its blow
		g.Pace = hardness
	}
	g.Directed = g.Day
	g.play(scene.Cue{Storyline: s.ID}, rules.Is("director", s.Word(moveTrait)), rules.Is("force", hardness), rules.Is("scene", here))
	return true
}

const (
	usualWeight = 2
	// signatureFavor is for a re-skin's own move, which is what it is remembered by.
	signatureFavor = 3
)

// fitness returns how many lots a storyline has in the director's draw.
func (c *Camp) fitness(s *scene.Storyline) int {
	foes, whose := c.Today.Foes, FoeID(s.Word(foeTrait))
	theirs := whose == "" || slices.Contains([]FoeID{foes.Leader, FoeID(foeKinds[foes.Leader].Like), foes.Rest}, whose)
	resting := !s.Has(stapleTrait) && c.cameUpLately(string(s.ID))
	if !theirs || resting {
		return 0
	}
	favor := 1
	if atStake := stakes[stake(s.Word(stakeTrait))]; atStake != nil {
		favor += min(atStake(c), mostStake)
	}
	if foeKinds[whose].Like != "" {
		favor += signatureFavor
	}
	pace := pacing
	if c.beset() {
		pace = pacingInAFight
	}
	return cmp.Or(s.Number(weightTrait), usualWeight) * favor * pace[c.pace()][force(s.Word(forceTrait))]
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
