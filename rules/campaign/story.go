package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// story keeps the loop, and gives the player real choices through the moves.
type story struct{}

// An Age is how long the dead have walked when a fresh campaign begins (CH2).
type Age string

// ages gives the kit that a fresh campaign begins with (MH2).
var ages = []struct {
	age   Age
	stock Stock
	items []ItemID
}{
	{"first-night", Stock{Resources: 4, Supplies: 4, Luxuries: 2}, nil},
	{"days-in", Stock{Resources: 3, Supplies: 4, Luxuries: 1}, []ItemID{"knife", "backpack"}},
	{"months-after", Stock{Resources: 2, Supplies: 2}, []ItemID{"machete", "leathers", "snares"}},
}

const (
	daysOfOutbreak = 10
	// Recruits bring three days' food (CH4).
	foodARecruitBrings = 3
	// Someone with no partner or other adult to call on has one more Ally to find than a couple, and can take this many more fleshwounds.
	lonersToughness = 2
)

func (story) begin(g *Game, legacy *Legacy) {
	g.then(chooseLength{}, chooseArchetype{}, chooseMove{}, chooseLook{}, moveIn{}, dawn{})
	if legacy == nil {
		g.emit("opening", "afresh")
		g.then(chooseAge{}, chooseBackground{})
		return
	}
	g.inherit(legacy)
	g.you().Tracks = legacy.You
	g.Vehicle, g.Left = legacy.Vehicle, legacy.Left
	g.Story = legacy.Story
	g.keepLastWord(legacy.Unfinished)
	g.People = append(g.People, legacy.People...)
	for _, id := range legacy.Items {
		g.Pack = append(g.Pack, Item{ID: id})
	}
	for _, lead := range legacy.Leads {
		if slices.Contains(tracingLeads, lead) {
			g.each(Person.missing, func(p *Person) { p.Traces = min(p.Traces+1, tracesToFind-1) })
		} else if s := g.storylines().Storyline(leadStoryline(lead)); s != nil {
			at := Location(s.Word(leadTrait))
			if lead == leadHome {
				at = cmp.Or(g.Origin.Home, at)
			}
			g.Errands = append(g.Errands, Errand{Kind: followLead, Lead: lead, At: at})
		}
	}
	if legacy.Heir == "" {
		//vocabulary:data
		g.emit("opening", g.Origin.Ending)
	} else {
		//vocabulary:data
		g.emit("opening", g.Origin.Ending, rules.Who("mourned", Late))
	}
}

type chooseAge struct{}

func (chooseAge) Run(*Game) {}

func (chooseAge) Options(*Game) (options []option) {
	for _, a := range ages {
		options = append(options, offer("age", string(a.age), func(g *Game) {
			g.Stock = a.stock
			g.Origin.Age = a.age
			g.Origin.MetZombie = a.age != "first-night"
			g.Origin.Suggested = []Archetype{scout, scrapper, scavenger}
			for _, id := range a.items {
				g.Pack = append(g.Pack, Item{ID: id})
			}
			g.newHaven()
			bang := g.roll("opening", 1, routine)[0] <= 3
			if bang {
				g.you().Wounds = 2
			}
			g.emit("opening", "place", rules.If("bang", bang))
		}))
	}
	return options
}

type chooseLength struct{}

func (chooseLength) Run(g *Game) { g.emit("set-up", "length") }

func (chooseLength) Options(*Game) (options []option) {
	for _, length := range []Length{Outbreak, Apocalypse} {
		options = append(options, offer("length", string(length), func(g *Game) { g.Length = length }))
	}
	return options
}

// chooseArchetype offers the three that the first day suggests, and on request the rest.
type chooseArchetype struct{ All bool }

func (s chooseArchetype) Run(g *Game) { g.emit("set-up", "archetype", rules.If("all", s.All)) }

func (s chooseArchetype) Options(g *Game) (options []option) {
	offered := g.Origin.Suggested
	if s.All {
		offered = Archetypes
	}
	for _, archetype := range offered {
		o := offer("archetype", string(archetype), func(g *Game) {
			g.you().Archetype = archetype
			g.Moves = []Move{archetypes[archetype].signature}
			g.obtain(archetypes[archetype].kit)
			if g.meleeWeapon().damage() < foeKinds[plainDead].Life { // nobody sets out unable to stop one
				g.Pack = append(g.Pack, Item{ID: "tire-iron"})
			}
		})
		for i, stat := range Stats {
			if n := archetypes[archetype].stats[i]; n != 0 {
				o.Effects = append(o.Effects, rules.Amount{Of: string(stat), N: n})
			}
		}
		options = append(options, o)
	}
	if !s.All {
		options = append(options, offer("archetype", "another", func(g *Game) { g.then(chooseArchetype{All: true}) }))
	}
	return options
}

