package data

import (
	"cmp"
	"context"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story"
)

// A Visitor is a person in one run who is the survivor of another.
type Visitor struct {
	Person rules.PersonID
	// Slug is that of the other run's link, and Name is what that link calls its player. Only the slug is stored.
	Slug, Name string
}

// Meetable lists up to most of the first days whose survivors can be met by someone who plays from a link.
// They are the link's own, and then those that began from it. Each has its owner's tick, and none is the device's own.
func (s *Store) Meetable(ctx context.Context, device Device, slug string, most int) ([]Run, error) {
	return selectRuns(ctx, s.reader, device, `
		runs.id IN (SELECT run_id FROM links WHERE slug = $2 UNION SELECT run_id FROM challenges WHERE slug = $2)
		AND meet AND mode = $3 AND `+devicesSeat+` IS NULL
		ORDER BY links.slug = $2 DESC, finished DESC, played_at DESC, runs.id LIMIT $4`, slug, story.DayOne, most)
}

// Visitors lists those of a run whose owners still have their link and their tick.
func (s *Store) Visitors(ctx context.Context, runID string) ([]Visitor, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT person, slug, nickname, people FROM visitors JOIN links USING (slug) JOIN runs ON runs.id = links.run_id
		WHERE visitors.run_id = CAST($1 AS TEXT) AND meet ORDER BY person`, runID)
	return collect(rows, err, func(v *Visitor) error {
		var cast story.Cast
		err := rows.Scan(&v.Person, &v.Slug, &v.Name, asJSON(&cast))
		v.Name = cmp.Or(v.Name, cast[dayone.You].Name)
		return err
	})
}

// receiveVisitors stores a new run's. A campaign has those of its first day. One whose link has just gone is left nameless.
func receiveVisitors(ctx context.Context, tx *transaction, run Run) error {
	for _, visitor := range run.Visitors {
		if _, err := tx.ExecContext(ctx, `INSERT INTO visitors (run_id, person, slug) SELECT $1, $2, slug FROM links WHERE slug = $3`,
			run.ID, visitor.Person, visitor.Slug); err != nil {
			return err
		}
	}
	if run.Follows == "" {
		return nil
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO visitors (run_id, person, slug) SELECT $1, person, slug FROM visitors WHERE run_id = $2`, run.ID, run.Follows)
	return err
}
