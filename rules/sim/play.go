package sim

import (
	"errors"
	"fmt"

	"dayone/rules"
	"dayone/rules/campaign"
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
	view := game.View(rules.Owner)
	// A planner takes the board's own advice, so the hundreds of other choices need not be worked out.
	if _, plans := bot.(planner); plans && campaign.BoardIn(view) != nil {
		b := campaign.BoardIn(view)
		if choice, offered := b.Choice(rules.Owner, b.Advise()); offered {
			return choice, nil
		}
	}
	open := game.Prompt(rules.Owner).Open()
	if len(open) == 0 {
		return rules.Choice{}, errors.New("the game is not over, and offers no choice")
	}
	id := bot.Pick(view, open)
	for _, choice := range open {
		if choice.ID == id {
			return choice, nil
		}
	}
	return rules.Choice{}, fmt.Errorf("the bot picked %q: %w", id, rules.ErrNotOffered)
}
