package campaign

import (
	"fmt"
	"strings"
	"testing"

	"dayone/rules/scene"
)

// The group has nothing to pay with here, so that only the options which are always open count.
func TestEveryMoveAwayFromAFightLeavesAChoice(t *testing.T) {
	moves := 0
	for _, s := range blankCamp().storylines().All() {
		for _, played := range s.Scenes {
			if !isADirectorsMove(played) {
				continue
			}
			moves++
			tb := sit(t, Story).inTown("wardens", "altos")
			tb.Vehicle = Vehicle{Kind: "pickup"}
			tb.ally("man-1", rest)
			cue := scene.Cue{Storyline: s.ID, Scene: played.Name, Cast: aboutSomeone("man-1")}
			tb.do(act(func(g *Game) { g.play(cue) }), explore{})
			if len(tb.offered()) < 2 || tb.saw("home") || tb.saw("prize/warehouse") && s.ID != "only-way" {
				t.Errorf("%s put no choice of its own, and went on to %v", played.Key(), tb.offered())
			}
		}
	}
	if moves < 40 {
		t.Errorf("only %d moves were looked at", moves)
	}
}

func TestCheckRefusesAMoveThatCanEndWithNoChoice(t *testing.T) {
	const stay, run, pay = "* stay: Stay\nYou stay.\n", "* run: Run\nYou run.\n", "* pay: Pay\n~ costs supplies 1\nYou pay.\n"
	for _, c := range []struct {
		moment, body string
		refused      bool
	}{
		{"out", "Rain.\n", true},
		{"road", "Rain.\n", true},
		{"haven", "Rain.\n", true},
		{"fight", "Rain.\n", false},
		{"out", "Rain.\n" + stay, true},
		{"out", "Rain.\n" + stay + pay, true},
		{"out", "Rain.\n" + stay + "* run if light: Run\nYou run.\n", true},
		{"out", "Rain.\n" + stay + run, false},
		{"out", "~ dead 2\nRain.\n", false},
		{"out", "~ dead 2 if light\nRain.\n", true},
		{"out", "Rain.\n-> hail\n=== hail\nHail.\n" + stay + run, false},
		{"out", "Rain.\n-> hail if light\n=== hail\nHail.\n" + stay + run, true},
	} {
		tb := sit(t, Story).given("storyline rain\nmode campaign\nbegins at " + c.moment + "\nmove hamper\nforce quiet\n=== rain\n" + c.body)
		problems := fmt.Sprint(CheckStorylines(tb.shelf))
		if c.refused && !strings.Contains(problems, "must end in a choice") || !c.refused && problems != "[]" {
			t.Errorf("at %s, %q gave %s", c.moment, c.body, problems)
		}
	}
}

func TestTheDirectorHasThreeSituationsForEachMove(t *testing.T) {
	situations := map[string]int{}
	for _, s := range blankCamp().storylines().All() {
		situations[s.Word(moveTrait)]++
	}
	for _, kind := range directorMoves {
		if situations[kind] < 3 {
			t.Errorf("%s has %d", kind, situations[kind])
		}
	}
}

func TestMakingDoSavesTheTrip(t *testing.T) {
	want(t, "waiting", sit(t, Story).playing("need-hinges").choose("way:need-hinges-wait").needs(hinges), true)
	want(t, "making do", sit(t, Story).playing("need-hinges").choose("way:need-hinges-wrench").needs(hinges), false)
}
