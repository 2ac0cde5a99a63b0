package dayone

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

// drives is fuel in the tank, which a price can be paid in.
const drives = "drives"

// mostHoursAtOnce is the most that one effect can move the clock on.
const mostHoursAtOnce = 4

// storyEffects lists what a scene can do. docs/storylines.md describes them.
func storyEffects() map[string]effect {
	effects := map[string]effect{
		"costs":          {Price: true, Read: readPrice},
		"weapon":         {Read: readWeapon},
		"vehicle":        {Read: readVehicle},
		"reclaim":        plainEffect((*Game).reclaimVehicle),
		"wounds":         counted("wounds", func(d *Day, n int) int { return max(n, -d.Wounds) }, func(d *Day, n int) { d.Wounds += n }),
		"noise":          counted("noise", func(d *Day, n int) int { return max(n, -d.Noise) }, func(d *Day, n int) { d.Noise += n }),
		"defense":        counted("defense", func(_ *Day, n int) int { return n }, func(d *Day, n int) { d.Defense += n }),
		"fear":           counted("fear", (*Day).fearFelt, (*Day).frighten),
		"reach":          {Read: readReach},
		"hours":          {Read: readHours},
		"befriend":       {Read: readBefriend},
		"estrange":       {Read: readEstrange},
		"lead":           {Read: readLead},
		"errand":         {Read: readErrand},
		"word":           {Read: readWord},
		"zed":            plainEffect((*Game).zedOrNoZed),
		"weighs":         {Read: readWeighs},
		"wrongs":         {Read: readWrongs},
		"pass":           plainEffect((*Game).passObstacle),
		"reach-the-door": plainEffect((*Game).reachTheDoor),
		"turn-back":      plainEffect((*Game).turnBack),
		"free-victim":    shownEffect("friendly", 1, (*Game).freeVictim),
		"lose-vehicle":   shownEffect("vehicle", -1, (*Game).loseVehicle),
		overrunEffect:    {Read: readOverrun},
	}
	for _, good := range goods {
		effects[good.String()] = counted(good.String(), func(_ *Day, n int) int { return n }, func(d *Day, n int) { d.Pack.gain(good, n) })
	}
	return effects
}

func plainEffect(do func(*Game)) effect {
	return effect{Read: func(*scene.Args) action {
		return action{Do: func(h host, _ scene.Cue) { do(h.Game) }}
	}}
}

func shownEffect(unit string, n int, do func(*Game)) effect {
	return effect{Read: func(*scene.Args) action { return showing(unit, n, func(h host, _ scene.Cue) { do(h.Game) }) }}
}

// counted makes an effect that takes a number. The change that it really makes is both what an option shows and what is done.
func counted(unit string, change func(d *Day, written int) int, do func(d *Day, change int)) effect {
	return effect{Read: func(args *scene.Args) action {
		n := args.Number()
		return action{
			Do:    func(h host, _ scene.Cue) { do(&h.Day, change(&h.Day, n)) },
			Shows: func(h host) []rules.Amount { return []rules.Amount{{Of: unit, N: change(&h.Day, n)}} },
		}
	}}
}

// showing makes an action whose option always shows the same amount.
func showing(unit string, n int, do func(host, scene.Cue)) action {
	return action{Do: do, Shows: func(host) []rules.Amount { return []rules.Amount{{Of: unit, N: n}} }}
}

func readPrice(args *scene.Args) action {
	if args.Keyword(drives) {
		n := args.Count()
		price := showing(drives, -n, func(h host, _ scene.Cue) { h.Vehicle.Drives -= n })
		price.Lacks = func(h host) string { return rules.When(h.Vehicle.Drives < n, "no-fuel") }
		return price
	}
	name := scene.OneOf(args, "what it costs", goodNames[:])
	good, n := Good(slices.Index(goodNames[:], name)), args.Count()
	price := showing(name, -n, func(h host, _ scene.Cue) { h.Pack.gain(good, -n) })
	price.Lacks = func(h host) string { return rules.When(h.Pack[good] < n, "no-"+name) }
	return price
}

