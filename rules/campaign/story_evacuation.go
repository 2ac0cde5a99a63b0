package campaign

// evacuation ends an Outbreak (CH6). It is one step, so that another way out can take its place.
type evacuation struct{}

func (evacuation) Run(g *Game) { g.emit("evacuation", "") }

// The airfield has the dead around it, and at its gate the living who were turned away.
var (
	airfieldDead = Foes{Kind: zombies, Count: 8}
	turnedAway   = Foes{Kind: hostile, Count: 3, Row: man}
)

func (evacuation) Options(*Game) []option {
	return []option{
		offer("evacuate", "go", func(g *Game) {
			g.Today = Today{Part: afternoon, At: "base", Light: Daylight + 1, Finds: []Find{{Kind: gate, Count: 2, Guard: &airfieldDead}}}
			g.note("evacuating")
			g.each(Person.ally, func(p *Person) { p.Order = along })
			g.emit("evacuation", "sets-out")
			g.then(explore{})
		}),
		offer("evacuate", "stay", func(g *Game) { g.end(Stayed, byChoice) }),
	}
}

// reachGate is the outer fence the first time, and the ramp the second.
func (g *Game) reachGate() {
	g.Today.Foes = Foes{}
	if g.did("through-the-fence") {
		g.end(Won, evacuated)
		return
	}
	g.note("through-the-fence")
	g.Today.Light, g.Today.Finds = Daylight, []Find{{Kind: gate, Count: 1, Guard: &turnedAway}}
	g.emit("evacuation", "fence")
}
