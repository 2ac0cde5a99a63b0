package board

import "slices"

// A timetable is the earliest turn on which each thing in a scenario could happen. It errs toward haste:
// every way is open from the start, no errand delays another, and a vehicle is always at hand if there is one.
type timetable struct {
	prospect
	// done has each objective's turn, and joined each figure's first. What can never happen is missing.
	done, joined map[string]int
}

// squaresByVehicle is the most that a vehicle adds to a turn's travel, with getting in and out.
const squaresByVehicle = squaresOfDrive + 4

// fewestTurns returns a number of turns in less than which a winnable scenario certainly cannot be won.
func (s *Scenario) fewestTurns() int {
	b := newProspect(s).Board
	t := timetable{done: map[string]int{}, joined: map[string]int{}}
	for _, f := range b.Figures {
		if f.Is == Active {
			t.joined[f.ID] = 1
		}
		f.Is = Active
	}
	for _, o := range s.Objectives {
		for _, at := range o.Opens {
			b.set(at, Floor)
		}
	}
	t.prospect = prospect{Board: b, regions: map[string]reach{}}
	for _, f := range b.Figures {
		t.regions[f.ID] = b.walkFrom(f.At)
	}
	// An objective may wait for a figure whom a later one joins, so the list is gone through once for each.
	for range s.Objectives {
		for _, o := range s.Objectives {
			t.schedule(o)
		}
	}
	if len(s.Exit) == 0 {
		return t.turnWhenMet(s.Win)
	}
	return max(t.turnWhenMet(s.Win), t.turnWhenOut())
}

// never is later than any turn.
const never = farAway

func turnIn(turns map[string]int, id string) int {
	if turn, happens := turns[id]; happens {
		return turn
	}
	return never
}

func (t timetable) turnWhenMet(needs []Needed) (turn int) {
	for _, needed := range needs {
		earliest := never
		for _, id := range needed.either() {
			earliest = min(earliest, turnIn(t.done, id))
		}
		turn = max(turn, earliest)
	}
	return turn
}

// turnAfter is the turn on which a figure will have spent so many AP.
func (t timetable) turnAfter(f *Figure, ap int) int {
	pace := f.freshAP()
	if len(t.Vehicles) > 0 {
		pace += squaresByVehicle
	}
	return turnIn(t.joined, f.ID) + max(ap-1, 0)/pace
}

func (t timetable) schedule(o Objective) {
	turn := never
	for _, f := range t.near(o) {
		for _, at := range t.regions[f.ID].around(o.At) {
			turn = min(turn, t.turnAfter(f, t.regions[f.ID].cost(at)+o.AP))
		}
	}
	turn = max(turn, t.turnWhenMet(o.Needs))
	t.done[o.ID] = turn
	for _, id := range o.Joins {
		t.joined[id] = min(turnIn(t.joined, id), turn)
	}
}

// turnWhenOut is the turn on which enough figures could have left.
func (t timetable) turnWhenOut() int {
	var turns []int
	for _, f := range t.figures(func(f *Figure) bool { return t.Scenario.counts(f.ID) }) {
		turns = append(turns, t.turnAfter(f, t.apToLeave(t.regions[f.ID])))
	}
	slices.Sort(turns)
	turn := turns[t.Scenario.Least-1]
	if t.Scenario.Least < len(t.Figures) {
		return turn
	}
	// Everyone must leave, so whoever runs an errand has the way back to go too.
	for _, needed := range t.Scenario.Win {
		earliest := never
		for _, id := range needed.either() {
			earliest = min(earliest, t.turnWhenOutBy(t.Scenario.objective(id)))
		}
		turn = max(turn, earliest)
	}
	return turn
}

// turnWhenOutBy is the turn on which somebody could have done an objective, and then left.
func (t timetable) turnWhenOutBy(o Objective) int {
	turn := never
	for _, f := range t.near(o) {
		for _, at := range t.regions[f.ID].around(o.At) {
			turn = min(turn, t.turnAfter(f, t.regions[f.ID].cost(at)+o.AP+t.apToLeave(t.walkFrom(at))))
		}
	}
	return turn
}

func (t timetable) apToLeave(r reach) int {
	ap := farAway
	for _, exit := range t.Scenario.Exit {
		if r.has(exit) {
			ap = min(ap, r.cost(exit))
		}
	}
	return ap
}
