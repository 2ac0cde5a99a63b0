package web_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"dayone/data/datatest"
	"dayone/story"
)

// roomInAnImport leaves a little of the 32 MB for the form around the file.
const roomInAnImport = 32<<20 - 4<<10

// mostPages is the limit that docs/sharing.md states.
const mostPages = 50_000

// largestExport is a real campaign's, with as many pages as can be imported. Each has the padding as its first paragraphs.
func (p *player) largestExport(padding string) string {
	opening, entry := p.newCampaignsExport()
	entry = strings.Replace(entry, `"paragraphs":[`, `"paragraphs":[`+padding, 1)
	return withPages(opening, entry, min((roomInAnImport-len(opening))/(len(entry)+1), mostPages))
}

func paragraphs(count int) string {
	return strings.Repeat(`{"text":[{"text":"`+strings.Repeat("word ", 45)+`"}]},`, count)
}

// BenchmarkImportMemory sends each kind of large file to a new server.
func BenchmarkImportMemory(b *testing.B) {
	const head = `{"format":"dayone-run","version":1,`
	binary, maker := buildBinary(b), newSite(b).player()
	filled := func(before, item, after string) string {
		return before + strings.Repeat(item, (roomInAnImport-len(before)-len(after))/len(item)) + after
	}
	opening, entry := maker.newCampaignsExport()
	crowded := func(text, list string, items int) string {
		return strings.Replace(text, list, list+strings.Repeat("{},", items), 1)
	}
	for _, file := range []struct {
		name, text string
		status     int
	}{
		{"real-pages", maker.largestExport(paragraphs(1)), http.StatusOK},
		{"full-pages", maker.largestExport(paragraphs(450)), http.StatusOK},
		{"empty-pages", filled(head+`"journal":[`, "{},", "{}]}"), http.StatusUnprocessableEntity},
		{"one-page", filled(head+`"journal":[{"page":{"paragraphs":[`, "{},", "{}]}}]}"), http.StatusUnprocessableEntity},
		{"empty-rolls", withPages(opening, strings.Replace(entry, `"paragraphs":[`, `"rolls":[`+strings.Repeat("{},", 40_000)+`{}],"paragraphs":[`, 1), 200), http.StatusUnprocessableEntity},
		{"crowded-snapshot", withPages(crowded(opening, `"people":[`, 3_700), entry, 1), http.StatusUnprocessableEntity},
		{"one-string", filled(head+`"cast":"`, "x", `"}`), http.StatusUnprocessableEntity},
		{"nested", filled(head+`"snapshot":`, "[", ""), http.StatusUnprocessableEntity},
	} {
		b.Run(file.name, func(b *testing.B) {
			server := serveBinary(b, binary, datatest.SQLite(b))
			for p := server.player(b); b.Loop(); {
				p.upload(file.text).is(b, file.status)
			}
			b.ReportMetric(server.peakMegabytes(b), "peak-MB")
		})
	}
}

