package web

import (
	"context"
	"errors"
	"net/http"

	"dayone/data"
	"dayone/rules"
	"dayone/rules/board"
	"dayone/web/internal/views"
)

// deleteOrLeave erases an owner's run, or gives up a guest's seat in one.
func (s *server) deleteOrLeave(ctx context.Context, stored data.Run) error {
	if stored.Seat == rules.Owner {
		return s.Store.DeleteRun(ctx, stored)
	}
	return s.leaveSeat(ctx, stored.ID)
}

// leaveEverySeat takes this browser out of all the games in which it is a guest.
func (s *server) leaveEverySeat(ctx context.Context) error {
	runIDs, err := s.Store.GuestSeats(ctx, s.device(ctx))
	if err != nil {
		return err
	}
	for _, id := range runIDs {
		if err := s.leaveSeat(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// leaveSeat takes this browser out of a game in which it is a guest, if it still is one.
// Leaving is a turn, so that the others are told and play goes on.
func (s *server) leaveSeat(ctx context.Context, runID string) error {
	stored, err := s.Store.Run(ctx, runID, s.device(ctx))
	switch {
	case errors.Is(err, data.ErrNotFound):
		return nil
	case err != nil:
		return err
	case stored.Seat == rules.Owner:
		return nil
	}
	next, err := s.leavingTurn(stored)
	if err != nil {
		// The game is over, or its save will not load. Neither may keep a guest's name.
		return s.Store.DeleteRun(ctx, stored)
	}
	err = s.Store.LeaveSeat(ctx, next)
	if errors.Is(err, data.ErrTaken) {
		return s.leaveSeat(ctx, runID) // Somebody else played that turn first.
	}
	return err
}

func (s *server) leavingTurn(stored data.Run) (data.Run, error) {
	run, err := s.resume(stored)
	if err != nil {
		return data.Run{}, err
	}
	page, err := run.Unseat(stored.Seat)
	if err != nil {
		return data.Run{}, err
	}
	return nextTurn(stored, board.StandUp, page, run)
}

// seatGone is said of any id at all, so it tells a stranger nothing.
func seatGone() *problem {
	return refuse(http.StatusNotFound, "This game has ended for you",
		"Its host has deleted it, unless you gave up your seat or were signed out on another page. There is nothing more to wait for.",
		views.Link{Label: "Start a game of your own", URL: "/"})
}
