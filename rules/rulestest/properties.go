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
)

func gamesEnd(m Mode, games int) error {
	return m.eachGame(0, games, func(t table) error {
		var last rules.Event
		err := t.play(func(_ move, events []rules.Event) error {
			if len(events) == 0 {
				return errors.New("nothing happened")
			}
			last = events[len(events)-1]
			return nil
		})
		if err != nil {
			return err
		}
		if last.Kind != "end" {
			return fmt.Errorf("the game stopped on %s", last.Topic())
		}
		for _, seat := range m.seats() {
			if len(t.game.Prompt(seat).Choices) > 0 {
				return fmt.Errorf("the game is over, and goes on offering choices to seat %d", seat)
			}
		}
		return nil
	})
}

const (
	// mostTried is how many of a seat's choices are tried at one pause. That is all of them, except on a board.
	mostTried = 24
	// noSuchSeat is a seat that no game has.
	noSuchSeat rules.Seat = 99
)

// sample draws up to so many items from a list.
func sample[T any](r *rand.Rand, list []T, most int) []T {
	var some []T
	for _, i := range r.Perm(len(list))[:min(len(list), most)] {
		some = append(some, list[i])
	}
	return some
}

func onlyOfferedChoicesWork(m Mode, games int) error {
	var everOffered []rules.ChoiceID
	r := dice.NewSeed("sample").Rand()
	return m.eachPause(games, func(t table, saved []byte, _ move) error {
		// Every seat tries what is on offer now to any seat, and some of what was on offer before.
		tried := append(sample(r, everOffered, 3*mostTried), "", "no-such-choice")
		open := map[rules.Seat][]rules.Choice{}
		for _, seat := range m.seats() {
			prompt := t.game.Prompt(seat)
			open[seat] = prompt.Open()
			if err := m.choicesWork(r, saved, seat, open[seat]); err != nil {
				return err
			}
			for _, choice := range sample(r, prompt.Choices, mostTried) {
				tried = append(tried, choice.ID)
				if !slices.Contains(everOffered, choice.ID) {
					everOffered = append(everOffered, choice.ID)
				}
			}
		}
		for _, seat := range append(m.seats(), noSuchSeat) {
			if err := othersAreRefused(t.game, seat, open[seat], tried); err != nil {
				return err
			}
		}
		after, err := t.game.Save()
		if err == nil && !bytes.Equal(after, saved) {
			return errors.New("a refused choice changed the game")
		}
		return err
	})
}

// choicesWork checks that a seat's open choices are distinct, and takes some of them in copies of the game.
func (m Mode) choicesWork(r *rand.Rand, saved []byte, seat rules.Seat, open []rules.Choice) error {
	seen := map[rules.ChoiceID]bool{}
	for _, choice := range open {
		if seen[choice.ID] {
			return fmt.Errorf("%s is offered twice to seat %d", choice.ID, seat)
		}
		seen[choice.ID] = true
	}
	for _, choice := range sample(r, open, mostTried) {
		twin, err := m.Load(saved)
		if err != nil {
			return err
		}
		events, err := twin.Choose(seat, choice.ID)
		if err != nil || len(events) == 0 {
			return errors.Join(fmt.Errorf("%s is offered to seat %d, and does nothing", choice.ID, seat), err)
		}
	}
	return nil
}

// othersAreRefused checks that a seat is refused each tried choice that is not open to it.
func othersAreRefused(game rules.Game, seat rules.Seat, open []rules.Choice, tried []rules.ChoiceID) error {
	for _, id := range tried {
		if slices.ContainsFunc(open, func(c rules.Choice) bool { return c.ID == id }) {
			continue
		}
		if _, err := game.Choose(seat, id); !errors.Is(err, rules.ErrNotOffered) {
			return fmt.Errorf("seat %d was allowed %q", seat, id)
		}
	}
	return nil
}

func savingChangesNothing(m Mode, games int) error {
	return m.eachPause(games, func(t table, saved []byte, next move) error {
		twin, err := m.Load(saved)
		if err != nil {
			return err
		}
		for _, seat := range m.seats() {
			if !reflect.DeepEqual(twin.Prompt(seat), t.game.Prompt(seat)) {
				return fmt.Errorf("the loaded game offers something else to seat %d", seat)
			}
		}
		return sameTurn(t.game, twin, next)
	})
}

func factsOnDemandAgree(m Mode, games int) error {
	return m.eachGame(0, games, func(t table) error {
		return t.play(func(move, []rules.Event) error {
			view, isLarge := t.game.View(rules.Owner).(rules.LargeView)
			if !isLarge {
				return nil
			}
			all, onDemand := view.Facts(), view.FactsOnDemand()
			for name := range all.Names {
				if got, want := onDemand.Get(name), all.Get(name); !reflect.DeepEqual(got, want) {
					return fmt.Errorf("%s is %v on demand, and %v among all the facts", name, got, want)
				}
			}
			return nil
		})
	})
}

// playIsPossible keeps the importer from refusing an honest save.
func playIsPossible(m Mode, games int) error {
	return m.eachGame(0, games, func(t table) error {
		if err := t.game.Check(); err != nil {
			return err
		}
		return t.play(func(move, []rules.Event) error { return t.game.Check() })
	})
}

func playRepeats(m Mode, games int) error {
	return m.eachGame(0, games, func(t table) error {
		twin, err := m.sit(t.number)
		if err != nil {
			return err
		}
		return t.eachMove(func(next move) error { return sameTurn(t.game, twin.game, next) })
	})
}

// sameTurn makes one move in two games, which must agree on the events and on where they leave things.
func sameTurn(a, b rules.Game, next move) error {
	var told [2][]byte
	for i, game := range []rules.Game{a, b} {
		events, chooseErr := game.Choose(next.seat, next.choice.ID)
		encoded, encodeErr := json.Marshal(events)
		saved, saveErr := game.Save()
		if err := errors.Join(chooseErr, encodeErr, saveErr); err != nil {
			return err
		}
		told[i] = append(encoded, saved...)
	}
	if !bytes.Equal(told[0], told[1]) {
		return fmt.Errorf("it went two ways:\n%s\n%s", told[0], told[1])
	}
	return nil
}

// nothingLeaks swaps the seed under a paused game. Anything shown that changed would have been a peek at the future.
func nothingLeaks(m Mode, games int) error {
	return m.eachPause(games, func(t table, saved []byte, next move) error {
		twin, err := m.Load(saved)
		if err != nil {
			return err
		}
		twin.Reseed(t.seed.Derive("other"))
		reseeded, err := twin.Save()
		if err != nil {
			return err
		}
		if twin.Seed() == t.seed || bytes.Contains(reseeded, secret(t.seed)) {
			return errors.New("the old seed outlived Reseed")
		}
		if !bytes.Equal(m.shown(twin), m.shown(t.game)) {
			return errors.New("a view or a prompt depends on the seed")
		}
		events, chooseErr := t.game.Choose(next.seat, next.choice.ID)
		encoded, encodeErr := json.Marshal(events)
		if bytes.Contains(append(encoded, m.shown(t.game)...), secret(t.seed)) {
			return errors.New("the seed is on show")
		}
		return errors.Join(chooseErr, encodeErr)
	})
}

func secret(seed dice.Seed) []byte {
	text, _ := seed.MarshalText()
	return text
}

// shown returns every seat's view and prompt as text.
func (m Mode) shown(game rules.Game) []byte {
	var text []byte
	for _, seat := range m.seats() {
		view, _ := json.Marshal(game.View(seat))
		text = fmt.Appendf(text, "%s%+v", view, game.Prompt(seat))
	}
	return text
}
