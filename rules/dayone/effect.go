package dayone

import "dayone/rules"

// An effect is what a way through a dilemma does. Goods that it takes are its
// price, and lock it for someone who cannot pay.
type effect struct {
	stock   Stock
	weapon  Weapon
	vehicle Vehicle
	reclaim bool // the player's own, back from whoever took it

	drives         int
	wounds, hours  int
	fear           int // of everyone present
	noise, defense int
	// quarters of the distance that the player can travel, gained or lost
	reach int

	befriend bool
	lead     string
	errand   SiteKind
	// word of the player reaches one party still out there, which spares it a Cost.
	word bool

	then string // a dilemma that follows at once
	// onset is how many of the attackers then reach the player.
	onset onset
}

type onset int

const (
	noOnset onset = iota
	allOfThem
	allButOne
)

func (e effect) lacking(d *Day) string {
	if d.Vehicle.Drives+e.drives < 0 {
		return "no-fuel"
	}
	for _, good := range goods {
		if d.Pack[good]+e.stock[good] < 0 {
			return "no-" + good.String()
		}
	}
	return ""
}

// amounts is the effect as an option shows it, less whatever could not happen.
func (e effect) amounts(d *Day) []rules.Amount {
	amounts := e.stock.Goods()
	for _, amount := range []rules.Amount{
		{Of: string(e.weapon), N: one(e.weapon != "")},
		{Of: "wounds", N: max(e.wounds, -d.Wounds)},
		{Of: "drives", N: e.drives},
		{Of: "hours", N: e.hours},
		{Of: "fear", N: e.fear * one(d.anyone(func(p Person) bool { return p.presentHuman() && (e.fear > 0 || p.Fear > 0) }))},
		{Of: "noise", N: max(e.noise, -d.Noise)},
		{Of: "defense", N: e.defense},
		{Of: "miles", N: e.miles(d)},
		{Of: "friendly", N: one(e.befriend)},
		{Of: "lead", N: one(e.lead != "")},
	} {
		if amount.N != 0 {
			amounts = append(amounts, amount)
		}
	}
	return amounts
}

func (e effect) miles(d *Day) int { return d.Miles * e.reach / 4 }

func (g *Game) apply(e effect, who rules.PersonID) {
	g.Pack.add(e.stock)
	g.Vehicle.Drives += e.drives
	g.Wounds = max(g.Wounds+e.wounds, 0)
	g.Noise = max(g.Noise+e.noise, 0)
	g.Defense += e.defense
	g.Miles += e.miles(&g.Day)
	g.loseHours(e.hours)
	g.frighten(e.fear)
	if e.weapon != "" {
		g.arm(e.weapon)
	}
	if e.vehicle.Kind != "" {
		g.Vehicle = e.vehicle
	}
	if e.reclaim {
		g.Vehicle.Is = atHand
	}
	g.remember(e, who)
	if e.then != "" {
		g.then(pose{e.then})
	}
	if e.onset != noOnset {
		g.then(overrun{Count: g.attackers() - one(e.onset == allButOne)})
	}
}

// remember keeps the parts of an effect that matter after today.
func (d *Day) remember(e effect, who rules.PersonID) {
	if e.befriend {
		d.Friendlies = add(d.Friendlies, who)
	}
	if e.lead != "" {
		d.Leads = add(d.Leads, e.lead)
	}
	if e.errand != "" {
		d.Errands = add(d.Errands, e.errand)
	}
	if e.word {
		if unwarned := d.ids(func(p Person) bool { return p.out() && !p.Searched }); len(unwarned) > 0 {
			d.change(func(p Person) bool { return p.ID == unwarned[0] }, func(p *Person) { p.Searched = true })
		}
	}
}

// overrun is a melee that the player did not choose.
type overrun struct{ Count int }

func (s overrun) Run(g *Game) {
	if s.Count > 0 && g.fightZombies(caught, s.Count).outcome != mauledDead {
		g.emit("overrun", "")
	}
}
