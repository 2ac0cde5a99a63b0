package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
)

// evacuation ends an Outbreak (CH6). It is the helicopter race, on the board or in a few moves.
type evacuation struct{}

func (evacuation) Run(g *Game) { g.emit("evacuation", "") }

// eveFacts are for the last day of an Outbreak: how many will not fit, and the Ally who joined last.
func (c *Camp) eveFacts() []rules.Fact {
	recruits := c.ids(func(p Person) bool { return p.recruit() && c.withThePlayer(p) })
	return []rules.Fact{
		rules.Num("count", max(1+c.Allies()-board.Seats, 0)),
		rules.Who("latest", recruits[max(len(recruits)-1, 0):]...),
	}
}

func (c *Camp) isTheEve() bool { return c.Length == Outbreak && c.Day == daysOfOutbreak }

// The airfield has the dead around it, and at its gate the living who were turned away.
var (
	airfieldDead = Foes{Kind: zombies, Count: 5}
	turnedAway   = Foes{Kind: hostile, Count: 3, Row: man}
)

func (evacuation) Options(*Game) []option {
	setOut := func(g *Game) {
		g.Today = Today{Part: afternoon, At: "base", Light: Daylight + 1}
		g.note(evacuating)
		g.each(Person.ally, func(p *Person) { p.Order, p.Apart = along, false })
		g.emit("evacuation", "sets-out")
	}
	return []option{
		offer("evacuate", "race", func(g *Game) {
			setOut(g)
			g.then(pickRunners{})
		}, rules.Num("count", runnersInATeam)),
		offer("evacuate", "go", func(g *Game) {
			setOut(g)
			g.then(toTheFence{})
			g.playSceneFor(atTheFence, "")
		}),
		offer("evacuate", "stay", func(g *Game) { g.end(Stayed, byChoice) }),
		offer("evacuate", "go-on", func(g *Game) {
			g.Length = Apocalypse
			g.emit("evacuation", "goes-on")
			g.closeTheDay()
		}),
	}
}

// toTheFence sets the dead in the player's way, unless the scene there has drawn them off.
type toTheFence struct{}

func (toTheFence) Run(g *Game) {
	fence := Find{Kind: gate, Count: 2}
	if !g.did(clearedTheFence) {
		fence.Guard = &airfieldDead
	}
	g.Today.Finds = []Find{fence}
	g.then(explore{})
}

// runnersInATeam is how many Allies can race beside the player (B16).
const runnersInATeam = 2

// pickRunners has the player cut the group down to a team, and then starts the race.
type pickRunners struct{}

func (pickRunners) Run(g *Game) {
	if over := len(g.ids(Person.along)) - runnersInATeam; over > 0 {
		g.emit("evacuation", "team", rules.Num("count", over))
		g.then(whoDropsOut{})
	} else {
		g.then(onTheBoard{board.RaceID})
	}
}

type whoDropsOut struct{}

func (whoDropsOut) Run(*Game) {}

func (whoDropsOut) Options(g *Game) (options []option) {
	for _, id := range g.ids(Person.along) {
		options = append(options, about(id, offer("team", "drop", func(g *Game) {
			g.person(id).Order = rest
			g.emit("evacuation", "dropped", who(g.person(id))...)
			g.then(pickRunners{})
		}, who(g.person(id))...)))
	}
	return options
}

// afterTheRace ends an Outbreak by who was aboard when the helicopter left. Nobody else flies out (BH7).
func (g *Game) afterTheRace(played *board.Board) {
	aboard := func(p Person) bool {
		return slices.ContainsFunc(played.Figures, func(f *board.Figure) bool { return f.Visitor && f.Who == p.ID && f.Is == board.Out })
	}
	flown := g.ids(func(p Person) bool { return p.ally() && aboard(p) })
	switch {
	case aboard(*g.you()):
		if left := g.ids(func(p Person) bool { return p.ally() && !aboard(p) }); len(left) > 0 {
			for _, id := range left {
				g.partFrom(id, hadNoSeat)
			}
			g.emit("evacuation", "not-aboard", rules.Who("who", left...))
		}
		g.end(Won, evacuated)
	case len(flown) > 0:
		g.seeOff(flown)
		g.emit("evacuation", "without-you", rules.Who("who", flown...))
		g.end(Stayed, tooLate)
	default:
		g.end(Stayed, tooLate)
	}
}

func (c *Camp) seeOff(flown []rules.PersonID) {
	for _, id := range flown {
		c.partFrom(id, flewOut)
	}
}

// reachGate is the outer fence the first time, and the helicopter the second.
func (g *Game) reachGate() {
	g.Today.Foes = Foes{}
	g.each(func(p Person) bool { return p.ally() && p.Apart }, func(p *Person) {
		p.Apart = false
		g.emit("evacuation", "catches-up", who(p)...)
	})
	if g.did(throughTheFence) {
		g.then(fourSeats{})
		g.speakUpAboutSeats()
		return
	}
	g.note(throughTheFence)
	g.Today.Light = Daylight
	g.Today.Finds = []Find{{Kind: gate, Count: 1}}
	// The plot's last scene is there, in place of strangers.
	plot := g.playSceneFor(atTheAirfield, "")
	if !plot {
		g.Today.Finds[0].Guard = &turnedAway
	}
	g.emit("evacuation", "fence", rules.If("guarded", !plot))
}

// speakUpAboutSeats lets people say what they think, if there are too many for the helicopter.
func (g *Game) speakUpAboutSeats() {
	if 1+g.Allies() > board.Seats {
		g.playSceneFor(atTheSeats, "")
	}
}

// fourSeats has someone stay behind for as long as there are too many for the helicopter. Children ride on laps.
type fourSeats struct {
	Again bool `json:",omitempty"`
}

func (s fourSeats) Run(g *Game) {
	if over := 1 + g.Allies() - board.Seats; over > 0 {
		g.emit("evacuation", "seats", rules.Num("count", over), rules.If("again", s.Again))
		g.then(whoStays{})
	} else {
		g.end(Won, evacuated)
	}
}

// promisedASeat is what a storyline remembers of someone who has been told that they are coming.
const promisedASeat = "promised-a-seat"

type whoStays struct{}

func (whoStays) Run(*Game) {}

func (whoStays) Options(g *Game) (options []option) {
	for _, id := range g.ids(Person.ally) {
		facts := append(who(g.person(id)), rules.If("promised", g.Story.Memory.Recalls(id, promisedASeat)))
		options = append(options, about(id, offer("seats", "leave", func(g *Game) {
			g.partFrom(id, hadNoSeat)
			g.emit("evacuation", "left-behind", facts...)
			g.then(fourSeats{Again: true})
		}, facts...)))
	}
	lap := rules.When(slices.ContainsFunc(g.People, func(p Person) bool { return p.follower() && p.life().Young() }), "lap")
	return append(options, offer("seats", "stay", func(g *Game) {
		flown := g.ids(Person.ally)[:board.Seats]
		g.seeOff(flown)
		g.emit("evacuation", "flown", rules.Who("who", flown...))
		g.end(Stayed, gaveSeat)
	}).LockedBy(lap))
}
