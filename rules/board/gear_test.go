package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

func TestB9NoGunIsDestroyedByTakingAnother(t *testing.T) {
	for _, c := range []struct {
		choice         rules.ChoiceID
		found          Weapon
		inHand, ground Weapon
	}{
		{"take:f1:B1", Shotgun, Shotgun, SMG}, {"take:f1:B1", Pistol, Pistol, SMG}, {"pocket:f1:B1", Shotgun, SMG, Shotgun},
	} {
		s := set(t, Shambler, "1.")
		s.first().Weapon = SMG
		s.Loot = []Loot{{At: Cell{1, 0}, Arms: Arms{Weapon: c.found, Rounds: 5}}}
		s.choose(c.choice)
		is(t, fmt.Sprint(c, " in hand"), s.first().Arms, Arms{Weapon: c.inHand, Rounds: 15})
		is(t, fmt.Sprint(c, " on the ground"), s.Loot[0].Arms, Arms{Weapon: c.ground})
	}
	s := set(t, Shambler, "1.")
	s.equip(s.first(), Arms{Weapon: Shotgun})
	is(t, "when an objective gives one", s.Loot[0].Weapon, Pistol)
	s.Loot = append(s.Loot, Loot{Arms: Arms{Rounds: 3}})
	s.choose("take:f1:A1-2")
	is(t, "from under it", s.first().Arms, Arms{Weapon: Shotgun, Rounds: 13})
}

func TestB13SmokeLandsWhereItIsAimed(t *testing.T) {
	s := set(t, Shambler, "1........Z")
	s.first().Smoke = 1
	is(t, "out of range", s.offers("smoke:f1:H1"), false)
	is(t, "whom it would hide from", s.Screened(s.first(), Cell{3, 0}), 1)
	s.choose("smoke:f1:D1")
	is(t, "the cloud", s.Smoke[0], Cloud{At: Cell{3, 0}, Turns: turnsOfCloud})
	is(t, "seen", s.quarry(s.Zombies[0]), nil)
	is(t, "a second", s.offers("smoke:f1:D1"), false)
}

func TestB13TearGasBlindsTheDeadAndSlowsTheLiving(t *testing.T) {
	for _, kind := range zombieKinds {
		s := set(t, kind, "1..Z2").dice("direction", 1)
		s.first().Smoke = 1
		s.choose("gas:f1:D1")
		is(t, "it can be shot through", s.offers("shoot:f1:z1"), true)
		events := s.choose("end:wait")
		is(t, fmt.Sprint(kind, " gives chase"), s.Zombies[0].Chasing, false)
		is(t, "AP outside it and in it", [3]int{s.first().AP, s.Figures[1].AP, told(events, "choking")}, [3]int{6, 3, 1})
	}
}

func TestB22EachAttackerWhoCanReachARefugeeRolls(t *testing.T) {
	attacks := func(s stage) string {
		s.first().Armor, s.Figures[1].Armor, s.Figures[1].Refugee = 20, 20, true
		s.zombiesAct()
		var all []string
		for _, e := range s.log.Events {
			if e.Kind == "mauled" {
				all = append(all, fmt.Sprint(e.Facts.Get("who"), e.Facts.Get("count")))
			}
		}
		return strings.Join(all, ", ")
	}
	is(t, "two of three, and one", attacks(set(t, Walker, "Z...", "Z1.2", "Z...").dice("refugee", 4, 5, 1)), "[racer-f1] 2, [racer-f2] 1")
	is(t, "out of reach", attacks(set(t, Walker, "Z1#2").dice("refugee", 6)), "[racer-f1] 1")

	s := set(t, Walker, "..1#2").dice("refugee", 6).dice("to-hit", 1)
	s.Figures[1].Refugee = true
	s.fireOn(s.first(), Cell{})
	is(t, "a gunman who cannot see one", fmt.Sprint(s.log.Last().Facts.Get("who")), "[racer-f1]")
}

func TestB24ATrapSeenFromFarOffStaysSet(t *testing.T) {
	seen := func(row string) stage {
		s := set(t, Walker, row).racing(trap, Cell{7, 0})
		s.lookAround(s.first())
		is(t, "traps", len(s.Race.Traps), 1)
		return s
	}
	s := seen("1.........").dice("wound", 1, 1, 1)
	is(t, "the marks", s.fact("move:f1:E1", "trap")+" "+s.fact("move:f1:G1", "trap"), "<nil> true")
	is(t, "it goes off", told(s.choose("move:f1:G1"), "trap/living"), 1)
	is(t, "where, AP, and traps", fmt.Sprint(s.first().At, s.first().AP, len(s.Race.Traps)), "F1 0 0")

	s = seen("1..........Z").dice("direction", 4).dice("inches", 4).dice("wound", 6, 6, 6)
	s.zombiesAct()
	is(t, "the dead set it off", [2]int{told(s.log.Events, "trap/dead"), len(s.Zombies)}, [2]int{1, 0})
}

