package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

func (g *Game) goOut(at Location, calling rules.PersonID, cameFor ...Find) {
	g.setOff()
	g.arriveAt(at, calling, cameFor...)
}

func (g *Game) setOff() {
	g.drive()
	g.Today.Light += g.skills(Person.along, func(s skill) int { return s.light })
}

// arriveAt rolls the day's discoveries, and sets foes between the player and the finds (CH3).
// A place with no visits left has only what the player came for.
func (g *Game) arriveAt(at Location, calling rules.PersonID, cameFor ...Find) {
	discoveries := discoveriesADay
	if g.Area.site(at).Left <= 0 {
		discoveries = 0
	}
	g.visit(at)
	g.stumbleOn(at)
	g.Today.Finds = cameFor
	for _, e := range g.Errands {
		if e.At == at {
			g.Today.Finds = append(g.Today.Finds, Find{Kind: errand})
		}
	}
	g.survey(discoveries)
	g.then(quietMoment{onArrival}, explore{})
	if calling != "" {
		g.burnDaylight(1)
		g.callOn(calling)
	}
}

func (g *Game) survey(discoveries int) {
	var foes []Foes
	for range discoveries {
		if find := g.discover(); find.Kind == zombies || find.Kind == hostile {
			foes = append(foes, g.foes(find))
		} else {
			g.Today.Finds = append(g.Today.Finds, find)
		}
	}
	slices.SortStableFunc(g.Today.Finds, func(a, b Find) int { return cmp.Compare(b.importance(), a.importance()) })
	for _, guard := range foes {
		i := slices.IndexFunc(g.Today.Finds, func(f Find) bool { return f.Guard == nil && !f.Front }) // a front has dangers of its own
		if i >= 0 {
			g.Today.Finds[i].Guard = &guard
		} else if passed := Deed("passed/" + guard.Kind); !g.did(passed) {
			g.note(passed)
			g.emit("passing", string(guard.Kind), rules.Num("count", guard.Count))
		}
	}
}

// importance puts errands first, then people, and then the best of the stock, which is therefore what is guarded.
func (f Find) importance() int {
	switch f.Kind {
	case errand:
		return 100 + f.Count
	case friendly:
		return 50 + f.Count
	default:
		return f.Count
	}
}

// explore deals with whatever is most pressing, and then looks again, until there is nothing left but to go home.
// After foraging Nearby, the player is home already and the day is still to come.
type explore struct {
	Nearby bool `json:",omitempty"`
	// OnlyFoes is set after a scene across town, when all there is to settle is whoever it has brought.
	OnlyFoes bool `json:",omitempty"`
}

func (s explore) Run(g *Game) {
	t := &g.Today
	var next step
	switch lit := t.Light > 0 || t.Part == dark; {
	case t.At != "" && g.Load() > g.LoadLimit()+1 && !g.did(keptTheLoad):
		next = overloaded{}
	case len(t.Foes.Health) > 0 && !t.Foes.Faced:
		next = act((*Game).face)
	case len(t.Foes.Health) > 0:
		next = standoff{}
	case t.Find.Kind != "":
		next = act((*Game).take)
	case len(t.Finds) > 0 && !lit:
		next = sunset{}
	case len(t.Finds) > 0:
		next = act((*Game).approach)
	case s.OnlyFoes:
		return
	case s.Nearby:
		g.Stock, t.Haul = g.Stock.plus(t.Haul), Stock{}
		g.unnote(tempted)
		g.unnote(gaveWay)
		return
	case g.did(evacuating):
		g.end(Stayed, tooLate)
	case t.At != "" && lit && !g.did(tempted) && g.chancedOn():
		next = act((*Game).attend)
	case t.At != "" && lit && !g.did(tempted) && !g.did(hadAScene(t.Part)):
		next = temptation{}
	case g.driving() && !g.did(droveHome):
		next = driveHome{}
	default:
		g.then(comeHome{})
		return
	}
	g.then(next, s)
}

func (g *Game) approach() {
	t := &g.Today
	t.Find, t.Finds = t.Finds[0], t.Finds[1:]
	g.emit("sight", string(t.Find.Kind), rules.Num("count", t.Find.Count), rules.If("guarded", t.Find.Guard != nil),
		rules.If("gave-way", g.did(gaveWay)))
	g.unnote(gaveWay)
	if guard := t.Find.Guard; guard != nil {
		t.Find.Guard = nil
		g.confront(*guard)
	}
}

// callItADay leaves everything that has not been got.
func (c *Camp) callItADay() {
	c.Today.Foes, c.Today.Find, c.Today.Finds = Foes{}, Find{}, nil
	c.note(tempted)
}

