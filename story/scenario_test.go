package story

import (
	"bytes"
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

func TestTheBoardsProseHasNoHoles(t *testing.T) { checkScenarios(t, 0) }

func checkScenarios(t *testing.T, runs int) {
	t.Parallel()
	for _, s := range builtin(t).Scenarios() {
		report, err := builtin(t).CheckScenario(s, runs)
		must(t, err)
		for _, problem := range report.Problems {
			t.Errorf("%s: %s", s.Title, problem)
		}
	}
}

func TestTheBoardGetsGoodGrammar(t *testing.T) {
	readBoards(t, []*Scenario{builtin(t).Scenario("gunshop")}, 1)
}

func readBoards(t *testing.T, scenarios []*Scenario, runs int) {
	t.Parallel()
	for _, s := range scenarios {
		for number := range runs {
			trial := sim.Trial{Policy: sim.Careful, Seed: "grammar", Scenario: s.Rules}
			setup, err := trial.Setup(number)
			must(t, err)
			run, page, err := builtin(t).Rehearse(trial, setup, nil)
			for must(t, err); ; must(t, err) {
				for _, plain := range wordsOnScreen(run, page) {
					if fault := badGrammar.FindString(plain); fault != "" {
						t.Errorf("%s: %q in: %s", s.Title, fault, plain)
					}
				}
				if run.Game.Over() {
					break
				}
				choice, undecided := sim.Decide(run.Game, setup.Bot)
				must(t, undecided)
				page, err = run.Choose(choice.ID)
			}
		}
	}
}

// example is the scenario in the manual, with something in one of its files replaced.
func example(t *testing.T, old, replacement string) (*Library, error) {
	t.Helper()
	folder := fstest.MapFS{}
	for _, name := range []string{"bakery.yaml", "bakery.txt"} {
		raw, err := os.ReadFile("../docs/example/" + name)
		must(t, err)
		folder[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(string(raw), old, replacement))}
	}
	return builtin(t).WithScenarios(folder)
}

func TestASaveCarriesItsScenarioToAServerThatHasNone(t *testing.T) {
	host, err := example(t, "\n", " \r\n")
	must(t, err)
	run, page, err := host.Start("bakery", Survivor{}, NewOutbreak(dice.NewSeed("bakery")))
	must(t, err)
	snapshot, err := run.Snapshot()
	must(t, err)
	file, err := host.Export(snapshot, run.Cast, []Entry{{Page: page}}, true)
	must(t, err)
	in, err := builtin(t).Import(file, dice.Seed{})
	must(t, err)
	bot, _ := sim.NewBot(sim.Careful, dice.Seed{})
	for !in.Run.Game.Over() {
		choice, _ := sim.Decide(in.Run.Game, bot)
		page, err = in.Run.Choose(choice.ID)
		must(t, err)
	}
	if title := run.Cast.Plain(page.Title); !slices.Contains([]string{"Day-Old", "Half-Baked", "Toast"}, title) || in.Run.Summary().Game != "The Bakery" {
		t.Errorf("it ended as %q", title)
	}
}

func TestAMistakeInAScenariosWordsIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"== done/keys:", "== done/key:", `bakery.txt: nothing is written for "done/keys"`},
		{"{who} finds", "{hwo} finds", "bakery.txt:13"},
		{"{who} finds", "{@done/keys} finds", "bakery.txt:13: a scenario's passage cannot include another"},
		{"in the flour", strings.Repeat("very ", 7000), "larger than 32 KB"},
		{"least: 2", "least: 3", "bakery.yaml:28"},
	} {
		if _, err := example(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("want %s, got %v", c[2], err)
		}
	}
}

func TestATableOffersOnlyTheSelectedFiguresChoicesOneToASquare(t *testing.T) {
	run, _, err := builtin(t).Start("mall", Survivor{}, NewOutbreak(dice.NewSeed("table")))
	must(t, err)
	_, err = run.Choose("game:begin")
	must(t, err)
	for asked, selected := range map[string]string{"guard": "guard", "": "driver", "nobody": "driver"} {
		table, seen := run.Table(rules.Owner, asked), map[string]bool{}
		for _, s := range table.Squares {
			if !strings.Contains(string(s.ID), ":"+selected+":") || seen[s.At.String()] {
				t.Errorf("asking for %q offers %s", asked, s.ID)
			}
			seen[s.At.String()] = true
		}
		if len(seen) < 5 || len(table.Description) < 5 {
			t.Errorf("asking for %q gives %d squares, and %d lines", asked, len(seen), len(table.Description))
		}
	}
	if table := run.Table(1, "guard"); len(table.Squares)+len(table.Actors) > 0 || table.Waiting == nil {
		t.Error("another seat can give orders")
	}
}

func exportedBoard(t testing.TB, id string, turns int) []byte {
	t.Helper()
	run, page, err := builtin(t).Start(Mode(id), Survivor{}, NewOutbreak(dice.NewSeed(id)))
	must(t, err)
	journal := []Entry{{Page: page}}
	for range turns {
		choice := run.Table(rules.Owner, "").Advise()
		page, err = run.Choose(choice)
		must(t, err)
		journal = append(journal, Entry{choice, page})
	}
	snapshot, err := run.Snapshot()
	must(t, err)
	file, err := builtin(t).Export(snapshot, run.Cast, journal, true)
	must(t, err)
	return file
}

var edits = flag.Int("edits", 6, "how many edited boards to import")

func TestAnEditedBoardIsRefusedOrPlaysToAnEnding(t *testing.T) { editBoards(t, *edits) }

func editBoards(t *testing.T, count int) {
	t.Parallel()
	files := [][]byte{exportedBoard(t, "mall", 0), exportedBoard(t, "mall", 6), exportedBoard(t, "gunshop", 3), exportedBoard(t, "race", 0), exportedBoard(t, "race", 4)}
	value := regexp.MustCompile(`[:\[,](-?\d+|true|"[\w-]*")[,\]}]`)
	r, accepted := dice.NewSeed("edits").Rand(), 0
	for range count {
		file := files[r.IntN(len(files))]
		from := bytes.Index(file, []byte(`"rules":`))
		places := value.FindAllSubmatchIndex(file[from:bytes.Index(file, []byte(`"narrator":`))], -1)
		at, other := places[r.IntN(len(places))], places[r.IntN(len(places))]
		replacement := []string{string(file[from+other[2] : from+other[3]]), "-1", "0", "4", "999999999", `"Z99"`, `""`, "null"}[r.IntN(8)]
		if importAndPlay(t, slices.Concat(file[:from+at[2]], []byte(replacement), file[from+at[3]:])) {
			accepted++
		}
	}
	if accepted == 0 || accepted == count {
		t.Errorf("%d of %d were accepted", accepted, count)
	}
}
