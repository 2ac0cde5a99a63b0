package data_test

import (
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/mattn/go-sqlite3"

	"dayone/data"
	"dayone/data/datatest"
	"dayone/rules/campaign"
	"dayone/rules/sim"
	"dayone/story"
)

// A meter is a store that counts the rows which its queries look at, returned or not.
type meter struct {
	*data.Store
	rows atomic.Int64
}

// newMeter hides each table behind a view of the same name, whose condition does the counting.
func newMeter(tb testing.TB) *meter {
	tb.Helper()
	m, ctx := &meter{Store: openAt(tb, datatest.SQLite(tb))}, tb.Context()
	m.Reader().SetMaxOpenConns(1)
	conn, err := m.Reader().Conn(ctx)
	must(tb, err)
	must(tb, conn.Raw(func(raw any) error {
		return raw.(*sqlite3.SQLiteConn).RegisterFunc("seen", func(int64) bool { return m.rows.Add(1) > 0 }, true)
	}))
	views := "PRAGMA query_only = off;"
	for _, table := range data.Tables() {
		views += fmt.Sprintf("CREATE TEMP VIEW %s AS SELECT * FROM main.%[1]s WHERE seen(rowid);", table)
	}
	_, err = conn.ExecContext(ctx, views)
	must(tb, errors.Join(err, conn.Close()))
	return m
}

// crowd adds other players, each with a run, a page and a link, until there are so many.
func (m *meter) crowd(tb testing.TB, from, to int) {
	tb.Helper()
	numbers := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT %d UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) `, from, to)
	for _, rows := range []string{
		`players SELECT i, i, 0`, `holdings SELECT i, i, 1`, `runs SELECT i, 'dayone', 0, TRUE, 'home', '', '', NULL, FALSE, TRUE, '{}', printf('%.2000c', 'x'), '{}', 0, i, 1, FALSE`,
		`seats SELECT i, 0, i, NULL`, `pages SELECT i, 0, '', '{}'`, `links SELECT i, i, i, FALSE, '', FALSE, 0, FALSE, 0`,
	} {
		must(tb, m.Exec(tb.Context(), numbers+`INSERT INTO `+rows+` FROM n`))
	}
}

// cost is the mean of so many goes.
func (m *meter) cost(times int, do func()) (rows, kilobytes float64) {
	var before, after runtime.MemStats
	m.rows.Store(0)
	runtime.ReadMemStats(&before)
	for range times {
		do()
	}
	runtime.ReadMemStats(&after)
	return float64(m.rows.Load()) / float64(times), float64(after.TotalAlloc-before.TotalAlloc) / 1024 / float64(times)
}

// An epic is a Story campaign that is kept from ending: nobody stays hurt or hungry, and the fourth Ally always leaves.
type epic struct {
	*meter
	tb      testing.TB
	library *story.Library
	bot     sim.Bot
	turns   int
}

func (m *meter) beginEpic(tb testing.TB) *epic {
	tb.Helper()
	library, err := story.Builtin()
	must(tb, err)
	trial := sim.Trial{Policy: sim.Careful, Seed: "epic", Campaign: campaign.Story, Length: campaign.Apocalypse}
	setup, err := trial.Setup(1)
	must(tb, err)
	run, page, err := library.Rehearse(trial, setup, nil)
	must(tb, err)
	snapshot, err := run.Snapshot()
	must(tb, errors.Join(err, m.CreateRun(tb.Context(), "ann", data.Run{ID: "epic", Mode: run.Mode, Snapshot: snapshot, Cast: run.Cast, Page: page})))
	return &epic{meter: m, tb: tb, library: library, bot: setup.Bot}
}

// turn is everything that the server does for one but draw it, with nothing remembered from the last.
func (e *epic) turn() {
	stored := load(e.tb, e.Store, "epic", "ann")
	run, err := e.library.Resume(stored.Snapshot, stored.Cast)
	must(e.tb, err)
	choice, err := sim.Decide(run.Game, e.bot)
	must(e.tb, err)
	stored.Page, err = run.Choose(choice.ID)
	must(e.tb, err)
	run.Sheet()
	run.Town()
	camp, allies := &run.Game.(*campaign.Game).Camp, 0
	camp.Stock.Resources = max(camp.Stock.Resources, 8)
	for i := range camp.People {
		p := &camp.People[i]
		if p.Wounds, p.Infection = 0, 0; p.Is == "ally" && camp.Today.Part == "morning" {
			if allies++; allies > 3 {
				p.Is = "friend"
			}
		}
	}
	stored.Snapshot, err = run.Snapshot()
	stored.Turn, stored.Choice, stored.Cast, e.turns = stored.Turn+1, choice.ID, run.Cast, e.turns+1
	must(e.tb, errors.Join(err, e.SaveTurn(e.tb.Context(), stored)))
}

// pages is what else a player looks at.
func (e *epic) pages() map[string]func() {
	ctx, stored := e.tb.Context(), load(e.tb, e.Store, "epic", "ann")
	check := func(_ int, err error) { must(e.tb, err) }
	return map[string]func(){
		"journal":    func() { check(count(e.Journal(ctx, stored, stored.Turn-14, 15))) },
		"statistics": func() { _, err := e.Returns(ctx, stored, ""); check(0, err); check(count(e.Finds(ctx, "ann"))) },
		"front":      func() { check(count(e.Bookmarks(ctx, "ann", 0, 5))) },
	}
}

func count[T any](list []T, err error) (int, error) { return len(list), err }

func TestWhatIsReadDoesNotGrowWithTheRunOrTheCrowd(t *testing.T) {
	e := newMeter(t).beginEpic(t)
	read := func(turns int) map[string]float64 {
		rows := map[string]float64{}
		rows["turn"], _ = e.cost(turns, e.turn)
		for name, page := range e.pages() {
			rows[name], _ = e.cost(1, page)
		}
		return rows
	}
	e.crowd(t, 0, 10)
	few := read(20)
	e.crowd(t, 10, 1000)
	is(t, "rows read", read(60), nil, few)
	scan, _ := e.cost(1, func() {
		must(t, e.Reader().QueryRowContext(t.Context(), `SELECT MAX(title) FROM runs`).Scan(new(sql.NullString)))
	})
	is(t, "the meter sees a scan, and a turn", scan > 1000 && few["turn"] > 0, nil, true)
}

// BenchmarkGrowth prints what a turn and some pages cost, late and early in a campaign, and in a large database and a small one.
func BenchmarkGrowth(b *testing.B) {
	for b.Loop() {
		for _, c := range []struct{ turn, runs int }{{50, 10_000}, {50, 100_000}, {500, 10_000}, {2000, 10_000}} {
			e := newMeter(b).beginEpic(b)
			for e.crowd(b, 0, c.runs); e.turns < c.turn-40; {
				e.turn()
			}
			rows, kilobytes := e.cost(80, e.turn)
			stored := load(b, e.Store, "epic", "ann")
			line := fmt.Sprintf("turn %d, %d runs: %d bytes of snapshot, %d in the cast; turn %.0f rows %.0f KB", c.turn, c.runs, len(stored.Snapshot), len(stored.Cast), rows, kilobytes)
			for _, name := range []string{"journal", "statistics", "front"} {
				rows, kilobytes := e.cost(20, e.pages()[name])
				line += fmt.Sprintf("; %s %.0f rows %.0f KB", name, rows, kilobytes)
			}
			b.Log(line)
		}
	}
}
