package web_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Every one of the household has this in their name.
const marker = "Zzyzx"

var markedFamily = []string{
	"name", "Alex", "start", "work", "partner", "yes", "partner-name", marker + " Partner", "children", "2",
	"child-1-name", marker + " One", "child-2-name", marker + " Two", "child-2-where", "with-you",
	"other", "parent", "other-name", marker + " Other", "pet", "dog", "pet-name", marker + " Pet",
}

// crawl gathers every page that can be reached from these, under either of two addresses.
func (p *player) crawl(within [2]string, paths ...string) string {
	p.t.Helper()
	var all strings.Builder
	seen := map[string]bool{}
	for i := 0; i < len(paths); i++ {
		path := paths[i]
		if seen[path] || !strings.HasPrefix(path, within[0]) && !strings.HasPrefix(path, within[1]) {
			continue
		}
		seen[path] = true
		got := p.get(path)
		must(p.t, got.header.Write(&all))
		all.WriteString(got.html)
		got.Find("a[href]").Each(func(_ int, s *goquery.Selection) { paths = append(paths, s.AttrOr("href", "")) })
	}
	return all.String()
}

func TestALinkReachesNoRealNamesAndNoStoryWithoutTheTick(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend := s.player(), s.player()
	at := owner.answer(markedFamily...)
	var sentences []string
	owner.finish(at, func(p page) {
		p.Find("article p:not(:has(bdi))").Each(func(_ int, s *goquery.Selection) {
			html, _ := s.Html()
			sentences = append(sentences, html)
		})
	})
	link := owner.share(at).path
	theirs := friend.end(friend.post(link+"/challenge", nil))
	reach := func() string {
		return friend.crawl([2]string{link, theirs.path + "/friends"}, link, link+"/story", link+"/story?page=2", link+"/watch?from=0", link+"/events?after=-1",
			link+"/card.png", link+"/run", theirs.path+"/friends", theirs.path+"/friends/"+s.sql(`SELECT alias FROM links`))
	}
	secrets := []string{
		marker, strings.TrimPrefix(at.path, "/play/"), s.sql(`SELECT snapshot ->> '$.rules.dice.seed' FROM runs`),
		s.sql(`SELECT snapshot ->> '$.narrator.seed' FROM runs`), "keep_alive",
	}
	finds := func(when, text string, want bool, words ...string) {
		t.Helper()
		for _, word := range words {
			if strings.Contains(text, word) != want {
				t.Errorf("%s: found %q is %v", when, word, !want)
			}
		}
	}
	told := slices.Concat(sentences, []string{"Side by side", "The phones died.", "event: page"})
	finds("no tick", reach(), false, slices.Concat(secrets, told)...)

	owner.share(at, "story", "on", "nickname", "Ace", "moment", "best", "meet", "on")
	ticked := reach()
	finds("ticked", ticked, false, append(secrets, ">Alex<", "Alex’s")...)
	finds("ticked", ticked, true, append(told, "Ace")...)
	if s.restart(); strings.Count(reach(), "<bdi") != strings.Count(ticked, "<bdi") || friend.get(link+"/story").html != s.player().get(link+"/story").html {
		t.Error("the stand-ins are not the same from one reading to the next")
	}

	owner.share(at, "story", "on", "real_names", "on")
	finds("real names", reach(), true, marker+" Two", "Ace")
	owner.post(link+"/settings", url.Values{"real_names": {"on"}}).is(t, http.StatusOK, "Your story is private")
	finds("only a moment", reach(), false, secrets...)
	owner.post(link+"/settings", url.Values{"real_names": {"on"}, "moment": {"none"}})
	finds("unticked", reach(), false, slices.Concat(secrets, told)...)
}

func TestNoStrangerCanReadOrChangeARunAndNoGetChangesAnything(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	owner.end(owner.start())
	at := owner.answer(markedFamily...)
	id, slug := strings.TrimPrefix(at.path, "/play/"), owner.share(at, "story", "on", "meet", "on").path[3:]
	key := s.sql(`SELECT private_key FROM players`)
	form := url.Values{"turn": {"0"}, "choice": {at.choices()[0]}, "mode": {"dayone"}, "real_names": {"on"}, "moment": {"none"}, "key": {key}, "step": {"1"}}
	owners := func() string {
		return s.sql(`SELECT turn || snapshot || people || slug || story || nickname || real_names || answered || meet || private_key ||
			(SELECT COUNT(*) FROM holdings WHERE player_id = players.id) FROM runs JOIN links ON links.run_id = runs.id
			JOIN seats ON seats.run_id = runs.id JOIN players ON players.id = player_id WHERE runs.id = '` + id + `'`)
	}
	before, routes := owners(), s.innards.Routes()
	if before == "" || len(routes) < 50 {
		t.Fatalf("only %d routes, or no run", len(routes))
	}
	for _, route := range routes {
		method, pattern := route[0], route[1]
		fill := func(key string) string {
			path := strings.NewReplacer(":id", id, ":slug", slug, ":alias", "x", ":invitation", "x", ":key", key, ":version/*", "1/dayone.css", "/events", "/events?after=9").Replace(pattern)
			if strings.Contains(path, ":") {
				t.Fatalf("this test does not know how to fill in %s", pattern)
			}
			return path
		}
		fellow := s.player()
		fellow.post("/r/"+slug+"/challenge", nil)
		if method != http.MethodPost {
			all := s.everything()
			for _, visitor := range []*player{owner, fellow, s.player()} {
				visitor.send(method, fill(key), "")
			}
			if s.everything() != all {
				t.Errorf("%s %s changed the database", method, pattern)
			}
		}
		for _, stranger := range []*player{s.player(), fellow} {
			got := stranger.send(method, fill("guessed"), form.Encode())
			if strings.Contains(got.html, marker) || strings.Contains(got.html, key) || strings.Contains(got.html, id) {
				t.Errorf("%s %s gave something away", method, pattern)
			}
			if got.status >= http.StatusInternalServerError || strings.Contains(pattern, ":id") && got.status != http.StatusNotFound {
				t.Errorf("%s %s answered %d", method, pattern, got.status)
			}
		}
		if owners() != before {
			t.Fatalf("%s %s let a stranger change the run", method, pattern)
		}
	}
}
