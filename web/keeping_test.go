package web_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func uploadForm(t testing.TB, file string) (body, contentType string) {
	t.Helper()
	var written strings.Builder
	form := multipart.NewWriter(&written)
	part, err := form.CreateFormFile("file", "day-one.json")
	must(t, err)
	_, err = io.WriteString(part, file)
	must(t, err)
	must(t, form.Close())
	return written.String(), form.FormDataContentType()
}

func (p *player) upload(file string) page {
	p.t.Helper()
	body, contentType := uploadForm(p.t, file)
	return p.send(http.MethodPost, "/import", body, "Content-Type", contentType)
}

func (p *player) privateLink() string {
	p.t.Helper()
	return strings.TrimPrefix(p.get("/me/devices").Find("#key-0").AttrOr("value", ""), p.url)
}

func TestAnExportPlaysOnAnotherServerExactlyAsItWouldHave(t *testing.T) {
	t.Parallel()
	here, there := newSite(t).player(), newSite(t).player()
	at := here.answer(markedFamily...)
	for range 4 {
		at = here.choose(at, sensible(at.choices()))
	}
	here.share(at) // a link alone shares no dice
	file := here.get(at.path+"/export").is(t, http.StatusOK)
	if !strings.HasPrefix(file.header.Get("Content-Disposition"), "attachment") {
		t.Error("it is not a download")
	}
	copied := there.upload(file.html).is(t, http.StatusOK)
	if copied.Find("main .notice").Length() > 0 {
		t.Errorf("it says %q", copied.Find("main .notice").Text())
	}
	here.end(at)
	there.end(copied)
	if here.get(at.path+"/download").html != there.get(copied.path+"/download").html {
		t.Error("the two went different ways")
	}
}

func TestAnExportLeavesOutDiceThatOthersShare(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend, daily := s.player(), s.player(), s.player()
	at := owner.start()
	runs := map[*player]page{
		owner: at, friend: friend.post(owner.share(at).path+"/challenge", nil),
		daily: daily.post("/runs", url.Values{"mode": {"dayone"}, "outbreak": {"today"}}),
	}
	owner.post(owner.share(at).path+"/revoke", nil)
	seed := func(run page) string {
		id, _, _ := strings.Cut(strings.TrimPrefix(run.path, "/play/"), "?")
		return s.sql(`SELECT snapshot ->> '$.rules.dice.seed' FROM runs WHERE id = '` + id + `'`)
	}
	for p, run := range runs {
		file := p.get(run.path+"/export").is(t, http.StatusOK).html
		if strings.Contains(file, seed(run)) {
			t.Error("the seed is in the file")
		}
		first, second := p.upload(file).is(t, http.StatusOK, "rolls new ones"), s.player().upload(file)
		if seed(first) == seed(run) || seed(first) == seed(second) || first.Find("article").Text() != run.Find("article").Text() {
			t.Error("the import has old dice, or another page")
		}
		if p.choose(first, first.choices()[0]); strings.Contains(p.get(first.path).html, "rolls new ones") {
			t.Error("the note outstayed its page")
		}
	}
}

func TestABadImportNamesItsCauseAndTouchesNothing(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	file := p.get(p.start().path + "/export").html
	before := p.everything()
	for bad, says := range map[string]string{
		"": "empty", file[:len(file)/2]: "cut off", file + file: "more in the file", "\x89PNG\r\n": "not UTF-8",
		strings.Replace(file, `"version":1`, `"version":2`, 1):           "newer Day One",
		regexp.MustCompile(`"rep":\d`).ReplaceAllString(file, `"rep":6`): "these answers give Rep",
	} {
		if got := p.upload(bad).is(t, http.StatusUnprocessableEntity, says); !got.whole() {
			t.Errorf("%s has no way on", says)
		}
	}
	p.post("/import", nil).is(t, http.StatusUnprocessableEntity, "no file was chosen")
	p.upload(strings.Repeat(" ", 32<<20)+file).is(t, http.StatusRequestEntityTooLarge, "32 MB")
	if p.everything() != before {
		t.Error("the database changed")
	}
	p.upload("\ufeff"+strings.Repeat(" \r\n", 1<<20)+file).is(t, http.StatusOK, "An Ordinary Minute")
}

func TestADownloadedStoryNeedsNothingElse(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	pages := 0
	at := p.finish(p.answer(markedFamily...), func(page) { pages++ })
	kept := p.get(at.path+"/download").is(t, http.StatusOK, marker, at.Find("article h1").Text())
	if kept.Find("article").Length() != pages || kept.Find("svg.scene").Length() < 3 || !strings.Contains(kept.html, "data:font/woff2;base64,d09G") {
		t.Errorf("it has %d of %d pages, or lacks its pictures or fonts", kept.Find("article").Length(), pages)
	}
	if outside := regexp.MustCompile(`(src|href)="[^#]|url\([^d#]`).FindString(kept.html); outside != "" {
		t.Errorf("it reaches outside with %s", outside)
	}
}

