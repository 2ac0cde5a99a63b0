package story

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// exported is a wandering survivor's run after so many turns, or at its end if that comes first. Number 0 is a careful parent's.
func exported(t testing.TB, number, turns int) []byte {
	t.Helper()
	setup, err := sim.Trial{Policy: sim.Careful, Seed: "export"}.Setup(number)
	must(t, err)
	bot := sim.Wanderer(setup.Bot, setup.Seed)
	if number == 0 {
		setup.Answers, bot = parentAtWork(), setup.Bot
	}
	run, page, err := builtin(t).Start(DayOne, Survivor{Answers: setup.Answers, Cast: Cast{dayone.You: {Name: "Zoë 李"}}}, NewOutbreak(setup.Seed))
	must(t, err)
	journal := []Entry{{Page: page}}
	for len(journal) <= turns && !run.Game.Over() {
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		page, err := run.Choose(choice.ID)
		must(t, err)
		journal = append(journal, Entry{choice.ID, page})
	}
	snapshot, err := run.Snapshot()
	must(t, err)
	file, err := builtin(t).Export(snapshot, run.Cast, journal, true)
	must(t, err)
	return file
}

// reexported is what an import comes to.
func reexported(t testing.TB, file []byte) ([]byte, error) {
	t.Helper()
	in, err := builtin(t).Import(file, dice.NewSeed("spare"))
	if err != nil {
		return nil, err
	}
	snapshot, err := in.Run.Snapshot()
	must(t, err)
	return builtin(t).Export(snapshot, in.Run.Cast, in.Journal, true)
}

func TestAnyHonestExportImportsUnchanged(t *testing.T) { importFirstDays(t, 15) }

// importFirstDays spreads its exports over the first sixty turns.
func importFirstDays(t *testing.T, runs int) {
	t.Parallel()
	for number := range runs {
		file := exported(t, number, 60*number/runs)
		if again, err := reexported(t, file); err != nil || !bytes.Equal(again, file) {
			t.Errorf("run %d: %v\n%s", number, err, cmp.Diff(string(file), string(again)))
		}
	}
}

func TestAnExportThatAnEditorSavedAgainIsTheSameRun(t *testing.T) {
	file := exported(t, 0, 6)
	var indented bytes.Buffer
	must(t, json.Indent(&indented, file, "", "\t"))
	var loose map[string]any
	must(t, json.Unmarshal(file, &loose))
	sorted, err := json.Marshal(loose)
	must(t, err)
	forms := map[string][]byte{
		"indented": indented.Bytes(), "keys sorted": sorted, "BOM": append([]byte("\ufeff"), file...),
		"CRLF":    bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(" \r\n")),
		"escaped": regexp.MustCompile(`[^\x00-\x7f]`).ReplaceAllFunc(file, func(r []byte) []byte { return fmt.Appendf(nil, `\u%04x`, bytes.Runes(r)[0]) }),
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			forms[fmt.Sprint("UTF-16 ", order, mark)], err = unicode.UTF16(order, mark).NewEncoder().Bytes(indented.Bytes())
			must(t, err)
		}
	}
	for name, form := range forms {
		if again, err := reexported(t, form); err != nil || !bytes.Equal(again, file) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnExportEditedIntoTheImpossibleIsRefusedByName(t *testing.T) {
	file := string(exported(t, 0, 6))
	for _, c := range []struct{ pattern, edit, says string }{
		{`"format":"dayone-run"`, `"format":"other"`, "not a run exported from Day One"},
		{`"version":1,"cast"`, `"version":7,"future":[],"cast"`, "newer Day One"},
		{`"version":2,"mode"`, `"version":7,"mode"`, "format 7"},
		{`"mode":"dayone"`, `"mode":"chess"`, `no mode called "chess"`},
		{`"journal"`, `"diary"`, `unknown field "diary"`},
		{`(?s)^.*$`, `[1]`, "the whole file cannot be a JSON array"},
		{`"rep":3`, `"rep":5`, "these answers give Rep 3"},
		{`"rep":3`, `"rep":"high"`, "rep"},
		{`"reaction":"citizen"`, `"reaction":"army"`, "reaction"},
		{`"area":"suburban"`, `"area":"moon"`, `"moon" is not one of`},
		{`"decisions":6`, `"decisions":5`, "it has 7 pages"},
		{`"decisions":6`, `"decisions":6,"wounds":-1`, "wounds: -1"},
		{`"decisions":6`, `"decisions":6,"clock":0`, "hour"},
		{`"decisions":6`, `"decisions":6,"ending":"home"`, "neither over nor waiting"},
		{`"decisions":6`, `"decisions":6,"weapons":["tank"]`, `"tank" is not one of`},
		{`"decisions":6`, `"decisions":6,"pack":{"food":-3}`, "food: -3"},
		{`"decisions":6`, `"decisions":6,"pack":{"gold":3}`, `no such good as "gold"`},
		{`"decisions":6`, `"decisions":6,"deeds":["Flew Away"]`, `deeds: story: nothing can be called "Flew Away"`},
		{`"decisions":6`, `"decisions":6,"vehicle":{"kind":"car","is":"at-hand","drives":99}`, "drives: 99"},
		{`"decisions":6`, `"decisions":6,"approach":{"paces":5,"crowd":{"count":900000000}}`, "crowd: 900000000"},
		{`"decisions":6`, `"decisions":6,"at":{"kind":"moon"}`, "the route ends at"},
		{`"id":"child-1","is":"[a-z-]+"`, `"id":"child-1","is":"killed"`, "children and pets are never hurt"},
		{`"id":"child-1"`, `"id":"child-2"`, "not the household"},
		{`"asking":\{"kind":"[a-z-]+"`, `"asking":{"kind":"fly"`, `unknown step "fly"`},
		{`"storyline":"[a-z-]+"`, `"storyline":"No Such"`, `nothing can be called "No Such"`},
		{`"seed":"\w`, `"seed":"`, "64 hex digits"},
		{`"name":"Zoë 李"`, `"name":"` + strings.Repeat("x", 41) + `"`, "41 characters"},
		{`"name":"Zoë 李"`, `"name":" "`, "you has no name"},
		{`"person":"child-1"`, `"person":"ghost"`, `"ghost" is not in the cast`},
		{`"faces":\[\d`, `"faces":[7`, "a number that it does not have"},
		{`"scene":\{`, `"scene":{"adults":1000000000,`, "out of range"},
		{`"daypart":"day","time"`, `"daypart":"a b","time"`, "its scene cannot be"},
	} {
		pattern := regexp.MustCompile(c.pattern)
		at := pattern.FindStringIndex(file)
		if at == nil {
			t.Fatalf("the file has no %s", c.pattern)
		}
		if _, err := reexported(t, []byte(file[:at[0]]+c.edit+file[at[1]:])); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", c.edit, err, c.says)
		}
	}
}

