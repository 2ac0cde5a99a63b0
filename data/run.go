package data

import (
	"context"
	"strings"
	"time"

	"dayone/rules"
	"dayone/story"
)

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
	// Votes are counted when the run finishes.
	Votes story.Votes

	// Seat is that of the device that loaded it, among those Held. Invitation is the secret that opens the rest, if there is one.
	Seat       rules.Seat
	Held       Seats
	Invitation string

	Origin
	// DiceShared is set once anyone else may be playing with this run's seed.
	DiceShared bool
	// NewDice is set if the run was imported without its seed, and so began with other dice than it has now.
	NewDice bool
	// Visitors are stored with a new run. They are read back only by Store.Visitors.
	Visitors []Visitor
	// Link is the run's own, if it has one.
	Link Link
	// Sequel is the campaign that follows it, if there is one.
	Sequel   string
	PlayedAt time.Time
}

// An Origin is where a run's outbreak came from. The zero value is a new one.
type Origin struct {
	// Daily is the date of an outbreak of the day.
	Daily string
	// Challenge is the slug of the link that the run was begun from, for as long as that link lasts.
	Challenge string
	// Follows is the Day One that a campaign is made from. It is written and never read back.
	Follows string
	// Counted runs are in the statistics. Imports are not, nor second tries at an outbreak of the day.
	Counted bool
}

// earned is the ending and the title, once there are any.
func (r Run) earned() (ending, title string) {
	if !r.Finished {
		return "", ""
	}
	return r.Page.Scene.Ending, strings.ReplaceAll(story.Cast{}.Plain(r.Page.Title), "\x00", "") // which PostgreSQL cannot hold
}

// CreateRun stores a new run with the pages before its latest, and seats the device's player in it.
// It returns ErrNotFound if the run's Challenge has been revoked.
func (s *Store) CreateRun(ctx context.Context, device Device, run Run, earlier ...story.Entry) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		player, err := ownerOf(ctx, tx, device, run)
		if err != nil {
			return err
		}
		if run.Daily != "" {
			first, err := isFirstTry(ctx, tx, device, run.Daily)
			if err != nil {
				return err
			}
			run.Counted = run.Counted && first
		}
		ending, title := run.earned()
		if err := oneRow(tx.ExecContext(ctx, `
			INSERT INTO runs (id, mode, turn, finished, ending, title, daily, dice_shared, counted, votes, snapshot, people, created_at, played_at, follows)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $13, NULLIF($14, '')) ON CONFLICT DO NOTHING`,
			run.ID, run.Mode, run.Turn, run.Finished, ending, title, run.Daily, run.Daily != "" || run.Challenge != "", run.Counted,
			asJSON(&run.Votes), string(run.Snapshot), asJSON(&run.Cast), time.Now().UnixMilli(), run.Follows)); err != nil {
			return err
		}
		if err := seat(ctx, tx, run, player); err != nil {
			return err
		}
		for turn, entry := range append(earlier, story.Entry{Choice: run.Choice, Page: run.Page}) {
			if err := insertPage(ctx, tx, run.ID, turn, entry); err != nil {
				return err
			}
		}
		if err := takeUpChallenge(ctx, tx, run); err != nil {
			return err
		}
		return receiveVisitors(ctx, tx, run)
	})
}

// SaveTurn stores a run's next turn, unless that turn has been played already, or a guest has left and taken their name with them.
func (s *Store) SaveTurn(ctx context.Context, run Run) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error { return saveTurn(ctx, tx, run) })
}

func saveTurn(ctx context.Context, tx *transaction, run Run) error {
	ending, title := run.earned()
	if err := oneRow(tx.ExecContext(ctx, `
		UPDATE runs SET turn = $1, finished = $2, ending = $3, title = $4, votes = $5, snapshot = $6, people = $7, played_at = $8
		WHERE id = CAST($9 AS TEXT) AND turn = $1 - 1 AND held = CAST($10 AS INTEGER)`,
		run.Turn, run.Finished, ending, title, asJSON(&run.Votes), string(run.Snapshot), asJSON(&run.Cast), time.Now().UnixMilli(), run.ID, run.Held)); err != nil {
		return err
	}
	if err := insertPage(ctx, tx, run.ID, run.Turn, story.Entry{Choice: run.Choice, Page: run.Page}); err != nil {
		return err
	}
	if run.Link.Story || run.Invitation != "" || run.Held.Guests() { // otherwise nobody can be watching
		tx.tell(News{RunID: run.ID})
	}
	return countVotes(ctx, tx, run, +1)
}

// In a join, SQLite plans a statement afresh for each value of a bare parameter, which takes longer than running it. So the busy queries cast theirs.
const devicesSeat = `(SELECT MIN(seat) FROM seats JOIN holdings USING (player_id) WHERE seats.run_id = runs.id AND device_id = CAST($1 AS TEXT))`

// Run loads a run, if the device has a seat in it.
func (s *Store) Run(ctx context.Context, id string, device Device) (Run, error) {
	if device == "" {
		return Run{}, ErrNotFound
	}
	return only(selectRuns(ctx, s.reader, device, `runs.id = CAST($2 AS TEXT) AND `+devicesSeat+` IS NOT NULL`, id))
}

// selectRuns numbers the condition's arguments from $2.
func selectRuns(ctx context.Context, db querier, device Device, where string, args ...any) ([]Run, error) {
	rows, err := db.QueryContext(ctx, `
		SELECT COALESCE(`+devicesSeat+`, 0), held, COALESCE((SELECT secret FROM invitations WHERE invitations.run_id = runs.id), ''),
			runs.id, mode, runs.turn, finished, snapshot, people, choice, page, votes,
			daily, COALESCE(challenges.slug, ''), counted, dice_shared, new_dice, played_at,
			COALESCE((SELECT id FROM runs sequel WHERE sequel.follows = runs.id), ''),
			COALESCE(links.slug, ''), COALESCE(alias, ''), COALESCE(story, FALSE), COALESCE(nickname, ''), COALESCE(real_names, FALSE),
			COALESCE(answered, 0), COALESCE(meet, FALSE)
		FROM runs
		JOIN pages ON pages.run_id = runs.id AND pages.turn = runs.turn
		LEFT JOIN links ON links.run_id = runs.id
		LEFT JOIN challenges ON challenges.run_id = runs.id
		WHERE `+where, append([]any{device}, args...)...)
	return collect(rows, err, func(r *Run) error {
		return rows.Scan(&r.Seat, &r.Held, &r.Invitation, &r.ID, &r.Mode, &r.Turn, &r.Finished, &r.Snapshot, asJSON(&r.Cast), &r.Choice, asJSON(&r.Page), asJSON(&r.Votes),
			&r.Daily, &r.Challenge, &r.Counted, &r.DiceShared, &r.NewDice, asTime(&r.PlayedAt), &r.Sequel,
			&r.Link.Slug, &r.Link.Alias, &r.Link.Story, &r.Link.Nickname, &r.Link.RealNames, &r.Link.Answered, &r.Link.Meet)
	})
}

func only(runs []Run, err error) (Run, error) {
	if err != nil {
		return Run{}, orNotFound(err)
	}
	if len(runs) == 0 {
		return Run{}, ErrNotFound
	}
	return runs[0], nil
}