// onDisk reports whether any of the database's files holds the text.
func (s *site) onDisk(text string) bool {
	s.t.Helper()
	names, err := filepath.Glob(s.database + "*")
	must(s.t, err)
	for _, name := range names {
		// Closing a file drops this process's locks on it, so it stays open for as long as the database does.
		file, err := os.Open(filepath.Clean(name))
		must(s.t, err)
		s.t.Cleanup(func() { must(s.t, file.Close()) })
		content, err := io.ReadAll(file)
		must(s.t, err)
		if bytes.Contains(content, []byte(text)) {
			return true
		}
	}
	return false
}

func TestDeletingKillsLinksAndWipesTheFiles(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, bystander := s.player(), s.player()
	kept, spared := owner.answer("name", "Keptname"), bystander.answer("name", "Sparedname")
	at := owner.answer(markedFamily...)
	line := owner.choose(at, at.choices()[0]).Find("article p").First().Contents().First().Text()
	owner.end(owner.get(at.path))
	link := owner.share(at, "story", "on", "nickname", "Nickmarker").path
	words := []string{marker, "Nickmarker"}
	if line = strings.Split(line, "&")[0]; len(line) > 20 {
		words = append(words, line)
	}
	for _, word := range words {
		if !s.onDisk(word) {
			t.Fatalf("%q was never on disk", word)
		}
	}
	owner.get(at.path+"/delete").is(t, http.StatusOK, "cannot be brought back")
	owner.post(at.path+"/delete", nil).is(t, http.StatusOK, "Deleted", "Keptname")
	for _, word := range words {
		if s.onDisk(word) {
			t.Errorf("%q is still on disk", word)
		}
	}
	for _, path := range []string{at.path, at.path + "/journal", link, link + "/story", link + "/card.png"} {
		owner.get(path).is(t, http.StatusNotFound)
	}

	link, key := owner.share(kept).path, owner.privateLink()
	owner.submit(owner.get("/new"), "name", "Draftname")
	owner.post("/me/delete", nil).is(t, http.StatusOK, "Deleted", "There are none here")
	for _, path := range []string{link, key} {
		bystander.get(path).is(t, http.StatusNotFound)
	}
	if s.onDisk("Keptname") || s.onDisk("Draftname") || !s.onDisk("Sparedname") {
		t.Error("the wrong names are on disk")
	}
	bystander.end(spared)
	owner.start()
}

func TestAPrivateLinkBringsRunsOverAndKeepsThoseAlreadyThereApart(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	phone, laptop, cleared := s.player(), s.player(), s.player()
	onPhone, onLaptop := phone.start(), laptop.start()
	key := phone.privateLink()
	if scanned := phone.get("/me/devices").scan(t); scanned != s.url+key {
		t.Errorf("the code reads %s", scanned)
	}
	opens := func(when string, p *player, run page, want bool) {
		t.Helper()
		if got := p.get(run.path).status == http.StatusOK; got != want || strings.Contains(p.get("/me").html, run.path) != want {
			t.Errorf("%s: it opens is %v", when, got)
		}
	}
	laptop.get(key).is(t, http.StatusOK, "1 run")
	opens("before the click", laptop, onPhone, false)
	for _, p := range []*player{laptop, laptop, cleared} {
		p.post(key, nil).is(t, http.StatusOK, "on this device now")
		opens("after the click", p, onPhone, true)
	}
	opens("the laptop's own, on the laptop", laptop, onLaptop, true)
	opens("the laptop's own, on the phone", phone, onLaptop, false)
	opens("a new one of the laptop's, on the phone", phone, laptop.start(), false)
	opens("a new one from a cleared browser, on the phone", phone, cleared.start(), true)
	laptop.choose(onPhone, onPhone.choices()[0]).is(t, http.StatusOK)

	phone.post("/me/devices", url.Values{"key": {key[3:]}}).is(t, http.StatusOK, "every other device is signed out")
	opens("replaced, on the phone", phone, onPhone, true)
	opens("replaced, on the laptop", laptop, onPhone, false)
	opens("replaced, the laptop's own", laptop, onLaptop, true)
	opens("started after being signed out", phone, cleared.start(), false)
	laptop.post(key, nil).is(t, http.StatusNotFound, "replaced")
	laptop.post("/me/devices", url.Values{"key": {key[3:]}}).is(t, http.StatusConflict, "replaced already")

	blocked := s.player()
	blocked.client.Jar = nil
	blocked.post(phone.privateLink(), nil).is(t, http.StatusForbidden, "Allow cookies")
}

func TestAPlayersPageListsTheirRunsAndWhatTheyHaveFound(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	title := p.end(p.answer()).Find("article h1").Text()
	for range 30 {
		p.start()
	}
	first := p.get("/me").is(t, http.StatusOK, "Titles found: 1 of")
	if !strings.Contains(first.Find(".finds").Text(), title) || first.Find(".unfound").Length() != 7 || first.Find(".shelf li").Length() != 30 {
		t.Errorf("the page is\n%s", first.html)
	}
	p.get(first.Find("[rel=next]").AttrOr("href", "")).is(t, http.StatusOK, "finished")
}
