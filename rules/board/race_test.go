package board

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/dice"
)

func TestB15ToB17SettingOutTheRace(t *testing.T) {
	race, _ := Builtin(RaceID)
	for i := range 40 {
		g, _ := New(race, dice.NewSeed(fmt.Sprint(i)))
		g.Racing = 4 + i%2
		g.cup.Script("rounds", 10, 7)
		g.lineUp()
		is(t, "the dead", g.Kind, Walker)
		is(t, "cards", len(g.Race.Cards), 8*g.Racing)
		is(t, "2d10 rounds", g.first().Rounds, 17)
		toPad := g.distancesTo(g.Pad())
		for team := range g.Racing {
			squad, arms, veterans := g.Squad(team), map[Weapon]int{}, 0
			is(t, "figures", len(squad), 3)
			is(t, "on the edge, as far as the rest, with a way there", g.onEdge(squad[0].At) && squad[0].At.Distance(g.Pad()) == 34 && toPad.has(squad[0].At), true)
			for _, f := range squad {
				arms[f.Weapon]++
				veterans += one(f.Quality == Veteran)
				is(t, "two alike", arms[f.Weapon] > 1 && f.Weapon != Pistol, false)
			}
			is(t, "veterans", veterans, 1)
		}
	}
	is(t, "the deck", len(deck), 52)
}

func TestB15TheHelicopterLeavesAtTheLimit(t *testing.T) {
	s := set(t, Walker, "1..H").racing(nothing)
	s.Limit = 2
	for _, want := range []Ending{"", Failed} {
		s.choose("end:wait")
		is(t, "ending", s.Ending, want)
	}
}

func TestB17ZombiesIgnoreCards(t *testing.T) {
	s := set(t, Walker, "1....Z").racing(trap, Cell{3, 0})
	s.first().Armor = 20
	z := s.Zombies[0]
	s.zombiesAct()
	is(t, "it walked over one", fmt.Sprint(z.At, s.Race.Cards), "B1 [D1]")
}

func TestB18CardsMove(t *testing.T) {
	for _, c := range []struct {
		row     string
		x, die  int
		purpose string
		want    int
	}{
		{"1#........", 4, 2, "card-stays", 4}, {"1#........", 4, 3, "card-stays", 7},
		{"1#____", 3, 3, "card-stirs", 3}, {"1#____", 3, 4, "card-stirs", 2}, {"1#____", 4, 6, "card-stirs", 4},
	} {
		s := set(t, Walker, c.row).racing(nothing, Cell{c.x, 0}).dice(c.purpose, c.die).dice("direction", 2).dice("inches", 5)
		s.moveCards()
		is(t, fmt.Sprint(c), s.Race.Cards[0].X, c.want)
	}
}

func TestB19CardsAreRevealedBySightOrByEntering(t *testing.T) {
	s := set(t, Walker, "1../___").racing(nothing, Cell{6, 0})
	s.choose("move:f1:C1")
	is(t, "indoors, seen through the door", len(s.Race.Cards), 1)
	s.choose("move:f1:E1")
	is(t, "on entering", len(s.Race.Cards), 0)

	for x, acts := range map[int]bool{6: true, 7: false} {
		s := set(t, Walker, "1+......").racing(fewZombies, Cell{x, 0}).dice("how-many", 1)
		s.first().Armor = 20
		s.choose("move:f1:B1")
		z := s.Zombies[0]
		is(t, "while the team is moving", z.At.X, x)
		s.closeTeamsTurn()
		is(t, fmt.Sprint("once it has finished, from ", x), z.At.X < x, acts)
	}
}

func TestB20TeamsActHighestFirstAndTiesRollAgain(t *testing.T) {
	s := set(t, Walker, "1").dice("order", 2, 5, 5, 6, 1, 4)
	is(t, "order", fmt.Sprint(s.rollForOrder([]int{0, 1, 2, 3})), "[3 2 1 0]")
}

// turnUp has the first figure reveal a card three squares off.
func turnUp(t *testing.T, kind cardKind, script func(stage)) stage {
	t.Helper()
	s := set(t, Walker, "1.....", "......", "......").racing(kind, Cell{3, 0})
	script(s)
	s.lookAround(s.first())
	return s
}

func TestB21AFewOrAHorde(t *testing.T) {
	is(t, "a few", len(turnUp(t, fewZombies, func(s stage) { s.dice("how-many", 6) }).Zombies), 3)
	is(t, "a horde", len(turnUp(t, horde, func(s stage) { s.dice("how-many", 6, 4) }).Zombies), 12)
}

