package data

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"dayone/rules"
	"dayone/story"
)

var (
	// ErrNotFound means that there is no such run, or that none of the players has a seat in it.
	ErrNotFound = errors.New("no such run")
	// ErrTaken means that another request got there first: the turn is played, or the run exists.
	ErrTaken = errors.New("already done")
)

// A PlayerID is an anonymous player.
type PlayerID string

// A Run is a stored run as of its latest turn.
type Run struct {
	ID       string
	Mode     story.Mode
	Turn     int
	Finished bool
	Snapshot []byte
	Cast     story.Cast
	// Choice led to Page, the latest.
	Choice rules.ChoiceID
	Page   story.Page
}

// CreateRun stores a new run with its first page, and gives its owner seat 0.
func (s *Store) CreateRun(ctx context.Context, owner PlayerID, run Run) error {
	cast, page, err := run.encode()
	if err != nil {
		return err
	}
	now := time.Now().UnixMilli()
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO players (id, created_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, owner, now); err != nil {
			return err
		}
		if err := oneRow(tx.ExecContext(ctx, `
			INSERT INTO runs (id, mode, turn, finished, snapshot, people, created_at, played_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $7) ON CONFLICT DO NOTHING`,
			run.ID, run.Mode, run.Turn, run.Finished, string(run.Snapshot), cast, now)); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO seats (run_id, seat, player_id) VALUES ($1, $2, $3)`, run.ID, rules.Owner, owner); err != nil {
			return err
		}
		return insertPage(ctx, tx, run, page)
	})
}

// SaveTurn stores a run's next turn, unless that turn has been played already.
func (s *Store) SaveTurn(ctx context.Context, run Run) error {
	cast, page, err := run.encode()
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := oneRow(tx.ExecContext(ctx, `
			UPDATE runs SET turn = $1, finished = $2, snapshot = $3, people = $4, played_at = $5
			WHERE id = $6 AND turn = $1 - 1`,
			run.Turn, run.Finished, string(run.Snapshot), cast, time.Now().UnixMilli(), run.ID)); err != nil {
			return err
		}
		return insertPage(ctx, tx, run, page)
	})
}

// Run loads a run for whichever of the players has a seat in it.
func (s *Store) Run(ctx context.Context, id string, players []PlayerID) (Run, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT seats.player_id, mode, runs.turn, finished, snapshot, people, choice, page
		FROM runs
		JOIN seats ON seats.run_id = runs.id
		JOIN pages ON pages.run_id = runs.id AND pages.turn = runs.turn
		WHERE runs.id = $1`, id)
	type seated struct {
		player     PlayerID
		run        Run
		cast, page []byte
	}
	seats, err := collect(rows, err, func(s *seated) error {
		return rows.Scan(&s.player, &s.run.Mode, &s.run.Turn, &s.run.Finished, &s.run.Snapshot, &s.cast, &s.run.Choice, &s.page)
	})
	if err != nil {
		return Run{}, err
	}
	for _, seat := range seats {
		if slices.Contains(players, seat.player) {
			seat.run.ID = id
			return seat.run, errors.Join(json.Unmarshal(seat.cast, &seat.run.Cast), json.Unmarshal(seat.page, &seat.run.Page))
		}
	}
	return Run{}, ErrNotFound
}

func (r Run) encode() (cast, page string, err error) {
	castJSON, castErr := json.Marshal(r.Cast)
	pageJSON, pageErr := json.Marshal(r.Page)
	if err := errors.Join(castErr, pageErr); err != nil {
		return "", "", fmt.Errorf("encoding turn %d: %w", r.Turn, err)
	}
	return string(castJSON), string(pageJSON), nil
}
