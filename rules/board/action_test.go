package board

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dayone/rules"
)

func TestBH1WhatAStepCosts(t *testing.T) {
	for row, left := range map[string]int{"1..": 4, "1:.": 3, "1-.": 3, "1+.": 3, "1/.": 4, "12.": 4} {
		s := set(t, Shambler, row)
		s.choose("move:f1:C1")
		is(t, row, s.first().AP, left)
	}
	for _, row := range []string{"1#.", "1=.", "1Z.", "1~.", "1*.", "1b."} {
		is(t, row, set(t, Shambler, row).offers("move:f1:C1"), false)
	}
}

func TestBH2Shooting(t *testing.T) {
	for row, needs := range map[string]int{"1.Z": 3, "1...Z": 4, "1....Z": 5, "1..-Z": 5} {
		for die, misses := range map[int]int{needs: 0, needs - 1: 1} {
			s := set(t, Shambler, row).dice("to-hit", die)
			is(t, fmt.Sprint(row, " on ", die), told(s.choose("shoot:f1:z1"), "shot/missed"), misses)
			is(t, "AP and rounds", [2]int{s.first().AP, s.first().Rounds}, [2]int{4, 9})
		}
	}
	for _, row := range []string{"1.#.Z", "1.+.Z", "1........Z"} {
		is(t, row, set(t, Shambler, row).offers("shoot:f1:z1"), false)
	}
	s := set(t, Shambler, "1...Z")
	s.first().Weapon = SMG
	s.choose("shoot:f1:z1")
	is(t, "a round a die", s.first().Rounds, 7)
}

func TestBH3MeleeIsOpposedWithOneForEachHelper(t *testing.T) {
	for row, want := range map[string]string{"1Z.": unhurt, "1Z2": killed} {
		s := set(t, Shambler, row).dice("attack", 3, 3).dice("defense", 3, 3).dice("wound", 6, 1)
		is(t, row, told(s.choose("melee:f1:z1"), "melee/"+want), 1)
	}
}

func TestBH4MoraleIsTestedWhenAComradeFalls(t *testing.T) {
	for total, want := range map[int]string{6: "6 AP at 4", 5: "3 AP at 4", 3: "3 AP at 10"} {
		s := set(t, Shambler, "Z#.21......").dice("morale", 1, total-1).dice("rising", 6)
		s.kill(s.Figures[1], nil)
		s.compulsory()
		is(t, fmt.Sprint(total), fmt.Sprint(s.first().freshAP(), " AP at ", s.first().At.X), want)
	}
}

func TestB7Ammunition(t *testing.T) {
	is(t, "two clips", begun(t, "mall", "b7").first().Rounds, 2*guns[Shotgun].clip)
	is(t, "next to none", begun(t, "mall", "b7", "ammo:scarce").first().Rounds, 3)
	s := set(t, Shambler, "21..Z").dice("to-hit", 1)
	s.first().Rounds, s.Figures[1].Arms = 0, Arms{}
	is(t, "an empty gun fires", s.offers("shoot:f1:z1"), false)
	s.Ammo = Plenty
	s.choose("shoot:f1:z1")
	is(t, "a civilian fires", s.offers("shoot:f2:z1"), false)
	s.choose("give:f1:f2")
	is(t, "who fires now", [2]bool{s.offers("shoot:f1:z1"), s.offers("shoot:f2:z1")}, [2]bool{false, true})
}

func TestB8Wire(t *testing.T) {
	for die, caught := range map[int]bool{3: false, 4: true} {
		s := set(t, Shambler, "1x.").dice("wire", die)
		s.choose("move:f1:B1")
		is(t, "the living", s.offers("move:f1:C1"), !caught)
		s = set(t, Shambler, "1......xZ").dice("wire", die)
		s.zombiesAct()
		is(t, "the dead", s.Zombies[0].At.X == 7, caught)
	}
	s := set(t, Shambler, "1x.").dice("wire", 6).dice("free", 4, 5)
	s.choose("move:f1:B1")
	for _, want := range []string{"true 3", "false 1"} {
		s.choose("free:f1:wire")
		is(t, "caught, and AP", fmt.Sprint(s.first().Caught, " ", s.first().AP), want)
	}
}

func TestB9TakingFromTheDead(t *testing.T) {
	for die, want := range map[int]Weapon{4: Rifle, 5: Pistol} {
		s := set(t, Shambler, "12").dice("useless", die)
		s.Figures[1].Weapon = Rifle
		s.kill(s.Figures[1], nil)
		s.choose("take:f1:B1")
		is(t, "arms", s.first().Arms, Arms{Weapon: want, Rounds: 20})
		is(t, "AP", s.first().AP, 4)
	}
}

