//go:build long

package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/rulestest"
	"dayone/rules/sim"
)

func TestLongSuiteOfEveryMode(t *testing.T) {
	t.Parallel()
	for _, set := range []campaign.RuleSet{campaign.Classic, campaign.Story} {
		t.Run(string(set), func(t *testing.T) { rulestest.Run(t, anyCampaign(set)) })
	}
}

// Each move is given to a survivor who otherwise makes the same choices with the same dice, until something comes out differently.
func TestLongEveryArchetypeAndAdvancedMoveChangesTheGame(t *testing.T) {
	t.Parallel()
	for _, move := range campaign.AllMoves() {
		const mostGames = 400
		game := 1
		for game <= mostGames && slices.Equal(playWith(t, game, ""), playWith(t, game, move)) {
			game++
		}
		if game > mostGames {
			t.Errorf("%s changed nothing in %d games", move, mostGames)
		}
	}
}

func playWith(t *testing.T, number int, move campaign.Move) (seen []string) {
	t.Helper()
	setup, err := sim.Trial{Policy: sim.Careful, Seed: "moves", Campaign: campaign.Story, Length: campaign.Apocalypse}.Setup(number)
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := campaign.New(campaign.Story, setup.Legacy, setup.Seed)
	if err == nil {
		err = sim.Play(game, sim.Wanderer(setup.Bot, setup.Seed), func(choice rules.Choice, _ []rules.Event) {
			game.Moves, game.XP = []campaign.Move{move}, 0
			seen = append(seen, fmt.Sprint(choice.ID, choice.Odds, game.Stock, game.Today.Haul, game.People))
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return seen
}
