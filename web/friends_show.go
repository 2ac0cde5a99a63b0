package web

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/rules"
	"dayone/story"
	"dayone/web/internal/views"
)

// mostAtTable includes whoever is looking.
const mostAtTable = 50

func (s *server) friendsShow(c echo.Context) error {
	if _, err := s.ownRun(c, c.Param("id")); err != nil {
		return err
	}
	stored, run, err := s.finishedRun(c)
	if err != nil {
		return err
	}
	friends, all, err := s.friends(c, stored)
	if err != nil {
		return err
	}
	table := views.Table{RunID: stored.ID, Link: stored.Link, Mode: stored.Mode, Rows: []views.TableRow{tableRow(stored, run, true)}, Unlisted: all}
	err = s.queue.Join(c.Request().Context(), func() error {
		for _, friend := range friends {
			// One save that will not load should not cost everyone the table.
			theirs, err := s.resumeLinked(friend)
			if err != nil {
				continue
			}
			crossings, err := s.crossingsBetween(c.Request().Context(), stored, run, friend, theirs)
			if err != nil {
				return err
			}
			table.Rows = append(table.Rows, tableRow(friend, theirs, friend.Link.Story))
			table.Crossings = append(table.Crossings, crossings...)
			table.Unlisted--
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := s.noteLook(c.Request().Context(), stored); err != nil {
		return storeTrouble(err)
	}
	return show(c, http.StatusOK, views.Friends(table))
}

func tableRow(stored data.Run, run *story.Run, open bool) views.TableRow {
	row := views.TableRow{Card: cardOf(stored, run)}
	if open {
		row.Summary, row.Alias = run.Summary(), stored.Link.Alias
	}
	return row
}

// friends are the others in a run's outbreak, in disguise.
func (s *server) friends(c echo.Context, stored data.Run) (friends []data.Run, all int, err error) {
	if friends, all, err = s.Store.Friends(c.Request().Context(), stored, mostAtTable-1); err != nil {
		return nil, 0, storeTrouble(err)
	}
	for i, friend := range friends {
		friends[i] = s.disguised(friend)
	}
	return friends, all, nil
}

// newFinishers counts those who have finished from a run's link since its player last looked at the table.
func (s *server) newFinishers(ctx context.Context, stored data.Run) (int, error) {
	if stored.Link.Slug == "" || stored.Seat != rules.Owner {
		return 0, nil
	}
	return s.Store.NewFinishers(ctx, stored.Link.Slug)
}

// noteLook writes only when there was news, so that an ordinary visit changes nothing.
func (s *server) noteLook(ctx context.Context, stored data.Run) error {
	news, err := s.newFinishers(ctx, stored)
	if err != nil || news == 0 {
		return err
	}
	return s.Store.NoteLook(ctx, stored.Link.Slug)
}
