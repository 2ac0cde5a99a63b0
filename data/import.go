package data

import (
	"context"
	"time"

	"dayone/story"
)

// An import that is unfinished after this long was cut off by a crash.
const abandonedAfter = time.Hour

// An Import stores a run's pages a batch at a time, so that a long one never holds up other players' turns.
// Nobody can see the run until Finish. Call Close in any case.
type Import struct {
	store *Store
	runID string
	// begun is set once a batch may have been stored, and finished once the run is a player's.
	begun, finished bool
	stored          int
	batch           []encodedPage
	size            batchSize
}

// NewImport begins an import. It writes nothing until there is a batch.
func (s *Store) NewImport() *Import { return &Import{store: s, runID: NewID()} }

// Add takes the journal's next entry.
func (im *Import) Add(ctx context.Context, entry story.Entry) error {
	page, err := encodePage(entry)
	if err != nil {
		return err
	}
	im.batch = append(im.batch, page)
	im.size.add(1+len(page.ledger), len(page.json))
	if !im.size.full() {
		return nil
	}
	im.begun = true
	if err := im.store.commit(ctx, im.storeBatch); err != nil {
		return err
	}
	im.stored += len(im.batch)
	im.batch, im.size = nil, batchSize{}
	return nil
}

func (im *Import) storeBatch(ctx context.Context, tx *transaction) error {
	if im.stored == 0 {
		now := time.Now().UnixMilli()
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO runs (id, mode, turn, finished, ending, title, daily, dice_shared, counted, votes, snapshot, people, created_at, played_at)
			VALUES ($1, '', -1, FALSE, '', '', '', FALSE, FALSE, 'null', '', '{}', $2, $2)`, im.runID, now); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO scraps (run_id, erase_at) VALUES ($1, $2)`, im.runID, now+abandonedAfter.Milliseconds()); err != nil {
			return err
		}
	}
	for i, page := range im.batch {
		if err := page.insert(ctx, tx, im.runID, im.stored+i); err != nil {
			return err
		}
	}
	return nil
}

// Finish gives the run, whose latest page was the last to be added, to the device's player, and returns its id.
func (im *Import) Finish(ctx context.Context, device Device, run Run) (id string, err error) {
	run.ID = im.runID
	err = im.store.commit(ctx, func(ctx context.Context, tx *transaction) error {
		player, err := ownPlayer(ctx, tx, device)
		if err != nil {
			return err
		}
		if err := im.storeBatch(ctx, tx); err != nil {
			return err
		}
		return handOver(ctx, tx, run, player)
	})
	im.finished = err == nil
	return run.ID, err
}

// handOver fills in the run that the pages were stored under, and seats its player.
func handOver(ctx context.Context, tx *transaction, run Run, player string) error {
	ending, title := run.earned()
	if _, err := tx.ExecContext(ctx, `
		UPDATE runs SET mode = $1, turn = $2, finished = $3, ending = $4, title = $5, votes = $6, snapshot = $7, people = $8, new_dice = $9 WHERE id = $10`,
		run.Mode, run.Turn, run.Finished, ending, title, asJSON(&run.Votes), string(run.Snapshot), asJSON(&run.Cast), run.NewDice, run.ID); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM scraps WHERE run_id = $1`, run.ID); err != nil {
		return err
	}
	return seat(ctx, tx, run, player)
}

// Close erases the pages of an import that was not finished, even if its request has ended.
func (im *Import) Close(ctx context.Context) error {
	if !im.begun || im.finished {
		return nil
	}
	return im.store.eraseScrap(context.WithoutCancel(ctx), im.runID)
}