func readWeapon(args *scene.Args) action {
	weapon := scene.OneOf(args, "weapon", weapons)
	return showing(string(weapon), 1, func(h host, _ scene.Cue) { h.arm(weapon) })
}

func readVehicle(args *scene.Args) action {
	vehicle := Vehicle{Kind: scene.OneOf(args, "vehicle", slices.Sorted(maps.Keys(bashValues))), Is: atHand}
	vehicle.Drives = args.NumberFrom(0, vehicle.capacity())
	return action{Do: func(h host, _ scene.Cue) { h.Vehicle = vehicle }}
}

func readReach(args *scene.Args) action {
	quarters := args.Number()
	return action{
		Do: func(h host, _ scene.Cue) { h.Miles += h.quartersOfRange(quarters) },
		Shows: func(h host) []rules.Amount {
			return []rules.Amount{h.Answers.Units.distance(h.quartersOfRange(quarters))}
		},
	}
}

func readHours(args *scene.Args) action {
	n := args.NumberFrom(1, mostHoursAtOnce)
	return showing("hours", n, func(h host, _ scene.Cue) { h.loseHours(n) })
}

func readBefriend(args *scene.Args) action {
	role := args.Role()
	return showing("friendly", 1, func(h host, cue scene.Cue) {
		if id := cue.Cast[role]; id != "" && h.person(id).ID == "" {
			h.Friendlies = appendOnce(h.Friendlies, id)
		}
	})
}

func readEstrange(args *scene.Args) action {
	role := args.Role()
	return action{Do: func(h host, cue scene.Cue) {
		h.Friendlies = slices.DeleteFunc(slices.Clone(h.Friendlies), func(id rules.PersonID) bool { return id == cue.Cast[role] })
	}}
}

func readLead(args *scene.Args) action {
	lead := args.Name("a lead")
	return showing("lead", 1, func(h host, _ scene.Cue) { h.Leads = appendOnce(h.Leads, lead) })
}

func readErrand(args *scene.Args) action {
	site := scene.OneOf(args, "errand", errandSites)
	return action{Do: func(h host, _ scene.Cue) { h.Errands = appendOnce(h.Errands, site) }}
}

// fearFelt returns a change in fear, or 0 if nobody present would feel it.
func (d *Day) fearFelt(change int) int {
	if d.anyone(func(p Person) bool { return p.presentHuman() && (change > 0 || p.Fear > 0) }) {
		return change
	}
	return 0
}

// quartersOfRange returns the miles in so many quarters of the distance that the player can travel.
func (d *Day) quartersOfRange(quarters int) int {
	return min(max(d.Miles*quarters/4, -d.Miles), mostOfAnything-d.Miles)
}

// reclaimVehicle takes the player's own back from whoever took it.
func (g *Game) reclaimVehicle() {
	if g.Vehicle.Kind != "" {
		g.Vehicle.Is = atHand
	}
}

func (g *Game) loseVehicle() {
	if g.Vehicle.Is == atHand {
		g.Vehicle.Is = gone
	}
}

func readWord(args *scene.Args) action {
	role := args.OptionalRole()
	return action{Do: func(h host, cue scene.Cue) { h.sendWord(cue.Cast[role]) }}
}

// sendWord reaches someone who is still out there and all who are with them, which lessens their toll.
// With nobody named, it reaches one person who has had no word.
func (g *Game) sendWord(to rules.PersonID) {
	hasHadNoWord := func(p Person) bool { return p.out() && !p.Searched }
	if to != "" {
		site := g.person(to).Site
		g.change(func(p Person) bool { return hasHadNoWord(p) && p.Site == site }, g.lessenToll)
	} else if i := slices.IndexFunc(g.People, hasHadNoWord); i >= 0 {
		g.lessenToll(&g.People[i])
	}
}
