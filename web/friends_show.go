package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"dayone/data"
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
	table := views.Table{RunID: stored.ID, Link: stored.Link, Rows: []views.TableRow{tableRow(stored, run, true)}, Unlisted: all}
	err = s.queue.Join(c.Request().Context(), func() error {
		for _, friend := range friends {
			// One save that will not load should not cost everyone the table.
			if theirs, err := s.resumeLinked(friend); err == nil {
				table.Rows = append(table.Rows, tableRow(friend, theirs, friend.Link.Story))
				table.Unlisted--
			}
		}
		return nil
	})
	if err != nil {
		return err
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
