package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/scene"
)

// Far beyond what any campaign reaches, and small enough to work with.
const (
	mostOfAnything = 1_000_000
	mostInAList    = 100
)

// havens lists every kind, with those that only Day One can lead to.
var havens = slices.Concat(squats, []string{
	"own-house", "kin-house", "apartment", "barracks", "station", "barn", "cabins", "hills", "island", "campground",
})

// checkShape is the part of Check that every load needs: whatever would make the choices impossible to work out.
func (g *Game) checkShape() error {
	if len(g.People) == 0 || g.you().ID != You {
		return errors.New("the game has no survivor")
	}
	t, waiting := g.Today, g.agenda.Waiting()
	longestList := max(len(g.People), len(g.Pack), len(g.Stash), len(g.Errands),
		len(t.Finds), len(t.Found), len(t.Foes.Thrown), len(t.Offered), len(t.Foes.Health), len(waiting))
	hasItsPlaces := slices.EqualFunc(g.Area.Sites, newArea(g.Area.Kind, 0).Sites, func(a, b Site) bool { return a.At == b.At })
	waitsOnBoard := false
	if len(waiting) > 0 {
		_, waitsOnBoard = waiting[0].(onTheBoard)
	}
	hasBoard := g.child != nil
	problem := cmp.Or(
		rules.OneOf("rules", []RuleSet{Classic, Story}, g.Rules),
		rules.OneOf("area", []AreaKind{village, town, city}, g.Area.Kind),
		rules.UpTo("a list", longestList, mostInAList),
		rules.Unless(hasItsPlaces, "area: its places are not those of its kind"),
		rules.Unless(waitsOnBoard == hasBoard, "board: it is missing, or is not being played"),
		rules.OneOf("set piece", rules.OrNone(board.SetPieces...), g.SetPiece),
		g.Story.CheckSize(),
	)
	for _, s := range waiting {
		switch s := s.(type) {
		case roadScene:
			problem = cmp.Or(problem, rules.UpTo("agenda: road scene", s.Hazard, len(roadHazards)-1))
		case twoVehicles:
			problem = cmp.Or(problem, rules.OneOf("agenda: vehicle", everyVehicle, s.Found.Kind))
		case sceneStep:
			problem = cmp.Or(problem, s.Check())
		case sceneQuestion:
			problem = cmp.Or(problem, s.Check())
		}
	}
	return problem
}

