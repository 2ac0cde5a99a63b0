package dayone_test

import (
	"fmt"
	"log"
	"reflect"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
)

// A day is a loop: read the prompt, and take one of its open choices.
func Example() {
	answers := dayone.DefaultAnswers()
	answers.Partner = "work"
	game, events, err := dayone.New(answers, dice.NewSeed("example"))
	if err != nil {
		log.Fatal(err)
	}

	whim := dice.NewSeed("player").Rand()
	for !game.Over() {
		open := game.Prompt(rules.Owner).Open()
		events, err = game.Choose(rules.Owner, open[whim.IntN(len(open))].ID)
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("last event:", events[len(events)-1].Kind)
	// Output: last event: end
}

// A game can be saved at any question, and asks the same one when it is loaded.
func ExampleLoad() {
	game, _, err := dayone.New(dayone.DefaultAnswers(), dice.NewSeed("example"))
	if err != nil {
		log.Fatal(err)
	}
	saved, err := game.Save()
	if err != nil {
		log.Fatal(err)
	}
	loaded, err := dayone.Load(saved)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reflect.DeepEqual(loaded.Prompt(rules.Owner), game.Prompt(rules.Owner)))
	// Output: true
}

func ExampleAnswers_Check() {
	answers := dayone.DefaultAnswers()
	answers.Job, answers.Start = "none", "work"
	fmt.Println(answers.Check())
	// Output: start: someone with no job cannot start at work
}
