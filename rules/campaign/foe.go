package campaign

import (
	"cmp"
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/scene"
)

// A FoeID names a row of foes.yaml.
type FoeID string

// A foe is a stat block, or a re-skin of the one that it is Like (M37).
type foe struct {
	ID, Like FoeID
	Side     side
	Life     int
	Armor    Armor
	// The dead have an Attack, and the living a Weapon.
	Attack Damage
	Weapon ItemID
	Motive string
	// Leads is the block of the others in their group, if it is not their own.
	Leads FoeID
	// Bunches brings one more of a pack near enough to matter.
	Bunches bool
	// Common is their weight among C6's encounters.
	Common *int
}

type side string

const (
	theDead  side = "dead"
	badGuys  side = "bad"
	goodGuys side = "good"
)

// over fills in what a re-skin does not state.
func (f foe) over(block foe) foe {
	f.Side, f.Life, f.Armor, f.Attack = cmp.Or(f.Side, block.Side), cmp.Or(f.Life, block.Life), cmp.Or(f.Armor, block.Armor), cmp.Or(f.Attack, block.Attack)
	f.Weapon, f.Motive, f.Bunches = cmp.Or(f.Weapon, block.Weapon), cmp.Or(f.Motive, block.Motive), f.Bunches || block.Bunches
	f.Leads, f.Common = cmp.Or(f.Leads, block.Leads, f.ID), cmp.Or(f.Common, new(1))
	return f
}

const (
	// Of a pack of the dead, one in this many is near enough to matter. Of the living it is half, and in time of the dead too.
	packSpread          = 3
	daysBeforeTheyBunch = 7
	// CH5: in the dark the dead are more, and worse.
	moreInTheDark = 3
	// plainDead need no introduction.
	plainDead FoeID = "rotter"
)

var claws = Damage{1, blunt}

// thickening is 1 once the dead have begun to bunch, which also brings them to the door more often.
func (c *Camp) thickening() int { return one(c.Day > daysBeforeTheyBunch) }

func (c *Camp) inTheDark() bool { return c.Today.Part == dark && !c.knows(nightEyes) }

// drawFoe leaves out any but the commonest that has been met lately.
func (g *Game) drawFoe(of side) FoeID {
	var lots []FoeID
	for _, id := range builtin.foes.ids {
		if f := foeKinds[id]; f.Side == of && (id == plainDead || !g.recalls("foe/"+string(id))) {
			lots = append(lots, slices.Repeat([]FoeID{id}, *f.Common)...)
		}
	}
	if len(lots) == 0 {
		lots = builtin.foes.where(func(f foe) bool { return f.Side == of && f.Like == "" })
	}
	return pick(g, "foe", lots)
}

// confront fills in who the foes are, as far as the caller has not.
func (g *Game) confront(foes Foes) {
	spread, tougher := 2, 0
	if foes.Kind == zombies {
		foes.Count += moreInTheDark*one(g.inTheDark() && !g.has(lights)) + g.Today.Noise
		foes.Leader, spread, tougher = g.drawFoe(theDead), packSpread-g.thickening(), one(g.inTheDark())
	} else if foes.Leader == "" {
		g.Met++
		foes.Row = cmp.Or(foes.Row, pick(g, "row", rows))
		foes.Leader, foes.Boss = g.drawFoe(badGuys), rules.PersonID(string(foes.Row)+"-foe-"+strconv.Itoa(g.Met))
		foes.Gang = foes.Gang || g.Area.Gang.about() && !g.did("evacuating") && g.d6("colors") <= 3
	}
	leader := foeKinds[foes.Leader]
	foes.Rest, foes.Weapon = leader.Leads, leader.Weapon
	foes.Count += one(leader.Bunches)
	foes.Health = slices.Repeat([]int{foeKinds[foes.Rest].Life + tougher}, min((foes.Count+spread-1)/spread+one(leader.Bunches), foes.Count))
	foes.Health[0] = leader.Life + tougher
	g.remember("foe/" + string(foes.Leader))
	g.Today.Foes = foes
}

// face shows the foes, and calls for any Gut-Check, before the odds are worked out.
func (g *Game) face() {
	foes := &g.Today.Foes
	foes.Faced = true
	if foes.Kind == hostile && foes.Engaged {
		g.emit("foes", string(foes.side()), g.stakeFacts()...)
	} else {
		g.emit("foes", string(foes.Kind), g.stakeFacts()...)
	}
	if leader := foeKinds[foes.Leader]; leader.ID != plainDead && leader.ID != "" {
		g.emit("foe", string(leader.ID), rules.Is("block", cmp.Or(leader.Like, leader.ID)))
		g.emit("sized-up", "", rules.Num("life", foes.Health[0]), rules.Num("armor", int(leader.Armor)), rules.Num("damage", foes.attack().N))
	}
	switch {
	case foes.Gang && g.Area.Gang.truce() && !foes.Engaged:
		g.play(scene.Cue{Storyline: truceMet})
	case foes.Kind == zombies && !g.Origin.MetZombie:
		g.Origin.MetZombie = true
		g.gutCheck("first")
	case len(foes.Health) > 2+len(g.ids(Person.along)):
		g.gutCheck("outnumbered")
	}
}

func (f Foes) side() side { return foeKinds[f.Rest].Side }

// kind is the stat block of one of those who are near.
func (f Foes) kind(i int) foe {
	if i == 0 && f.Leader != "" {
		return foeKinds[f.Leader]
	}
	return foeKinds[f.Rest]
}

// attack is M25. The leader's is the highest, and a fallen leader's weapon is picked up.
func (f Foes) attack() Damage {
	if f.Kind == hostile {
		return items[f.Weapon].damage.fromSeveral(len(f.Health), items[f.Weapon].ranged())
	}
	return cmp.Or(f.kind(0).Attack, claws).fromSeveral(max(len(f.Health), 1), false)
}

// harm is a blow at one of them, through whatever they wear.
func (f *Foes) harm(i int, damage Damage) (fell bool) {
	if fell = f.wound(i, damage.against(f.kind(i).Armor)); fell && i == 0 {
		f.Leader = ""
	}
	return fell
}

func (f Foes) canGrow() bool { return f.Count > len(f.Health) && len(f.Health) < mostInMelee }

func (f *Foes) grow() {
	if len(f.Health) > 0 && len(f.Health) < mostInMelee {
		f.Health = append(f.Health, foeKinds[f.Rest].Life)
		f.Count = max(f.Count, len(f.Health))
	}
}

func (f Foes) facts() rules.Facts {
	leader := foeKinds[f.Leader]
	var boss []rules.PersonID
	if f.Boss != "" && f.Leader != "" {
		boss = append(boss, f.Boss)
	}
	return rules.Facts{
		rules.Is("foes", f.Kind), rules.Num("near", len(f.Health)), rules.If("engaged", f.Engaged), rules.If("spare", f.canGrow()),
		rules.Is("their-row", f.Row), rules.Is("their-weapon", f.Weapon), rules.If("their-guns", items[f.Weapon].ranged()), rules.Is("side", f.side()),
		rules.Is("foe", f.Leader), rules.If("singled-out", f.Leader != "" && f.Leader != plainDead), rules.Is("motive", leader.Motive), rules.Who("boss", boss...),
		rules.If("theirs", f.Gang), rules.If("aboard", f.Aboard),
	}
}
