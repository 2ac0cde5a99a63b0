package dayone

import (
	"dayone/rules"
	"dayone/rules/dice"
)

// A shot hits when a die and Rep come to hitsOn or more (DH9).
const hitsOn = 8

var (
	shotDrawsOn = map[Area]int{urban: 5, suburban: 6, rural: 6}
	oneRound    = rules.Amount{Of: rounds.String(), N: -1}
)

// hitsFrom is the lowest die that hits. A 1 never does.
func (d *Day) hitsFrom() int {
	needed := hitsOn - d.Rep
	if !d.Answers.HasFired {
		needed++
	}
	if d.Reaction == army {
		needed--
	}
	if armory[bestGun(d.Weapons)].skill == longGuns {
		needed--
	}
	return max(needed, 2)
}

func (d *Day) hitOdds() float64 { return 1 - dice.AtMost(d.hitsFrom()-1) }

func (g *Game) spendRound() {
	g.Pack.gain(rounds, -1)
	g.note(firedAGun)
	g.Approach.Fired = g.Approach.Paces > 0
	if g.Act != "" {
		g.NightShots++
	}
}

// fire spends a round, and reports a hit.
func (g *Game) fire() bool {
	g.spendRound()
	return g.roll("shot", 1, atLeast(g.hitsFrom()))[0] >= g.hitsFrom()
}

// whyNoShot is why the player cannot fire, or empty.
func (d *Day) whyNoShot() string {
	switch {
	case !d.hasGun():
		return "gun-at-home"
	case !d.loadedGun():
		return "no-rounds"
	case d.schoolWithLivingInView():
		return "school"
	}
	return ""
}

// whyNoShotAtZombie adds one more reason: nobody shoots while in doubt of what they are seeing (DH8).
func (d *Day) whyNoShotAtZombie() string {
	if reason := d.whyNoShot(); reason != "" || d.Doubt == 0 {
		return reason
	}
	return "doubt"
}

// schoolWithLivingInView reports whether the player is outside a school with people about, where no shot is offered (DH13).
func (d *Day) schoolWithLivingInView() bool {
	a := d.Approach
	return d.At.row() == school && d.Act == "" && (a.Crowd.Count > 0 || a.Victim != "" || d.anyone(Person.presentHuman))
}

func (d *Day) drawOdds() float64 { return 1 - dice.AtMost(shotDrawsOn[d.Answers.Area]-1) }

// shotDraws rolls for a shot to bring another of the dead (DH9).
func (g *Game) shotDraws() bool { return !g.rollUnder("heard", shotDrawsOn[g.Answers.Area]-1) }

// policeCome answers any shots that have been fired in the approach.
func (g *Game) policeCome() bool {
	fired := g.Approach.Fired
	g.Approach.Fired = false
	return fired && g.patrolComes()
}

// patrolComes rolls for the police, after shots. They do not stop one of their own (DH10).
func (g *Game) patrolComes() bool {
	comeOn := encounterRatings[g.Answers.Area] - 2
	if comeOn < 1 || g.roll("police", 1, atLeast(comeOn+1))[0] > comeOn {
		return false
	}
	if g.Reaction == police && g.Act == "" {
		g.emit("patrol", "badge")
	}
	return g.Reaction != police
}
