package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

const (
	// mostObstacles is the most that the player is asked about at one site (DH5).
	mostObstacles = 3
	// mostOptions includes the way out.
	mostOptions = 5
)

// takeStock lets in whoever is next, and plays an obstacle about them. The dead keep behind all citizens (D12).
type takeStock struct{}

func (takeStock) Run(g *Game) {
	a := &g.Approach
	g.admitNewcomers()
	facing := a.nextObstacle()
	if facing == beatenBack && a.Obstacles >= mostObstacles {
		a.Dead = Group{}
		g.emit("fell-past", "")
		facing = a.nextObstacle()
	}
	if facing == "" {
		g.then(reachObjective{})
		return
	}
	a.Facing, a.Went, a.BeatenBack = facing, "", false
	a.Obstacles++
	g.then(pressOn{})
	g.playObstacle(facing)
}

func (g *Game) admitNewcomers() {
	a := &g.Approach
	if a.NewCrowd.Count > 0 {
		a.Crowd = Group{Count: a.Crowd.Count + a.NewCrowd.Count, At: max(a.Crowd.At, a.NewCrowd.At)}
		a.NewCrowd, a.HadCrowd = Group{}, true
	}
	if a.Crowd.Count > 0 || a.NewDead == 0 {
		return
	}
	if a.Dead.Count == 0 {
		a.Packs++
	}
	a.Dead = Group{Count: a.Dead.Count + a.NewDead, At: a.Paces / 3}
	a.NewDead = 0
	g.maybeTakeCitizen()
}

// nextObstacle returns the moment for whoever must be dealt with next, or nothing if the way is clear.
func (a *Approach) nextObstacle() scene.Moment {
	switch {
	case a.Crowd.Count > 0:
		return aCrowd
	case a.Victim != "":
		return someoneSeized
	case a.Dead.Count > 0 && a.BeatenBack:
		return beatenBack
	case a.Dead.Count > 0:
		return theDead
	}
	return ""
}

// playObstacle draws one that belongs to this place and has not come. Failing that it plays one of those that fit anywhere, which can come again.
func (g *Game) playObstacle(moment scene.Moment) {
	h, occasion := host{g}, scene.Occasion{Moment: moment}
	fresh := scene.Fresh(h, occasion)
	openings := only(fresh, true)
	if len(openings) == 0 {
		openings = fresh
	}
	if len(openings) == 0 {
		openings = only(scene.Openings(h, occasion), false)
	}
	h.Queue(g.draw(openings, 1)...)
}

func only(openings []scene.Opening, particular bool) []scene.Opening {
	return slices.DeleteFunc(slices.Clone(openings), func(o scene.Opening) bool { return o.Particular != particular })
}

// withAWayOut trims an obstacle's options to those that come first, and adds turning back (DH6).
func withAWayOut(options []option) []option {
	var open, locked []option
	for _, o := range options {
		if o.Locked == "" {
			open = append(open, o)
		} else {
			locked = append(locked, o)
		}
	}
	options = slices.Concat(open, locked)
	return append(options[:min(len(options), mostOptions-1)], offer("approach", "leave", giveUp{}))
}

// pressOn follows an obstacle's storyline. Whoever it has left in the way is met head on, and anyone whom it has not freed is left.
type pressOn struct{}

func (pressOn) Run(g *Game) {
	a := &g.Approach
	switch a.Facing {
	case aCrowd:
		through := g.getPast(caught, a.Crowd.Count)
		g.emit("crush", scuffle.outcome(through))
		a.Crowd = Group{}
	case someoneSeized:
		g.note("left-stranger")
		g.rememberFor(passedBy, a.Victim)
		g.frighten(1)
		a.Victim = ""
	case theDead, beatenBack:
		if g.fightZombies(caught, min(a.Dead.Count, mostZombiesAtOnce)).outcome == mauledDead {
			return
		}
		a.Dead = Group{}
	default: // The storyline has settled it.
	}
	a.Facing = ""
	switch {
	case a.Over:
		g.then(moveOn{})
	case g.policeCome():
		g.then(patrol{})
	default:
		g.then(takeStock{})
	}
}

// giveUp leaves a site without its objective.
type giveUp struct{}

func (giveUp) Run(g *Game) {
	g.turnBack()
	g.emit("give-up", "")
}

func (g *Game) turnBack() {
	g.Approach.Facing, g.Approach.Over = "", true
	g.note("gave-up/" + string(g.At.Kind))
	g.failAtTheDoor(turnedBackFrom, afterTurningBack)
}

// failAtTheDoor remembers how the player failed those who are sought here, and lets a scene answer it.
func (g *Game) failAtTheDoor(deed string, moment scene.Moment) {
	sought := g.ids(g.soughtHere)
	g.rememberFor(deed, sought...)
	for _, id := range sought {
		g.Story.Happen(moment, id)
	}
}

// passObstacle takes the player past whoever they are facing, with no melee.
func (g *Game) passObstacle() {
	a := &g.Approach
	switch a.Facing {
	case aCrowd:
		a.Crowd = Group{}
	case theDead, beatenBack:
		a.Dead = Group{}
	default:
		return
	}
	a.Facing = ""
}

// reachTheDoor takes the player past everyone, seen or not.
func (g *Game) reachTheDoor() {
	g.passObstacle()
	g.Approach.Dead, g.Approach.NewDead = Group{}, 0
}

// freeVictim saves the stranger whom a zombie has hold of.
func (g *Game) freeVictim() {
	a := &g.Approach
	if a.Victim == "" {
		return
	}
	g.Friendlies = appendOnce(g.Friendlies, a.Victim)
	g.note(savedStranger)
	g.rememberFor(pulledFree, a.Victim)
	a.Victim, a.Facing = "", ""
}

func (d *Day) approachFacts() rules.Facts {
	a := d.Approach
	return rules.Facts{
		rules.Num("paces", a.Paces), rules.Num("crowd", a.Crowd.Count), rules.Who("victim", somebody(a.Victim)...),
		rules.Is("went", a.Went), rules.If("past-crowd", a.HadCrowd && a.Crowd.Count == 0),
		rules.If("may-run", d.whyNoRun() == ""), rules.If("may-fire", d.whyNoShot() == ""), rules.If("may-loose", d.arrows() > 0 && !d.schoolWithLivingInView()),
	}
}
