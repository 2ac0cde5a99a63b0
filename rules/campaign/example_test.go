package campaign_test

import (
	"fmt"
	"log"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// With no legacy, a campaign starts afresh. Here a bot plays it to the end.
func ExampleNew() {
	game, _, err := campaign.New(campaign.Classic, nil, dice.NewSeed("example"))
	if err != nil {
		log.Fatal(err)
	}
	bot, err := sim.NewBot(sim.Careful, dice.NewSeed("bot"))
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

// A finished first day leaves a legacy, from which a campaign begins.
func ExampleInherit() {
	first, _, err := dayone.New(dayone.DefaultAnswers(), dice.NewSeed("first day"))
	if err != nil {
		log.Fatal(err)
	}
	_, err = campaign.Inherit(&first.Day)
	fmt.Println("too soon:", err)

	bot, err := sim.NewBot(sim.Careful, dice.NewSeed("bot"))
	if err != nil {
		log.Fatal(err)
	}
	if err := sim.Play(first, bot, func(rules.Choice, []rules.Event) {}); err != nil {
		log.Fatal(err)
	}
	legacy, err := campaign.Inherit(&first.Day)
	if err != nil {
		log.Fatal(err)
	}
	game, _, err := campaign.New(campaign.Story, legacy, dice.NewSeed("the days after"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("remembers the ending:", game.Origin.Ending == string(first.Ending))
	// Output:
	// too soon: the first day is not over
	// remembers the ending: true
}
