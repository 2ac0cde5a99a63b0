package dayone

import (
	"dayone/rules"
	"dayone/rules/scene"
)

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

	// Newcomers have turned up, and have not been faced yet. The dead stay out of sight until the crowd is past.
	NewCrowd Group `json:"new_crowd,omitzero"`
	NewDead  int   `json:"new_dead,omitempty"`
	HadCrowd bool  `json:"had_crowd,omitempty"`

	// Facing is the moment of the obstacle that is being played, until it is settled. Obstacles counts them.
	Facing    scene.Moment `json:"facing,omitempty"`
	Obstacles int          `json:"obstacles,omitempty"`
	// Went is how the last plan went.
	Went string `json:"went,omitempty"`
	// BeatenBack is set by a bite, Fired by a shot that the police have yet to hear of, and Over once the site is lost.
	BeatenBack bool `json:"beaten_back,omitempty"`
	Fired      bool `json:"fired,omitempty"`
	Over       bool `json:"over,omitempty"`

	// Deprecated: These are never set. They are kept for programs and saves that name them.
	Asked, FacedCrowd, FacedDead, FacedVictim, Talked, WentRound bool `json:"-"`
}

// A Group is citizens or zombies who move together.
type Group struct {
	Count int `json:"count"`
	At    int `json:"at"`
}

// These are the distances of an approach (DH5), and a citizen's Rep (D11).
const (
	sitePaces  = 15
	humanPace  = 8
	citizenRep = 3
)

// enter begins a site.
type enter struct{}

func (enter) Run(g *Game) {
	again := g.At.Kind == home && (g.Answers.Start == startAtHome || g.did(sawHome))
	if g.At.Kind == home {
		g.note(sawHome)
	} else {
		g.Tried = appendOnce(g.Tried, g.At)
	}
	g.Approach, g.Doubt = Approach{Paces: sitePaces}, 0
	g.OnTheWay = false
	g.emit("arrive", string(g.At.Kind), rules.If("again", again))
	g.contact()
	g.babyMayCry()
	if g.At.crowded() {
		g.addCitizens(g.roll("crowd", 1, plain)[0])
	}
	g.crossTheSite()
	g.then(takeStock{})
}
