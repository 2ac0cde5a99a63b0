package dayone

import (
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

type check = scene.Check[host]

// Every check that a scene can call for goes one of these two ways.
var gamble = fork{good: "good", bad: "bad"}

// luckyOn is the highest die that an even chance is won on.
const luckyOn = 3

// storyChecks lists the rolls that an option can call for. docs/storylines.md describes them.
var storyChecks = map[string]check{
	"test":       repCheck(repTest{purpose: "test", passes: 1}),
	"hard-test":  repCheck(repTest{purpose: "test", passes: 2}),
	"nerve":      repCheck(repTest{purpose: "nerve", passes: 1, ofNerve: true}),
	"hard-nerve": repCheck(repTest{purpose: "nerve", passes: 2, ofNerve: true}),
	"luck":       {Outcomes: gamble.names(), Read: withNoArgs(tryLuck)},
	"shot":       {Outcomes: gamble.names(), Read: withNoArgs(tryShot), MayLock: true},
	"zombie":     meleeCheck(func(*Day) int { return 1 }),
	"zombies":    meleeCheck((*Day).attackers),
	"crowd":      planCheck(crowdPlans, gamble.names(), (*Day).crowdOdds, (*Game).meetTheCrowd),
	"dead":       planCheck(deadPlans, []string{gamble.good, hurtOutcome, gamble.bad}, (*Day).deadOdds, (*Game).meetTheDead),
}

func withNoArgs(try func(host, scene.Beat) scene.Attempt) func(*scene.Args) func(host, scene.Beat) scene.Attempt {
	return func(*scene.Args) func(host, scene.Beat) scene.Attempt { return try }
}

// goodOrBad makes an Attempt from the chance of its going well, and the roll that decides.
func (g *Game) goodOrBad(b scene.Beat, chance float64, roll func() bool) scene.Attempt {
	return scene.Attempt{Odds: gamble.odds(chance), Roll: func() string {
		//vocabulary:data
		g.note(b.Deed())
		outcome := gamble.outcome(roll())
		//vocabulary:data
		g.settle("dilemma", b.Deed(), outcome, subjectOf(b))
		g.tellAs(b, outcome)
		//vocabulary:data
		g.note(b.Deed() + "/" + outcome)
		return outcome
	}}
}

func tryLuck(h host, b scene.Beat) scene.Attempt {
	return h.goodOrBad(b, dice.AtMost(luckyOn), func() bool { return h.rollUnder("luck", luckyOn) })
}

func tryShot(h host, b scene.Beat) scene.Attempt {
	attempt := h.goodOrBad(b, h.hitOdds(), func() bool {
		hit := h.fire()
		if hit {
			h.putOneDown()
		}
		if h.Approach.Paces > 0 && h.shotDraws() {
			h.Approach.NewDead++
		}
		return hit
	})
	attempt.Costs, attempt.Locked = []rules.Amount{oneRound}, h.whyNoShotAtZombie()
	if h.Act != "" {
		attempt.Warnings = []rules.Warning{shotMayDraw}
	}
	return attempt
}

// A repTest is dice against Rep, of which so many must pass.
type repTest struct {
	purpose string
	passes  int
	ofNerve bool
	// knack is the trade that has +1 Rep here, and edge is anything else that moves it.
	knack Trade
	edge  func(*Day) int
}

// edges are what the night so far adds to Rep, or takes from it.
var edges = map[string]func(*Day) int{
	"quiet":     func(d *Day) int { return 1 - d.Noise },
	"fortified": func(d *Day) int { return d.Defense - 2 },
}

func repCheck(plain repTest) check {
	return check{Outcomes: gamble.names(), Read: func(args *scene.Args) func(host, scene.Beat) scene.Attempt {
		test := plain
		if args.Keyword("knack") {
			test.knack = scene.OneOf(args, "trade", trades)
		}
		if args.Keyword("edge") {
			test.edge = edges[scene.OneOf(args, "edge", slices.Sorted(maps.Keys(edges)))]
		}
		return test.try
	}}
}

func (t repTest) try(h host, b scene.Beat) scene.Attempt {
	rep := h.repFor(t.knack)
	if t.edge != nil {
		rep += t.edge(&h.Day)
	}
	rep = min(max(rep, 1), highestTestedRep)
	count := 2
	if t.ofNerve {
		count = h.nerveDice()
	}
	chances, enough := dice.Passes(count, rep), 0.0
	for passes := 2; passes >= t.passes; passes-- {
		enough += chances[passes]
	}
	return h.goodOrBad(b, enough, func() bool {
		return dice.NewTest(rep, h.roll(t.purpose, count, atMost(rep))).Passes >= t.passes
	})
}

func meleeCheck(foes func(*Day) int) check {
	return check{Outcomes: gamble.names(), OwnOdds: true, Read: func(args *scene.Args) func(host, scene.Beat) scene.Attempt {
		s := pushing
		if args.Keyword(string(cornered)) {
			s = cornered
		}
		return func(h host, b scene.Beat) scene.Attempt { return h.tryMelee(b, s, foes(&h.Day)) }
	}}
}

// tryMelee goes well unless the player goes down. It has no outcome if it kills them.
func (g *Game) tryMelee(b scene.Beat, s stance, count int) scene.Attempt {
	return scene.Attempt{Odds: g.maulOdds(g.stanceDice(s), count).odds(), Roll: func() string {
		//vocabulary:data
		g.note(b.Deed())
		mauled := g.fightZombies(s, count).outcome
		if mauled == mauledDead {
			return ""
		}
		outcome := gamble.outcome(mauled != mauledBitten)
		//vocabulary:data
		g.emit("dilemma", b.Deed()+"/"+outcome, subjectOf(b))
		g.tellAs(b, outcome)
		//vocabulary:data
		g.note(b.Deed() + "/" + outcome)
		return outcome
	}}
}
