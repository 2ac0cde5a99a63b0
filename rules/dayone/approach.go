package dayone

import "dayone/rules"

// An Approach is the ground between the edge of a site and its objective.
// Every position is in paces from the objective.
type Approach struct {
	Paces int   `json:"paces"`
	Crowd Group `json:"crowd,omitzero"`
	Dead  Group `json:"dead,omitzero"`
	// Packs counts the separate packs of the dead that there have been. Those who join one are of that pack.
	Packs int `json:"packs,omitempty"`
	// Victim is a stranger whom one more zombie has hold of (D12).
	Victim rules.PersonID `json:"victim,omitempty"`

	// Newcomers hang back until the player's last order has played out, so
	// that the odds shown for it stay true.
	NewCrowd Group `json:"new_crowd,omitzero"`
	NewDead  int   `json:"new_dead,omitempty"`

	Asked    bool `json:"asked,omitempty"`
	HadCrowd bool `json:"had_crowd,omitempty"`
	// Faced is set once a group has been described to the player. A pack that others join is still the same pack.
	FacedCrowd  bool `json:"faced_crowd,omitempty"`
	FacedDead   bool `json:"faced_dead,omitempty"`
	FacedVictim bool `json:"faced_victim,omitempty"`
	Talked      bool `json:"talked,omitempty"`
	WentRound   bool `json:"went_round,omitempty"`
}

// A Group is citizens or zombies who move together.
type Group struct {
	Count int `json:"count"`
	At    int `json:"at"`
}

// These are the distances of an approach, and the dice on which each side moves (DH5).
const (
	sitePaces    = 15
	humanPace    = 8
	zombiePace   = 6
	citizenRep   = 3
	zombieActsOn = 4
)

// nearest is the group that the player will meet first, or nil. Zombies keep behind all citizens (D12).
func (a *Approach) nearest() *Group {
	switch {
	case a.Crowd.Count > 0:
		return &a.Crowd
	case a.Dead.Count > 0:
		return &a.Dead
	}
	return nil
}

func (a *Approach) newcomers() bool { return a.NewCrowd.Count > 0 || a.NewDead > 0 }

func (a *Approach) clear() bool { return a.nearest() == nil && a.Victim == "" && !a.newcomers() }

// lineUp keeps everyone between the player and the objective, the dead hindmost.
func (a *Approach) lineUp() {
	a.Paces = max(a.Paces, 1)
	a.Crowd.At = min(a.Crowd.At, a.Paces-1)
	a.Dead.At = min(a.Dead.At, a.Paces-1)
	if a.Crowd.Count > 0 {
		a.Dead.At = max(min(a.Dead.At, a.Crowd.At-1), 0)
	}
}

// enter begins a site.
type enter struct{}

func (enter) Run(g *Game) {
	again := g.At.Kind == home && (g.Answers.Start == startAtHome || g.did(sawHome))
	if g.At.Kind == home {
		g.note(sawHome)
	} else {
		g.Tried = appendOnce(g.Tried, g.At)
	}
	g.Approach = Approach{Paces: sitePaces}
	g.OnTheWay = false
	g.emit("arrive", string(g.At.Kind), rules.If("again", again))
	g.contact()
	g.babyMayCry()
	if g.At.crowded() {
		g.addCitizens(g.roll("crowd", 1, plain)[0])
	}
	g.then(takeStock{})
}

// takeStock lets the newcomers in, and asks the player about whoever is in the way.
type takeStock struct{}

func (takeStock) Run(g *Game) {
	a := &g.Approach
	if a.clear() {
		g.then(walkIn{})
		return
	}
	if a.NewCrowd.Count > 0 {
		a.Crowd = Group{Count: a.Crowd.Count + a.NewCrowd.Count, At: max(a.Crowd.At, a.NewCrowd.At)}
		a.HadCrowd = true
		a.FacedCrowd, a.Talked = false, false
	}
	if a.NewDead > 0 {
		if a.Dead.Count == 0 {
			a.Packs++
			a.FacedDead = false
		}
		a.Dead = Group{Count: a.Dead.Count + a.NewDead, At: max(a.Dead.At, a.Paces/3)}
		g.maybeTakeCitizen()
	}
	a.NewCrowd, a.NewDead = Group{}, 0
	a.lineUp()
	g.then(standoff{})
}

// walkIn plays out the turns in which nobody is in the way.
type walkIn struct{}

func (walkIn) Run(g *Game) {
	a := &g.Approach
	for a.Paces > 0 && a.clear() {
		if turn := g.rollTurn(); turn.youAct && a.clear() {
			a.Paces = max(a.Paces-humanPace, 0)
		}
	}
	if a.clear() {
		g.then(reachObjective{})
	} else {
		g.then(takeStock{})
	}
}

// giveUp leaves a site without its objective.
type giveUp struct{}

func (giveUp) Run(g *Game) {
	g.note("gave-up/" + string(g.At.Kind))
	g.rememberFor(turnedBackFrom, g.ids(g.soughtHere)...)
	g.emit("give-up", "")
	g.then(moveOn{})
}
