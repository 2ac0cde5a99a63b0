package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

var persuasion = ladder{"ignored", "some", "many"}

func (g *Game) talkOption() option {
	o := offer("approach", "talk", talk{})
	o.Facts = rules.Facts{rules.Num("each", g.leavePerPass())}
	var odds rules.Odds
	for passes := 2; passes >= 0; passes-- {
		chance := rules.Chance{Outcome: g.heeded(passes), Tone: rules.Mixed, P: g.nerveOddsFor(teacher)[passes]}
		switch chance.Outcome {
		case "all":
			chance.Tone = rules.Good
		case persuasion[0]:
			chance.Tone = rules.Bad
		}
		if last := len(odds) - 1; last >= 0 && odds[last].Outcome == chance.Outcome {
			odds[last].P += chance.P
		} else {
			odds = append(odds, chance)
		}
	}
	return o.WithOdds(rules.NewOdds(odds...))
}

// leavePerPass returns how many of a crowd make room for each pass. Police are heeded by one more (DH6, DH8).
func (d *Day) leavePerPass() int {
	leave := 2
	if d.Reaction == police {
		leave++
	}
	if d.givenRoom() {
		leave++
	}
	return leave
}

func (d *Day) heeded(passes int) string {
	if passes*d.leavePerPass() >= d.Approach.Crowd.Count {
		return "all"
	}
	return persuasion[passes]
}

// talk asks, or orders, the crowd to make room.
type talk struct{}

func (talk) Run(g *Game) {
	a := &g.Approach
	passes := g.nerve("talk", g.repFor(teacher)).Passes
	outcome := g.heeded(passes)
	left := min(passes*g.leavePerPass(), a.Crowd.Count)
	a.Crowd.Count -= left
	a.Talked = true
	g.settle("talk", "", outcome, rules.Num("count", left))
	g.then(theirMove{})
}

var detour = ladder{"slow", "half", "nobody"}

func (g *Game) goRoundOption() option {
	return offer("approach", "go-round", goRound{}).WithOdds(detour.odds(dice.Passes(2, g.detourRep())))
}

// goRound finds another way in, once a site. An hour lost here is lost before the objective is read.
type goRound struct{}

func (goRound) Run(g *Game) {
	a := &g.Approach
	a.WentRound = true
	passes := g.test("go-round", g.detourRep()).Passes
	if passes == 2 {
		*a = Approach{}
		g.settle("go-round", "", detour[passes])
		g.then(reachObjective{})
		return
	}
	a.Crowd.Count, a.Dead.Count = (a.Crowd.Count+1)/2, (a.Dead.Count+1)/2
	if passes == 0 {
		g.loseHours(1)
	}
	g.settle("go-round", "", detour[passes])
	g.then(takeStock{})
}

func (g *Game) rescueOption() option {
	return offer("approach", "rescue", rescue{}).WithOdds(g.maulOdds(0, 1).odds())
}

// rescue pulls a stranger from a zombie, which then has the player to deal with.
type rescue struct{}

func (rescue) Run(g *Game) {
	g.emit("rescue", "")
	if g.fightZombies(pushing, 1).outcome != mauledDead {
		g.saveVictim()
		g.then(takeStock{})
	}
}

func (g *Game) saveVictim() {
	g.Friendlies = appendOnce(g.Friendlies, g.Approach.Victim)
	g.note(savedStranger)
	g.rememberFor(pulledFree, g.Approach.Victim)
	g.emit("saved", "")
	g.Approach.Victim = ""
}

func slipOption() option { return offer("approach", "slip", slipPast{}) }

// slipPast goes by while it feeds.
type slipPast struct{}

func (slipPast) Run(g *Game) {
	a := &g.Approach
	g.note("left-stranger")
	g.rememberFor(passedBy, a.Victim)
	g.frighten(1)
	g.emit("slip", "")
	a.Victim = ""
	a.Paces = max(a.Paces-humanPace, 0)
	g.then(takeStock{})
}
