package campaign

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

type (
	effect = scene.Effect[host]
	action = scene.Action[host]
)

// storyEffects lists what a scene can do. docs/storylines.md describes them.
func storyEffects() map[string]effect {
	all := map[string]effect{}
	maps.Copy(all, stockEffects())
	maps.Copy(all, dayEffects())
	maps.Copy(all, harmEffects())
	maps.Copy(all, peopleEffects())
	maps.Copy(all, foeEffects())
	maps.Copy(all, havenEffects())
	maps.Copy(all, worldEffects())
	maps.Copy(all, plotEffects())
	return all
}

// plain makes an effect that takes no arguments.
func plain(do func(*Game)) effect {
	return effect{Read: func(*scene.Args) action {
		return action{Do: func(h host, _ scene.Cue) { do(h.Game) }}
	}}
}

// counted makes an effect that takes a number. An option shows it as so many of a unit, if it has one.
func counted(unit string, do func(*Game, int)) effect {
	return effect{Read: func(args *scene.Args) action {
		n := args.Number()
		return action{Do: func(h host, _ scene.Cue) { do(h.Game, n) }, Shows: always(unit, n)}
	}}
}

// worded makes an effect that takes one word from a list.
func worded[T ~string](what string, allowed []T, do func(*Game, T)) effect {
	return effect{Read: func(args *scene.Args) action {
		word := scene.OneOf(args, what, allowed)
		return action{Do: func(h host, _ scene.Cue) { do(h.Game, word) }}
	}}
}

// always shows the same amount whatever the state. With no unit it shows nothing.
func always(unit string, n int) func(host) []rules.Amount {
	if unit == "" {
		return nil
	}
	return func(host) []rules.Amount { return []rules.Amount{{Of: unit, N: n}} }
}

// needing marks an effect as one that cannot work without something.
func needing(need scene.Need, e effect) effect {
	e.Needs = need
	return e
}

// shownAs gives an effect something for an option to show of it.
func shownAs(shows func(host) []rules.Amount, e effect) effect {
	read := e.Read
	e.Read = func(args *scene.Args) action {
		a := read(args)
		a.Shows = shows
		return a
	}
	return e
}

// onePerPool is one of each kind of stock, by its name.
var onePerPool = map[string]Stock{"resources": {Resources: 1}, "supplies": {Supplies: 1}, "luxuries": {Luxuries: 1}}

func stockEffects() map[string]effect {
	effects := map[string]effect{
		"costs":      {Price: true, Read: readPrice},
		"spill":      losing(func(c *Camp) Stock { return c.Today.Haul.plus(c.Today.Haul.half().times(-1)) }),
		"plunder":    losing(func(c *Camp) Stock { return c.Stock.half() }),
		"strip":      losing(func(c *Camp) Stock { return c.Stock }),
		"prize":      needing(beingOut, plain((*Game).claimPrize)),
		"stores":     needing(beingOut, plain(func(g *Game) { g.gain(places[g.Today.At].stock.times(2)) })),
		"reward":     needing(beingOut, plain(func(g *Game) { g.reward(nil) })),
		"belongings": plain((*Game).fetchBelongings),
		"item":       worded("item", everyItem, (*Game).obtain),
	}
	for name, unit := range onePerPool {
		effects[name] = counted(name, func(g *Game, n int) {
			if n < 0 {
				g.pay(unit.times(-n))
			} else {
				g.gain(unit.times(n))
			}
		})
	}
	return effects
}

func readPrice(args *scene.Args) action {
	pool := scene.OneOf(args, "what it costs", []string{"resources", "supplies", "luxuries"})
	n := args.Count()
	price := onePerPool[pool].times(n)
	return action{
		Do:    func(h host, _ scene.Cue) { h.pay(price) },
		Shows: always(pool, -n),
		Lacks: func(h host) string { return rules.When(h.lacks(price) != "", "no-"+pool) },
	}
}

