package sim_test

import (
	"context"
	"fmt"
	"log"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// A trial plays many games, each with a different survivor, and counts how they end.
func ExampleTrial_Summarize() {
	trial := sim.Trial{Policy: sim.Careful, Runs: 50, Seed: "example"}
	summary, err := trial.Summarize(context.Background(), func() {})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("runs:", summary.Runs)
	fmt.Println("most survive:", summary.Endings["dead"] < summary.Runs/2)
	// Output:
	// runs: 50
	// most survive: true
}

// A bot plays one game to its end.
func ExamplePlay() {
	game, _, err := dayone.New(dayone.DefaultAnswers(), dice.NewSeed("dice"))
	if err != nil {
		log.Fatal(err)
	}
	bot, err := sim.NewBot(sim.Reckless, dice.NewSeed("bot"))
	if err != nil {
		log.Fatal(err)
	}

	var last rules.Event
	err = sim.Play(game, bot, func(_ rules.Choice, events []rules.Event) {
		last = events[len(events)-1]
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("last event:", last.Kind)
	// Output: last event: end
}