// Check implements rules.Game.
func (g *Game) Check() error {
	o := g.Origin
	hasEnding, hasCause := g.Ending != "", g.Cause != ""
	mostAllies := alliesToWin - 1
	if g.Rules == Story {
		mostAllies = mostInAList
	} else if g.Over() {
		mostAllies = alliesToWin
	}
	problem := cmp.Or(
		g.checkShape(),
		rules.OneOf("length", []Length{Outbreak, Apocalypse}, g.Length),
		rules.OneOf("ending", rules.OrNone(Won, Stayed, Dead), g.Ending),
		rules.OneOf("cause", rules.OrNone(causes...), g.Cause),
		rules.Unless(hasEnding == hasCause, "an ending needs a cause"),
		rules.OneOf("haven", havens, g.Haven.Kind),
		rules.OneOf("vehicle", rules.OrNone(everyVehicle...), g.Vehicle.Kind),
		rules.OneOf("suggested", Archetypes, o.Suggested...),
		rules.OneOf("cast", roleNames, g.Cast...),
		rules.OneOf("heal", rules.OrNone(healWeakest, healNobody), g.Orders.Heal),
		rules.OneOf("look", rules.OrNone(looks...), o.Look),
		rules.OneOf("searching", searchings, g.Routine.Searching),
		rules.OneOf("evenings", evenings, g.Routine.Evenings),
		rules.OneOf("in hand", rules.OrNone(everyItem...), g.InHand),
		rules.UpTo("rep", o.Rep, 5),
		rules.UpTo("hits", g.Haven.Hits, hitsThatCompromise-1),
		rules.UpTo("barricade", g.Haven.Barricade, nightsOfBarricade),
		rules.UpTo("day", g.Day, mostOfAnything),
		rules.Unless(g.cup.Clock <= g.Day, "dice: they were rolled on a day still to come"),
		rules.UpTo("allies", g.Allies(), mostAllies),
		rules.UpTo("forward", max(g.Forward, -g.Forward), mostInAList),
		rules.UpTo("weary", g.Weary, 1),
		rules.UpTo("xp", g.XP, mostOfAnything),
		rules.UpTo("met", g.Met, mostOfAnything),
		rules.UpTo("area", g.Area.Number-1, g.Day),
		rules.UpTo("damage", g.Vehicle.Damage, mostInAList),
		g.Stock.check(),
		g.checkToday(),
		g.checkBelongings(),
		g.checkWorld(),
		g.checkStory(),
		g.Story.Check(g.Day),
	)
	if g.child != nil {
		problem = cmp.Or(problem, g.child.Check())
	}
	for _, site := range g.Area.Sites {
		problem = cmp.Or(problem, rules.UpTo("visits left", site.Left, visitsByArea[g.Area.Kind]))
	}
	for i, p := range g.People {
		isSurvivor, isFirst := p.Is == self, i == 0
		err := cmp.Or(
			p.check(),
			rules.Unless(isSurvivor == isFirst, "only the survivor is the survivor"),
			rules.Unless(g.person(p.ID) == &g.People[i], "they are listed twice"),
		)
		if err != nil {
			return cmp.Or(problem, fmt.Errorf("people: %s: %w", p.ID, err))
		}
	}
	return problem
}

func (c *Camp) checkStory() error {
	problem := cmp.Or(
		rules.UpTo("a list", max(len(c.Turns), len(c.RoadsMet), len(c.Arcs), len(c.GangsMet), len(c.PiecesOffered), len(c.Left.Items)), mostInAList),
		scene.CheckSaved(cmp.Or(c.Area.Plot.ID, "none")),
		rules.OneOf("home", rules.OrNone(locations()...), c.Origin.Home),
		rules.OneOf("left", everyItem, c.Left.Items...),
		rules.OneOf("left", rules.OrNone(everyVehicle...), c.Left.Vehicle),
		c.Left.Stock.check(),
	)
	for _, hazard := range c.RoadsMet {
		problem = cmp.Or(problem, rules.UpTo("a road", hazard, len(roadHazards)-1))
	}
	for _, arc := range c.Arcs {
		problem = cmp.Or(problem, arc.Check())
	}
	return problem
}

func (s Stock) check() error {
	return cmp.Or(
		rules.UpTo("resources", s.Resources, mostOfAnything),
		rules.UpTo("supplies", s.Supplies, mostOfAnything),
		rules.UpTo("luxuries", s.Luxuries, mostOfAnything),
	)
}

func (c *Camp) checkToday() error {
	t := c.Today
	problem := cmp.Or(
		t.Haul.check(),
		rules.UpTo("needs", t.Needs, mostNeeded),
		rules.OneOf("fixture", rules.OrNone(fixtures...), t.Fixture),
		rules.UpTo("discoveries", t.Left, discoveriesADay),
		rules.UpTo("daylight", t.Light, mostInAList),
		rules.UpTo("noise", t.Noise, mostInAList),
		rules.UpTo("meals", t.Fed, mostInAList),
		rules.UpTo("chores", t.Chores, mostInAList),
		rules.UpTo("deeds", len(t.Deeds), mostInAList),
		rules.OneOf("part", rules.OrNone(morning, afternoon, dark, evening, onRoad), t.Part),
		rules.OneOf("at", append(rules.OrNone(locations()...), acrossTown), t.At),
		rules.OneOf("offered", locations(), t.Offered...),
		t.Foes.check(),
	)
	for _, find := range append(slices.Clip(t.Finds), t.Find) {
		problem = cmp.Or(
			problem,
			rules.OneOf("find", rules.OrNone(resources, supplies, friendly, errand, gate), find.Kind),
			rules.UpTo("find", find.Count, richestFind),
			rules.OneOf("row", rules.OrNone(youth, man, woman), find.Row),
			rules.Unless(find.Kind != friendly || find.Row != "", "a friendly needs a row"),
		)
		if find.Guard != nil {
			problem = cmp.Or(problem, find.Guard.check())
		}
	}
	return problem
}

