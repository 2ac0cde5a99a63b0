package data

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"dayone/rules"
	"dayone/story"
)

// An encodedPage is an entry as it is stored.
type encodedPage struct {
	choice rules.ChoiceID
	json   string
	ledger []story.LedgerLine
}

func encodePage(entry story.Entry) (encodedPage, error) {
	text, err := json.Marshal(&entry.Page)
	return encodedPage{entry.Choice, string(text), entry.Page.Ledger}, err
}

func insertPage(ctx context.Context, tx *transaction, runID string, turn int, entry story.Entry) error {
	page, err := encodePage(entry)
	if err != nil {
		return err
	}
	return page.insert(ctx, tx, runID, turn)
}

func (p encodedPage) insert(ctx context.Context, tx *transaction, runID string, turn int) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO pages (run_id, turn, choice, page) VALUES ($1, $2, $3, $4)`, runID, turn, p.choice, p.json)
	for _, line := range p.ledger {
		if err == nil {
			_, err = tx.ExecContext(ctx, `
				INSERT INTO days (run_id, day, resources, supplies, health, allies) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT (run_id, day) DO UPDATE SET resources = $3, supplies = $4, health = $5, allies = $6`,
				runID, line.Day, line.Resources, line.Supplies, line.Health, line.Allies)
		}
	}
	return err
}

// Ledger reads up to most of a campaign's latest days, oldest first.
func (s *Store) Ledger(ctx context.Context, runID string, most int) ([]story.LedgerLine, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT day, resources, supplies, health, allies FROM days WHERE run_id = $1 ORDER BY day DESC LIMIT $2`, runID, most)
	ledger, err := collect(rows, err, func(l *story.LedgerLine) error {
		return rows.Scan(&l.Day, &l.Resources, &l.Supplies, &l.Health, &l.Allies)
	})
	slices.Reverse(ledger)
	return ledger, err
}

// Journal reads up to count pages of a run, from a turn on, and none later than the run as it was loaded: its cast
// could not name everyone in them. It never touches the snapshot, so a save that will not load still has its journal.
func (s *Store) Journal(ctx context.Context, run Run, from, count int) ([]story.Entry, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT choice, page FROM pages WHERE run_id = $1 AND turn BETWEEN $2 AND $3 ORDER BY turn LIMIT $4`, run.ID, from, run.Turn, count)
	return collect(rows, err, func(e *story.Entry) error { return rows.Scan(&e.Choice, asJSON(&e.Page)) })
}

// A batch is as much of a journal as can be read or written without other players noticing.
const (
	rowsInABatch  = 200
	bytesInABatch = 256 << 10
)

type batchSize struct{ rows, bytes int }

func (b *batchSize) add(rows, bytes int) {
	b.rows += rows
	b.bytes += bytes
}

func (b *batchSize) full() bool { return b.rows >= rowsInABatch || b.bytes >= bytesInABatch }

// JournalBatch is Journal for a reader of the whole of it: it reads as many pages as make one batch, and at least one.
// It returns ErrNotFound if the run has been deleted.
func (s *Store) JournalBatch(ctx context.Context, run Run, from int) ([]story.Entry, error) {
	rows, err := s.reader.QueryContext(ctx,
		`SELECT choice, page FROM pages WHERE run_id = $1 AND turn BETWEEN $2 AND $3 ORDER BY turn LIMIT $4`, run.ID, from, run.Turn, rowsInABatch)
	if err != nil {
		return nil, err
	}
	var batch []story.Entry
	var size batchSize
	for err == nil && !size.full() && rows.Next() {
		var entry story.Entry
		var text []byte
		if err = rows.Scan(&entry.Choice, &text); err == nil {
			err = json.Unmarshal(text, &entry.Page)
		}
		batch = append(batch, entry)
		size.add(1, len(text))
	}
	if err := errors.Join(err, rows.Err(), rows.Close()); err != nil {
		return nil, err
	}
	if len(batch) == 0 {
		return nil, ErrNotFound
	}
	return batch, nil
}
