package board

import (
	"slices"

	"dayone/rules"
)

// A Vehicle Starts on a d6 of so much, and takes whoever is beside it (B10).
type Vehicle struct {
	ID      string `json:"id"`
	At      Cell   `json:"at"`
	Seats   int    `json:"seats"`
	Starts  int    `json:"starts,omitempty"`
	Running bool   `json:"running,omitempty"`
}

const (
	apToStart = 2
	// A drive takes this much of the driver's AP, and all that is left of everyone's.
	apToDrive      = 2
	squaresOfDrive = 10
	squaresToBoard = 2
	// Each zombie in the way costs this many squares.
	squaresToRunDown = 3
)

func (b *Board) vehicle(id string) *Vehicle {
	return &b.Vehicles[slices.IndexFunc(b.Vehicles, func(v Vehicle) bool { return v.ID == id })]
}

func (g *Game) start(f *Figure, v *Vehicle) {
	v.Running = v.Starts <= 1 || g.rollAtLeast(v.Starts, "ignition")
	g.settle("start", worksOrFails(v.Running), who(f), rules.Is("vehicle", v.ID))
	if v.Running {
		g.teach("driving")
	}
}

// riders are those within two squares who have not already used up their turn, and the wanted get in first.
func (b *Board) riders(v Vehicle) []*Figure {
	riders := b.figures(func(f *Figure) bool {
		return f.commanded() && f.Team == b.acting() && f.AP > 0 && !f.Caught && f.At.Distance(v.At) <= squaresToBoard && b.sees(f.At, v.At)
	})
	slices.SortStableFunc(riders, func(x, y *Figure) int { return rules.TrueFirst(x.Wanted, y.Wanted) })
	return riders
}

func (b *Board) driver(v Vehicle) *Figure {
	for _, f := range b.riders(v) {
		if v.Running && f.AP >= apToDrive && b.touching(f.At, v.At) {
			return f
		}
	}
	return nil
}

func (b *Board) roads(v Vehicle) reach {
	on := b.occupants()
	return b.spread(v.At, squaresOfDrive, func(c Cell) int {
		switch there := int(on[b.index(c)]); {
		case !b.outdoors(c) || there == aVehicle || there == aStranger || b.trapped(c):
			return 0
		case there >= ofTeam && !b.allied(b.acting(), there-ofTeam):
			return 0
		case there == theDead:
			return squaresToRunDown
		}
		return 1
	}, true)
}

func (b *Board) drives(v Vehicle) (actions []action) {
	on := b.occupants()
	for _, c := range b.roads(v).cells {
		if on[b.index(c)] == nobody && !slices.Contains(b.Scenario.Exit, c) {
			actions = append(actions, action{verbDrive, v.ID, c.String(), c, apToDrive})
		}
	}
	return actions
}

// A trip is who would ride in a vehicle, the driver first, and who would be on each square once they had got in.
type trip struct {
	riders []*Figure
	on     []uint8
}

func (b *Board) trip(v Vehicle) trip {
	driver := b.driver(v)
	riders := append([]*Figure{driver}, slices.DeleteFunc(b.riders(v), func(f *Figure) bool { return f == driver })...)
	t := trip{riders[:min(len(riders), v.Seats)], b.occupants()}
	t.on[b.index(v.At)] = nobody
	for _, f := range t.riders {
		t.on[b.index(f.At)] = nobody
	}
	return t
}

// landings are the squares where the riders would be set down: the nearest that are empty, and are neither wire nor the way out.
// Whoever there is no room for stays where they were.
func (b *Board) landings(t trip, to Cell) (cells []Cell) {
	near := []Cell{to}
	for i := 0; i < len(near) && len(cells) < len(t.riders); i++ {
		for _, d := range directions {
			c := near[i].plus(d)
			open := b.At(c).walkingCost() > 0 && !b.At(c).shut() && b.At(c) != Wire && !b.isWayOut(c)
			if open && b.touching(near[i], c) && !slices.Contains(near, c) {
				near = append(near, c)
				if t.on[b.index(c)] == nobody && len(cells) < len(t.riders) {
					cells = append(cells, c)
				}
			}
		}
	}
	for _, f := range t.riders {
		if len(cells) < len(t.riders) && !slices.Contains(cells, f.At) {
			cells = append(cells, f.At)
		}
	}
	return cells
}

// drive runs down whatever is in the way, and sets everyone down around the far end.
func (g *Game) drive(v *Vehicle, to Cell) {
	trip := g.trip(*v)
	riders, driver, landings := trip.riders, trip.riders[0], g.landings(trip, to)
	path := g.roads(*v).path(to)
	kills, struck := driver.Kills, 0
	mark := len(g.log.Events)
	for _, z := range slices.Clone(g.Zombies) {
		if slices.Contains(path, z.At) {
			t := target{zombie: z}
			struck++
			g.suffer(t, g.wound(t, threeD6, false), driver)
		}
	}
	v.At = to
	if !g.routine {
		g.Leader = driver.ID
	}
	for i, f := range riders {
		f.From, f.At = f.At, landings[i]
		f.AP = 0
	}
	g.emit("drive", "", who(driver),
		rules.Is("vehicle", v.ID),
		rules.Num("count", len(riders)),
		rules.If("routine", g.routine),
		rules.Num("struck", struck),
		rules.Num("killed", driver.Kills-kills))
	g.tellFirst(mark)
	g.tripTraps()
	for _, f := range riders {
		g.lookAround(f)
	}
}