// take deals with the find in hand, now that nothing is in the way of it.
func (g *Game) take() {
	find := g.Today.Find
	g.Today.Find = Find{}
	switch find.Kind {
	case friendly:
		g.meetInStory(find.Row)
	case errand:
		if find.Front {
			g.attend()
		} else {
			g.runErrand()
		}
	case gate:
		g.reachGate()
	default:
		g.scrounge(find)
	}
}

// scrounge gathers a find of stock (M16). A 10+ also turns up one of the place's items, or now and then a vehicle.
func (g *Game) scrounge(find Find) {
	helpers := min(len(g.ids(Person.along)), 2) + g.skills(Person.along, func(s skill) int { return s.scrounge })
	r := g.attempt(g.yourMove("scrounge", flat, helpers+g.bonusFrom(world.Opens)))
	facts := []rules.Fact{rules.Is("found", find.Kind), rules.Num("count", find.Count)}
	if r.Band == partial {
		g.tellMove(r, facts...)
		g.settleSearch(howMuch{find.Kind, find.Count})
		return
	}
	g.haulIn(find.stock(find.Count))
	if r.Band == hit && g.knows(magpie) {
		g.Today.Haul.Luxuries++
	}
	if g.tellMove(r, facts...) == miss {
		g.burnDaylight(1)
		g.direct()
		return
	}
	g.turnUpMore(g.Today.At)
}

// turnUpMore gives something that is found at a kind of place, if the group lacks any.
func (g *Game) turnUpMore(at Location) {
	if len(vehiclesFoundAt(at)) > 0 && g.d6("wheels") == 6 {
		g.findVehicle(at)
	} else if wanted := slices.DeleteFunc(foundAt(at), g.owns); len(wanted) > 0 {
		g.findItem(wanted, "besides")
	}
}

func (c *Camp) burnDaylight(light int) { c.Today.Light = max(c.Today.Light-light, 0) }

// howMuch asks whether to take all of a find slowly, or some of it quickly.
type howMuch struct {
	Kind  FindKind
	Count int
}

func (howMuch) Run(*Game) {}

func (s howMuch) Options(*Game) []option { return []option{s.all(), s.some()} }

func (s howMuch) all() option  { return s.way("all", s.Count, 1) }
func (s howMuch) some() option { return s.way("some", s.Count/2, 0) }

func (s howMuch) way(name string, count, light int) option {
	got := Find{Kind: s.Kind}.stock(count)
	o := offer("scrounge", name, func(g *Game) {
		g.haulIn(got)
		g.burnDaylight(light)
		g.emit("scrounged", name, rules.Is("found", s.Kind))
	})
	o.Effects = got.amounts()
	if light > 0 {
		o.Effects = append(o.Effects, rules.Amount{Of: "daylight", N: -light})
	}
	return o
}

// sunset asks whether to stay out after dark for the finds that are left (CH5).
type sunset struct{}

func (sunset) Run(g *Game) {
	g.emit("sunset", "", rules.Is("found", g.Today.Finds[0].Kind), rules.Num("count", len(g.Today.Finds)))
}

func (sunset) Options(*Game) []option {
	return []option{
		offer("sunset", "go-home", func(g *Game) {
			g.callItADay()
			g.emit("sunset", "left")
		}),
		offer("sunset", "stay", func(g *Game) {
			g.Today.Part = dark
			g.note(stayedLate)
			g.emit("sunset", "stayed")
			if next := &g.Today.Finds[0]; next.Guard == nil {
				next.Guard = &Foes{Kind: zombies, Count: g.d6("prowlers")}
			} else {
				g.direct() // fate has been tempted one way or the other
			}
		}),
	}
}

// overloaded asks what to drop, of a load so heavy that every move would fail (M2).
type overloaded struct{}

func (overloaded) Run(g *Game) { g.emit("overloaded", "") }

func (overloaded) Options(g *Game) (options []option) {
	if haul := g.Today.Haul; haul.bulk() > 0 && !g.did(drove) {
		options = append(options, offer("load", "haul", func(g *Game) {
			for h := &g.Today.Haul; g.Load() > g.LoadLimit()+1 && h.bulk() > 0; {
				if h.Supplies >= h.Resources {
					h.Supplies--
				} else {
					h.Resources--
				}
			}
			g.emit("dropped", "haul")
		}))
	}
	for _, item := range g.Pack {
		if item.Load() > 0 {
			options = append(options, about(item.ID, offer("load", "drop", func(g *Game) {
				g.drop(item.ID)
				g.emit("dropped", "item", rules.Is("item", item.ID))
			}, itemFacts(item)...)))
		}
	}
	return append(options, offer("load", "keep", func(g *Game) {
		g.note(keptTheLoad)
		g.emit("dropped", "nothing")
	}))
}
