package web

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"slices"

	"github.com/labstack/echo/v4"

	"dayone/data"
	"dayone/web/internal/questionnaire"
	"dayone/web/internal/views"
)

var tabPattern = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

// sittingOf reads what rides along with a questionnaire. The outbreak is not stored, so that it cannot outlast the link that was followed.
func sittingOf(c echo.Context) views.Sitting {
	return views.Sitting{Outbreak: c.FormValue("outbreak"), Tab: tabPattern.FindString(c.FormValue("tab"))}
}

// draftAt finds a tab's draft. With no tab it is the device's latest. A tab that is new begins on the first
// screen with a copy of the latest answers, so that it neither loses them nor changes another tab's.
func (s *server) draftAt(ctx context.Context, tab string, step int) (data.Draft, error) {
	drafts, err := s.Store.Drafts(ctx, s.device(ctx))
	if err != nil {
		return data.Draft{}, storeTrouble(err)
	}
	if i := slices.IndexFunc(drafts, func(d data.Draft) bool { return tab == "" || d.Tab == tab }); i >= 0 {
		return drafts[i], nil
	}
	fresh := data.Draft{Tab: cmp.Or(tab, data.NewID())}
	if step == 1 && len(drafts) > 0 {
		fresh.Answers = drafts[0].Answers
	}
	return fresh, nil
}

func answersIn(draft data.Draft) questionnaire.Draft {
	values, _ := url.ParseQuery(draft.Answers) // We encoded it ourselves.
	return questionnaire.Draft(values)
}

// closeDrafts blanks a draft whose run has begun, and any earlier copy of it, so that the names are kept only in the run.
func (s *server) closeDrafts(ctx context.Context, begun data.Draft) error {
	device := s.device(ctx)
	drafts, err := s.Store.Drafts(ctx, device)
	if err != nil {
		return err
	}
	for _, draft := range slices.Backward(drafts) {
		if draft.Answers == "" || !isPartOf(answersIn(draft), answersIn(begun)) {
			continue
		}
		if err := s.Store.SaveDraft(ctx, device, data.Draft{Tab: draft.Tab, RunID: begun.RunID}); err != nil {
			return err
		}
	}
	return nil
}

func isPartOf(part, whole questionnaire.Draft) bool {
	for field, values := range part {
		if !slices.Equal(values, whole[field]) {
			return false
		}
	}
	return true
}