func TestTheRaceHasWireAndVehicles(t *testing.T) {
	race, _ := Builtin(RaceID)
	g, _ := New(race, dice.NewSeed("city"))
	is(t, "wire", strings.Count(g.Squares, string(Wire)), cityWidth-gapInTheWire)
	is(t, "vehicles", len(g.Vehicles), len(cityVehicles))

	s := set(t, Walker, "........................", "2#######################", "1.......................", "........................").racing(nothing)
	s.Figures[1].At, s.Vehicles = Cell{0, 3}, []Vehicle{{ID: "taxi", At: Cell{1, 2}, Seats: Seats, Starts: 3}}
	s.dice("ignition", 3).playBot(0)
	is(t, "a bot drives its team to the pad", s.Vehicles[0].At.Distance(s.Pad()) == 1 && s.Figures[1].At.Distance(s.Vehicles[0].At) == 1, true)
}

func TestB8ABotCrossesWireWhenThereIsNoOtherWay(t *testing.T) {
	s := set(t, Shambler, "1x....").dice("wire", 1)
	s.improvise(s.first(), s.planFor(Cell{5, 0}, onTheGoal))
	is(t, "where", s.first().At, Cell{5, 0})
}

func TestB7EverySetPieceHasAmmunitionToFind(t *testing.T) {
	for _, id := range SetPieces {
		s, _ := Builtin(id)
		is(t, id, slices.ContainsFunc(s.Loot, func(l Loot) bool { return l.Rounds > 0 }), true)
	}
}

func TestB12ARoofIsReachedOnlyByItsLadder(t *testing.T) {
	gunshop := begun(t, "gunshop", "roof")
	is(t, "the gunsmith", gunshop.At(gunshop.Figure("gunsmith").At), Roof)
	is(t, "from the street", set(t, Shambler, "1rr").offers("move:f1:B1"), false)
	s := set(t, Shambler, "1^rrrZ")
	s.choose("move:f1:D1")
	is(t, "in sight from the middle", s.offers("shoot:f1:z1"), false)
	is(t, "in reach at the edge", s.fact("move:f1:E1", "danger"), "0")
	s.choose("move:f1:E1")
	s.first().AP = apToShoot
	is(t, "a shot, and a melee", [2]bool{s.offers("shoot:f1:z1"), s.offers("melee:f1:z1")}, [2]bool{true, false})
}

func TestB12TheComplainerHoldsUpAComradeUntilHeHasAGun(t *testing.T) {
	for _, c := range []struct {
		row string
		gun Weapon
		die int
		ap  int
	}{{"12", "", 5, 4}, {"12", "", 4, 6}, {"12", Pistol, 6, 6}, {"1....2", "", 6, 6}} {
		s := set(t, Shambler, c.row).dice("complaint", c.die, 1)
		s.Scenario.Parts, s.Figures[1].Weapon = []Part{{ID: "f2", Complains: true}}, c.gun
		for _, want := range []int{c.ap, 6} {
			s.choose("end:wait")
			is(t, fmt.Sprint(c), s.first().AP, want)
		}
	}
}

func TestAllFireIsOfferedOnlyWhenItWouldFire(t *testing.T) {
	rows := slices.Repeat([]string{"......"}, cityHeight-1)
	s := set(t, Walker, append(rows, "1..2..")...).racing(nothing)
	s.Figures[1].Team = 1
	is(t, "with only a rival in sight", [2]bool{s.offers("shoot:f1:f2"), s.offers("end:fire")}, [2]bool{true, false})
	s = set(t, Shambler, "1.....Z").dice("to-hit", 1, 1, 1)
	s.first().Caught = true
	s.choose("end:fire")
	is(t, "shots from the wire", s.first().Fired, 3)
}

func TestBH7RefugeesAreOfferedSeatsInACampaignToo(t *testing.T) {
	s := set(t, Walker, ".......", ".......", "..2....", "..1H...").racing(nothing)
	s.Hosted, s.Figures[1].Refugee = true, true
	s.choose("move:f1:D4")
	s.choose("game:lift-off")
	s.choose("lift:f2")
	is(t, "how it ends", fmt.Sprint(s.Ending, s.Figures[1].Is), fmt.Sprint(Won, Out))
}

func TestBH7SeatsAreGivenOutWhenTheFuelRunsLow(t *testing.T) {
	s := set(t, Walker, ".......", ".......", "..2....", "..1H...").racing(nothing)
	s.Limit, s.Figures[1].Team = 1, 1
	s.choose("move:f1:D4")
	s.choose("end:wait")
	is(t, "the turn, and who is asked", fmt.Sprint(s.Turn, s.Acting(), s.offers("lift:f2")), "1 0 true")
}
