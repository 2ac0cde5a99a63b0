package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dice"
	"dayone/rules/rulestest"
	"dayone/rules/sim"
)

func TestTheSuiteOfEveryMode(t *testing.T) {
	for _, set := range []campaign.RuleSet{campaign.Classic, campaign.Story} {
		t.Run(string(set), func(t *testing.T) {
			rulestest.Run(t, rulestest.Mode{
				New: func(r *rand.Rand, seed dice.Seed) (rules.Game, error) {
					setup, err := sim.Trial{Policy: sim.Careful, Seed: fmt.Sprint(r.Int()), Campaign: set, Afresh: r.IntN(4) == 0, FirstDay: sim.Random}.Setup(1)
					if err != nil {
						return nil, err
					}
					game, _, err := campaign.New(set, setup.Legacy, seed)
					return game, err
				},
				Load:   func(saved []byte) (rules.Game, error) { return campaign.Load(saved) },
				Longer: 4,
			})
		})
	}
}

// Each move is given to a survivor who otherwise makes the same choices with the same dice, until something comes out differently.
func TestEveryArchetypeAndAdvancedMoveChangesTheGame(t *testing.T) {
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
