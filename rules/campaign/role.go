package campaign

import (
	"maps"
	"slices"

	"dayone/rules/scene"
)

// A Role is one of the people worth meeting (CH4). Their past and their voice are in the prose.
type Role string

// These two roles have no past of their own, since the people in them have one already.
const (
	// kin is the role of the player's own partner or relative.
	kin Role = "kin"
	// familiar is the role of anyone else who was met on Day One, or in a storyline.
	familiar Role = "familiar"
)

func everyRole() []Role { return slices.Concat(roleNames, []Role{kin, familiar}) }

// A wish is the gift that someone would be glad of.
type wish string

const (
	wantsFood    wish = "food"
	wantsGear    wish = "gear"
	wantsComfort wish = "comfort"
	wantsArms    wish = "arms"
)

var gifts = map[wish]Stock{wantsFood: {Resources: 4}, wantsGear: {Supplies: 4}, wantsComfort: {Luxuries: 2}}

// A creed is what an Ally has opinions about: a deed that they like, and one that they do not.
type creed string

// An opinion is what someone of a creed thinks of the day.
type opinion struct{ likes, dislikes Deed }

var creeds = map[creed]opinion{
	"bold":    {likes: fought, dislikes: fled},
	"careful": {likes: slippedBy, dislikes: stayedLate},
	"kind":    {likes: gave, dislikes: firedAGun},
	"thrifty": {likes: wonPrize, dislikes: paidUp},
}

var roles = map[Role]struct {
	young     bool
	archetype Archetype
	want      wish
	creed     creed
}{
	"courier":    {true, runner, wantsGear, "bold"},
	"lifeguard":  {true, hero, wantsFood, "kind"},
	"gamer":      {true, scout, wantsComfort, "careful"},
	"cadet":      {true, scout, wantsArms, "bold"},
	"barista":    {true, scavenger, wantsComfort, "kind"},
	"skater":     {true, looseCannon, wantsFood, "bold"},
	"farmhand":   {true, hunter, wantsGear, "thrifty"},
	"intern":     {true, lifeSaver, wantsFood, "careful"},
	"apprentice": {true, fixer, wantsGear, "thrifty"},
	"wrestler":   {true, scrapper, wantsFood, "kind"},

	"nurse":        {false, lifeSaver, wantsComfort, "kind"},
	"plumber":      {false, fixer, wantsGear, "thrifty"},
	"trucker":      {false, scrapper, wantsComfort, "bold"},
	"librarian":    {false, scout, wantsGear, "careful"},
	"butcher":      {false, scrapper, wantsArms, "thrifty"},
	"chaplain":     {false, hero, wantsFood, "kind"},
	"locksmith":    {false, scavenger, wantsComfort, "careful"},
	"vet":          {false, lifeSaver, wantsFood, "kind"},
	"coach":        {false, runner, wantsFood, "bold"},
	"bartender":    {false, looseCannon, wantsComfort, "kind"},
	"actuary":      {false, scout, wantsGear, "careful"},
	"beekeeper":    {false, hunter, wantsGear, "careful"},
	"mail-carrier": {false, runner, wantsComfort, "thrifty"},
	"parolee":      {false, looseCannon, wantsArms, "bold"},
	"dentist":      {false, shooter, wantsComfort, "careful"},
	"welder":       {false, fixer, wantsFood, "bold"},
	"realtor":      {false, scavenger, wantsComfort, "thrifty"},
	"ranger":       {false, hunter, wantsArms, "careful"},
	"janitor":      {false, fixer, wantsFood, "thrifty"},
	"judge":        {false, hero, wantsGear, "kind"},
	"hairdresser":  {false, shooter, wantsComfort, "bold"},
	"disc-jockey":  {false, scavenger, wantsGear, "kind"},

	familiar: {want: wantsComfort, creed: "kind"},
}

// roleNames lists those that a stranger can be given.
var roleNames = slices.DeleteFunc(slices.Sorted(maps.Keys(roles)), func(role Role) bool { return role == familiar })

// cast gives someone a role that fits their row. It prefers one not met yet, in this run or an earlier one, and an archetype that nobody known has (M5).
func (g *Game) cast(p *Person) {
	candidates := slices.DeleteFunc(slices.Clone(roleNames), func(role Role) bool { return roles[role].young != (p.Row == youth) })
	for _, unwanted := range []func(Role) bool{
		func(role Role) bool {
			return slices.ContainsFunc(g.People, func(p Person) bool { return p.Role == role })
		},
		func(role Role) bool { return slices.Contains(g.Cast, role) },
		func(role Role) bool { return slices.Contains(companions, role) != g.hasRoomForACompanion() },
		func(role Role) bool { return g.Story.Familiarity(scene.ID(role)) > 0 }, // A companion's storyline has the role's name.
		func(role Role) bool { return g.hasArchetype(roles[role].archetype) },
	} {
		if fewer := slices.DeleteFunc(slices.Clone(candidates), unwanted); len(fewer) > 0 {
			candidates = fewer
		}
	}
	p.Role = pick(g, "role", candidates)
	p.Archetype = roles[p.Role].archetype
	if !slices.Contains(g.Cast, p.Role) {
		g.Cast = append(g.Cast, p.Role)
	}
}

func (c *Camp) hasArchetype(archetype Archetype) bool {
	return slices.ContainsFunc(c.People, func(p Person) bool { return p.Archetype == archetype && !p.dead() })
}

// castKin gives the player's own partner or relative an archetype that the group lacks.
func (g *Game) castKin(p *Person) { p.Role, p.Archetype = kin, g.lackingArchetype() }

// castAsThemselves is castKin for anyone else who has been met already, and so cannot be given another past.
func (g *Game) castAsThemselves(p *Person) { p.Role, p.Archetype = familiar, g.lackingArchetype() }

func (g *Game) lackingArchetype() Archetype {
	return pick(g, "archetype", append(slices.DeleteFunc(slices.Clone(Archetypes), g.hasArchetype), hero))
}
