package dayone

import "dayone/rules"

// reachObjective reads D14, which until now the player has been told nothing of.
type reachObjective struct{}

func (reachObjective) Run(g *Game) {
	g.Approach, g.Doubt = Approach{}, 0
	row, isSite := objectives[g.At.row()]
	if !isSite {
		g.Inside = true
		g.recordObjective(found, 0)
		g.then(everyScene{onAnErrand}, moveOn{})
		return
	}
	cell := column(row, g.Clock)
	facts := rules.Facts{rules.Is("site", g.At.row()), rules.Num("arrival", g.Clock)}
	die := 0
	if cell.on > 0 {
		die = g.roll("objective", 1, atMost(cell.on))[0]
		facts = append(facts, rules.Num("die", die))
	}
	r := cell.read(die)
	g.recordObjective(r, die)
	success := !r.empty() && r != queue && (r != guarded || g.servesHere())
	facts = append(facts, rules.If("success", success))
	if r.empty() {
		facts = append(facts, rules.Num("missed-by", missedBy(row, g.Clock, die)))
	}

	g.then(moveOn{})
	if cell.robbers == regardless || cell.robbers == ifDriven && g.Driven {
		g.then(ambush{})
	}
	isSearch := g.At.row() == school || g.At.row() == partnerWork
	if r.empty() && !isSearch {
		g.tooLateScene()
	} else if success {
		g.then(meetAtSite{})
	}
	if g.At.Kind == home {
		facts = append(facts, g.homeFacts()...)
	}
	g.Inside = true
	g.emit("objective", string(g.At.row())+"/"+string(r), facts...)
	g.collect(r)
}

// homeFacts comes indoors first, so that the page can show who was waiting.
func (d *Day) homeFacts() rules.Facts {
	fetched := bestWeapon(d.Stored, func(Weapon) bool { return true })
	first := d.Answers.Start != startAtHome && !d.did(beenHome)
	d.note(beenHome)
	return rules.Facts{rules.Who("waiting", d.comeIndoors()...), rules.Is("fetched", fetched), rules.If("first", first)}
}

// collect gives the player what the site had.
func (g *Game) collect(r result) {
	switch g.At.row() {
	case bank:
		if r == withdrawal {
			g.Pack.gain(cash, cashInHand)
		}
	case school, partnerWork:
		g.search(r)
	case gasStation:
		g.buyFuel(r)
	case home:
		if r == allHome {
			g.then(homecoming{})
		}
	case boxStore, supermarket:
		g.goShopping(r)
	case parkingLot:
		g.findVehicle(r)
	case workplace:
		if r != looted {
			g.Pack.add(Stock{equipment: 1, clothes: 1})
			g.then(armload{})
		}
		if r == firstToWork && g.Answers.Job == manager {
			g.Pack.gain(cash, cashInHand)
		}
	case base, station:
		g.comeToGate()
	default:
	}
}
