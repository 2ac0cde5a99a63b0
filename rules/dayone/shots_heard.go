package dayone

import "dayone/rules"

// This file has what comes of shots that are fired outside an approach (DH9, DH10).

// shotsHeard follows a gunfight with the living, or the night. Every shot may draw one of the dead, and together they may bring the police.
type shotsHeard struct {
	Shots  int
	Police bool
}

func (s shotsHeard) Run(g *Game) {
	drawn := 0
	for range s.Shots {
		if g.shotDraws() {
			drawn++
		}
	}
	if drawn > 0 {
		drawn = min(drawn, mostZombiesAtOnce)
		g.emit("shot-heard", "", rules.Num("count", drawn))
		g.zedOrNoZed()
		if g.fightZombies(caught, drawn).outcome == mauledDead {
			return
		}
		g.emit("shot-heard", "over")
	}
	if s.Police && g.patrolComes() {
		g.then(patrol{Afterward: true})
	}
}

// shotMayDraw is the warning on a shot in the night, whose price comes only after the scene.
const shotMayDraw rules.Warning = "shot-may-draw"

// answerTheNightsShots waits for the centerpiece to be over, since whatever has heard them has a way to come.
type answerTheNightsShots struct{}

func (answerTheNightsShots) Run(g *Game) {
	inTown := g.Act == barredDoor || g.Act == sheltered
	if g.NightShots > 0 {
		g.then(shotsHeard{Shots: g.NightShots, Police: inTown && g.hasGun()})
	}
	g.NightShots = 0
}
