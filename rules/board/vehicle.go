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
		return f.commanded() && f.Team == b.acting() && f.AP > 0 && !f.Caught && f.At.Distance(v.At) <= 2 && b.sees(f.At, v.At)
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
		switch there := on[b.index(c)]; {
		case !b.outdoors(c) || there == aVehicle || there == aStranger:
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

// drive runs down whatever is in the way, and sets everyone down around the far end.
func (g *Game) drive(v *Vehicle, to Cell) {
	driver := g.driver(*v)
	riders := append([]*Figure{driver}, slices.DeleteFunc(g.riders(*v), func(f *Figure) bool { return f == driver })...)
	riders = riders[:min(len(riders), v.Seats)]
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
	g.Leader = driver.ID
	for _, f := range riders {
		f.From, f.At = f.At, g.roomNear(to, g.occupants())
		f.AP = 0
	}
	g.emit("drive", "", who(driver),
		rules.Is("vehicle", v.ID),
		rules.Num("count", len(riders)),
		rules.Num("struck", struck),
		rules.Num("killed", driver.Kills-kills))
	g.tellFirst(mark)
	for _, f := range riders {
		g.arrive(f)
	}
}