func (f Foes) check() error {
	problem := cmp.Or(
		rules.OneOf("foes", rules.OrNone(zombies, hostile), f.Kind),
		rules.UpTo("foes", f.Count, mostInAList),
		rules.UpTo("foes near", len(f.Health), f.Count),
		rules.OneOf("their weapon", rules.OrNone(everyItem...), f.Weapon),
		rules.OneOf("foes", rules.OrNone(everyFoe...), f.Leader, f.Rest),
		rules.Unless(f.Kind != "" || f.Count == 0, "foes need a kind"),
	)
	for _, health := range f.Health {
		problem = cmp.Or(problem, rules.UpTo("a foe's health", health-1, 11))
	}
	return problem
}

func (c *Camp) checkBelongings() (problem error) {
	for _, item := range slices.Concat(c.Pack, c.Stash, c.Today.Foes.Thrown) {
		problem = cmp.Or(problem, rules.OneOf("items", everyItem, item.ID), rules.UpTo("uses", item.Used, items[item.ID].Uses))
	}
	own := archetypes[c.you().Archetype]
	problem = cmp.Or(problem, rules.OneOf("moves", slices.Concat(advancedMoves, own.optional[:], []Move{own.signature}), c.Moves...))
	for _, e := range c.Errands {
		problem = cmp.Or(problem,
			rules.OneOf("errand", locations(), e.At),
			rules.Unless(c.hasReasonFor(e), fmt.Sprintf("errand: there is no %s for %q", e.Kind, e.name())),
		)
	}
	return problem
}

// hasReasonFor reports whether an errand is for someone or something that could have given rise to it.
func (c *Camp) hasReasonFor(e Errand) bool {
	switch e.Kind {
	case favor:
		return c.person(e.Who).acquainted()
	case search:
		return c.person(e.Who).missing()
	case followLead:
		return true
	case need:
		return slices.Contains(neededThings, e.Lead)
	}
	return false
}

func (p Person) check() error {
	return cmp.Or(
		rules.OneOf("is", standings, p.Is),
		p.Life.Check(),
		rules.OneOf("role", rules.OrNone(everyRole()...), p.Role),
		rules.OneOf("archetype", rules.OrNone(Archetypes...), p.Archetype),
		rules.OneOf("order", rules.OrNone(orders...), p.Order, p.Resumes),
		rules.OneOf("haunt", rules.OrNone(locations()...), p.Haunt),
		rules.OneOf("gear", rules.OrNone(everyItem...), p.Weapon.ID, p.Armor.ID),
		rules.OneOf("deathbed", rules.OrNone(watchedOver, atLarge), p.Deathbed),
		rules.OneOf("injury", rules.OrNone(ankle, shoulder), p.Injury),
		rules.Unless(!p.child() || p.follower() || p.missing() || p.Is == isFarAway, "children are never hurt, and never fight"),
		rules.UpTo("health", p.Health, p.MostHealth),
		rules.UpTo("most health", p.MostHealth, mostOfAnything),
		rules.UpTo("wounds", p.Wounds, p.limit()+mostInAList),
		rules.UpTo("toughened", p.Toughened, mostOfAnything),
		rules.UpTo("infection", p.Infection, mostInAList),
		rules.UpTo("fever", p.Fever, nightsOfFever+1),
		rules.UpTo("fear", p.Fear, fearLimit+1),
		rules.UpTo("hungry", p.Hungry, daysThatStarve),
		rules.UpTo("ties", p.Ties, tiesForXP-1),
		rules.UpTo("mending", p.Mending, daysToMend),
	)
}