func TestB22Refugees(t *testing.T) {
	s := turnUp(t, refugees, func(s stage) { s.dice("how-many", 5) })
	is(t, "how many", len(s.refugeesOf(0)), 2)
	is(t, "they can be shot or ordered", s.offers("shoot:f1:f2") || slices.Contains(s.Actors(0), "f2"), false)
	s.choose("move:f1:A3")
	s.closeTeamsTurn()
	for _, r := range s.refugeesOf(0) {
		is(t, "keeping up", r.At.Distance(s.first().At), 1)
	}
	s.dice("refugee", 4, 5)
	is(t, "attacked instead on 4, on 5", [2]bool{s.orARefugee(s.first(), (*Figure).Standing).Refugee, s.orARefugee(s.first(), (*Figure).Standing).Refugee}, [2]bool{false, true})
	s.Race.Drawn = nil
	s.racing(ambush, Cell{5, 0}).dice("bolting", 4, 5).lookAround(s.first())
	is(t, "who bolts, before any shot", fmt.Sprint(s.Figures[1].Is, s.Figures[2].Is, told(s.log.Events, "fired-on")), fmt.Sprint(Active, Fled, 0))
}

func TestB23Finds(t *testing.T) {
	for kind, table := range finds {
		for i, want := range table {
			is(t, fmt.Sprint(kind, i+1), turnUp(t, kind, func(s stage) { s.dice("find", i+1) }).Loot[0].Arms, want)
		}
	}
}

func TestB24ATrapIsAsStrongAsItsCard(t *testing.T) {
	for i, want := range map[int]Status{47: Active, 51: Dead} {
		s := turnUp(t, trap, func(s stage) {
			s.Race.Drawn = append(s.Race.Drawn, slices.DeleteFunc([]int{47, 48, 49, 50, 51}, func(other int) bool { return other == i })...)
			s.dice("wound", 4, 4, 4)
		})
		is(t, fmt.Sprint(deck[i]), s.first().Is, want)
	}
}

func TestB25GunmenFireAndVanish(t *testing.T) {
	for die, gunmen := range map[int]int{2: 1, 3: 2, 6: 3} {
		s := turnUp(t, ambush, func(s stage) { s.dice("gunmen", die).dice("to-hit", 1, 1, 1) })
		s.springCards()
		is(t, "shots, and figures left", [2]int{told(s.log.Events, "fired-on"), len(s.Figures)}, [2]int{gunmen, 1})
	}
}

func TestB26AStranger(t *testing.T) {
	for _, c := range []struct {
		choice  rules.ChoiceID
		purpose string
		die     int
		becomes Status
		fires   int
	}{
		{"greet:f1:f2", "greeting", 4, Active, 0}, {"greet:f1:f2", "greeting", 5, Fled, 1},
		{"shoot:f1:f2", "answer", 4, Fled, 1}, {"shoot:f1:f2", "answer", 5, Fled, 0},
	} {
		s := turnUp(t, ally, func(s stage) { s.dice(c.purpose, c.die).dice("to-hit", 1, 1).dice("rounds", 5) })
		is(t, fmt.Sprint(c), told(s.choose(c.choice), "fired-on"), c.fires)
		stranger := s.Figures[1]
		is(t, fmt.Sprint(c), stranger.Is, c.becomes)
		is(t, "armed", stranger.Weapon != "" && stranger.Rounds == 5, c.becomes == Active)
	}
}

func TestBH7TheFirstAboardGivesOutTheFourSeats(t *testing.T) {
	s := set(t, Walker, ".......", ".......", "..222..", "..1H2..", ".......").racing(nothing)
	rival := s.Figures[4]
	rival.Team = 1
	s.choose("move:f1:D4")
	is(t, "a rival may board", s.mayBoard(rival), false)
	s.choose("game:lift-off")
	for _, id := range []rules.ChoiceID{"lift:f5", "lift:f2", "lift:f3"} {
		is(t, "over too soon", s.Over(), false)
		s.choose(id)
	}
	is(t, "how it ends", fmt.Sprint(s.Ending, len(s.aboard()), rival.Is, s.Figures[3].Is), fmt.Sprint(Won, 4, Out, Active))
}

// BenchmarkTurn is the end of a player's turn, with four bot teams and forty of the dead among them.
func BenchmarkTurn(b *testing.B) {
	g := begun(b, RaceID, "benchmark", "teams:5")
	for streets := g.where(func(c Cell) bool { return g.outdoors(c) && c.Y > parkRows && c.Y < 30 }); len(g.Zombies) < 40; {
		g.raise(pick(g, "benchmark", streets), 0)
	}
	g.Order = []int{0, 1, 2, 3, 4}
	saved, _ := g.Save()
	for b.Loop() {
		g, err := Load(saved)
		if err == nil {
			_, err = g.Choose(rules.Owner, "end:wait")
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