// losing makes an effect that takes a share of what the group has.
func losing(share func(*Camp) Stock) effect {
	shows := func(h host) []rules.Amount { return share(&h.Camp).times(-1).amounts() }
	return shownAs(shows, plain(func(g *Game) { g.pay(share(&g.Camp)) }))
}

// gain adds to the Haven's stock, or away from the Haven to the day's haul.
func (g *Game) gain(stock Stock) {
	if g.Today.At == "" {
		g.Stock = g.Stock.plus(stock)
	} else {
		g.Today.Haul = g.Today.Haul.plus(stock)
	}
}

// obtain adds an item to the pack, unless the group has one.
func (g *Game) obtain(id ItemID) {
	if !g.owns(id) {
		g.Pack = append(g.Pack, Item{ID: id})
	}
}

// mostOfATrack keeps effects that are repeated from adding up to a game that Check would refuse.
const mostOfATrack = 50

func onATrack(n int) int { return min(max(n, 0), mostOfATrack) }

func dayEffects() map[string]effect {
	return map[string]effect{
		"light":    counted("daylight", func(g *Game, n int) { g.Today.Light = onATrack(g.Today.Light + n) }),
		"noise":    counted("noise", func(g *Game, n int) { g.Today.Noise = onATrack(g.Today.Noise + n) }),
		"weary":    plain(func(g *Game) { g.Weary = 1 }),
		"followed": needing(beingOut, plain(func(g *Game) { g.note(followed) })),
		"go-home":  needing(beingOut, plain(func(g *Game) { g.callItADay() })),
		"tempt":    needing(beingOut, plain((*Game).tempt)),
		"need":     worded("what is needed", neededThings, (*Game).nameNeed),
		"make-do":  worded("what was needed", neededThings, (*Game).makeDo),
		"deed": {Read: func(args *scene.Args) action {
			deed := Deed(args.Name("a deed"))
			return action{Do: func(h host, _ scene.Cue) { h.note(deed) }}
		}},
	}
}

// makeDo ends the errand for a needed thing, since something else has been made to serve.
func (g *Game) makeDo(thing string) {
	g.Errands = slices.DeleteFunc(g.Errands, func(e Errand) bool { return e.Kind == need && e.Lead == thing })
}

// tempt drives the player to the hazard of the place, if they are at one.
func (g *Game) tempt() {
	if g.Today.At != "" && g.Today.At != acrossTown {
		g.then(temptation{})
	}
}

func foeEffects() map[string]effect {
	theirBlow := func(h host) []rules.Amount {
		return []rules.Amount{{Of: "wounds", N: h.Today.Foes.attack().Against(h.armor(h.you()))}}
	}
	return map[string]effect{
		"dead":   {Needs: beingOut, Read: readDead},
		"gang":   needing(beingOut, plain((*Game).confrontGang)),
		"chief":  needing(beingOut, plain((*Game).confrontChief)),
		"guards": needing(beingOut, plain((*Game).confrontNeighbors)),
		"chased": needing(beingOut, plain((*Game).chasedByTheGang)),

		"attack":  needing(foesThere, shownAs(theirBlow, plain((*Game).underAttack))),
		"more":    needing(foesThere, plain(func(g *Game) { g.Today.Foes.grow() })),
		"engage":  needing(foesThere, plain(func(g *Game) { g.Today.Foes.Engaged = true })),
		"clear":   needing(foesThere, plain(func(g *Game) { g.Today.Foes = Foes{} })),
		"abandon": needing(foesThere, plain(func(g *Game) { g.abandon() })),
		"rob":     needing(foesThere, plain((*Game).rob)),
		"direct":  needing(foesThere, plain(func(g *Game) { g.then(directorsTurn{}) })),
		"get-out": needing(foesThere, plain(func(g *Game) { g.Today.Foes.Aboard = false })),
		"break":   needing(foesThere, plain((*Game).breakWeapon)),
		"drop":    needing(foesThere, plain(func(g *Game) { g.drop(g.meleeWeapon().ID) })),
		"wound": needing(foesThere, counted("", func(g *Game, damage int) {
			g.plowThrough(damage)
			g.countTheFallen()
		})),
	}
}

