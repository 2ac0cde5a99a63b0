package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
)

func TestB1OnlyASingleDieKillsAZombie(t *testing.T) {
	for _, c := range []struct {
		dice         []int
		decay, armor int
		want         string
	}{
		{[]int{6, 1}, 0, 0, killed}, {[]int{1, 8}, 0, 3, killed}, {[]int{5, 5}, 0, 0, downed}, {[]int{4, 3}, 0, 0, downed},
		{[]int{3, 3}, 0, 0, unhurt}, {[]int{3, 2}, 2, 0, downed}, {[]int{4, 3}, 0, 1, unhurt},
	} {
		s := set(t, Shambler, "1...Z").dice("to-hit", 6).dice("wound", c.dice...)
		z := s.Zombies[0]
		s.Scenario.Decay, z.Armor = c.decay, c.armor
		is(t, fmt.Sprint(c), told(s.choose("shoot:f1:z1"), "shot/"+c.want), 1)
		is(t, "gone", len(s.Zombies) == 0, c.want == killed)
		is(t, "down", z.Down, c.want == downed)
	}
	s := set(t, Shambler, "1.......Z")
	s.Zombies[0].Down = true
	s.zombiesAct()
	is(t, "up, with 2 AP left to move", *s.Zombies[0], Zombie{Number: 1, At: Cell{6, 0}, From: Cell{8, 0}, Fresh: true, Chasing: true})
}

func TestB2EachKindMovesInItsOwnWay(t *testing.T) {
	for _, c := range []struct {
		name string
		kind ZombieKind
		row  string
		x    int
	}{
		{"in sight, however far", Shambler, "1...........Z", 8}, {"stopped by rough ground", Shambler, "1.........:.Z", 11},
		{"stopped by a barrier", Shambler, "1.........-.Z", 11}, {"hindered by stairs", Shambler, "1.........^.Z", 10},
		{"keeps from fire", Shambler, "1........*..Z", 11}, {"crosses both", Runner, "1........-:.Z", 5}, {"hindered by stairs", Runner, "1.........^.Z", 7},
		{"within ten inches", Walker, ".......1....Z", 8}, {"needs no sight", Walker, ".......1#...Z", 9},
	} {
		s := set(t, c.kind, c.row)
		s.first().Armor = 20
		z := s.Zombies[0]
		s.zombiesAct()
		is(t, fmt.Sprint(c.kind, " ", c.name), z.At.X, c.x)
	}
	s := set(t, Shambler, "1...........Z")
	s.Zombies[0].Fresh = false
	s.zombiesAct()
	is(t, "a Green one has 3 AP", s.Zombies[0].At.X, 9)
	is(t, "melee dice", [3]handful{Shambler.melee(), Walker.melee(), Runner.melee()}, [3]handful{twoD6, twoD8, twoD8})
}

func TestB2WithNobodyToGoForSomeDrift(t *testing.T) {
	for kind, want := range map[ZombieKind]int{Shambler: 2, Runner: 2, Walker: 4} {
		s := set(t, kind, "1#.....Z...", ".#.....Z...", ".#.....Z...", ".#.....Z...").dice("drifters", 2).dice("direction", 2, 2, 2, 2).dice("inches", 3, 3, 3, 3)
		s.zombiesAct()
		moved := slices.DeleteFunc(s.Zombies, func(z *Zombie) bool { return z.At.X != 9 })
		is(t, fmt.Sprint(kind, "s who went 3 inches east"), len(moved), want)
	}
}

func TestB2DoorsGiveWay(t *testing.T) {
	for _, c := range []struct {
		kind     ZombieKind
		door     Terrain
		pressing int
		die      int
		want     Terrain
	}{
		{Shambler, Door, 14, 6, Door}, {Shambler, Door, 15, 1, Floor}, {Runner, Gate, 15, 1, Floor}, {Shambler, Barricade, 15, 1, Door},
		{Walker, Door, 1, 4, Door}, {Walker, Door, 1, 5, Floor}, {Walker, Door, 0, 6, Door},
	} {
		s := set(t, c.kind, "1"+string(c.door)+strings.Repeat("Z", c.pressing)+".").dice("door", c.die)
		s.strainDoors()
		is(t, fmt.Sprint(c), s.At(Cell{1, 0}), c.want)
	}
}

func TestB3SixWrapRoundAndSomeStopToFeed(t *testing.T) {
	s := set(t, Shambler, "ZZZ", "Z1Z", "ZZZ").dice("attack", 1, 1).dice("defense", 3, 3).dice("wound", 5, 5).dice("feeding", 4, 5, 6, 1, 1, 1, 6, 6)
	s.zombiesAct()
	mauling := s.log.Events[slices.IndexFunc(s.log.Events, func(e rules.Event) bool { return e.Kind == "mauled" })]
	is(t, "2 and 5 for the others beats 6", mauling.Detail, falls)
	is[rules.Value](t, "attackers", mauling.Facts.Get("count"), rules.Number(6))
	feeding := slices.DeleteFunc(slices.Clone(s.Zombies), func(z *Zombie) bool { return !z.Feeding })
	is(t, "feeding", len(feeding), 2)
	is(t, "AP this turn and next", [2]int{s.getReady(feeding[0]), s.getReady(feeding[0])}, [2]int{0, 4})
}

func TestB4TheDeadRiseWithArmorAndWithoutWeapons(t *testing.T) {
	s := set(t, Shambler, "1#2").dice("rising", 3)
	f := s.Figures[1]
	f.Armor = 2
	s.kill(f, nil)
	for turnsLater := range 4 {
		is(t, fmt.Sprint("risen before the end of turn +", turnsLater), len(s.Zombies), 0)
		s.compulsory()
	}
	is(t, "where", s.Zombies[0].At, f.At)
	is(t, "armor", s.Zombies[0].Armor, 2)
	is(t, "left behind", s.Loot[0].Arms, Arms{Weapon: Pistol, Rounds: 10})
}

func TestB5Bites(t *testing.T) {
	for _, c := range []struct {
		short, d8 int
		infected  bool
	}{{1, 7, true}, {2, 8, true}, {1, 6, false}, {3, 8, false}} {
		s := set(t, Shambler, "1Z").dice("attack", 6, 6).dice("defense", 1, 1).dice("wound", 5, profiles[Average].toughness-5-c.short).dice("bite", c.d8)
		s.zombiesAct()
		is(t, fmt.Sprint(c), s.first().Infected, c.infected)
	}
	s := set(t, Shambler, "1.2").dice("turning", 5, 6)
	is(t, "a healthy comrade can be shot", s.offers("shoot:f1:f2"), false)
	s.Figures[1].Infected = true
	is(t, "a bitten one can", s.offers("shoot:f1:f2"), true)
	for want := range 2 {
		s.compulsory()
		is(t, "turned", len(s.Zombies), want)
	}
}

func TestB6TenToOneAndThirtyToFortyAtOnce(t *testing.T) {
	for _, id := range SetPieces {
		g := begun(t, id, "b6")
		is(t, id+" has 30 to 40", len(g.Zombies) >= 30 && len(g.Zombies) <= 40, true)
		is(t, id+" in all", g.Risen+g.Reserve, 10*len(g.Figures))
		is(t, id+" is scattered anew", g.Zombies[len(g.Zombies)-1].At == begun(t, id, "other").Zombies[len(g.Zombies)-1].At, false)
	}
	s := set(t, Shambler, "1#.......").dice("arrivals", 6)
	s.Reserve = 2
	s.reinforce()
	is(t, "arrivals from the edge", [2]int{len(s.Zombies), s.Reserve}, [2]int{2, 0})
}
