package web_test

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/story"
	"dayone/web"
)

var newRelease = flag.String("write-release", "", "write testdata/releases/NAME.zip, for later versions to load")

// A release is what one version stored, and how it read then. Its zip also has the database, and each run's snapshot and export.
type release struct {
	Cookie, PrivateLink string
	Runs                []releasedRun
}

type releasedRun struct {
	Name, Path, Link string
	Finished         bool
	Cast             story.Cast
	// Story is every paragraph of its journal.
	Story []string
	// Exported is the story that its export tells, if that differs. An export has stand-ins for other players' names.
	Exported []string `json:",omitempty"`
}

func (p *player) paragraphs(run string) (all []string) {
	for next, more := run+"/journal", true; more; {
		at := p.get(next).is(p.t, http.StatusOK)
		for _, paragraph := range at.Find("article > p:not([class])").EachIter() {
			all = append(all, strings.TrimSpace(paragraph.Text()))
		}
		next, more = at.Find("a[rel=next]").Attr("href")
	}
	return all
}

// onward takes up to so many turns, by whichever of these is offered and otherwise sensibly.
func (p *player) onward(at page, turns int, prefer ...string) page {
	p.t.Helper()
	for ; turns > 0 && len(at.choices()) > 0; turns-- {
		preferred := slices.DeleteFunc(at.choices(), func(c string) bool { return !slices.Contains(prefer, c) })
		at = p.choose(at, append(preferred, sensible(at.choices()))[0]).is(p.t, http.StatusOK)
	}
	return at
}

func TestWhatEveryReleaseStoredOpensWholeAndPlaysOn(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/releases/*.zip")
	if len(files) == 0 {
		t.Fatal("there are no releases")
	}
	for _, file := range files {
		archive, err := zip.OpenReader(file)
		must(t, err)
		read := func(name string) []byte {
			content, err := fs.ReadFile(archive, name)
			must(t, err)
			return content
		}
		var r release
		backup, database := datatest.SQLite(t), datatest.SQLite(t)
		must(t, errors.Join(json.Unmarshal(read("release.json"), &r), os.WriteFile(backup, read("dayone.db"), 0o600)))
		_, err = data.Restore(t.Context(), database, backup)
		must(t, err)
		s := newSiteOn(t, database)
		s.player().send(http.MethodGet, r.Runs[0].Path, "", "Cookie", r.Cookie).is(t, http.StatusOK)
		p, importer := s.player(), newSite(t).player()
		p.post(r.PrivateLink, nil).is(t, http.StatusOK)
		library, _ := story.Builtin()
		for _, run := range r.Runs {
			if _, err := library.Resume(read(run.Name+".snapshot.json"), run.Cast); err != nil {
				t.Errorf("%s, %s: %v", file, run.Name, err)
			}
			s.player().get(run.Link).is(t, http.StatusOK)
			s.player().get(run.Link+"/story").is(t, http.StatusOK)
			copies := map[*player]page{p: p.get(run.Path).is(t, http.StatusOK)}
			if export, err := fs.ReadFile(archive, run.Name+".export.json"); err == nil { // a race that is still on has none
				copies[importer] = importer.upload(string(export)).is(t, http.StatusOK)
			}
			for who, at := range copies {
				at.path, _, _ = strings.Cut(at.path, "?")
				told := run.Story
				if who == importer && run.Exported != nil {
					told = run.Exported
				}
				if !slices.Equal(who.paragraphs(at.path), told) || len(told) == 0 || run.Finished != (len(at.choices()) == 0) {
					t.Errorf("%s, %s: it is not as it was", file, run.Name)
				}
				who.onward(at, 3)
			}
		}
		must(t, archive.Close())
	}
}

func TestWriteRelease(t *testing.T) {
	if *newRelease == "" {
		t.Skip("it runs only with -write-release")
	}
	s := newSite(t, func(c *web.Config) { c.Library, _ = c.Library.WithScenarios(os.DirFS("../docs/example")) })
	p, files, r := s.player(), fstest.MapFS{}, release{}
	keep := func(name string, at page) {
		run := releasedRun{Name: name, Path: at.path, Link: p.share(at, "story", "on").path, Finished: len(at.choices()) == 0, Story: p.paragraphs(at.path)}
		row := ` FROM runs WHERE id = '` + filepath.Base(at.path) + `'`
		must(t, json.Unmarshal([]byte(s.sql(`SELECT people`+row)), &run.Cast))
		files[name+".snapshot.json"], r.Runs = &fstest.MapFile{Data: []byte(s.sql(`SELECT snapshot` + row))}, append(r.Runs, run)
		if export := p.get(at.path + "/export"); export.status == http.StatusOK {
			files[name+".export.json"] = &fstest.MapFile{Data: []byte(export.html)}
		}
	}
	for _, mode := range []string{"dayone", "story", "classic", "mall", "gunshop", "clinic", "marina", "race", "bakery"} {
		keep(mode, p.onward(p.startOn(mode, "Alex"), 4))
		keep(mode+"-over", p.onward(p.startOn(mode, "Alex"), 2000, "end:wait", "day:play-on"))
	}
	day := p.end(p.answer(markedFamily...))
	keep("family", day)
	p.share(day, "story", "on", "meet", "on", "moment", "best")
	friend := s.player()
	friendsLink := friend.share(friend.end(friend.start()), "meet", "on").path
	keep("visited", p.end(p.post(friendsLink+"/challenge", nil)))
	importer := newSite(t).player()
	imported, _, _ := strings.Cut(importer.upload(string(files["visited.export.json"].Data)).path, "?")
	r.Runs[len(r.Runs)-1].Exported = importer.paragraphs(imported)
	keep("sequel", p.onward(p.post(day.path+"/continue", nil), 30))
	for at := (page{}); at.Document == nil || at.Find("svg.board").Length() == 0; {
		if at.Document == nil || len(at.choices()) == 0 {
			at = p.startOn("story", "Alex")
		}
		if at = p.onward(at, 1, "set-piece:board"); at.Find("svg.board").Length() > 0 {
			keep("set-piece", at)
		}
	}
	seated := p.startOn("race", "Alex")
	s.player().join(p.invitation(seated), "Kim")
	keep("seated", p.choose(p.get(seated.path), "game:begin"))

	site, _ := url.Parse(s.url)
	r.Cookie, r.PrivateLink = p.client.Jar.Cookies(site)[0].String(), p.privateLink()
	s.exec(`UPDATE sessions SET expires_at = 1 << 50`)
	backup := datatest.SQLite(t)
	must(t, data.Backup(t.Context(), s.database, backup))
	database, readErr := os.ReadFile(backup)
	manifest, writeErr := json.MarshalIndent(r, "", " ")
	files["dayone.db"], files["release.json"] = &fstest.MapFile{Data: database}, &fstest.MapFile{Data: manifest}
	out, err := os.OpenFile(filepath.Join("testdata/releases", *newRelease+".zip"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	must(t, errors.Join(readErr, writeErr, err))
	archive := zip.NewWriter(out)
	must(t, errors.Join(archive.AddFS(files), archive.Close(), out.Close()))
}
