package rulestest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

func gamesEnd(m Mode, games int) error {
	return m.eachGame(games, func(t table, _ int) error {
		var last rules.Event
		err := sim.Play(t.game, t.bot, func(_ rules.Choice, events []rules.Event) { last = events[len(events)-1] })
		if err == nil && (last.Kind != "end" || len(t.game.Prompt(rules.Owner).Choices) > 0) {
			return fmt.Errorf("the game stopped on %s, or went on offering choices", last.Topic())
		}
		return err
	})
}

// mostTried is every choice of a pause, except on a board.
const mostTried = 24

func sample[T any](r *rand.Rand, list []T, most int) (some []T) {
	for _, i := range r.Perm(len(list))[:min(len(list), most)] {
		some = append(some, list[i])
	}
	return some
}

func onlyOfferedChoicesWork(m Mode, games int) error {
	var everOffered []rules.ChoiceID
	r := dice.NewSeed("sample").Rand()
	return m.eachPause(games, func(t table, saved []byte, _ rules.ChoiceID) error {
		prompt := t.game.Prompt(rules.Owner)
		var open []rules.ChoiceID
		for _, choice := range prompt.Open() {
			if slices.Contains(open, choice.ID) {
				return fmt.Errorf("%s is offered twice", choice.ID)
			}
			open = append(open, choice.ID)
		}
		for _, choice := range sample(r, prompt.Open(), mostTried) {
			twin, err := m.Load(saved)
			if err != nil {
				return err
			}
			if events, err := twin.Choose(rules.Owner, choice.ID); err != nil || len(events) == 0 {
				return errors.Join(fmt.Errorf("%s is offered, and does nothing", choice.ID), err)
			}
		}
		for _, choice := range sample(r, prompt.Choices, mostTried) {
			if !slices.Contains(everOffered, choice.ID) {
				everOffered = append(everOffered, choice.ID)
			}
		}
		for _, id := range append(sample(r, everOffered, 4*mostTried), "", "no-such-choice") {
			seat := rules.Owner
			if slices.Contains(open, id) {
				seat = 99
			}
			if _, err := t.game.Choose(seat, id); !errors.Is(err, rules.ErrNotOffered) {
				return fmt.Errorf("seat %d was allowed %q", seat, id)
			}
		}
		if after, err := t.game.Save(); err != nil || !bytes.Equal(after, saved) {
			return errors.Join(errors.New("a refused choice changed the game"), err)
		}
		return nil
	})
}

func savingChangesNothing(m Mode, games int) error {
	return m.eachPause(games, func(t table, saved []byte, next rules.ChoiceID) error {
		twin, err := m.Load(saved)
		if err != nil {
			return err
		}
		if !reflect.DeepEqual(twin.Prompt(rules.Owner), t.game.Prompt(rules.Owner)) {
			return errors.New("the loaded game offers something else")
		}
		return sameTurn(t.game, twin, next)
	})
}

// playIsPossible keeps the importer from refusing an honest save.
func playIsPossible(m Mode, games int) error {
	return m.eachGame(games, func(t table, _ int) error {
		problem := t.game.Check()
		err := sim.Play(t.game, t.bot, func(choice rules.Choice, _ []rules.Event) {
			if err := t.game.Check(); err != nil && problem == nil {
				problem = fmt.Errorf("after %s: %w", choice.ID, err)
			}
		})
		return errors.Join(problem, err)
	})
}

func playRepeats(m Mode, games int) error {
	return m.eachGame(games, func(t table, number int) error {
		twin, err := m.sit(number)
		for err == nil && !t.game.Over() {
			var next rules.Choice
			if next, err = sim.Decide(t.game, t.bot); err == nil {
				err = sameTurn(t.game, twin.game, next.ID)
			}
		}
		return err
	})
}

// sameTurn plays one choice in two games, which must agree on the events and on where they leave things.
func sameTurn(a, b rules.Game, id rules.ChoiceID) error {
	var told [2][]byte
	for i, game := range []rules.Game{a, b} {
		events, chooseErr := game.Choose(rules.Owner, id)
		encoded, encodeErr := json.Marshal(events)
		saved, saveErr := game.Save()
		if err := errors.Join(chooseErr, encodeErr, saveErr); err != nil {
			return err
		}
		told[i] = append(encoded, saved...)
	}
	if !bytes.Equal(told[0], told[1]) {
		return fmt.Errorf("%s went two ways:\n%s\n%s", id, told[0], told[1])
	}
	return nil
}

// nothingLeaks swaps the seed under a paused game. Anything shown that changed would have been a peek at the future.
func nothingLeaks(m Mode, games int) error {
	return m.eachPause(games, func(t table, saved []byte, next rules.ChoiceID) error {
		twin, err := m.Load(saved)
		if err != nil {
			return err
		}
		twin.Reseed(t.seed.Derive("other"))
		if now, _ := twin.Save(); twin.Seed() == t.seed || bytes.Contains(now, secret(t.seed)) {
			return errors.New("the old seed outlived Reseed")
		}
		if !bytes.Equal(shown(twin), shown(t.game)) {
			return errors.New("the view or the prompt depends on the seed")
		}
		events, err := t.game.Choose(rules.Owner, next)
		encoded, _ := json.Marshal(events)
		if bytes.Contains(append(encoded, shown(t.game)...), secret(t.seed)) {
			return errors.New("the seed is on show")
		}
		return err
	})
}

func secret(seed dice.Seed) []byte {
	text, _ := seed.MarshalText()
	return text
}

func shown(game rules.Game) []byte {
	view, _ := json.Marshal(game.View(rules.Owner))
	return fmt.Appendf(view, "%+v", game.Prompt(rules.Owner))
}
