package web_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
)

// No invented person has this name.
const ownersName = "Quillfeather"

// readDay plays to the end, and returns the last page and all that was read.
func (p *player) readDay(at page) (last page, story string) {
	p.t.Helper()
	return p.finish(at, func(p page) { story += p.Find("article, .options").Text() }), story
}

// followFrom plays from a link with a parent's answers, and so goes where such an owner went.
func (p *player) followFrom(link, name string) page {
	p.t.Helper()
	return p.answerFrom(p.get("/new?outbreak="+link[len("/r/"):]), "name", name, "start", "work", "children", "1", "child-1-name", "Maya")
}

// meetableDay shares a day that ended well, and plays it again until a friend has met its survivor and lived.
func (s *site) meetableDay(t *testing.T) (owner *player, own page, link string, friend *player, theirs page) {
	t.Helper()
	for range 50 {
		owner, friend = s.player(), s.player()
		own = owner.firstDayThatEnds(false, "name", ownersName, "start", "work", "children", "1", "child-1-name", marker+" One")
		link = owner.share(own, "meet", "on").path
		theirs = friend.end(friend.followFrom(link, "Kim"))
		if strings.Contains(friend.get(theirs.path+"/friends").Text(), "Kim met "+ownersName) && !strings.Contains(theirs.Text(), "Somebody has to go on") {
			return owner, own, link, friend, theirs
		}
	}
	t.Fatal("nobody who went the same way met the owner")
	return
}

func (p *player) wholeJournal(run page) string {
	return p.crawl([2]string{run.path + "/journal", run.path + "/journal"}, run.path+"/journal")
}

func TestAFriendMeetsTheOwnerWhoseNameIsNeverStoredWithThem(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, own, link, friend, theirs := s.meetableDay(t)
	if journal := friend.wholeJournal(theirs); !strings.Contains(journal, ownersName) || strings.Contains(journal, marker) {
		t.Error("the friend's story lacks the owner's name, or has their child's")
	}
	campaign := friend.carryOn(theirs, "story")
	stranger, shared := s.player(), friend.share(theirs, "story", "on", "real_names", "on").path
	for what, text := range map[string]string{
		"an export":            friend.get(theirs.path + "/export").html,
		"a campaign's export":  friend.get(campaign.path + "/export").html,
		"a download":           friend.get(theirs.path + "/download").html,
		"the offer of moments": friend.get(theirs.path + "/moments").html,
		"the friend's link":    stranger.crawl([2]string{shared, shared}, shared, shared+"/story", shared+"/watch?from=0"),
		"the friend's rows":    s.sql(`SELECT group_concat(snapshot || people) FROM runs WHERE id IN (SELECT run_id FROM visitors)`),
	} {
		if text == "" || strings.Contains(text, ownersName) || strings.Contains(text, marker) {
			t.Errorf("%s is empty, or holds another player's name", what)
		}
	}
	stranger.upload(friend.get(theirs.path+"/export").html).is(t, http.StatusOK, "The end of Day One")
	if rows := s.sql(`SELECT COUNT(*) FROM visitors WHERE slug = '` + link[len("/r/"):] + `'`); rows != "2" {
		t.Errorf("%s runs have the visitor, and the campaign should too", rows)
	}

	owner.get(link).is(t, http.StatusOK, "Someone new has finished")
	table := owner.get(link+"/run?to=friends").is(t, http.StatusOK, "Where your paths crossed")
	owner.get(table.Find(".friends a").AttrOr("href", "")).is(t, http.StatusOK, "Side by side", "Where your paths crossed", "chose")
	if strings.Contains(owner.get(own.path).html, "Someone new") {
		t.Error("the news is still there after it was read")
	}
	friend.share(theirs)
	if strings.Contains(owner.get(own.path+"/friends").html, "paths crossed") {
		t.Error("the owner sees what a friend did, who has not agreed to be seen")
	}
}

func TestAnOwnersNameLeavesEveryStoryAtOnce(t *testing.T) {
	t.Parallel()
	for name, withdraw := range map[string]func(owner *player, own page, link string){
		"unticking":   func(owner *player, own page, _ string) { owner.share(own) },
		"withdrawing": func(owner *player, _ page, link string) { owner.post(link+"/revoke", nil) },
		"deleting":    func(owner *player, own page, _ string) { owner.post(own.path+"/delete", nil) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t)
			owner, own, link, friend, theirs := s.meetableDay(t)
			latecomer := s.player()
			begun := latecomer.followFrom(link, "Lee")
			begun = latecomer.choose(begun, begun.choices()[0])
			before := friend.wholeJournal(theirs)

			withdraw(owner, own, link)
			after := friend.wholeJournal(theirs)
			if strings.Contains(after, ownersName) || strings.Count(after, "<bdi") != strings.Count(before, "<bdi") || strings.Contains(after, "></bdi>") {
				t.Error("the name is still there, or has left a hole")
			}
			if last, story := latecomer.readDay(begun); strings.Contains(story, ownersName) || !strings.Contains(last.Text(), "The end of Day One") {
				t.Error("a story that was under way has the name, or did not end")
			}
		})
	}
}

func TestOnlyThoseWhoTickedCanBeMetAndAtMostThree(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	own := owner.end(owner.answer("name", ownersName))
	link := owner.share(own, "story", "on").path
	visitorsOf := func(run page) string {
		return s.sql(`SELECT COUNT(*) FROM visitors WHERE run_id = '` + run.path[len("/play/"):] + `'`)
	}
	var counts []string
	for _, tick := range []string{"off", "on", "on", "on", "on"} {
		friend := s.player()
		theirs := friend.post(link+"/challenge", nil)
		counts = append(counts, visitorsOf(theirs))
		friend.share(friend.end(theirs), "meet", tick)
	}
	if !slices.Equal(counts, []string{"0", "0", "1", "2", "3"}) {
		t.Errorf("five friends in turn had %v visitors", counts)
	}
	owner.share(own, "meet", "on", "nickname", "Ace")
	last := s.player()
	at := last.post(link+"/challenge", url.Values{"name": {"Last"}})
	if first := s.sql(`SELECT slug FROM visitors WHERE person = 'stranger-player-1' AND run_id = '` + at.path[len("/play/"):] + `'`); visitorsOf(at) != "3" || "/r/"+first != link {
		t.Errorf("there are %s visitors, and the first is from %s", visitorsOf(at), first)
	}
	if _, story := last.readDay(at); strings.Contains(story, ownersName) {
		t.Error("the nickname did not take the name's place")
	}
}
