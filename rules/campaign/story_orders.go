package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
)

// An Order is what an Ally does each day until told otherwise (CH4).
type Order string

const (
	along  Order = "along"
	forage Order = "forage"
	work   Order = "work"
	rest   Order = "rest"
)

var orders = []Order{along, forage, work, rest}

func (p Person) along() bool    { return p.ally() && p.Order == along && !p.Apart }
func (p Person) homebody() bool { return p.ally() && p.Order != along }

// firstOrder has one Ally along, and the rest feeding the Haven and keeping it by turns.
func (c *Camp) firstOrder() Order {
	count := func(order Order) int { return len(c.ids(func(p Person) bool { return p.ally() && p.Order == order })) }
	switch {
	case count(along) == 0:
		return along
	case count(forage) > count(work)+1:
		return work
	}
	return forage
}

// unfit reports whether an Ally is too hurt or too frightened to be of use.
func (p Person) unfit() bool { return p.badlyHurt() || p.Fear >= fearLimit }

// mostFearToResume leaves room for one more fright, so that an Ally does not stand down again the next day.
const mostFearToResume = 1

func (p Person) readyToResume() bool { return !p.badlyHurt() && p.Fear <= mostFearToResume }

// standDown has an Ally rest, until they are fit to go back to their order.
func (p *Person) standDown() {
	if p.Order != rest {
		p.Resumes, p.Order = p.Order, rest
	}
}

// restTheUnfit is the standing order that every Ally has.
func (g *Game) restTheUnfit() {
	g.each(Person.ally, func(p *Person) {
		switch {
		case p.unfit() && p.Order != rest:
			p.standDown()
			g.emit("person", "stands-down", append(who(p), rules.If("shaken-up", !p.badlyHurt()))...)
		case p.readyToResume() && p.Resumes != "" && p.Deathbed != watchedOver:
			p.Order, p.Resumes = p.Resumes, ""
			g.emit("person", "resumes", append(who(p), rules.Is("order", p.Order))...)
		}
	})
}

// giveOrders goes back to the morning after one, since one is what most mornings need.
type giveOrders struct{}

func (giveOrders) Run(*Game) {}

func (giveOrders) Options(g *Game) []option {
	options := []option{offer("orders", "stand", func(g *Game) {
		g.emit("orders", "done")
		g.then(whereTo{})
	})}
	if g.Roadworthy() {
		change := "drive"
		if g.Vehicle.Taken {
			change = "walk"
		}
		options = append(options, offer("orders", change, func(g *Game) {
			g.Vehicle.Taken = !g.Vehicle.Taken
			g.emit("orders", "changed")
			g.then(whereTo{})
		}))
	}
	g.each(Person.ally, func(p *Person) {
		id, facts := p.ID, append(who(p), rules.Is("order", p.Order), rules.Is("knack", p.Archetype))
		for _, order := range orders {
			if order == p.Order {
				continue
			}
			o := about(id, offer("order", string(order), func(g *Game) {
				g.person(id).Order, g.person(id).Resumes = order, ""
				g.emit("orders", string(order), who(g.person(id))...)
				g.then(whereTo{})
			}, facts...))
			o.Group = "order/" + string(id)
			options = append(options, o.LockedBy(rules.When(p.Deathbed == watchedOver, "fever")))
		}
		if g.canEquip(p) {
			o := about(id, offer("order", "equip", func(g *Game) { g.then(equip{id}) }, facts...))
			o.Group = "order/" + string(id)
			options = append(options, o)
		}
	})
	return append(options, g.routineOptions()...)
}

const (
	suppliesADaysWork = 2
	daysInAWeek       = 7
	mostPickedOver    = 3
	// A day's rest heals this many fleshwounds (M22).
	restHeals = 4
)

// earn adds what has been made at the Haven to its stock.
func (c *Camp) earn(made Stock) {
	c.Stock = c.Stock.plus(made)
	c.enter(worked, made)
}

// followersWithAJob counts those who earn their own ration. Once the dead swarm, the jobs out of doors are over: one in three, rounded down.
func (c *Camp) followersWithAJob() int {
	followers := len(c.ids(Person.follower))
	if c.deadAreSwarming() {
		return followers - followers/3
	}
	return followers
}

// followOrders is the day of those who stayed behind. A Follower who has a job earns their ration.
func (g *Game) followOrders() {
	g.each(func(p Person) bool { return p.Apart }, func(p *Person) {
		p.Apart = false
		if p.ally() {
			g.emit("person", "back", who(p)...)
		}
	})
	// Each forager leaves less for the next, and there is less of everything as the weeks go by.
	pickedOver := min(g.Day/daysInAWeek, mostPickedOver)
	g.each(Person.homebody, func(p *Person) {
		skill := archetypes[p.Archetype].skill
		switch {
		case g.did(joined(p.ID)):
			p.Order = g.firstOrder()
		case g.Day <= g.ClearingUp:
			// There is no time for work or for foraging.
		case p.Order == work:
			g.earn(Stock{Supplies: suppliesADaysWork + skill.work})
		case p.Order == forage:
			band := g.forage(p, p.move("hunt-and-forage", flat, 1+skill.forage-pickedOver))
			pickedOver++
			if band == miss && g.d6("brambles") <= 2 {
				g.hurt(p, fromSeveral(claws, 3, false), "foraging")
			}
		}
	})
	if g.knows(trapline) && !g.did(rested) {
		g.forage(g.you(), g.you().move("hunt-and-forage", flat, g.bonusFrom(world.Snares)))
	}
	g.Today.Fed += g.followersWithAJob()
	g.teenagersHelp()
	g.each(Person.pc, func(p *Person) {
		resting := p.Order == rest
		if p.ID == You {
			resting = g.did(rested)
		}
		if !resting {
			p.Rested = 0
			return
		}
		p.Wounds = max(p.Wounds-restHeals-g.nursing(), 0)
		p.Fear = max(p.Fear-1, 0)
		p.Rested++
		if p.Rested%2 == 0 && p.Fever == 0 {
			p.Infection = max(p.Infection-1, 0)
		}
		if p.ally() && p.Wounds+p.Fear+p.Infection == 0 && p.Rested == 2 {
			g.emit("person", "recovered", who(p)...)
		}
	})
}
