package sim

import (
	"errors"
	"fmt"

	"dayone/rules"
)

// No game asks this many questions unless it is going in circles.
const maxDecisions = 20_000

// Play has the bot take the owner's seat until the game is over, and hands
// each choice and its events to watch.
func Play(game rules.Game, bot Bot, watch func(rules.Choice, []rules.Event)) error {
	var last rules.ChoiceID
	for range maxDecisions {
		if game.Over() {
			return nil
		}
		choice, err := Decide(game, bot)
		if err != nil {
			return err
		}
		events, err := game.Choose(rules.Owner, choice.ID)
		if err != nil {
			return fmt.Errorf("choosing %s: %w", choice.ID, err)
		}
		watch(choice, events)
		last = choice.ID
	}
	return fmt.Errorf("the game did not end in %d decisions, of which the last was %s", maxDecisions, last)
}

// Decide asks the bot for the owner's next choice, without taking it.
func Decide(game rules.Game, bot Bot) (rules.Choice, error) {
	open := game.Prompt(rules.Owner).Open()
	if len(open) == 0 {
		return rules.Choice{}, errors.New("the game is not over, and offers no choice")
	}
	id := bot.Pick(game.View(rules.Owner), open)
	for _, choice := range open {
		if choice.ID == id {
			return choice, nil
		}
	}
	return rules.Choice{}, fmt.Errorf("the bot picked %q: %w", id, rules.ErrNotOffered)
}
