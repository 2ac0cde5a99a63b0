//go:build long

package dayone_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/sim"
)

// What a player might want from the rest of a site.
var goals = []string{"reach the objective", "reach it this hour", "reach it unhurt", "reach it and meet nobody else", "save a stranger", "stay unhurt"}

// A quick look picks out a likely winner, which must then win again on many fresh dice.
const (
	quickLook = 100
	longLook  = 1500
)

// An option is alive if, in a position that bots really reach, it serves some goal better than
// every other option by over three standard errors, with the careful bot finishing the site.
func TestLongNoOptionAtASiteIsDead(t *testing.T) {
	t.Parallel()
	unproven := []string{"push", "run", "brace", "talk", "go-round", "warn", "shoot", "rescue", "slip", "leave"}
	tried, shelf := map[string]bool{}, plainObstacles(t)
	for run := 1; run <= 2000 && len(unproven) > 0; run++ {
		setup, err := sim.Trial{Policy: sim.Careful, Seed: "options"}.Setup(run)
		must(t, err)
		if run%2 == 0 { // or it would be a long wait for someone who can shoot
			a := &setup.Answers
			a.Carried, a.Rounds, a.HasFired, a.Knows = []dayone.Weapon{"rifle"}, 20, true, []dayone.Skill{"long-guns"}
		}
		game, _, err := dayone.NewWith(shelf, setup.Answers, setup.Seed)
		must(t, err)
		for !game.Over() {
			open := game.Prompt(rules.Owner).Open()
			// Each kind of position is tried once, so that the rare ones get their turn.
			menu := fmt.Sprint(names(open), game.Approach.Crowd.Count/4, game.Approach.Dead.Count/2, game.Reaction)
			wanted := func(name string) bool { return slices.Contains(unproven, name) }
			if !tried[menu] && slices.ContainsFunc(names(open), wanted) {
				tried[menu] = true
				if slices.ContainsFunc(winners(t, shelf, game, setup.Seed, quickLook, 1), wanted) {
					for goal, name := range winners(t, shelf, game, setup.Seed, longLook, 3) {
						if wanted(name) {
							t.Logf("%s is best to %s (run %d, among %v)", name, goals[goal], run, names(open))
							unproven = slices.DeleteFunc(unproven, func(n string) bool { return n == name })
						}
					}
				}
			}
			choice, err := sim.Decide(game, setup.Bot)
			must(t, err)
			_, err = game.Choose(rules.Owner, choice.ID)
			must(t, err)
		}
	}
	if len(unproven) > 0 {
		t.Errorf("never the best: %v", unproven)
	}
}

// plainObstacles returns only the obstacles that fit anywhere, whose options are named for their plans.
func plainObstacles(t *testing.T) *scene.Shelf {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range []string{"in-the-way.txt", "the-dead.txt", "seized.txt", "beaten-back.txt"} {
		text, err := os.ReadFile("../storylines/dayone/obstacles/" + name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: text}
	}
	shelf, err := scene.Read(files)
	must(t, err)
	return shelf
}

func names(open []rules.Choice) []string {
	var list []string
	for _, choice := range open {
		if obstacle, name, _ := strings.Cut(string(choice.ID), ":"); slices.Contains([]string{"approach", "the-dead", "seized"}, obstacle) {
			list = append(list, name)
		}
	}
	return list
}

// winners names, for each goal, the option that leads by so many standard errors, or nothing.
func winners(t *testing.T, shelf *scene.Shelf, game *dayone.Game, seed dice.Seed, rollouts int, lead float64) []string {
	t.Helper()
	open := game.Prompt(rules.Owner).Open()
	saved, err := game.Save()
	must(t, err)
	rates := make([][]float64, len(open))
	for i, choice := range open {
		rates[i] = make([]float64, len(goals))
		for n := range rollouts {
			reseeded, err := dayone.LoadWith(shelf, saved)
			must(t, err)
			reseeded.Reseed(seed.Derive(fmt.Sprint(choice.ID, rollouts, n)))
			for goal, met := range finishSite(t, reseeded, choice.ID) {
				if met {
					rates[i][goal] += 1 / float64(rollouts)
				}
			}
		}
	}
	best := make([]string, len(goals))
	for goal := range goals {
		for i, name := range names(open) {
			beaten := 0
			for j := range open {
				p, q := rates[i][goal], rates[j][goal]
				if p-q > lead*math.Sqrt(max(p*(1-p)+q*(1-q), 0.01)/float64(rollouts)) {
					beaten++
				}
			}
			if beaten == len(open)-1 {
				best[goal] = name
			}
		}
	}
	return best
}

func finishSite(t *testing.T, game *dayone.Game, choice rules.ChoiceID) []bool {
	t.Helper()
	bot, err := sim.NewBot(sim.Careful, dice.Seed{})
	must(t, err)
	clock, wounds, friendlies, kinds := game.Clock, game.Wounds, len(game.Friendlies), []string{}
	for {
		events, err := game.Choose(rules.Owner, choice)
		must(t, err)
		for _, event := range events {
			kinds = append(kinds, event.Kind, event.Topic())
		}
		if game.Approach.Paces == 0 {
			break
		}
		next, err := sim.Decide(game, bot)
		must(t, err)
		choice = next.ID
	}
	reached := slices.Contains(kinds, "objective")
	unhurt := game.Wounds == wounds && !slices.Contains(kinds, "crowd/out")
	return []bool{
		reached, reached && game.Clock == clock, reached && unhurt,
		reached && !slices.Contains(kinds, "contact"), len(game.Friendlies) > friendlies, unhurt,
	}
}
