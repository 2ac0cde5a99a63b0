package web_test

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func (p page) values(selector string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("value", "") })
}

func (p page) texts(selector string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.TrimSpace(s.Text()) })
}

func TestALinkOpensOnTheMomentThatItsOwnerWasShown(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend := s.player(), s.player()
	at := owner.firstDayThatEnds(false, markedFamily...).is(t, http.StatusOK, "Send your hardest choice")
	offer := owner.get(at.path+"/moments").is(t, http.StatusOK, "stand-in names")
	turns := offer.values("article button[name=moment]")
	if len(turns) != 3 || strings.Contains(offer.html, marker) {
		t.Fatalf("the moments on offer are %v, or have real names", turns)
	}
	best := owner.share(at, "moment", "best").path
	if friend.get(best).Find("h1").Text() != offer.Find("article h2").First().Text() {
		t.Error("the best is not the first on offer")
	}
	for i, turn := range turns {
		shown := offer.Find("article").Eq(i).Text()
		link := owner.share(at, "moment", turn, "keep", "on").path
		before := s.everything()
		asked := friend.get(link).is(t, http.StatusOK)
		ways := asked.values("article button[name=answer]")
		if len(ways) < 2 || strings.Contains(asked.Text(), "chose") && asked.Find(".chosen").Length() > 0 {
			t.Errorf("turn %s has the ways %v, or gives the answer away", turn, ways)
		}
		agreed := 0
		for _, way := range ways {
			answered := friend.get(link+"?answer="+way).is(t, http.StatusOK, "Now live your own day", "Play the same outbreak")
			agreed += strings.Count(answered.Find("h1").Text(), "So did")
			for _, words := range slices.Concat(asked.texts("article p"), answered.texts("article > p:not(.yours, .links)")) {
				if !strings.Contains(shown, words) {
					t.Errorf("a friend reads what the owner was not shown: %q", words)
				}
			}
			if answered.header.Get("Set-Cookie") != "" || strings.Contains(answered.html+asked.html, marker) {
				t.Error("an answer sets a cookie, or shows a real name")
			}
		}
		if agreed != 1 || s.everything() != before || asked.meta("og:title") != asked.Find("h1").Text() {
			t.Errorf("%d ways were the owner's, or an answer was stored, or the chat's title is %q", agreed, asked.meta("og:title"))
		}
	}
	friend.get(best+"/card.png").is(t, http.StatusOK)
	friend.get(best+"/story").is(t, http.StatusNotFound, "private")
	friend.get(best+"?answer=juggle").is(t, http.StatusBadRequest, "not one of the ways")
	owner.share(at, "nickname", "Ace")
	friend.get(best).is(t, http.StatusOK, "Ace", "Put yourself in it")
	owner.share(at, "moment", "none")
	if got := friend.get(best+"?answer=x").is(t, http.StatusOK); got.Find("article").Length() > 0 {
		t.Error("the moment is still shown")
	}
}

func TestAMomentThatIsNotThereIsRefusedByName(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.start()
	for which, says := range map[string]string{"best": "no scene with a choice", "0": "at turn 0", "-1": "at turn -1", "9999": "at turn 9999", "soon": "number of a turn"} {
		p.post(at.path+"/share", url.Values{"moment": {which}}).is(t, http.StatusUnprocessableEntity, says)
	}
	p.get(at.path+"/moments").is(t, http.StatusOK, "still share its card")
	if links := p.sql(`SELECT COUNT(*) FROM links`); links != "0" {
		t.Errorf("%s links were made", links)
	}
}

func TestAMomentShowsHowOthersChoseOnceTwentyHaveFinished(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// The same answers in the same outbreak open on the same scene.
	begin := func(p *player) page { return p.answerFrom(p.get("/new?outbreak=today"), "area", "rural") }
	finish := func(p *player, way int) page {
		at := begin(p)
		at = p.getGoing(p.choose(at, at.choices()[way]))
		return p.end(p.choose(at, "end:leave"))
	}
	owner := s.player()
	link := owner.share(finish(owner, 0), "moment", "0")
	answer := link.path + "?answer=" + link.values("button[name=answer]")[0]
	for i := range 18 {
		finish(s.player(), min(i%6, 1))
	}
	unfinished := s.player()
	at := begin(unfinished)
	unfinished.choose(at, at.choices()[0])
	if got := s.player().get(answer); got.Find(".fates").Length() > 0 {
		t.Error("nineteen were enough, or an unfinished run was counted")
	}
	last := s.player()
	theirs := finish(last, 0)
	got := s.player().get(answer).is(t, http.StatusOK, "How 20 players chose")
	if rows := got.texts(".fates li"); !strings.Contains(rows[0], "25%") || !strings.Contains(rows[0], "their choice") || !strings.Contains(rows[1], "75%") {
		t.Errorf("the rows read %q", rows)
	}
	last.post(theirs.path+"/delete", nil)
	if got := s.player().get(answer); got.Find(".fates").Length() > 0 {
		t.Error("a deleted run is still counted")
	}
}

func TestACampaignsMomentIsSharedFromItsJournal(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	// Now and then a campaign is over before it has had a choice worth sending.
	var at page
	var moments []string
	for tries := 0; len(moments) == 0; tries++ {
		if tries == 10 {
			t.Fatal("no campaign had a moment")
		}
		at = owner.end(owner.carryOn(owner.firstDayThatEnds(false, markedFamily...), "story"))
		moments = owner.get(at.path + "/moments").values("article button[name=moment]")
	}
	turn, err := strconv.Atoi(moments[0])
	must(t, err)
	if s.sql(`SELECT page -> '$.dilemma.hardness' IS NOT NULL FROM pages WHERE turn = `+strconv.Itoa(turn)+` AND run_id = '`+at.path[len("/play/"):]+`'`) == "1" {
		address := at.path + "/moments?moment=" + strconv.Itoa(turn)
		if owner.get(at.path+"/journal?page="+strconv.Itoa(turn/15+1)).Find(`a[href="`+address+`"]`).Length() != 1 {
			t.Error("the journal does not offer it")
		}
		owner.get(address).is(t, http.StatusOK, "Send this one")
	}
	link := owner.share(at, "moment", strconv.Itoa(turn), "meet", "on").path
	asked := s.player().get(link).is(t, http.StatusOK, "of the zombie outbreak")
	answered := s.player().get(link+"?answer="+asked.values("button[name=answer]")[0]).is(t, http.StatusOK, "Play the same campaign")
	if strings.Contains(asked.html+answered.html, marker) || strings.Contains(answered.html, "run into") {
		t.Error("it shows a real name, or promises a meeting")
	}
}
