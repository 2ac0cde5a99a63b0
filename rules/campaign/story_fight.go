package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// fightOn plays out a plan, round after round, until the fight is over or something changes (CH5).
func (g *Game) fightOn(b blow) {
	if !b.Ranged() && g.owns(b.weapon.ID) {
		g.InHand = b.weapon.ID
	}
	for {
		before, near := g.fightAsItStands(), len(g.Today.Foes.Health)
		band := hit
		if g.needsNoRoll() {
			g.strikeUnaware(b)
		} else {
			band = g.fight(b)
		}
		if g.needsNoRoll() && g.Today.Foes.Engaged {
			before.noticed = true // Being noticed changes nothing while the next blow is as free as the last.
		}
		changed := g.fightAsItStands() != before || len(g.Today.Foes.Health) > near
		canGoOn := b.repeatable() && g.beset() && g.lacks(b.ammunition().times(2)) == "" && !g.oneBlowFromFalling()
		if band == miss || changed || !canGoOn || g.Over() {
			return
		}
	}
}

// A fightState is what the player would want to be asked again about, if it changed.
type fightState struct {
	noticed, badlyHurt           bool
	infection, along, stepsToRun int
}

func (g *Game) fightAsItStands() fightState {
	return fightState{
		noticed:    g.Today.Foes.Engaged,
		badlyHurt:  g.you().badlyHurt(),
		infection:  g.you().Infection,
		along:      len(g.ids(Person.along)),
		stepsToRun: len(g.agenda.Waiting()),
	}
}

// fight rolls one blow, and the foes' answer to it (M9).
func (g *Game) fight(b blow) Band {
	r, safe := g.attempt(g.fightMove(b)), g.outOfReach(b)
	answer := g.Today.Foes.attack() // Both deal damage, so those who fall have their blow too.
	g.Today.Foes.Aboard = false
	killed := 0
	if r.Band != miss {
		damage := b.Damage.N
		if r.Band == partial && safe {
			damage--
		}
		killed = g.strike(b, damage, r.Band == hit && !b.Ranged() && g.knows(followThrough))
	}
	if r.Band != hit || !g.knows(oneShot) {
		g.payFor(ammunition, b.ammunition())
	}
	g.tellMove(r,
		rules.Is("item", b.weapon.ID),
		rules.If("ranged", b.Ranged()),
		rules.If("gunfire", b.Is(world.Firearm)),
		rules.If("safe", safe),
		rules.Num("killed", killed))
	g.afterBlow(b)
	switch foes := g.Today.Foes; {
	case r.Band == miss && b.Is(world.Dangerous):
		g.hurt(g.you(), world.Damage{N: b.Damage.N - 1, Pierce: b.Damage.Pierce}, "backfire")
	case r.Band == miss:
		g.direct()
	case r.Band == partial && !safe || b.wild:
		g.hurt(g.you(), answer, string(foes.Kind))
		if foes.Kind == zombies && b.Reach == world.Hand && g.d6("teeth") == 1 && !g.Over() {
			g.bite(g.you())
		}
	}
	if r.Band != miss {
		g.alliesFight()
	}
	g.countTheFallen()
	return r.Band
}

// strikeUnaware deals a blow with no roll (M9). The rest of the foes notice, unless it was from hiding or from very far off.
func (g *Game) strikeUnaware(b blow) {
	foes := &g.Today.Foes
	unaware := !foes.Engaged
	if b.patient {
		g.burnDaylight(1)
	}
	if !g.knows(oneShot) {
		g.payFor(ammunition, b.ammunition())
	}
	// With an Ally holding it there is time to find a gap in its armor. Otherwise a weak blow could be dealt for ever.
	for !unaware && b.Damage.Against(foes.kind(0).Armor) == 0 {
		b.Damage.N++
	}
	strikesTwo := unaware && b.Ranged() && g.knows(coldBarrel) || !b.Ranged() && g.knows(followThrough)
	killed := g.strike(b, b.Damage.N, strikesTwo)
	unseen := unaware && killed > 0 && (b.patient || b.Reach == world.Distant && !g.did(sniped))
	facts := []rules.Fact{rules.Is("item", b.weapon.ID), rules.If("ranged", b.Ranged()), rules.Num("killed", killed)}
	switch {
	case b.hurled || b.Uses > 0:
		g.emit("foes", "pelted", facts...)
	case unaware:
		g.emit("foes", "surprised", append(facts, rules.If("patient", b.patient))...)
	default:
		g.emit("foes", "distracted", facts...)
	}
	g.afterBlow(b)
	if unseen && len(foes.Health) > 0 {
		if b.Ranged() {
			g.note(sniped)
		}
		foes.Engaged = false
		g.emit("foes", "none-the-wiser")
	} else if b.wild && len(foes.Health) > 0 {
		g.underAttack()
	}
	g.countTheFallen()
}

// strike deals the player's damage, and says how many fell.
func (g *Game) strike(b blow, damage int, strikesTwo bool) (killed int) {
	foes := &g.Today.Foes
	for i := len(foes.Health) - 1; i >= 0; i-- {
		dealt := world.Damage{N: damage, Pierce: b.Damage.Pierce}
		direct := i == 0 || b.wild || i == 1 && strikesTwo
		if !direct && !b.Is(world.Area) {
			continue
		}
		if !direct {
			dealt.N--
		}
		if foes.harm(i, dealt) {
			killed++
		}
	}
	return killed
}

func (g *Game) afterBlow(b blow) {
	foes := &g.Today.Foes
	g.useUp(b.weapon.ID)
	if b.hurled {
		g.drop(b.weapon.ID)
		foes.Thrown = append(slices.Clip(foes.Thrown), b.weapon)
	}
	g.note(fought)
	foes.Engaged = true
	foes.Rounds++
	g.hear(b.Item)
}

// hear makes a weapon's noise. The first shot of a fight is the one that the rest of the pack hears.
func (g *Game) hear(weapon world.Item) {
	if weapon.Is(world.Firearm) {
		g.note(firedAGun)
	}
	foes := &g.Today.Foes
	if !weapon.Is(world.Loud) {
		return
	}
	g.Today.Noise++
	if foes.Rounds == 1 && foes.Kind == zombies && len(foes.Health) > 0 && foes.canGrow() {
		foes.grow()
		g.emit("foes", "drawn")
	}
}

// countTheFallen ends a fight that is won. The living give up once they have lost one and are down to their last.
func (g *Game) countTheFallen() {
	foes := g.Today.Foes
	routed := foes.Kind == hostile && len(foes.Health) == 1 && foes.Rounds > 1 && foes.Health[0] < foes.kind(0).Life
	if foes.Kind == "" || len(foes.Health) > 0 && !routed {
		return
	}
	g.emit("foes", "beaten", rules.If("routed", foes.Count > 0))
	g.Today.Foes = Foes{}
	g.Pack = append(g.Pack, foes.Thrown...)
	g.outfought(foes)
	g.burnDaylight(1)
	if g.knows(secondWind) {
		g.you().Wounds = max(g.you().Wounds-2, 0)
	}
	switch {
	case foes.Kind == hostile:
		g.findItem([]ItemID{foes.Weapon}, "spoils")
	case g.d6("pockets") >= 5:
		g.findItem(foundAt(pockets), "pockets")
	}
}
