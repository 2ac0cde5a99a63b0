package dayone

import "dayone/rules"

// standoff asks what to do about whoever is nearest (DH6).
type standoff struct{}

func (standoff) Run(g *Game) {
	a := &g.Approach
	facing, faced := "feeding", &a.FacedVictim
	switch a.nearest() {
	case &a.Crowd:
		facing, faced = "crowd", &a.FacedCrowd
	case &a.Dead:
		facing, faced = "zombies", &a.FacedDead
	}
	g.emit("standoff", facing, rules.If("first", !a.Asked), rules.If("fresh", !*faced))
	a.Asked, *faced = true, true
	if facing != "crowd" {
		g.zedOrNoZed()
	}
}

const (
	mostOptions = 5
	// A crowd smaller than this is not worth a bullet or a detour.
	bigCrowd = 4
)

// Options offers what fits the moment, most fitting first, and always a way out.
func (standoff) Options(g *Game) []option {
	a := &g.Approach
	open := make([]option, 0, mostOptions)
	var locked []option
	consider := func(fits bool, build func() option) {
		if !fits || len(open) == mostOptions-1 {
			return
		}
		if o := build(); o.Locked == "" {
			open = append(open, o)
		} else {
			locked = append(locked, o)
		}
	}
	ownsGun := g.hasGun() || bestGun(g.Stored) != ""
	mayFire := ownsGun && !g.schoolWithLivingInView()
	mayLoose := g.arrows() > 0 && !g.schoolWithLivingInView()
	switch a.nearest() {
	case &a.Crowd:
		consider(true, g.pushOption)
		consider(!a.Talked, g.talkOption)
		consider(mayFire && a.Crowd.Count >= bigCrowd, g.warnOption)
		consider(!a.WentRound && (a.Crowd.Count >= bigCrowd || a.Dead.Count > 0), g.goRoundOption)
		consider(true, g.braceOption)
		consider(!g.withACane(), g.runOption)
	case &a.Dead:
		consider(true, g.pushOption)
		consider(mayLoose, g.looseOption)
		consider(mayFire, g.shootOption)
		consider(true, g.braceOption)
		consider(!g.withACane(), g.runOption)
		consider(!a.WentRound && a.Dead.Count > 1, g.goRoundOption)
	default:
		consider(true, g.rescueOption)
		consider(mayLoose, g.looseOption)
		consider(mayFire, g.shootOption)
		consider(true, slipOption)
	}
	open = append(open, locked...)
	return append(open[:min(len(open), mostOptions-1)], offer("approach", "leave", giveUp{}))
}

// schoolWithLivingInView reports whether the player is at a school with people about, where no shot is offered (DH13).
func (d *Day) schoolWithLivingInView() bool {
	a := d.Approach
	return d.At.row() == school && (a.Crowd.Count > 0 || a.Victim != "" || d.anyone(Person.presentHuman))
}
