package dayone

import "dayone/rules"

func (d *Day) servesHere() bool {
	return d.At.Kind == base && d.Answers.Experience == servingMilitary ||
		d.At.Kind == station && d.Answers.Experience == servingPolice
}

// comeToGate decides how the player is received at the base or the police station (D14).
func (g *Game) comeToGate() {
	switch {
	case g.servesHere():
		g.then(report{})
	case g.At.Kind == station && g.visibleWeapon() != "":
		g.then(gunpoint{}, everyScene{turnedAway})
	default:
		g.then(everyScene{turnedAway})
	}
}

// report asks whether to go on duty. The player is told at the gate that going in ends the day (DH15).
type report struct{}

func (report) Run(g *Game) { g.emit("report", "") }

func (report) Options(*Game) []option {
	return []option{offer("report", "in", lastAct{onDuty}), offer("report", "turn-back", turnBack{})}
}

type turnBack struct{}

func (turnBack) Run(g *Game) {
	g.note("refused-duty")
	g.emit("report", "turn-back")
}

// visibleWeapon is the weapon that makes the player visibly armed, if any does.
func (d *Day) visibleWeapon() Weapon { return bestWeapon(d.Weapons, Weapon.visible) }

// gunpoint is the order to give a weapon up. Out of the fight here means jail (D14).
type gunpoint struct{}

const (
	officers   = 2
	officerRep = 4
)

var (
	retreat = fork{good: "kept", bad: "rushed"}
	brawl   = fork{good: "broke-free", bad: "arrested"}
)

func (gunpoint) Run(g *Game) { g.emit("gunpoint", "", rules.Is("showing", g.visibleWeapon())) }

func (gunpoint) Options(g *Game) []option {
	options := []option{
		offer("gunpoint", "comply", comply{}),
		offer("gunpoint", "back-away", backAway{}).WithOdds(retreat.odds(g.nerveOdds()[2])),
		offer("gunpoint", "fight", resist{}).WithOdds(brawl.odds(g.gunfightOdds(false, officers, officerRep))),
	}
	if g.loadedGun() {
		fire := offer("gunpoint", "shoot", resist{Shoot: true}).WithOdds(brawl.odds(g.gunfightOdds(true, officers, officerRep)))
		options = append(options, fire.WithEffects(oneRound))
	}
	for i := range options {
		options[i].Facts = rules.Facts{rules.Is("showing", g.visibleWeapon())}
	}
	return options
}

type comply struct{}

func (comply) Run(g *Game) {
	g.emit("gunpoint", "comply", rules.Is("showing", g.visibleWeapon()))
	g.disarm(Weapon.visible)
}

type backAway struct{}

func (backAway) Run(g *Game) {
	kept := g.nerve("back-away", g.Rep).Passes == 2
	g.settle("gunpoint", "back-away", retreat.outcome(kept), rules.Is("showing", g.visibleWeapon()))
	g.agenda.Clear()
	if kept {
		g.then(moveOn{})
	} else {
		g.subdue(g.scuffle(0, officers, officerRep).out, gunfight{})
	}
}

type resist struct{ Shoot bool }

func (s resist) Run(g *Game) {
	g.agenda.Clear()
	fight := g.gunfight(s.Shoot, officers, officerRep)
	g.subdue(fight.out, fight)
}

func (g *Game) subdue(out bool, fight gunfight) {
	g.note("fought-police")
	g.settle("gunpoint", "fight", brawl.outcome(!out), fight.facts()...)
	if out {
		g.then(lastAct{jailed})
	} else {
		g.then(moveOn{})
	}
}
