package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

// storylinesOf returns one of a run's saved lists of storylines.
func (s *site) storylinesOf(run page, list string) string {
	s.t.Helper()
	id := strings.TrimPrefix(run.path, "/play/")
	return s.sql(`SELECT json_extract(CAST(snapshot AS TEXT), '$.rules.day.story.` + list + `') FROM runs WHERE id = '` + id + `'`)
}

func TestOnlyABrowsersOwnNewOutbreakKnowsWhatItHasSeen(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend := s.player(), s.player()
	first := owner.end(owner.start())
	owner.startOn("mall", "Alex")
	second := owner.start()
	if had, seen := s.storylinesOf(first, "begun"), s.storylinesOf(second, "seen"); had == "" || seen != had {
		t.Errorf("the second day knows of %s, and the first had %s", seen, had)
	}
	link := owner.share(second).path
	for whose, run := range map[string]page{
		"a friend's from the link": friend.answerFrom(friend.get(friend.get(link).Find("a.main").AttrOr("href", ""))),
		"another browser's":        s.player().start(),
		"the outbreak of the day":  owner.post("/runs", url.Values{"mode": {"dayone"}, "outbreak": {"today"}}).is(t, http.StatusOK),
	} {
		if s.storylinesOf(run, "begun") == "" || s.storylinesOf(run, "seen") != "" {
			t.Errorf("%s knows of %s", whose, s.storylinesOf(run, "seen"))
		}
	}
}