// readDead reads how many of the dead come. With no number it is a die of them.
func readDead(args *scene.Args) action {
	written := 0
	if args.More() {
		written = args.Count()
	}
	return action{Do: func(h host, _ scene.Cue) {
		count := written
		if count == 0 {
			count = h.d6("prowlers")
		}
		h.confront(Foes{Kind: zombies, Count: count, Engaged: true})
	}}
}

func (g *Game) chasedByTheGang() {
	if g.Area.Gang.stillAround() && g.Vehicle.runs() {
		g.then(chase{Theirs: Vehicle{Kind: g.gangsVehicle()}, Gang: true})
	}
}

func havenEffects() map[string]effect {
	allTheStock := func(h host) []rules.Amount {
		return Stock{Resources: -h.Stock.Resources, Supplies: -h.Stock.Supplies}.amounts()
	}
	return map[string]effect{
		"vehicle":      needing(beingOut, plain(func(g *Game) { g.findVehicle(g.Today.At, rules.If("started", true)) })),
		"own-vehicle":  plain((*Game).fetchVehicle),
		"improve":      worded("a part of the Haven", fixtures, func(g *Game, f fixture) { g.improve(f) }),
		"lose-vehicle": plain((*Game).loseVehicle),
		"dent":         counted("", func(g *Game, damage int) { g.dent(max(damage, 0)) }),
		"hits":         counted("hits", (*Game).batter),
		"barricade":    plain(func(g *Game) { g.Haven.Barricade = nightsOfBarricade }),
		"unbar":        plain(func(g *Game) { g.Haven.Barricade = 0 }),
		"move-in":      needing(beingOut, plain((*Game).moveHaven)),
		"lose-haven":   shownAs(allTheStock, plain(func(g *Game) { g.loseHaven("driven-out") })),
	}
}

func worldEffects() map[string]effect {
	return map[string]effect{
		"calm":             plain(func(g *Game) { g.Pace = quiet }),
		"hasten":           onCue(func(g *Game, cue scene.Cue) { g.threatMeant(cue).Fuse++ }),
		"delay":            onCue(func(g *Game, cue scene.Cue) { g.threatMeant(cue).Fuse = 0 }),
		"reveal":           plain((*Game).revealFront),
		"spent":            needing(beingOut, plain(func(g *Game) { g.Area.front(g.Today.At).Spent = true })),
		"evict":            plain((*Game).evict),
		"gang-recalls":     worded("a dealing", dealings, (*Game).dealWithGang),
		"neighbors-recall": worded("a dealing", dealings, (*Game).dealWithNeighbors),
		"ruin":             onCue(func(g *Game, cue scene.Cue) { g.ruin(g.placeOf(cue)) }),
		"head-off":         needing(theThreat, onCue((*Game).headOff)),
		"threat":           namingAThreat(func(g *Game, id ThreatID, _ scene.Cue) { g.provoke(id) }),
		"spread":           namingAThreat(func(g *Game, id ThreatID, cue scene.Cue) { g.spread(id, Location(cue.Place)) }),
	}
}

// onCue makes an effect that depends on which playing of the scene this is.
func onCue(do func(*Game, scene.Cue)) effect {
	return effect{Read: func(*scene.Args) action {
		return action{Do: func(h host, cue scene.Cue) { do(h.Game, cue) }}
	}}
}

// namingAThreat makes an effect that takes a threat's name. CheckStorylines makes sure that there is such a threat.
func namingAThreat(do func(*Game, ThreatID, scene.Cue)) effect {
	return effect{Read: func(args *scene.Args) action {
		id := ThreatID(args.Name("a threat"))
		return action{Do: func(h host, cue scene.Cue) { do(h.Game, id, cue) }}
	}}
}