func TestB10DoorsSwitchesAndVehicles(t *testing.T) {
	s := set(t, Shambler, "1/")
	s.choose("shut:f1:B1")
	s.choose("barricade:f1:B1")
	is(t, "a barricade", fmt.Sprintf("%c %d", s.At(Cell{1, 0}), s.first().AP), "b 2")

	s = set(t, Shambler, "1.S").dice("objective", 2, 3)
	s.Scenario.Objectives = []Objective{{ID: "switch", At: Cell{1, 0}, AP: 2, Roll: 3, Opens: []Cell{{2, 0}}}}
	for _, want := range []Terrain{Shutter, Floor} {
		s.choose("use:f1:switch")
		is(t, "the shutter", s.At(Cell{2, 0}), want)
	}

	s = set(t, Shambler, "1..Z......", "2#######..").dice("ignition", 3, 4).dice("wound", 6, 1, 1)
	s.Vehicles = []Vehicle{{ID: "van", At: Cell{1, 0}, Seats: 2, Starts: 4}}
	for _, running := range []bool{false, true} {
		s.choose("start:f1:van")
		is(t, "it can be driven", s.offers("drive:van:J1"), running)
	}
	s.choose("drive:van:J1")
	is(t, "the one in the way", len(s.Zombies), 0)
	for _, f := range s.Figures {
		is(t, f.ID+" rode", f.At.Distance(Cell{9, 0}), 1)
	}
}

func TestOnlyAMoveThatRolledAndRevealedNothingCanBeTakenBack(t *testing.T) {
	s := set(t, Shambler, "1+.x")
	s.Decisions = 2
	before, _ := s.Save()
	s.Decisions = 0
	s.choose("move:f1:C1")
	s.choose("game:undo")
	after, _ := s.Save()
	is(t, "all is as it was", string(bytes.Replace(after, []byte(`"last":"f1",`), nil, 1)), string(before))
	is(t, "twice", s.offers("game:undo"), false)
	s.choose("move:f1:D1")
	is(t, "after a die", s.offers("game:undo"), false)
	s = set(t, Walker, "1+.......").racing(nothing, Cell{8, 0})
	s.choose("move:f1:C1")
	is(t, "after a card", s.offers("game:undo"), false)
}

func TestAMoveTowardSomethingGetsNearerEvenWhenThatIsUnwise(t *testing.T) {
	s := set(t, Shambler, "......1.ZZZ..", "########ZZZ..")
	s.Zombies[0].At = Cell{11, 0}
	onward, wiser := s.Toward(s.first(), Cell{12, 0})
	is(t, "onward, and wiser", fmt.Sprint(onward, " ", wiser), "move:f1:H1 move:f1:F1")
}

func TestAFollowersBiteIsTold(t *testing.T) {
	s := set(t, Shambler, "1Z").dice("attack", 1, 1).dice("defense", 6, 6).dice("wound", 5, 4).dice("bite", 8)
	s.tellInSum("squad", "fire", func() { s.charge(s.first(), s.target("z1")) })
	bite := s.log.Events[len(s.log.Events)-1]
	is(t, "its topic, and whether it is routine", fmt.Sprint(bite.Topic(), " ", bite.Facts.Get("routine").Holds()), "melee/bitten false")
}

func TestASquadFollowsOnlyALivingLeader(t *testing.T) {
	s := set(t, Shambler, "21......")
	s.choose("move:f1:G1")
	s.choose("end:follow")
	is(t, "the follower", s.Figures[1].At, Cell{5, 0})
	s.kill(s.first(), nil)
	is(t, "the dead can be followed", s.offers("end:follow"), false)
}

// The search is seeded, unless -rapid.seed asks for another.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func TestLineOfSightIsSymmetric(t *testing.T) {
	seen := map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		squares := rapid.SliceOfN(rapid.SampledFrom(strings.Split("........#+=T", "")), 120, 120).Draw(t, "map")
		b := Board{Ground: Ground{12, strings.Join(squares, "")}, Smoke: []Cloud{{At: Cell{rapid.IntRange(0, 20).Draw(t, "smoke"), 4}}}}
		all := b.where(func(Cell) bool { return true })
		for _, from := range all {
			for _, to := range all {
				if seen[b.sees(from, to)]++; b.sees(from, to) != b.sees(to, from) {
					t.Fatalf("%s and %s", from, to)
				}
			}
		}
	})
	is(t, "some lines are clear and some are not", len(seen), 2)
}

func TestFriendsShareTheFiguresAndMoveOnlyTheirOwn(t *testing.T) {
	mall, _ := Builtin("mall")
	g, _ := New(mall, [32]byte{1})
	s := stage{g, t}
	as := func(seat rules.Seat, id rules.ChoiceID) bool {
		_, err := g.Choose(seat, id)
		return err == nil
	}
	is(t, "three figures seat two guests", [3]bool{as(1, SitDown), as(2, SitDown), as(3, SitDown)}, [3]bool{true, true, false})
	is(t, "a guest begins", as(1, "game:begin"), false)
	s.choose("game:begin")
	is(t, "the host moves a guest's figure", as(0, "move:guard:B29"), false)
	is(t, "a guest moves out of turn", as(1, "move:guard:B29"), false)
	s.choose("end:wait")
	is(t, "in turn", [2]bool{as(0, "end:wait"), as(1, "move:guard:B29")}, [2]bool{false, true})
	is(t, "who can hand a team to a bot", [2]bool{as(2, "seat:hand-over"), as(0, "seat:hand-over")}, [2]bool{false, true})
	is(t, "whose turn", g.Acting(), 2)
	is(t, "it can be taken back", as(1, SitDown), true)
}
