package story

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/sim"
	"dayone/story/internal/narrator"
)

const (
	// turnsTried is enough to finish any first day.
	turnsTried      = 100
	boardTurnsTried = 3
	// waysTried is every choice, except on a board.
	waysTried = 20
)

// check names anything in an imported run that play could not have led to.
func (f ExportFile) check(run *Run) error {
	if err := run.Game.Check(); err != nil {
		return err
	}
	identity := run.presenter.Identify(run.view())
	if identity.Turns != f.Pages-1 {
		return fmt.Errorf("journal: it has %d pages, and the game has reached page %d", f.Pages, identity.Turns+1)
	}
	if len(run.narrator.Told) > narrator.MostRemembered {
		return errors.New("narrator: it remembers too much")
	}
	for _, words := range run.narrator.Unmet {
		if len(words) > longestTitle {
			return errors.New("narrator: its words for a stranger are too long")
		}
	}
	for _, id := range identity.Named {
		if run.Cast[id].Name == "" {
			return fmt.Errorf("cast: %s has no name", id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(f.mentioned)) {
		if run.Cast[id].Name == "" {
			return fmt.Errorf("journal: page %d: %w", f.mentioned[id], notInCast(id))
		}
	}
	// This one goes on the run's card, with its names filled in.
	if len(run.Cast.Plain(f.Last.Page.Title)) > longestTitle+maxNameBytes {
		return errors.New("journal: its last page's title is too long")
	}
	last, now := f.Last.Page.Scene, run.scene()
	if last.Ending != now.Ending || last.Clock != now.Clock {
		return errors.New("journal: its last page is not where the game has got to")
	}
	return run.playsOut()
}

// playsOut has a bot play a copy on by way of each open choice. It is the net under the
// other checks, for a state whose parts are each possible and which still leads nowhere.
func (r *Run) playsOut() (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the game cannot be played on from it")
		}
	}()
	r.Menus()
	r.Sheet()
	r.Town()
	saved, err := r.Game.Save()
	if err != nil {
		return err
	}
	open := r.Game.Prompt(rules.Owner).Open()
	for _, choice := range open[max(len(open)-waysTried, 0):] {
		if err := r.playOutCopy(saved, choice.ID); err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) playOutCopy(saved []byte, first rules.ChoiceID) error {
	game, err := r.presenter.Load(saved)
	if err != nil {
		return err
	}
	bot, err := sim.NewBot(sim.Careful, dice.Seed{})
	if err != nil {
		return err
	}
	if _, err := game.Choose(rules.Owner, first); err != nil {
		return err
	}
	for turn := 0; turn < turnsTried && !game.Over(); turn++ {
		// A board is slow to play, and may be waiting for another seat.
		b := r.library.boardIn(r.presenter, game.View(rules.Owner))
		if b != nil && (b.Acting() != rules.Owner || turn >= boardTurnsTried) {
			return nil
		}
		next, err := sim.Decide(game, bot)
		if err != nil {
			return err
		}
		if _, err := game.Choose(rules.Owner, next.ID); err != nil {
			return err
		}
	}
	return nil
}
