package data

import (
	"context"
	"maps"
	"slices"

	"dayone/story"
)

// countVotes adds a run's votes to the totals, or takes them out again.
func countVotes(ctx context.Context, tx *transaction, run Run, change int) error {
	if !run.Counted {
		return nil
	}
	for _, daily := range slices.Compact([]string{"", run.Daily}) {
		for _, question := range slices.Sorted(maps.Keys(run.Votes)) { // in one order, or two runs could deadlock
			if _, err := tx.ExecContext(ctx, `
				INSERT INTO returns (daily, question, answer, votes) VALUES ($1, $2, $3, $4)
				ON CONFLICT (daily, question, answer) DO UPDATE SET votes = returns.votes + excluded.votes`,
				daily, question, run.Votes[question], change); err != nil {
				return err
			}
		}
	}
	return nil
}

// Returns counts the votes of the finished runs other than this one: all of them, or those of one outbreak of the day.
func (s *Store) Returns(ctx context.Context, except Run, daily string) (story.Returns, error) {
	type total struct {
		question, answer string
		votes            int
	}
	rows, err := s.reader.QueryContext(ctx, `SELECT question, answer, votes FROM returns WHERE daily = $1`, daily)
	totals, err := collect(rows, err, func(t *total) error { return rows.Scan(&t.question, &t.answer, &t.votes) })
	returns := story.Returns{}
	for _, t := range totals {
		if except.Counted && (daily == "" || daily == except.Daily) && except.Votes[t.question] == t.answer {
			t.votes--
		}
		if t.votes <= 0 {
			continue
		}
		if returns[t.question] == nil {
			returns[t.question] = map[string]int{}
		}
		returns[t.question][t.answer] = t.votes
	}
	return returns, err
}
