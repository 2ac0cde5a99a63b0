package data

import (
	"context"
	"maps"
	"slices"

	"dayone/rules/scene"
	"dayone/story"
)

// sceneReturns stands in place of a date for the storylines' scenes. They are many, so they are kept apart, and read one at a time.
const sceneReturns = "scenes"

// countVotes adds a run's votes to the totals, or takes them out again.
func countVotes(ctx context.Context, tx *transaction, run Run, change int) error {
	if !run.Counted || len(run.Votes) == 0 {
		return nil
	}
	columns := []string{"daily", "question", "answer", "votes"}
	var values []any
	for _, question := range slices.Sorted(maps.Keys(run.Votes)) { // in one order, or two runs could deadlock
		totals := slices.Compact([]string{"", run.Daily})
		if scene.IsTopic(question) {
			totals = []string{sceneReturns}
		}
		for _, total := range totals {
			values = append(values, total, question, run.Votes[question], change)
		}
	}
	_, err := tx.ExecContext(ctx, insertion("returns", columns, len(values)/len(columns))+`
		ON CONFLICT (daily, question, answer) DO UPDATE SET votes = returns.votes + excluded.votes`, values...)
	return err
}

// SceneReturns counts the ways that all finished runs took through one scene.
func (s *Store) SceneReturns(ctx context.Context, topic string) (map[string]int, error) {
	counts := map[string]int{}
	rows, err := s.reader.QueryContext(ctx, `SELECT answer, votes FROM returns WHERE daily = $1 AND question = $2`, sceneReturns, topic)
	_, err = collect(rows, err, func(answer *string) error {
		var votes int
		err := rows.Scan(answer, &votes)
		counts[*answer] = votes
		return err
	})
	return counts, err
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
