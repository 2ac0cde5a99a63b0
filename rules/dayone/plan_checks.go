package dayone

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// These are how a plan can end, besides the ways that a melee with zombies can.
const (
	gotThrough  = "through"
	anHourLate  = "an-hour-late"
	drewDead    = "drew-dead"
	knockedDown = "out"
)

// A writer tells a plan against the dead a third way: the player is past them, and wounded.
const hurtOutcome = "hurt"

// These say how a plan went, for the fact "went".
const (
	wentClean = "clean" // nobody had to be met in melee
	wentRough = "rough"
)

// planCheck makes a check of a table of plans.
func planCheck(plans map[string]plan, outcomes []string, odds func(*Day, plan) rules.Odds, roll func(*Game, plan, scene.Beat) string) check {
	return check{Outcomes: outcomes, OwnOdds: true, Read: func(args *scene.Args) func(host, scene.Beat) scene.Attempt {
		p := plans[scene.OneOf(args, "plan", slices.Sorted(maps.Keys(plans)))]
		return func(h host, b scene.Beat) scene.Attempt {
			attempt := scene.Attempt{Roll: func() string { return roll(h.Game, p, b) }}
			if p.whyNot != nil {
				attempt.Locked = p.whyNot(&h.Day)
			}
			if attempt.Locked == "" {
				attempt.Odds = odds(&h.Day, p)
			}
			if attempt.Locked == "" && p.spends != nil {
				attempt.Costs = []rules.Amount{p.spends(&h.Day)}
			}
			return attempt
		}
	}}
}

// pastCitizens returns the chance of getting past so many, one at a time, in a stance (D11).
func (d *Day) pastCitizens(s stance) func(count int) float64 {
	each := d.scuffleOdds(d.stanceDice(s), 1, citizenRep)
	return func(count int) float64 {
		chance := 1.0
		for range count {
			chance *= each
		}
		return chance
	}
}

// waitingOdds is afterWaiting for a plan that waits, and nothing new for any other.
func (d *Day) waitingOdds(p plan) [mostZombiesAtOnce + 1]float64 {
	if p.stance != braced {
		return [mostZombiesAtOnce + 1]float64{1}
	}
	return d.afterWaiting(d.pastCitizens(braced))
}

func (d *Day) crowdOdds(p plan) rules.Odds {
	past, waiting := d.pastCitizens(p.stance), d.waitingOdds(p)
	var through, late, drew float64
	for _, w := range p.ways(d, d.Approach.Crowd.Count) {
		for newDead, ifSo := range waiting {
			switch chance := w.chance * ifSo * past(w.meets); {
			case w.late:
				late += chance
			case w.drawsDead || newDead > 0:
				drew += chance
			default:
				through += chance
			}
		}
	}
	return rules.NewOdds(
		rules.Chance{Outcome: gotThrough, Tone: rules.Good, P: through},
		rules.Chance{Outcome: anHourLate, Tone: rules.Mixed, P: late},
		rules.Chance{Outcome: drewDead, Tone: rules.Mixed, P: drew},
		rules.Chance{Outcome: knockedDown, Tone: rules.Bad, P: restOf(through + late + drew)},
	)
}

// restOf is what some chances leave over, less any error of rounding.
func restOf(chances float64) float64 {
	if chances > 1-1e-9 {
		return 0
	}
	return 1 - chances
}

func (g *Game) meetTheCrowd(p plan, b scene.Beat) string {
	a := &g.Approach
	deadBefore := a.NewDead
	w := p.roll(g, a.Crowd.Count)
	if p.stance == braced {
		g.waitForThem()
	}
	meets := w.meets + a.NewCrowd.Count
	a.NewCrowd = Group{}
	if w.late {
		g.loseHours(1)
	}
	ending := gotThrough
	switch {
	case !g.getPast(p.stance, meets):
		ending = knockedDown
	case w.late:
		ending = anHourLate
	case a.NewDead > deadBefore:
		ending = drewDead
	}
	outcome := gamble.outcome(ending != knockedDown)
	g.tellPlan(b, outcome, ending, meets)
	a.Crowd = Group{}
	if ending == knockedDown {
		g.emit("knocked-out", "")
	} else if w.late {
		g.emit("detour", "")
	}
	return outcome
}

