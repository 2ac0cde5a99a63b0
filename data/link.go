package data

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/base32"
	"errors"
	"strings"
	"time"

	"dayone/story"
)

// A Link lets anyone who has its slug see a run's card, and play its outbreak.
type Link struct {
	Slug string
	// Alias names the run to friends in the same outbreak, and opens nothing by itself.
	Alias string
	// Story is the owner's tick, which allows reading, watching and comparing.
	Story bool
	story.Disguise
	// Answered is the turn that answered the choice on which the link opens, or 0 if it opens on the card.
	Answered int
	// Meet is the owner's other tick, which lets those who play the outbreak cross paths with their survivor.
	Meet bool
}

// AliasOf returns the alias that a run's link has if it is made now. Stand-in names come from it, so they can be shown beforehand.
func AliasOf(runID string) string {
	hash := sha256.Sum256([]byte("alias/" + runID))
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash[:10]))
}

// Share is ShareAs for the two oldest settings. It leaves the others as they are.
func (s *Store) Share(ctx context.Context, run Run, withStory bool, disguise story.Disguise) (slug string, err error) {
	link := run.Link
	link.Story, link.Disguise = withStory, disguise
	return s.ShareAs(ctx, run, link)
}

// ShareAs makes a run's link, or changes what it shows. The slug and the alias are not settings, and stay the same until it is revoked.
func (s *Store) ShareAs(ctx context.Context, run Run, link Link) (slug string, err error) {
	link.Slug, link.Alias = run.Link.Slug, run.Link.Alias
	err = s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		if link != run.Link {
			tx.tell(News{RunID: run.ID, Withdrawn: true})
		}
		return orNotFound(tx.QueryRowContext(ctx, `
			INSERT INTO links (slug, alias, story, nickname, real_names, answered, meet, run_id)
			SELECT $1, $2, $3, $4, $5, $6, $7, id FROM runs WHERE id = $8
			ON CONFLICT (run_id) DO UPDATE SET story = excluded.story, nickname = excluded.nickname, real_names = excluded.real_names,
				answered = excluded.answered, meet = excluded.meet
			RETURNING slug`, NewID(), AliasOf(run.ID), link.Story, link.Nickname, link.RealNames, link.Answered, link.Meet, run.ID).Scan(&slug))
	})
	return slug, err
}

// TakeDown ends a link for good, whether a host's or a guest's, and may erase its run too. Runs that were begun from it go on by themselves.
func (s *Store) TakeDown(ctx context.Context, slug string, withItsRun bool) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		news := News{Withdrawn: true}
		err := tx.QueryRowContext(ctx, `DELETE FROM links WHERE slug = $1 RETURNING run_id`, slug).Scan(&news.RunID)
		if errors.Is(err, sql.ErrNoRows) {
			news.RunID, err = takeDownSeat(ctx, tx, slug)
		}
		if tx.tell(news); err == nil && withItsRun {
			return deleteRun(ctx, tx, news.RunID)
		}
		return orNotFound(err)
	})
}

// Linked loads the run behind a link, real names and all.
func (s *Store) Linked(ctx context.Context, slug string) (Run, error) {
	return only(selectRuns(ctx, s.reader, "", `runs.id = (SELECT run_id FROM links WHERE slug = CAST($2 AS TEXT))`, slug))
}

func takeUpChallenge(ctx context.Context, tx *transaction, run Run) error {
	if run.Challenge == "" {
		return nil
	}
	var host string
	if err := tx.QueryRowContext(ctx, `UPDATE runs SET dice_shared = TRUE WHERE id = (SELECT run_id FROM links WHERE slug = $1) RETURNING id`,
		run.Challenge).Scan(&host); err != nil {
		return orNotFound(err)
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO challenges (run_id, slug) VALUES ($1, $2)`, run.ID, run.Challenge)
	return err
}

// ChallengeRun is the latest run that a device began from a link, or "".
func (s *Store) ChallengeRun(ctx context.Context, device Device, slug string) (string, error) {
	return firstID(s.reader.QueryContext(ctx, `
		SELECT runs.id FROM `+heldRuns+` JOIN challenges ON challenges.run_id = runs.id
		WHERE device_id = CAST($1 AS TEXT) AND slug = CAST($2 AS TEXT) ORDER BY created_at DESC LIMIT 1`, device, slug))
}

// Friends lists up to most of the others in a run's outbreak, and counts them all. They are whoever's link it was begun from,
// and those who began from that link or its own. Only the first can be listed without having ticked, and their Link says whether they did.
func (s *Store) Friends(ctx context.Context, run Run, most int) (friends []Run, all int, err error) {
	circle := func(from, own, id string) string {
		return `runs.id IN (SELECT run_id FROM links WHERE slug = ` + from + ` UNION SELECT run_id FROM challenges WHERE slug IN (` + from + `, ` + own + `)) AND runs.id <> ` + id
	}
	err = s.reader.QueryRowContext(ctx, `SELECT COUNT(*) FROM runs WHERE `+circle("$1", "$2", "$3"), run.Challenge, run.Link.Slug, run.ID).Scan(&all)
	if err != nil {
		return nil, 0, err
	}
	friends, err = selectRuns(ctx, s.reader, "", circle("$2", "$3", "$4")+` AND (story OR links.slug = $2) ORDER BY links.slug = $2 DESC, created_at, runs.id LIMIT $5`,
		run.Challenge, run.Link.Slug, run.ID, most)
	return friends, all, err
}

// NewFinishers counts those who have finished from a link since its owner last looked.
func (s *Store) NewFinishers(ctx context.Context, slug string) (count int, err error) {
	err = s.reader.QueryRowContext(ctx, `
		SELECT COUNT(*) FROM links JOIN challenges USING (slug) JOIN runs ON runs.id = challenges.run_id
		WHERE slug = CAST($1 AS TEXT) AND finished AND played_at > looked_at`, slug).Scan(&count)
	return count, err
}

// NoteLook records that a link's owner has seen everyone who has finished so far.
func (s *Store) NoteLook(ctx context.Context, slug string) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		_, err := tx.ExecContext(ctx, `UPDATE links SET looked_at = $1 WHERE slug = $2`, time.Now().UnixMilli(), slug)
		return err
	})
}
