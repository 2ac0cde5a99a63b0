package campaign

import "slices"

// A Stat is one of the four numbers that a move can add to its roll (M1). The empty one is a flat roll.
type Stat string

const (
	brains Stat = "brains"
	body   Stat = "body"
	guts   Stat = "guts"
	grit   Stat = "grit"
	flat   Stat = ""
)

// Stats lists them in the order of an array.
var Stats = []Stat{brains, body, guts, grit}

// An Archetype is a kind of survivor, with its own stats, moves and kit (M5).
type Archetype string

const (
	scout       Archetype = "scout"
	runner      Archetype = "runner"
	scrapper    Archetype = "scrapper"
	shooter     Archetype = "shooter"
	hero        Archetype = "hero"
	fixer       Archetype = "fixer"
	hunter      Archetype = "hunter"
	lifeSaver   Archetype = "life-saver"
	looseCannon Archetype = "loose-cannon"
	scavenger   Archetype = "scavenger"
)

// Archetypes lists all ten.
var Archetypes = []Archetype{scout, runner, scrapper, shooter, hero, fixer, hunter, lifeSaver, looseCannon, scavenger}

// A Move is one that an archetype or an advance gives. Each takes effect where knows asks for it.
type Move string

// These are the archetypes' moves, three each, and then the advanced ones that anyone can learn (MH1).
const (
	layOfTheLand  Move = "lay-of-the-land" // a third place to choose from
	ghost         Move = "ghost"           // daylight buys off a Sneak's 7–9
	backWay       Move = "back-way"        // Run for It with Brains
	drawThemOff   Move = "draw-them-off"   // Run for It wins the find
	longLegs      Move = "long-legs"       // more daylight
	rooftops      Move = "rooftops"        // Leap over any foes, and fall softer
	followThrough Move = "follow-through"  // a 10+ in melee strikes two
	thickSkin     Move = "thick-skin"      // protection, always
	secondWind    Move = "second-wind"     // winning a fight heals
	oneShot       Move = "one-shot"        // a 10+ costs no ammunition
	coldBarrel    Move = "cold-barrel"     // a shot at the unaware strikes two
	muffled       Move = "muffled"         // no gun is loud
	onMe          Move = "on-me"           // Fight with Guts, in company
	goodName      Move = "good-name"       // a first meeting can make a Friend
	notToday      Move = "not-today"       // Dying Breath with Guts
	makeDo        Move = "make-do"         // the Haven needs one less
	noisemaker    Move = "noisemaker"      // Supplies draw off the dead
	builtToLast   Move = "built-to-last"   // a 10+ to Fix has no catch, and does two
	ambush        Move = "ambush"          // daylight buys a kill that the rest do not notice
	trapline      Move = "trapline"        // forage while out
	smokehouse    Move = "smokehouse"      // what is foraged keeps
	triage        Move = "triage"          // the first treatment takes no time
	fieldDressing Move = "field-dressing"  // treat wounds away from the Haven
	houseCalls    Move = "house-calls"     // care is a gift that everyone wants
	allIn         Move = "all-in"          // strike them all, and be struck
	nothingToLose Move = "nothing-to-lose" // Fear adds to Fight
	crazyEyes     Move = "crazy-eyes"      // frighten off the living
	noseForIt     Move = "nose-for-it"     // daylight buys a fourth discovery
	packMule      Move = "pack-mule"       // more load
	magpie        Move = "magpie"          // a 10+ to Scrounge finds a luxury

	nightEyes     Move = "night-eyes"    // the dark is no worse
	ironStomach   Move = "iron-stomach"  // eat every other day
	oldHand       Move = "old-hand"      // no Gut-Checks
	longEvenings  Move = "long-evenings" // one more chore
	pointMan      Move = "point-man"     // company does not spoil a Sneak
	longSleeves   Move = "long-sleeves"  // the day's first bite does not infect
	quartermaster Move = "quartermaster" // trade one pool for the other
	wordOfMouth   Move = "word-of-mouth" // a Friend stays one
)

var advancedMoves = []Move{nightEyes, ironStomach, oldHand, longEvenings, pointMan, longSleeves, quartermaster, wordOfMouth}

// A skill is what an Ally of an archetype adds (CH4): the first four while along, and the rest at home.
type skill struct{ sneak, light, damage, scrounge, forage, work, treat int }

var archetypes = map[Archetype]struct {
	stats     [4]int
	signature Move
	optional  [2]Move
	kit       ItemID
	skill     skill
}{
	scout:       {[4]int{2, 0, 1, -1}, layOfTheLand, [2]Move{ghost, backWay}, "binoculars", skill{sneak: 1}},
	runner:      {[4]int{1, 2, 0, -1}, drawThemOff, [2]Move{longLegs, rooftops}, "stick", skill{light: 1}},
	scrapper:    {[4]int{1, 0, -1, 2}, followThrough, [2]Move{thickSkin, secondWind}, "pipe", skill{damage: 1}},
	shooter:     {[4]int{1, -1, 0, 2}, oneShot, [2]Move{coldBarrel, muffled}, "hunting-rifle", skill{damage: 1}},
	hero:        {[4]int{0, -1, 2, 1}, onMe, [2]Move{goodName, notToday}, "shovel", skill{damage: 1, work: 1}},
	fixer:       {[4]int{0, 2, -1, 1}, makeDo, [2]Move{noisemaker, builtToLast}, "tool-roll", skill{work: 2}},
	hunter:      {[4]int{2, 1, -1, 0}, ambush, [2]Move{trapline, smokehouse}, "machete", skill{forage: 1}},
	lifeSaver:   {[4]int{2, 1, 0, -1}, triage, [2]Move{fieldDressing, houseCalls}, "medical-bag", skill{treat: 1}},
	looseCannon: {[4]int{0, -1, 1, 2}, allIn, [2]Move{nothingToLose, crazyEyes}, "sledgehammer", skill{damage: 2, sneak: -1}},
	scavenger:   {[4]int{0, 2, 1, -1}, noseForIt, [2]Move{packMule, magpie}, "crowbar", skill{scrounge: 1}},
}

// Stat returns one of a PC's four.
func (p Person) Stat(stat Stat) int {
	if i := slices.Index(Stats, stat); i >= 0 {
		return archetypes[p.Archetype].stats[i]
	}
	return 0
}

func (c *Camp) knows(move Move) bool { return slices.Contains(c.Moves, move) }

// skills adds up those of the Allies who match.
func (c *Camp) skills(match func(Person) bool, of func(skill) int) (total int) {
	for _, p := range c.People {
		if p.ally() && match(p) {
			total += of(archetypes[p.Archetype].skill)
		}
	}
	return total
}