type chooseMove struct{}

func (chooseMove) Run(g *Game) { g.emit("set-up", "move") }

func (chooseMove) Options(g *Game) (options []option) {
	for _, move := range archetypes[g.you().Archetype].optional {
		options = append(options, offer("learn", string(move), func(g *Game) { g.learn(move) }))
	}
	return options
}

// moveIn gives a part to everyone from Day One, once the player has chosen their own.
type moveIn struct{}

func (moveIn) Run(g *Game) {
	g.each(Person.ally, func(p *Person) {
		g.castKin(p)
		p.Order = g.firstOrder()
	})
	g.each(Person.acquainted, func(p *Person) {
		g.castAsThemselves(p)
		p.Haunt = g.rollLocation(g.haunts()...)
	})
	hadHelp := slices.ContainsFunc(g.People, func(p Person) bool { return p.couldBeAnAlly() && p.Is != isFarAway || p.ID == Late })
	if g.Origin.Ending != "" && !hadHelp {
		g.you().Toughened += lonersToughness
		g.emit("loner", "", rules.Num("count", lonersToughness))
	}
	g.layFronts()
	g.Directed = g.Day
	g.emit("move-in", "")
	g.settleHousehold()
	if g.packIsFull() {
		g.openPack(repack{Asked: true})
	}
}

func (story) enlist(g *Game, p *Person) {
	if p.Archetype == "" {
		g.castKin(p)
	}
	// They go to the Haven by themselves today.
	p.Order = rest
	g.Stock.Resources += foodARecruitBrings
	if own := (Item{ID: archetypes[p.Archetype].kit}); own.suitsAnAlly() && !p.family() && !g.owns(own.ID) {
		p.Weapon = own
		g.emit("person", "brings", append(who(p), rules.Is("item", own.ID))...)
	}
	g.note(joined(p.ID))
	g.Errands = slices.DeleteFunc(g.Errands, func(e Errand) bool { return e.Who == p.ID })
}

func (story) dusk(g *Game) bool {
	g.readAccounts()
	g.comeRound()
	if g.Length == Outbreak && g.Day >= daysOfOutbreak {
		g.then(evacuation{})
		return false
	}
	if g.Day%daysInChapter == 0 {
		g.closeChapter()
	}
	return true
}

// Leaving reports whether an Outbreak's last outing is over, so that nothing is left to do but the evacuation.
func (c *Camp) Leaving() bool {
	lastDay := c.Length == Outbreak && c.Day >= daysOfOutbreak
	return lastDay && (c.Today.Part == evening || c.did(evacuating))
}

// journey toughens everyone, asks about the stash, and puts two different hazards on the road (CH7).
func (story) journey(g *Game) {
	g.each(Person.pc, func(p *Person) { p.Toughened++ })
	first := g.nextRoadHazard()
	g.then(lastLook{}, takeToTheRoad{}, roadScene{first}, roadScene{g.nextRoadHazard()})
}

// nextRoadHazard draws one that the group has not met, and when it has met them all, the one that it met longest ago.
func (g *Game) nextRoadHazard() int {
	var unmet []int
	for hazard := range roadHazards {
		if !slices.Contains(g.RoadsMet, hazard) {
			unmet = append(unmet, hazard)
		}
	}
	if len(unmet) == 0 {
		unmet, g.RoadsMet = g.RoadsMet[:1], g.RoadsMet[1:]
	}
	next := pick(g, "road", unmet)
	g.RoadsMet = append(slices.Clip(g.RoadsMet), next)
	return next
}

type takeToTheRoad struct{}

func (takeToTheRoad) Run(g *Game) { g.emit("journey", "") }

func (story) arrive(g *Game, before Area) {
	g.Area.Before = []GroupID{before.Gang.ID, before.Neighbors.ID}
	// One person's trouble is not had over again in the next town, as a flood or a fire can be.
	g.Area.Past = slices.DeleteFunc(slices.Clone(before.Past), func(id ThreatID) bool {
		s := g.threatStoryline(id)
		return s == nil || len(s.Roles) == 0
	})
	g.layFronts()
}

type roadScene struct{ Hazard int }

func (s roadScene) Run(g *Game) { g.emit("hazard", roadHazards[s.Hazard].name) }

func (s roadScene) Options(g *Game) []option {
	h := roadHazards[s.Hazard]
	detour := Stock{Resources: len(g.ids(Person.pc))}
	return []option{
		gamble("hazard", h.name, g.hazardMove(h), func(g *Game, m move) { g.brave(h, m) }),
		g.costing(detour, offer("hazard", "go-round", func(g *Game) {
			g.pay(detour)
			g.emit("detour", "")
		})),
	}
}
