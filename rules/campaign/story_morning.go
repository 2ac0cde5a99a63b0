package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// Daylight is CH5, before anything adds to it.
const Daylight = 3

func (story) outing(g *Game) {
	g.Today.Chores = 1 + one(g.knows(longEvenings))
	g.Today.Light, g.Weary = Daylight+one(g.knows(longLegs))+one(g.has(world.Guides))-g.Weary, 0
	for range min(2+one(g.knows(layOfTheLand)), len(g.Area.open())) {
		g.Today.Offered = append(g.Today.Offered, g.rollLocation(g.Today.Offered...))
	}
	g.emit("dawn", "")
	g.keepErrandsInReach()
	g.stir()
	g.hearOfSetPiece()
	g.then(quietMoment{inTheMorning}, whereTo{})
	if g.XP >= xpToAdvance && len(g.unlearned()) > 0 {
		g.then(advance{})
	}
}

// whereTo is CH3.
type whereTo struct{}

func (whereTo) Run(*Game) {}

const mostLeadsOffered = 2

func (whereTo) Options(g *Game) (options []option) {
	trip := func(name string, at Location, calling rules.PersonID, facts ...rules.Fact) option {
		facts = append(facts, rules.Is("place", at), rules.Num("left", g.Area.site(at).Left))
		return offer("go", name, func(g *Game) { g.goOut(at, calling) }, facts...)
	}
	options = g.worldTrips()
	for _, at := range g.Today.Offered {
		options = append(options, about(at, trip("scavenge", at, "")))
	}
	leadsOffered := 0
	for _, e := range g.Errands {
		if leadsOffered += one(e.Kind == followLead); e.Kind != favor && (e.Kind != followLead || leadsOffered <= mostLeadsOffered) {
			options = append(options, about(e.name(), trip(string(e.Kind), e.At, "", g.errandFacts(e)...)))
		}
	}
	for i := range g.People {
		p := &g.People[i]
		if !p.acquainted() {
			continue
		}
		facts := append(who(p), rules.Is("haunt", p.Haunt), rules.Is("want", rules.When(p.Meetings > 0, roles[p.Role].want)))
		ways := []option{trip("visit", p.Haunt, p.ID, facts...)}
		if asked := slices.IndexFunc(g.Errands, func(e Errand) bool { return e.Kind == favor && e.Who == p.ID }); asked >= 0 {
			facts = append(facts, rules.Is("errand", g.Errands[asked].At))
			ways = []option{trip("visit", p.Haunt, p.ID, facts...), trip("favor", g.Errands[asked].At, "", facts...)}
		}
		for _, way := range ways {
			way.Group = "person/" + string(p.ID)
			options = append(options, about(p.ID, way))
		}
	}
	options = append(options, g.setPieceTrips()...)
	options = append(options, offer("day", "stay-in", func(g *Game) { g.then(stayIn{}) }))
	if g.Allies() > 0 || g.Roadworthy() {
		options = append(options, offer("day", "orders", func(g *Game) {
			g.emit("orders", "open")
			g.then(giveOrders{})
		}))
	}
	if len(g.Pack)+len(g.Stash) > 1 {
		options = append(options, offer("day", "pack", func(g *Game) {
			g.emit("pack", "open")
			g.then(repack{})
		}))
	}
	return options
}

// stayIn is M22, or M17 for as many hours as the player will give it.
type stayIn struct{}

func (stayIn) Run(g *Game) { g.emit("stay-in", "") }

func (stayIn) Options(g *Game) []option {
	options := []option{offer("stay", "rest", func(g *Game) {
		g.note("rested")
		g.Today.Chores++
		g.emit("rest", "")
		g.then(comeHome{})
	})}
	for extra, name := range []string{"forage-one", "forage-two", "forage-three"} {
		m := g.yourMove("hunt-and-forage", flat, extra+one(g.has(world.Snares)))
		options = append(options, gamble("stay", name, m, func(g *Game, m move) {
			g.Today.Chores += 2 - extra
			g.then(explore{})
			if g.forage(g.you(), m) == miss {
				g.direct()
			}
		}))
	}
	return options
}

// forage is M17.
func (g *Game) forage(p *Person, m move) Band {
	r, meals := g.attempt(m), 0
	switch r.Band {
	case hit:
		meals = g.d6("meals")
	case partial:
		meals = slices.Min(g.roll("meals", 2, routine))
	case miss:
	}
	g.Today.Fed += meals
	return g.tell(r, append(who(p), rules.Num("count", meals))...)
}

// repack moves things between the pack and the Haven.
type repack struct{}

func (repack) Run(*Game) {}

func (repack) Options(g *Game) []option {
	options := []option{offer("pack", "done", func(g *Game) {
		g.emit("orders", "done")
		g.then(whereTo{})
	})}
	add := func(name string, item Item, shift act) {
		o := about(item.ID, offer("pack", name, shift, append(item.Facts(), rules.Is("item", item.ID))...))
		o.Then = append(o.Then, act(func(g *Game) { g.emit("pack", "changed") }), repack{})
		options = append(options, o.LockedBy(rules.When(name == "take" && g.Load()+item.Load() > g.LoadLimit(), "too-heavy")))
	}
	for _, item := range g.Pack {
		add("leave", item, func(g *Game) { g.stow(item) })
	}
	for _, item := range g.Stash {
		add("take", item, func(g *Game) {
			g.Stash = slices.DeleteFunc(g.Stash, func(i Item) bool { return i.ID == item.ID })
			g.Pack = append(g.Pack, item)
		})
	}
	return options
}
