package campaign

import "dayone/rules"

func showWounds(c *Camp, e effect) []rules.Amount {
	return []rules.Amount{{Of: "wounds", N: e.damage().against(c.armor(c.you()))}}
}

// verbs is everything that a situation can do. docs/world.md lists them for authors.
var verbs = map[string]verb{
	// Stock, and the day.
	"resources": pool("resources", Stock{Resources: 1}),
	"supplies":  pool("supplies", Stock{Supplies: 1}),
	"luxuries":  pool("luxuries", Stock{Luxuries: 1}),
	"spill":     losing(func(c *Camp) Stock { return c.Today.Haul.plus(c.Today.Haul.half().times(-1)) }),
	"plunder":   losing(func(c *Camp) Stock { return c.Stock.half() }),
	"strip":     losing(func(c *Camp) Stock { return c.Stock }),
	"light":     counted("daylight", func(g *Game, n int) { g.burn(-n) }),
	"noise":     counted("noise", func(g *Game, n int) { g.Today.Noise = max(g.Today.Noise+n, 0) }),
	"weary":     plain(anything, func(g *Game) { g.Weary = 1 }),
	"followed":  plain(beingOut, func(g *Game) { g.note("followed") }),
	"go-home":   plain(beingOut, func(g *Game) { g.callItADay() }),
	"tempt":     plain(beingOut, func(g *Game) { g.then(temptation{}) }),
	"prize":     plain(beingOut, (*Game).claimPrize),
	"stores":    plain(beingOut, func(g *Game) { g.Today.Haul = g.Today.Haul.plus(places[g.Today.At].stock.times(2)) }),
	"then":      worded(aSituation, func(g *Game, _ moment, id string) { g.then(sequel{SituationID(id)}) }),
	"reward":    plain(beingOut, func(g *Game) { g.reward(nil) }),
	"deed":      worded(aDeed, func(g *Game, _ moment, deed string) { g.note(Deed(deed)) }),
	"need":      worded(aNeed, func(g *Game, _ moment, thing string) { g.nameNeed(thing) }),

	// The survivor.
	"hurt":      {takes: someDamage, do: func(g *Game, _ moment, e effect) { g.hurt(g.you(), e.damage(), "quietly") }, shows: showWounds},
	"heal":      counted("", func(g *Game, n int) { g.you().Wounds = max(g.you().Wounds-n, 0) }),
	"bite":      plain(anything, func(g *Game) { g.bite(g.you()) }),
	"infect":    counted("infection", func(g *Game, n int) { g.sicken(g.you(), n) }),
	"fear":      counted("fear", func(g *Game, n int) { g.shake(g.you(), n) }),
	"forward":   counted("", func(g *Game, n int) { g.Forward += n }),
	"gut-check": plain(anything, func(g *Game) { g.gutCheck("gore") }),
	"injure":    worded(anInjury, func(g *Game, _ moment, injury string) { g.injure(Injury(injury)) }),
	"break":     plain(foesThere, (*Game).breakWeapon),
	"drop":      plain(foesThere, func(g *Game) { g.drop(g.meleeWeapon().ID) }),

	// Other people.
	"who-hurt":   personal(someDamage, func(g *Game, p *Person, e effect) { g.hurt(p, e.damage(), "quietly") }),
	"who-infect": personal(aNumber, func(g *Game, p *Person, e effect) { g.sicken(p, e.n()) }),
	"who-fear":   personal(aNumber, func(g *Game, p *Person, e effect) { g.shake(p, e.n()) }),
	"who-ties":   personal(nothing, func(g *Game, p *Person, _ effect) { g.bond(p) }),
	"who-apart":  personal(nothing, func(_ *Game, p *Person, _ effect) { p.Apart = true }),
	"who-warms":  personal(nothing, func(_ *Game, p *Person, _ effect) { p.regard(isFriend) }),
	"who-cools":  personal(nothing, func(_ *Game, p *Person, _ effect) { p.regard(isFriendly) }),
	"who-dies":   personal(nothing, func(g *Game, p *Person, _ effect) { g.bury(p) }),
	"who-leaves": personal(nothing, func(g *Game, p *Person, _ effect) { g.lose(p.ID) }).showing(func(*Camp, effect) []rules.Amount {
		return []rules.Amount{{Of: "allies", N: -1}}
	}),
	"rescue": personal(nothing, func(g *Game, p *Person, _ effect) { g.then(rescue{p.ID}) }),
	"all-hurt": {takes: someDamage, shows: showWounds, do: func(g *Game, _ moment, e effect) {
		g.each(Person.pc, func(p *Person) { g.hurt(p, e.damage(), "quietly") })
	}},
	"all-fear":   counted("fear", func(g *Game, n int) { g.each(Person.pc, func(p *Person) { g.shake(p, n) }) }),
	"ally-falls": plain(anything, (*Game).fellAlly),
	"known-dies": plain(anything, (*Game).loseAcquaintance),
	"stranger":   plain(anything, func(g *Game) { g.meetSomeone(isFriendly) }),
	"friend":     plain(anything, func(g *Game) { g.meetSomeone(isFriend) }),

	// Foes.
	"dead": {takes: aNumberOrNone, needs: beingOut, do: func(g *Game, _ moment, e effect) {
		count := e.n()
		if count == 0 {
			count = g.d6("prowlers")
		}
		g.confront(Foes{Kind: zombies, Count: count, Engaged: true})
	}},
	"gang":   plain(beingOut, (*Game).confrontGang),
	"chief":  plain(beingOut, (*Game).confrontChief),
	"guards": plain(beingOut, (*Game).confrontNeighbors),
	"attack": plain(foesThere, (*Game).underAttack).showing(func(c *Camp, _ effect) []rules.Amount {
		return []rules.Amount{{Of: "wounds", N: c.Today.Foes.attack().against(c.armor(c.you()))}}
	}),
	"wound": {takes: aNumber, needs: foesThere, do: func(g *Game, _ moment, e effect) {
		g.plowThrough(e.n())
		g.countTheFallen()
	}},
	"more":    plain(foesThere, func(g *Game) { g.Today.Foes.grow() }),
	"engage":  plain(foesThere, func(g *Game) { g.Today.Foes.Engaged = true }),
	"clear":   plain(foesThere, func(g *Game) { g.Today.Foes = Foes{} }),
	"abandon": plain(foesThere, func(g *Game) { g.abandon() }),
	"rob":     plain(foesThere, (*Game).rob),
	"direct":  plain(foesThere, func(g *Game) { g.then(directorsTurn{}) }),

	// The vehicle.
	"vehicle":      plain(beingOut, (*Game).findVehicle),
	"dent":         counted("", (*Game).dent),
	"lose-vehicle": plain(anything, (*Game).loseVehicle),
	"get-out":      plain(foesThere, func(g *Game) { g.Today.Foes.Aboard = false }),
	"chased":       plain(beingOut, func(g *Game) { g.then(chase{Theirs: Vehicle{Kind: groups[g.Area.Gang.ID].Drives}, Gang: true}) }),

	// The Haven.
	"hits":      counted("hits", (*Game).batter),
	"barricade": plain(anything, func(g *Game) { g.Haven.Barricade = nightsOfBarricade }),
	"unbar":     plain(anything, func(g *Game) { g.Haven.Barricade = 0 }),
	"move-in":   plain(beingOut, (*Game).moveHaven),
	"lose-haven": plain(anything, func(g *Game) { g.loseHaven("driven-out") }).showing(func(c *Camp, _ effect) []rules.Amount {
		return Stock{-c.Stock.Resources, -c.Stock.Supplies, 0}.amounts()
	}),

	// Fronts, threats and groups.
	"calm":             plain(anything, func(g *Game) { g.Pace = quiet }),
	"hasten":           plain(anything, func(g *Game) { g.gravest().Fuse++ }),
	"delay":            plain(anything, func(g *Game) { g.gravest().Fuse = 0 }),
	"reveal":           plain(anything, (*Game).revealFront),
	"spent":            plain(beingOut, func(g *Game) { g.Area.front(g.Today.At).Spent = true }),
	"ruin":             {do: func(g *Game, m moment, _ effect) { g.ruin(m.place(&g.Camp)) }},
	"evict":            plain(anything, (*Game).evict),
	"threat":           worded(aThreat, func(g *Game, _ moment, kind string) { g.provoke(ThreatID(kind)) }),
	"spread":           worded(aThreat, func(g *Game, m moment, kind string) { g.spread(ThreatID(kind), m.Front) }),
	"end":              {needs: theThreat, do: func(g *Game, m moment, _ effect) { g.headOff(m) }},
	"gang-recalls":     worded(aDealing, func(g *Game, _ moment, what string) { g.dealWithGang(Dealing(what)) }),
	"neighbors-recall": worded(aDealing, func(g *Game, _ moment, what string) { g.dealWithNeighbors(Dealing(what)) }),
}
