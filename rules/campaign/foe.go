package campaign

import (
	"cmp"
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

const (
	// Of a pack of the dead, one in this many is near enough to matter. Of the living it is half, and in time of the dead too.
	packSpread          = 3
	daysBeforeTheyBunch = 7
	// CH5: in the dark the dead are more, and worse.
	moreInTheDark = 3
	// plainDead need no introduction.
	plainDead FoeID = "rotter"
)

var claws = world.Damage{N: 1, Pierce: world.Blunt}

// thickening is 1 once the dead have begun to bunch, which also brings them to the door more often.
func (c *Camp) thickening() int { return one(c.Day > daysBeforeTheyBunch) }

func (c *Camp) inTheDark() bool { return c.Today.Part == dark && !c.knows(nightEyes) }

// drawFoe leaves out any but the commonest that has been met lately.
func (g *Game) drawFoe(of world.Side) FoeID {
	var lots []FoeID
	for _, id := range everyFoe {
		if f := foeKinds[id]; f.Side == of && (id == plainDead || !g.recalls("foe/"+string(id))) {
			lots = append(lots, slices.Repeat([]FoeID{id}, *f.Common)...)
		}
	}
	if len(lots) == 0 {
		lots = foesWhere(func(f world.Foe) bool { return f.Side == of && f.Like == "" })
	}
	return pick(g, "foe", lots)
}

// confront fills in who the foes are, as far as the caller has not.
func (g *Game) confront(foes Foes) {
	spread, tougher := 2, 0
	if foes.Kind == zombies {
		foes.Count += moreInTheDark*one(g.inTheDark() && !g.has(world.Lights)) + g.Today.Noise
		foes.Leader, spread, tougher = g.drawFoe(world.TheDead), packSpread-g.thickening(), one(g.inTheDark())
	} else if foes.Leader == "" {
		g.Met++
		foes.Row = cmp.Or(foes.Row, pick(g, "row", rows))
		foes.Leader, foes.Boss = g.drawFoe(world.BadGuys), rules.PersonID(string(foes.Row)+"-foe-"+strconv.Itoa(g.Met))
		foes.Gang = foes.Gang || g.Area.Gang.about() && !g.did("evacuating") && g.d6("colors") <= 3
	}
	leader := foeKinds[foes.Leader]
	foes.Rest, foes.Weapon = FoeID(leader.Leads), ItemID(leader.Weapon)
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
	if leader := foeKinds[foes.Leader]; foes.Leader != plainDead && leader.ID != "" {
		g.emit("foe", string(foes.Leader), rules.Is("block", cmp.Or(leader.Like, leader.ID)))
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

func (f Foes) side() world.Side { return foeKinds[f.Rest].Side }

// kind is the stat block of one of those who are near.
func (f Foes) kind(i int) world.Foe {
	if i == 0 && f.Leader != "" {
		return foeKinds[f.Leader]
	}
	return foeKinds[f.Rest]
}

// attack is M25. The leader's is the highest, and a fallen leader's weapon is picked up.
func (f Foes) attack() world.Damage {
	if f.Kind == hostile {
		return fromSeveral(items[f.Weapon].Damage, len(f.Health), items[f.Weapon].Ranged())
	}
	return fromSeveral(cmp.Or(f.kind(0).Attack, claws), max(len(f.Health), 1), false)
}

// harm is a blow at one of them, through whatever they wear.
func (f *Foes) harm(i int, damage world.Damage) (fell bool) {
	if fell = f.wound(i, damage.Against(f.kind(i).Armor)); fell && i == 0 {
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
		rules.Is("their-row", f.Row), rules.Is("their-weapon", f.Weapon), rules.If("their-guns", items[f.Weapon].Ranged()), rules.Is("side", f.side()),
		rules.Is("foe", f.Leader), rules.If("singled-out", f.Leader != "" && f.Leader != plainDead), rules.Is("motive", leader.Motive), rules.Who("boss", boss...),
		rules.If("theirs", f.Gang), rules.If("aboard", f.Aboard),
	}
}
