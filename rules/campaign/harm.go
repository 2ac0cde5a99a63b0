package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// Tracks count a PC's wounds, Infection and Fear (M2), with whatever else ails them.
type Tracks struct {
	Wounds int `json:"wounds,omitempty"`
	// Toughened raises the limit on fleshwounds, by 1 for each journey (CH7).
	Toughened int `json:"toughened,omitempty"`
	Infection int `json:"infection,omitempty"`
	// Fever counts the nights since Infection passed its limit, from 1.
	Fever  int `json:"fever,omitempty"`
	Fear   int `json:"fear,omitempty"`
	Hungry int `json:"hungry,omitempty"`
	Rested int `json:"rested,omitempty"`
	// An Injury lasts for Mending more days (M26).
	Injury  Injury `json:"injury,omitempty"`
	Mending int    `json:"mending,omitempty"`
}

// An Injury bars what it would bar: an ankle running and leaping, and a shoulder anything that takes two hands.
type Injury string

const (
	ankle    Injury = "ankle"
	shoulder Injury = "shoulder"
)

const (
	baseLimit      = 9
	infectionLimit = 3
	fearLimit      = 3
	daysToMend     = 3
)

// limit is the fleshwounds that a PC can take and stay awake.
func (p Person) limit() int { return baseLimit + p.Stat(grit) + p.Toughened }

func (p Person) badlyHurt() bool { return 2*p.Wounds > p.limit() }

const mostInMelee = 5

// fromSeveral returns the damage of several who attack together: 1 more for each after the first (M25).
func fromSeveral(d world.Damage, attackers int, shooting bool) world.Damage {
	if !shooting {
		attackers = min(attackers, mostInMelee)
	}
	d.N += attackers - 1
	return d
}

func (c *Camp) armor(p *Person) world.Armor {
	if p.ID != You {
		return p.Armor.spec().Armor
	}
	armor := world.Unarmored
	if c.knows(thickSkin) {
		armor = world.Protection
	}
	for _, item := range c.Pack {
		if !item.Broken {
			armor = max(armor, item.spec().Armor)
		}
	}
	return armor
}

// promised reports whether someone can never die: a child, or family whom the player asked to keep alive (DH13).
func (c *Camp) promised(p *Person) bool { return p.child() || p.family() && c.Origin.KeepAlive }

// hurt deals damage, and calls for Dying Breath past the limit.
func (g *Game) hurt(p *Person, damage world.Damage, by string) {
	taken := damage.Against(g.armor(p))
	p.Wounds += taken
	g.emit("harm", by, append(who(p), rules.Num("count", taken), rules.If("armored", taken < damage.N))...)
	if p.Wounds > p.limit() && !g.Over() {
		g.dyingBreath(p)
	}
}

// dyingBreath rolls for the life of someone who is hurt past their limit (M12).
func (g *Game) dyingBreath(p *Person) {
	m := p.move("dying-breath", flat, 0)
	if p.ID == You {
		m = g.yourMove(m.name, rules.When(g.knows(notToday), guts), 0)
	}
	band := g.rollMove(m, append(who(p), rules.If("promised", g.promised(p)))...)
	if band == miss && !g.promised(p) {
		g.die(p, byWounds)
		g.gutCheck("gore")
		return
	}
	p.Wounds = p.limit()
	if p.ID != You {
		p.standDown()
		g.note(laidOut(p.ID))
		return
	}
	if g.Today.At == "" && len(g.Today.Foes.Health) == 0 {
		return // at the Haven there is a bed to be stuck in
	}
	g.note("down")
	switch helper := g.ids(Person.along); {
	case band == hit:
		g.Today.Haul = Stock{}
		g.emit("down", "staggers")
	case len(helper) > 0:
		g.emit("down", "carried")
		g.bond(g.person(helper[0]))
	default:
		g.waitForHelp()
	}
	g.callItADay()
}

// outCold reports whether an Ally is lying senseless. One who is on the way to the helicopter, or in an ending, has come round.
func (c *Camp) outCold(p Person) bool {
	return p.ally() && c.did(laidOut(p.ID)) && !c.did(evacuating) && c.Ending == ""
}

// comeRound wakes whoever was laid out today, for what follows the night.
func (c *Camp) comeRound() {
	for _, id := range c.ids(c.outCold) {
		c.Today.Deeds = slices.DeleteFunc(slices.Clone(c.Today.Deeds), func(d Deed) bool { return d == laidOut(id) })
	}
}

// waitForHelp is a 7–9 at Dying Breath with nobody along. It costs the haul and tomorrow's start, and never a life.
func (g *Game) waitForHelp() {
	g.Today.Haul, g.Weary = Stock{}, 1
	dressing := Stock{Resources: 1}
	switch allies := g.ids(Person.homebody); {
	case len(allies) > 0:
		g.emit("down", "fetched", who(g.person(allies[0]))...)
		g.bond(g.person(allies[0]))
	case g.lacks(dressing) == "":
		g.pay(dressing)
		g.emit("down", "waits")
	default:
		g.emit("down", "passer-by")
	}
}

// bite gives a d3 of Infection, and past the limit a fever.
func (g *Game) bite(p *Person) {
	if p.ID == You && g.knows(longSleeves) && !g.did(usedSleeves) {
		g.note(usedSleeves)
		g.emit("harm", "sleeve")
		return
	}
	g.infect(p, (g.roll("bite", 1, shown)[0]+1)/2, "bite")
	g.weigh(rules.Grave)
	if p.ID == You {
		g.note(wasBitten)
	}
	g.happen(afterABite, p.ID)
}

func (g *Game) sicken(p *Person, infection int) { g.infect(p, infection, "quietly") }

func (g *Game) infect(p *Person, infection int, by string) {
	p.Infection = min(p.Infection+infection, 2*infectionLimit)
	if g.promised(p) {
		p.Infection = min(p.Infection, infectionLimit)
	}
	g.emit("harm", by, who(p)...)
	if p.Infection > infectionLimit && p.Fever == 0 {
		p.Fever = 1
		g.emit("fever", "begins", who(p)...)
	}
}

func (g *Game) injure(injury Injury) {
	g.you().Injury, g.you().Mending = injury, daysToMend
	g.emit("harm", string(injury))
}
