package dayone

import (
	"slices"
	"strings"

	"dayone/rules"
)

type contactKind string

const (
	citizens contactKind = "citizens"
	zombies  contactKind = "zombies"
)

// A die, shifted by the time of day, says who turns up and how many more or fewer than usual (D9).
var (
	contactModifiers = map[DayPart]int{daytime: -1, evening: +1, night: +2}
	contactTable     = []contactRow{
		{upTo: 2, kind: citizens, howMany: +1},
		{upTo: 4, kind: citizens, howMany: 0},
		{upTo: 6, kind: zombies, howMany: -1},
		{upTo: 8, kind: zombies, howMany: 0},
	}
)

type contactRow struct {
	upTo    int
	kind    contactKind
	howMany int
}

// howManyByArea is added to the size of every contact (DH5).
var howManyByArea = map[Area]int{rural: 0, suburban: 1, urban: 2}

func readContact(die int, part DayPart) contactRow {
	total, row := die+contactModifiers[part], 0
	for total > contactTable[row].upTo {
		row++
	}
	return contactTable[row]
}

// contact rolls for who or what turns up (D9).
func (g *Game) contact() {
	part := g.DayPart()
	die := g.roll("contact", 1, plain)[0]
	row := readContact(die, part)
	count := g.howMany(row, g.d3("how-many"))
	if row.kind == citizens {
		g.addCitizens(count)
	} else {
		g.Approach.NewDead += count
	}
	g.emit("contact", "", rules.Is("daypart", part), rules.Num("die", die), rules.Is("contact", row.kind), rules.Num("count", count))
}

func (d *Day) howMany(row contactRow, d3 int) int {
	return max(d3+howManyByArea[d.Answers.Area]+row.howMany, 1)
}

// addCitizens brings more of the living. They start 1d6 paces from the objective, and keep together (D11).
func (g *Game) addCitizens(count int) {
	crowd := &g.Approach.NewCrowd
	if crowd.Count == 0 {
		crowd.At = g.roll("distance", 1, routine(0))[0]
	}
	crowd.Count += count
}

const takesCitizenOn = 3

// maybeTakeCitizen rolls for one zombie to go for the slowest of the crowd instead (D12). It happens once a day at most.
func (g *Game) maybeTakeCitizen() {
	a := &g.Approach
	victim := rules.PersonID("stranger-" + g.At.String())
	tookOneBefore := slices.ContainsFunc(g.Deeds, func(deed string) bool { return strings.HasPrefix(deed, "victim/") })
	if !a.HadCrowd || tookOneBefore || !g.rollUnder("victim", takesCitizenOn) {
		return
	}
	g.note("victim/" + g.At.String())
	a.Victim = victim
	a.Dead.Count--
}

var recognition = ladder{"fooled", "hesitant", "certain"}

// zedOrNoZed tests whether the player believes the first zombie that they meet (DH8).
func (g *Game) zedOrNoZed() {
	if g.MetZombie {
		return
	}
	passes := g.nerve("zed", g.Rep).Passes
	g.MetZombie = true
	g.Doubt = 2 - passes
	g.emit("zed", recognition[passes])
}
