package sim

import (
	"slices"
	"testing"

	"dayone/rules/board"
)

func onTheBoard(t *testing.T, id string, policy Policy, runs int) Summary {
	t.Helper()
	scenario, err := board.Builtin(id)
	if err != nil {
		t.Fatal(err)
	}
	summary, err := Trial{Policy: policy, Runs: runs, Seed: "targets", Scenario: scenario}.Summarize(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// These few runs catch a rule change that upsets a scenario. The figures in docs/balance.md come from many more.
func TestTheBoardsTargetsHold(t *testing.T) {
	const runs, atRandom, races = 40, 5, 150
	for _, id := range board.SetPieces {
		careful := onTheBoard(t, id, Careful, runs)
		hold(t, []target{
			{id + ", won with care", float64(careful.Endings["won"]) / runs, 0.35, 0.70},
			{id + ", most clicks", float64(careful.Board.Clicks.Max), 10, 120},
			{id + ", won at random", float64(onTheBoard(t, id, Random, atRandom).Endings["won"]) / atRandom, 0, 0.09},
		})
	}
	race := onTheBoard(t, board.RaceID, Careful, races).Board
	hold(t, []target{
		{"races that someone flew out of", float64(race.FlewOut) / races, 0.70, 1},
		{"the best start's share of the wins", float64(slices.Max(race.WinsByStart)) / float64(race.FlewOut), 0.25, 0.33},
	})
}
