package dayone

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// A dilemma is a short scene with two to four ways through it. Its words are
// found under its id, and each way taken is noted as a deed for later passages.
type dilemma struct {
	id string
	// when says whether it fits this run; nil is always.
	when func(*Day) bool
	// owed is set when the story has promised it, so that it is drawn first.
	owed bool
	// who it is about; by default a stranger of its own.
	who rules.PersonID
	// zombie is set when one is met, which calls for Zed or No Zed.
	zombie bool
	ways   []way
}

// A way has an effect that is certain, and with a check, a good or a bad one besides.
type way struct {
	id   string
	when func(*Day) bool
	effect

	check check
	knack Trade          // the trade that has +1 Rep here
	edge  func(*Day) int // anything else that moves Rep
	good  effect
	bad   effect
}

type check int

const (
	certain  check = iota
	easyTest       // one pass will do
	hardTest       // both dice must pass
	easyNerve
	hardNerve
	evenLuck // 1 to 3 on a die
	oneShot
	oneZombie  // a melee, good unless the player goes down
	allZombies // the same, against everything that the noise has drawn
)

var dilemmas = indexDilemmas(firstMoments, tooLateScenes, errandScenes, roadEncounters, siteEncounters, personalDilemmas,
	homeDilemmas, shelterDilemmas, roadDilemmas, jailDilemmas, dutyDilemmas, actScenes)

func indexDilemmas(lists ...[]dilemma) map[string]dilemma {
	index := map[string]dilemma{}
	for _, d := range slices.Concat(lists...) {
		index[d.id] = d
	}
	return index
}

func (d dilemma) person() rules.PersonID {
	if d.who != "" {
		return d.who
	}
	return rules.PersonID("stranger-" + d.id)
}

func (w way) fights() bool { return w.check == oneZombie || w.check == allZombies }

func (w way) foes(d *Day) int {
	if w.check == allZombies {
		return d.attackers()
	}
	return 1
}

// rep stays where a die can both pass and fail.
func (w way) rep(d *Day) int {
	rep := d.repFor(w.knack)
	if w.edge != nil {
		rep += w.edge(d)
	}
	return min(max(rep, 1), 5)
}

func (w way) passesNeeded() int { return 1 + one(w.check == hardTest || w.check == hardNerve) }

func (w way) testDice(d *Day) int {
	if w.check == easyNerve || w.check == hardNerve {
		return d.nerveDice()
	}
	return 2
}

var gamble = fork{good: "good", bad: "bad"}

func (w way) odds(d *Day) rules.Odds {
	switch w.check {
	case certain:
		return nil
	case evenLuck:
		return gamble.odds(dice.AtMost(3))
	case oneShot:
		return gamble.odds(d.hitOdds())
	case oneZombie, allZombies:
		return d.maulOdds(0, w.foes(d)).odds()
	default:
		passes := dice.Passes(w.testDice(d), w.rep(d))
		return gamble.odds(passes[2] + passes[1]*float64(2-w.passesNeeded()))
	}
}

// attempt rolls any check but a melee.
func (w way) attempt(g *Game) bool {
	switch w.check {
	case evenLuck:
		return g.under("luck", 3)
	case oneShot:
		return g.fire()
	case easyNerve, hardNerve:
		return g.nerve("nerve", w.rep(&g.Day)).Passes >= w.passesNeeded()
	default:
		return g.test("test", w.rep(&g.Day)).Passes >= w.passesNeeded()
	}
}

// pose puts a dilemma to the player.
type pose struct{ ID string }

func (s pose) Run(g *Game) {
	d := dilemmas[s.ID]
	g.emit("dilemma", d.id, rules.Who("stranger", d.person()))
	if d.zombie {
		g.zedOrNoZed()
	}
}

func (s pose) Options(g *Game) []option {
	d := dilemmas[s.ID]
	var options []option
	for _, w := range d.ways {
		if w.when != nil && !w.when(&g.Day) {
			continue
		}
		o := offer(d.id, w.id, resolve{ID: d.id, Way: w.id})
		o.Facts = rules.Facts{rules.Who("stranger", d.person())}
		o.Effects, o.Odds = w.amounts(&g.Day), w.odds(&g.Day)
		if w.check == oneShot {
			o.Effects = append(o.Effects, oneRound)
			o = lockedBy(o, g.whyNoShotAtZombie())
		}
		options = append(options, lockedBy(o, w.lacking(&g.Day)))
	}
	return options
}

// resolve takes one way through a dilemma.
type resolve struct{ ID, Way string }

func (s resolve) Run(g *Game) {
	d := dilemmas[s.ID]
	w := d.ways[slices.IndexFunc(d.ways, func(w way) bool { return w.id == s.Way })]
	deed, stranger := d.id+"/"+w.id, rules.Who("stranger", d.person())
	//vocabulary:data
	g.note(deed)
	if w.check == certain {
		g.emit("dilemma", deed, stranger)
		g.apply(w.effect, d.person())
		return
	}
	var good bool
	if w.fights() {
		outcome := g.fightZombies(pushing, w.foes(&g.Day)).outcome
		if outcome == mauledDead {
			return
		}
		good = outcome != mauledBitten
		g.emit("dilemma", deed+"/"+gamble.outcome(good), stranger)
	} else {
		good = w.attempt(g)
		g.settle("dilemma", deed, gamble.outcome(good), stranger)
	}
	//vocabulary:data
	g.note(deed + "/" + gamble.outcome(good))
	g.apply(w.effect, d.person())
	if good {
		g.apply(w.good, d.person())
	} else {
		g.apply(w.bad, d.person())
	}
}

// draw picks up to n that fit this run, and keeps them in the table's order. What the
// story owes comes first, and then mostly what fits this run in particular.
func (g *Game) draw(table []dilemma, n int) []string {
	type candidate struct{ order, priority int }
	var drawn []candidate
	for i, d := range table {
		if d.when == nil || d.when(&g.Day) {
			faces := g.cup.Roll(g.key("draw/"+d.id), 2)
			drawn = append(drawn, candidate{i, 6*faces[0] + faces[1] + 15*one(d.when != nil) + 100*one(d.owed)})
		}
	}
	slices.SortStableFunc(drawn, func(x, y candidate) int { return cmp.Compare(y.priority, x.priority) })
	drawn = drawn[:min(len(drawn), n)]
	slices.SortFunc(drawn, func(x, y candidate) int { return cmp.Compare(x.order, y.order) })
	ids := make([]string, len(drawn))
	for i, c := range drawn {
		ids[i] = table[c.order].id
	}
	return ids
}
