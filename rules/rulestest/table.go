package rulestest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// A table is one generated game, with a bot that plays every seat.
type table struct {
	mode Mode
	// number is the game's place in the sample. The same number always gives the same table.
	number int
	game   rules.Game
	seed   dice.Seed
	bot    sim.Bot
	// interruptions decides when a seat moves out of turn.
	interruptions *rand.Rand
}

// A move is a choice, and the seat that makes it.
type move struct {
	seat   rules.Seat
	choice rules.Choice
}

func (m move) String() string { return fmt.Sprintf("%s by seat %d", m.choice.ID, m.seat) }

const (
	// mostMoves is more than any game takes, unless it is going in circles.
	mostMoves = 100_000
	// interruptEvery is about how many pauses pass between chances to move out of turn.
	interruptEvery = 20
)

func (m Mode) sit(number int) (table, error) {
	root := dice.NewSeed(fmt.Sprint("rulestest/", number))
	guide, err := sim.NewBot(sim.Careful, root.Derive("guide"))
	if err != nil {
		return table{}, err
	}
	t := table{
		mode:          m,
		number:        number,
		seed:          root.Derive("dice"),
		bot:           sim.Wanderer(guide, root.Derive("bot")),
		interruptions: root.Derive("interruptions").Rand(),
	}
	t.game, err = m.New(root.Derive("set-up").Rand(), t.seed)
	return t, err
}

// decide picks the next move without making it. It is usually the move of the seat that the game is waiting for.
func (t table) decide() (move, error) {
	acting := t.mode.acting(t.game)
	open := t.game.Prompt(acting).Open()
	if len(open) == 0 {
		return move{}, fmt.Errorf("the game is not over, and offers no choice to seat %d", acting)
	}
	if interruption, ok := t.interrupt(acting); ok {
		return interruption, nil
	}
	id := t.bot.Pick(t.game.View(acting), open)
	for _, choice := range open {
		if choice.ID == id {
			return move{acting, choice}, nil
		}
	}
	return move{}, fmt.Errorf("the bot picked %q for seat %d: %w", id, acting, rules.ErrNotOffered)
}

// interrupt now and then picks a move that another seat may make out of turn, such as sitting down.
func (t table) interrupt(acting rules.Seat) (move, bool) {
	if t.interruptions.IntN(interruptEvery) > 0 {
		return move{}, false
	}
	seats := t.mode.seats()
	seat := seats[t.interruptions.IntN(len(seats))]
	if seat == acting {
		return move{}, false
	}
	open := t.game.Prompt(seat).Open()
	if len(open) == 0 {
		return move{}, false
	}
	return move{seat, open[t.interruptions.IntN(len(open))]}, true
}

// eachMove decides on moves until the game is over. It hands each one to take, which must make it.
func (t table) eachMove(take func(next move) error) error {
	for range mostMoves {
		if t.game.Over() {
			return nil
		}
		next, err := t.decide()
		if err != nil {
			return err
		}
		if err := take(next); err != nil {
			return fmt.Errorf("at %s: %w", next, err)
		}
	}
	return errors.New("the game did not end")
}

// play plays to the end, and hands each move and its events to watch.
func (t table) play(watch func(made move, events []rules.Event) error) error {
	return t.eachMove(func(next move) error {
		events, err := t.game.Choose(next.seat, next.choice.ID)
		if err != nil {
			return err
		}
		return watch(next, events)
	})
}

// eachGame checks the games whose numbers run from first up to, but not including, end.
func (m Mode) eachGame(first, end int, check func(t table) error) error {
	for number := first; number < end; number++ {
		t, err := m.sit(number)
		if err == nil {
			err = check(t)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
	}
	return nil
}

// eachPause hands over the game's save, and the move about to be made, at every question.
// It makes the move afterward, unless the check has made it.
func (m Mode) eachPause(games int, check func(t table, saved []byte, next move) error) error {
	return m.eachGame(0, games, func(t table) error {
		return t.eachMove(func(next move) error {
			saved, err := t.game.Save()
			if err != nil {
				return err
			}
			if err := check(t, saved, next); err != nil {
				return err
			}
			now, err := t.game.Save()
			if err == nil && bytes.Equal(now, saved) {
				_, err = t.game.Choose(next.seat, next.choice.ID)
			}
			return err
		})
	})
}
