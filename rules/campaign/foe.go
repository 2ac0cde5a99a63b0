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
	// One foe in so many is near enough to matter. The dead are spread more thinly than the living, until they bunch.
	packSpread          = 3
	gangSpread          = 2
	daysBeforeTheyBunch = 7
	// Later still the cities empty, and every pack is larger.
	daysBeforeTheySwarm = 11
	moreInASwarm        = 4
	// In the dark the dead are more, and worse (CH5).
	moreInTheDark = 3
	// plainDead need no introduction.
	plainDead FoeID = "rotter"
)

var claws = world.Damage{N: 1, Pierce: world.Blunt}

// deadAreBunching reports whether the dead have begun to move in packs, which also brings them to the door more often.
func (c *Camp) deadAreBunching() bool { return c.Day > daysBeforeTheyBunch }

// deadAreSwarming reports whether they have come out of the cities, which makes every pack larger and every night worse.
func (c *Camp) deadAreSwarming() bool { return c.Day > daysBeforeTheySwarm }

// memory is how a foe is listed among what has come up lately.
func (id FoeID) memory() string { return "foe/" + string(id) }

func (c *Camp) inTheDark() bool { return c.Today.Part == dark && !c.knows(nightEyes) }

// drawFoe leaves out any but the commonest that has been met lately.
func (g *Game) drawFoe(of world.Side) FoeID {
	var lots []FoeID
	for _, id := range everyFoe {
		if f := foeKinds[id]; f.Side == of && (id == plainDead || !g.cameUpLately(id.memory())) {
			lots = append(lots, slices.Repeat([]FoeID{id}, *f.Common)...)
		}
	}
	if len(lots) == 0 {
		lots = foesWhere(func(f world.Foe) bool { return f.Side == of && f.IsBlock() })
	}
	return pick(g, "foe", lots)
}

// confront fills in who the foes are, as far as the caller has not.
func (g *Game) confront(foes Foes) {
	spread, tougher := gangSpread, 0
	if foes.Kind == zombies {
		if !foes.Engaged { // Those who come for the player are as many as the scene says.
			foes.Count = g.deadFoundHere(foes.Count)
			if g.deadAreSwarming() {
				foes.Count += moreInASwarm
			}
		}
		foes.Count += g.Today.Noise
		if g.inTheDark() {
			tougher = 1
			if !g.has(world.Lights) {
				foes.Count += moreInTheDark
			}
		}
		if !g.deadAreBunching() {
			spread = packSpread
		}
		foes.Leader = g.drawFoe(world.TheDead)
	} else if foes.Leader == "" {
		g.castLeader(&foes)
	}
	leader := foeKinds[foes.Leader]
	foes.Rest = FoeID(leader.Leads)
	foes.Weapon = ItemID(leader.Weapon)
	bunched := 0
	if leader.Bunches {
		bunched = 1
	}
	foes.Count += bunched
	near := min((foes.Count+spread-1)/spread+bunched, foes.Count)
	foes.Health = slices.Repeat([]int{foeKinds[foes.Rest].Life + tougher}, near)
	foes.Health[0] = leader.Life + tougher
	g.noteRecent(foes.Leader.memory())
	g.Today.Foes = foes
}

// castLeader makes up the leader of some hostile strangers, who may turn out to be of the area's gang.
// Some who are not are decent people, and only guarding what they have found.
func (g *Game) castLeader(foes *Foes) {
	g.Met++
	foes.Row = cmp.Or(foes.Row, pick(g, "row", rows))
	foes.Boss = rules.PersonID(string(foes.Row) + "-foe-" + strconv.Itoa(g.Met))
	if !foes.Gang && g.Area.Gang.stillAround() && !g.did(evacuating) {
		foes.Gang = g.gangHolds(g.Today.At) || g.d6("colors") <= 3
	}
	side := world.BadGuys
	if !foes.Gang && !foes.Engaged && !g.did(evacuating) && g.d6("decency") == 6 {
		side = world.GoodGuys
	}
	foes.Leader = g.drawFoe(side)
}

// face shows the foes, and calls for any Gut-Check, before the odds are worked out.
func (g *Game) face() {
	foes := &g.Today.Foes
	foes.Faced = true
	decent := foes.side() == world.GoodGuys
	if foes.Kind == hostile && (foes.Engaged || decent) {
		g.emit("foes", string(foes.side()), g.stakeFacts()...)
	} else {
		g.emit("foes", string(foes.Kind), g.stakeFacts()...)
	}
	if leader := foeKinds[foes.Leader]; foes.Leader != plainDead && leader.ID != "" {
		g.emit("foe", string(foes.Leader), rules.Is("block", cmp.Or(leader.Like, leader.ID)))
		g.emit("sized-up", "",
			rules.Num("life", foes.Health[0]),
			rules.Num("armor", int(leader.Armor)),
			rules.Num("damage", foes.attack().N))
	}
	if foes.Kind == hostile && !foes.Engaged {
		g.meetTheLiving()
	}
	switch {
	case g.Area.Gang.truce() && foes.Gang && !foes.Engaged, decent && !foes.Engaged: // They are no cause for alarm yet.
	case foes.Kind == zombies && !g.Origin.MetZombie:
		g.Origin.MetZombie = true
		g.gutCheck("first")
	case len(foes.Health) > 2+len(g.ids(Person.along)):
		g.gutCheck("outnumbered")
	}
}

// meetTheLiving shows what those who have not yet attacked do first, which for bad guys depends on their leader's motive (M37).
func (g *Game) meetTheLiving() {
	switch foes := &g.Today.Foes; {
	case foes.Gang && g.Area.Gang.truce():
		g.play(scene.Cue{Storyline: truceMet})
	case foes.side() == world.GoodGuys:
		foes.Parleyed = true
		g.play(scene.Cue{Storyline: holdouts})
	case !g.did(evacuating): // At the helicopter everyone wants the same thing.
		g.play(scene.Cue{Storyline: trueToMotive})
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

// attack returns the damage that the foes deal together (M25). The leader's is the highest, and a fallen leader's weapon is picked up.
func (f Foes) attack() world.Damage {
	if f.Kind == hostile {
		return fromSeveral(items[f.Weapon].Damage, len(f.Health), items[f.Weapon].Ranged())
	}
	return fromSeveral(cmp.Or(f.kind(0).Attack, claws), max(len(f.Health), 1), false)
}

// harm deals a blow to one of them, through whatever they wear, and reports whether they fell.
func (f *Foes) harm(i int, damage world.Damage) bool {
	fell := f.wound(i, damage.Against(f.kind(i).Armor))
	if fell && i == 0 {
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
		rules.Is("foes", f.Kind),
		rules.Num("near", len(f.Health)),
		rules.If("engaged", f.Engaged),
		rules.If("spare", f.canGrow()),
		rules.Is("their-row", f.Row),
		rules.Is("their-weapon", f.Weapon),
		rules.If("their-guns", items[f.Weapon].Ranged()),
		rules.Is("side", f.side()),
		rules.Is("foe", f.Leader),
		rules.If("singled-out", f.Leader != "" && f.Leader != plainDead),
		rules.Is("motive", leader.Motive),
		rules.Who("boss", boss...),
		rules.If("theirs", f.Gang),
		rules.If("aboard", f.Aboard),
	}
}

// motives lists each foe's once.
func motives() (all []string) {
	for _, id := range everyFoe {
		all = append(all, foeKinds[id].Motive)
	}
	return rules.Distinct(all)
}
