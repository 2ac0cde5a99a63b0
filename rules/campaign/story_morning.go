package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// Daylight is how much can be done in a day before dark, when nothing adds to it (CH5).
const Daylight = 3

func (story) outing(g *Game) {
	g.Today.Chores = 1
	if g.knows(longEvenings) {
		g.Today.Chores++
	}
	g.Today.Light = Daylight + g.bonusFrom(world.Guides) - g.Weary
	if g.knows(longLegs) {
		g.Today.Light++
	}
	g.Weary = 0
	placesOffered := 2
	if g.knows(layOfTheLand) {
		placesOffered++
	}
	for range min(placesOffered, len(g.Area.open())) {
		g.Today.Offered = append(g.Today.Offered, g.rollLocation(g.Today.Offered...))
	}
	g.emit("dawn", "")
	g.keepErrandsInReach()
	g.stirTrouble()
	g.hearOfSetPiece()
	g.then(quietMoment{inTheMorning}, whereTo{})
	if g.XP >= xpToAdvance && len(g.unlearned()) > 0 {
		g.then(advance{})
	}
}

// whereTo asks where the day is to be spent (CH3).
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
	leads := 0
	for _, e := range g.Errands {
		if e.Kind == followLead {
			leads++
		}
		oneLeadTooMany := e.Kind == followLead && leads > mostLeadsOffered
		if e.Kind != favor && !oneLeadTooMany { // a favor is listed with whoever asked it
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

// stayIn asks whether to rest (M22), or for how many hours to forage (M17).
type stayIn struct{}

func (stayIn) Run(g *Game) { g.emit("stay-in", "") }

func (stayIn) Options(g *Game) []option {
	options := []option{offer("stay", "rest", func(g *Game) {
		g.note(rested)
		g.Today.Chores++
		g.emit("rest", "")
		g.then(comeHome{})
	})}
	for extra, name := range []string{"forage-one", "forage-two", "forage-three"} {
		m := g.yourMove("hunt-and-forage", flat, extra+g.bonusFrom(world.Snares))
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

// forage has someone look for meals, which keep only for today (M17).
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
	return g.tellMove(r, append(who(p), rules.Num("count", meals))...)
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