// BenchmarkBystanders times the turns of sixteen players, who each pause a tenth of a second, while one other does the heaviest things there are.
func BenchmarkBystanders(b *testing.B) {
	binary, database := buildBinary(b), datatest.SQLite(b)
	server := serveBinary(b, binary, database)
	others, heavy := sitDown(b, server.address, 16), server.player(b)
	file := heavy.largestExport(paragraphs(1))
	var run string
	chores := []struct {
		name  string
		do    func()
		times []time.Duration
	}{
		{name: "nothing", do: func() { time.Sleep(loadRound) }},
		{name: "import", do: func() { run = heavy.upload(file).is(b, http.StatusOK).path }},
		{name: "exports", do: func() {
			var twelve sync.WaitGroup
			for range 12 {
				twelve.Go(func() { heavy.discard(run + "/export") })
			}
			twelve.Wait()
		}},
		{name: "backup", do: func() {
			must(b, exec.CommandContext(b.Context(), binary, "backup", "--database", database, filepath.Join(b.TempDir(), "backup.db")).Run())
		}},
		{name: "deletion", do: func() { heavy.post(run+"/delete", nil).is(b, http.StatusOK) }},
	}
	for b.Loop() {
		for i, chore := range chores {
			chores[i].times = append(chores[i].times, turnsDuring(b, others, chore.do)...)
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, chore := range chores {
		b.Logf("%s: %d requests, p99 %.0f ms, slowest %d ms", chore.name, len(chore.times), p99(chore.times), slices.Max(chore.times).Milliseconds())
	}
	b.ReportMetric(server.peakMegabytes(b), "peak-MB")
}

// discard downloads a file without keeping it.
func (p *player) discard(path string) {
	request, err := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.url+path, nil)
	must(p.t, err)
	response, err := p.client.Do(request)
	must(p.t, err)
	_, err = io.Copy(io.Discard, response.Body)
	must(p.t, errors.Join(err, response.Body.Close()))
	if response.StatusCode != http.StatusOK {
		p.t.Errorf("%s answered %s", path, response.Status)
	}
}

func turnsDuring(b *testing.B, players []*clicker, chore func()) (times []time.Duration) {
	const pause = 100 * time.Millisecond
	var done atomic.Bool
	var playing sync.WaitGroup
	for i, p := range players {
		p.times = nil
		playing.Go(func() {
			time.Sleep(pause * time.Duration(i) / time.Duration(len(players)))
			for ; !done.Load(); time.Sleep(pause) {
				if err := p.turn(); err != nil {
					b.Error(err)
					return
				}
			}
		})
	}
	chore()
	done.Store(true)
	playing.Wait()
	for _, p := range players {
		times = append(times, p.times...)
	}
	return times
}

// BenchmarkLooksBack has 300 players open the look back within a minute, each on a day of their own. Run it once.
func BenchmarkLooksBack(b *testing.B) {
	const visitors = 300
	server := serveBinary(b, buildBinary(b), datatest.SQLite(b))
	players := sitDown(b, server.address, visitors)
	for _, p := range players {
		must(b, p.turn())
		for len(p.choices) > 0 {
			must(b, p.turn())
		}
	}
	pages, figures, outbreaks := make([]time.Duration, visitors), make([]time.Duration, visitors), make([]int, visitors)
	for b.Loop() {
		var visits sync.WaitGroup
		for i, p := range players {
			visits.Go(func() {
				began := time.Now()
				_, pageErr := p.send(http.MethodGet, p.run+"/look-back", "")
				pages[i] = time.Since(began)
				_, figuresErr := p.send(http.MethodGet, p.run+"/look-back/outbreaks", "")
				figures[i] = time.Since(began)
				var countErr error
				outbreaks[i], countErr = outbreaksOn(p.body.String())
				if err := errors.Join(pageErr, figuresErr, countErr); err != nil {
					b.Error(err)
				}
			})
			time.Sleep(time.Minute / visitors)
		}
		visits.Wait()
	}
	slices.Sort(outbreaks)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Max(pages).Seconds(), "slowest-page-s")
	b.ReportMetric(slices.Max(figures).Seconds(), "slowest-figures-s")
	b.ReportMetric(float64(outbreaks[visitors/2]), "median-outbreaks")
}

var fewerOutbreaks = regexp.MustCompile(`so we played (\d+) outbreaks`)

func outbreaksOn(html string) (int, error) {
	if strings.Contains(html, "See the other outbreaks") {
		return 0, errors.New("the look back has no figures")
	}
	if found := fewerOutbreaks.FindStringSubmatch(html); found != nil {
		return strconv.Atoi(found[1])
	}
	return story.OtherOutbreaks, nil
}

// BenchmarkStart times the binary from its launch to its first page, on 100,000 copies of a finished day. It needs 5 GB of disk.
func BenchmarkStart(b *testing.B) {
	const runs, leastBytes = 100_000, 36 << 10
	binary, s := buildBinary(b), newSite(b)
	p := s.player()
	id := ""
	for id == "" {
		p.end(p.start())
		id = s.sql(fmt.Sprintf(`SELECT MIN(id) FROM runs WHERE length(snapshot) + (SELECT SUM(length(page)) FROM pages WHERE run_id = id) BETWEEN %d AND %d`, leastBytes, leastBytes+4<<10))
	}
	for from := 0; from < runs; from += 5000 {
		numbers := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT %d UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) INSERT INTO `, from, from+5000)
		for _, rows := range []string{
			`players SELECT i, i, 0 FROM n`, `holdings SELECT i, i, 1 FROM n`,
			`runs SELECT i, mode, turn, finished, ending, title, daily, NULL, dice_shared, counted, votes, snapshot, people, created_at, played_at, held, new_dice FROM n, runs WHERE id = '` + id + `'`,
			`seats (run_id, seat, player_id) SELECT i, 0, i FROM n`, `pages SELECT i, turn, choice, page FROM n CROSS JOIN pages WHERE run_id = '` + id + `'`,
		} {
			s.exec(numbers + rows)
		}
	}
	for b.Loop() {
		serveBinary(b, binary, s.database).player(b).get("/").is(b, http.StatusOK)
	}
	file, err := os.Stat(s.database)
	must(b, err)
	b.ReportMetric(float64(file.Size())/(1<<30), "GB")
}
