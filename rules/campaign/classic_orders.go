package campaign

import "dayone/rules"

// Orders are Classic's standing orders, and how far "play on" has got.
type Orders struct {
	// Shield takes the wounds for as long as they live. Otherwise whoever has most Health does.
	Shield rules.PersonID `json:"shield,omitempty"`
	Heal   HealOrder      `json:"heal,omitempty"`
	// Ask stops playing on for every encounter, where otherwise the party avoids it or flees.
	Ask bool `json:"ask,omitempty"`

	Playing bool `json:"playing,omitempty"`
	Played  int  `json:"played,omitempty"`
	// Halt is the latest thing that the player would want to stop for.
	Halt string `json:"halt,omitempty"`
}

// A HealOrder says who gets Resources first. By default it is the survivor, and then Allies as they joined.
type HealOrder string

const (
	healWeakest HealOrder = "weakest"
	healNobody  HealOrder = "nobody"
)

const mostDaysAClick = 30

func (g *Game) playOn() {
	g.Orders.Playing = true
	g.Orders.Played = 1
	g.Orders.Halt = ""
	g.then(scavenge{})
}

func (c *Camp) whyHalt() string {
	switch you := c.you(); {
	case c.Orders.Halt != "":
		return c.Orders.Halt
	case 2*you.Health < you.MostHealth:
		return "hurt"
	case c.Orders.Played >= mostDaysAClick:
		return "month"
	}
	return ""
}

func (g *Game) stopPlayingOn() {
	o := &g.Orders
	o.Playing = false
	g.emit("play-on", "stop", rules.Is("why", o.Halt), rules.Num("count", o.Played))
}

// victim returns who takes the next wound, by the standing orders (C10). On a tie it is the last to join.
func (c *Camp) victim() *Person {
	if shield := c.person(c.Orders.Shield); shield.pc() {
		return shield
	}
	victim := c.you()
	for i := range c.People {
		if p := &c.People[i]; p.pc() && p.Health >= victim.Health {
			victim = p
		}
	}
	return victim
}

// patient returns who is healed next, by the standing orders. There may be nobody.
func (c *Camp) patient() (patient *Person) {
	if c.Orders.Heal == healNobody {
		return nil
	}
	for i := range c.People {
		p := &c.People[i]
		hurt := p.pc() && p.Health < p.MostHealth
		comesFirst := patient == nil || c.Orders.Heal == healWeakest && p.Health < patient.Health
		if hurt && comesFirst {
			patient = p
		}
	}
	return patient
}

type standingOrders struct{}

func (standingOrders) Run(*Game) {}

func (standingOrders) Options(g *Game) []option {
	options := []option{offer("orders", "done", func(g *Game) {
		g.emit("orders", "done")
		g.then(classicMorning{})
	})}
	add := func(current bool, o option, change func(*Orders)) {
		o.Then = []step{act(func(g *Game) {
			change(&g.Orders)
			g.emit("orders", "changed")
		}), standingOrders{}}
		if !current {
			options = append(options, o)
		}
	}
	now := g.Orders
	add(now.Ask, offer("orders", "ask", nil), func(o *Orders) { o.Ask = true })
	add(!now.Ask, offer("orders", "avoid", nil), func(o *Orders) { o.Ask = false })
	add(now.Heal == "", offer("orders", "heal-you", nil), func(o *Orders) { o.Heal = "" })
	add(now.Heal == healWeakest, offer("orders", "heal-weakest", nil), func(o *Orders) { o.Heal = healWeakest })
	add(now.Heal == healNobody, offer("orders", "heal-nobody", nil), func(o *Orders) { o.Heal = healNobody })
	if g.Allies() > 0 {
		add(!g.person(now.Shield).pc(), offer("orders", "share-wounds", nil), func(o *Orders) { o.Shield = "" })
		g.each(Person.pc, func(p *Person) {
			id := p.ID
			add(now.Shield == id, about(id, offer("orders", "shield", nil, who(p)...)), func(o *Orders) { o.Shield = id })
		})
	}
	return options
}