// getPast meets citizens in melee. Being knocked out finishes the site, with no objective, and the day goes on (D11).
func (g *Game) getPast(s stance, count int) bool {
	if count == 0 {
		return true
	}
	bout := g.scuffle(g.stanceDice(s), count, citizenRep)
	g.emit("crowd", scuffle.outcome(!bout.out), rules.Is("stance", s), rules.Num("count", count), rules.Num("falls", bout.falls))
	if bout.out {
		g.note(knockedOut)
		g.frighten(1)
		g.Approach.Over = true
		g.failAtTheDoor(knockedOutFor, afterComingTo)
	}
	return !bout.out
}

func (d *Day) deadOdds(p plan) rules.Odds {
	var byCount [mostZombiesAtOnce + 1]maulChances
	for count := range byCount {
		byCount[count] = d.maulOdds(d.stanceDice(p.stance), count)
	}
	var onTime, late maulChances
	waiting, total := d.waitingOdds(p), 0.0
	for _, w := range p.ways(d, d.Approach.Dead.Count) {
		for newDead, ifSo := range waiting {
			chances := &onTime
			if w.late {
				chances = &late
			}
			chances.add(byCount[min(w.meets+newDead, mostZombiesAtOnce)], w.chance*ifSo)
			total += w.chance * ifSo
		}
	}
	return rules.NewOdds(
		rules.Chance{Outcome: mauledUnhurt, Tone: rules.Good, P: onTime.unhurt},
		rules.Chance{Outcome: anHourLate, Tone: rules.Mixed, P: late.unhurt},
		rules.Chance{Outcome: mauledHurt, Tone: rules.Mixed, P: onTime.wounded + late.wounded},
		rules.Chance{Outcome: knockedDown, Tone: rules.Bad, P: restOf(total)},
		rules.Chance{Outcome: mauledBitten, Tone: rules.Bad, P: onTime.bitten + late.bitten},
		rules.Chance{Outcome: mauledDead, Tone: rules.Fatal, P: onTime.dead + late.dead},
	)
}

// deadOutcomes gives the outcome that a writer tells for each end of a melee.
var deadOutcomes = map[string]string{mauledUnhurt: gamble.good, mauledHurt: hurtOutcome, mauledBitten: gamble.bad}

func (g *Game) meetTheDead(p plan, b scene.Beat) string {
	a := &g.Approach
	w := p.roll(g, a.Dead.Count)
	if p.stance == braced {
		g.waitForThem()
		if !g.getPast(braced, a.NewCrowd.Count) {
			g.settle("trampled", "", knockedDown)
			return ""
		}
		w.meets += a.NewDead
		a.NewCrowd, a.NewDead = Group{}, 0
	}
	if w.late {
		g.loseHours(1)
	}
	m := g.exchangeBlows(p.stance, min(w.meets, mostZombiesAtOnce))
	if m.outcome == mauledDead {
		g.tellMaul(m)
		g.afterMaul(m)
		return ""
	}
	ending := m.outcome
	if w.late && ending == mauledUnhurt {
		ending = anHourLate
	}
	g.tellPlan(b, deadOutcomes[m.outcome], ending, w.meets)
	g.afterMaul(m)
	// Only someone who stays on their feet gets past (DH7).
	a.Dead.Count = 0
	if m.outcome == mauledBitten {
		a.Dead.Count, a.BeatenBack = max(w.meets-m.dropped, 1), true
	}
	if w.late {
		g.emit("detour", "")
	}
	return deadOutcomes[m.outcome]
}

// tellPlan tells an option's outcome, and settles its odds with the finer ending that they named.
func (g *Game) tellPlan(b scene.Beat, outcome, ending string, met int) {
	g.Approach.Facing, g.Approach.Went = "", wentRough
	if met == 0 {
		g.Approach.Went = wentClean
	}
	//vocabulary:data
	g.note(b.Deed())
	//vocabulary:data
	g.emit("dilemma", b.Deed()+"/"+outcome, subjectOf(b))
	g.log.Last().Outcome = ending
	g.tellAs(b, outcome)
	//vocabulary:data
	g.note(b.Deed() + "/" + outcome)
}