func FuzzImport(f *testing.F) {
	for number, turns := range []int{0, 2, 3, 5, 9, 100} {
		f.Add(exported(f, number, turns))
		f.Add(exportedCampaign(f, []campaign.RuleSet{campaign.Story, campaign.Classic}[number%2], number+1, 2*turns))
	}
	f.Add(exportedBoard(f, "mall", 4))
	f.Fuzz(func(t *testing.T, file []byte) { importAndPlay(t, file) })
}

func TestAnyGraftOfTwoSavesIsRefusedOrPlaysToAnEnding(t *testing.T) { graftSaves(t, 4, 20) }

// graftSaves grafts whole fields of one save onto another, since flipping bytes rarely leaves JSON.
func graftSaves(t *testing.T, saves, grafts int) {
	t.Parallel()
	field := regexp.MustCompile(`"(\w+)":(\{[^{}]*\}|\[[^\[\]]*\]|"[^"]*"|[\w.-]+)`)
	var files [][]byte
	for number := range saves {
		files = append(files, exported(t, number, number), exportedCampaign(t, []campaign.RuleSet{campaign.Story, campaign.Story, campaign.Classic}[number%3], number+1, number))
	}
	rules := func(file []byte) (from, to int) {
		return bytes.Index(file, []byte(`"rules":`)), bytes.Index(file, []byte(`"narrator":`))
	}
	r, accepted := dice.NewSeed("graft").Rand(), 0
	for range grafts {
		stock, scion := files[r.IntN(len(files))], files[r.IntN(len(files))]
		from, to := rules(scion)
		fields := field.FindAll(scion[from:to], -1)
		from, to = rules(stock)
		places := field.FindAllIndex(stock[from:to], -1)
		at := from + places[r.IntN(len(places))][1]
		if importAndPlay(t, slices.Concat(stock[:at], []byte(","), fields[r.IntN(len(fields))], stock[at:])) {
			accepted++
		}
	}
	if accepted == 0 || accepted == grafts {
		t.Errorf("%d of %d were accepted", accepted, grafts)
	}
}

// importAndPlay holds whatever is accepted to everything that the site will then do with it.
func importAndPlay(t *testing.T, file []byte) (accepted bool) {
	t.Helper()
	in, err := builtin(t).Import(file, dice.NewSeed("spare"))
	if err != nil {
		return false
	}
	run := in.Run
	bot, err := sim.NewBot(sim.Random, dice.Seed{})
	must(t, err)
	for !run.Game.Over() {
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		_, err = run.Choose(choice.ID)
		must(t, err)
		snapshot, err := run.Snapshot()
		must(t, err)
		run, err = builtin(t).Resume(snapshot, run.Cast)
		must(t, err)
		run.Sheet()
		run.Town()
	}
	run.Summary()
	builtin(t).Disguised(run.Cast, Disguise{}, "key")
	if run.Mode == DayOne {
		run.Compare(in.Run)
		run.Polls(nil)
		_, err = run.LookBackOver(t.Context(), 1)
		must(t, err)
		_, _, err = builtin(t).Continue(run, Story, dice.Seed{})
		must(t, err)
	}
	return true
}
