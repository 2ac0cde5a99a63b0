package story

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/rules/dayone"
	"dayone/rules/script"
	"dayone/rules/sim"
	"dayone/story/internal/proof"
)

func builtin(t testing.TB) *Library {
	t.Helper()
	library, err := Builtin()
	must(t, err)
	return library
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkProse fails the test for every hole that so many runs find, and for too many repeats.
func checkProse(t *testing.T, mode Mode, runs int) Report {
	t.Helper()
	report, err := builtin(t).Check(mode, runs)
	must(t, err)
	for _, problem := range report.Problems {
		t.Error(problem)
	}
	// A first day that tries every site can use up the tellings of an obstacle, and a campaign those for putting a matter off.
	if report.RunsWithRepeats > runs/25 {
		t.Errorf("%d of %d runs told something twice: %q", report.RunsWithRepeats, runs, report.Repeats)
	}
	return report
}

func TestDayOnesProseHasNoHolesAndSeldomRepeats(t *testing.T) {
	t.Parallel()
	checkProse(t, DayOne, 50)
}

func TestCheckTakesAScenarioByNameAndRefusesAnUnknownMode(t *testing.T) {
	report, err := builtin(t).Check("gunshop", 0)
	if err != nil || report.Book != "gunshop" || len(report.Problems) > 0 {
		t.Errorf("got the book %q, with %v and %v", report.Book, report.Problems, err)
	}
	for _, mode := range []Mode{"chess", "", Custom} {
		if _, err := builtin(t).Check(mode, 1); err == nil || !strings.Contains(err.Error(), "there is no mode called") {
			t.Errorf("%q: got %v", mode, err)
		}
	}
}

// scriptOf is the built-in prose of a mode.
func scriptOf(t *testing.T, mode Mode) script.Script {
	t.Helper()
	return builtin(t).presenterOf(mode).Book().Script
}

// edited is the built-in prose with changes made throughout.
func edited(t *testing.T, oldAndNew ...string) *Library {
	t.Helper()
	files := fstest.MapFS{}
	must(t, fs.WalkDir(embedded, "text", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := embedded.ReadFile(name)
		files[strings.TrimPrefix(name, "text/")] = &fstest.MapFile{Data: []byte(strings.NewReplacer(oldAndNew...).Replace(string(text)))}
		return err
	}))
	library, err := Read(files)
	must(t, err)
	return library
}

func TestCheckFindsEachKindOfHole(t *testing.T) {
	t.Parallel()
	holes := edited(t,
		"== contact\n", `== contact if moon
== contact if area=moon
== contact if did=knock/shout
== contcat: Hello.
== contact if clock>3 clock<4
== contact if !kid: {kid} waves.
`,
		">> go/walk:", ">> go/stroll:",
		">> go/drive: Drive\n", ">> go/drive: Drive\n>> go/drive #again: Motor\n",
		"{@lateness}", "{@tardiness}")
	report, err := holes.Check(DayOne, 4)
	must(t, err)
	for _, says := range []string{
		`no passage fits "contact"`,
		`no passage fits "choice/go/walk"`,
		`beside.txt:\d+: unknown fact "moon"`,
		`beside.txt:\d+: area is never "moon"`,
		`did is never "knock/shout"`,
		`beside.txt:\d+: can never be chosen: nothing has the topic`,
		`never be chosen: its conditions on "clock"`,
		`never be chosen: its conditions on "kid"`,
		`never be chosen: .* always wins`,
		`objectives.txt:\d+: nothing is written for "tardiness"`,
	} {
		if !slices.ContainsFunc(report.Problems, regexp.MustCompile(says).MatchString) {
			t.Errorf("want %s among %q", says, report.Problems)
		}
	}
}

func TestCheckFindsAnEncounterThatNoEndingRecalls(t *testing.T) {
	text, err := os.ReadFile("../rules/storylines/dayone/encounters/bank-bag.txt")
	must(t, err)
	text = bytes.ReplaceAll(text, []byte("did=bank-bag/keep"), []byte("did=bank-bag/return"))
	_, err = builtin(t).WithStorylines(fstest.MapFS{"bank-bag.txt": {Data: text}})
	if want := `no look-back/encounter passage recalls "bank-bag/keep"`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

// playThrough hands over each page of a wandering bot's run, with the day as it stood before and after.
func playThrough(t *testing.T, number int, survivor func(dayone.Answers) Survivor, read func(run *Run, page Page, before *dayone.Day)) {
	t.Helper()
	setup, err := sim.Trial{Policy: sim.Careful, Seed: t.Name()}.Setup(number)
	must(t, err)
	bot := sim.Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
	run, page, err := builtin(t).Start(DayOne, survivor(setup.Answers), NewOutbreak(setup.Seed))
	must(t, err)
	before, _ := run.view().(*dayone.Day)
	for read(run, page, before); !run.Game.Over(); read(run, page, before) {
		before, _ = run.view().(*dayone.Day)
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		page, err = run.Choose(choice.ID)
		must(t, err)
	}
}

var (
	badGrammar = regexp.MustCompile(`(?i:\bthey (is|was|has|does|says|looks|goes)\b|\b(^|[,.] )(she|he) (are|have|say)\b|the children (is|has|was)\b)` +
		`|(^|[.?!,”] )(Kid\d and|Pat and) Kid\d (is|has|was|says)\b|[{}|]|  | [,.]|\.\.|[a-z]{3}[.?!] [a-z]|^[a-z]` +
		`|(^|[^\w-])(1|one) (squares|steps|rounds|shots|kills|miles|paces|hours|days|zombies)\b|\b(1|One) people`)
	// A text message may have no capitals.
	texted = regexp.MustCompile(`“[a-z][^”]*”`)
	speaks = regexp.MustCompile(`(?:says|asks) (Pat|Kid\d)|(Pat|Kid\d) (?:says|asks)`)
)

func TestEveryFamilyGetsGoodGrammarAndOnlyThosePresentSpeak(t *testing.T) { readFamilies(t, 8) }

func readFamilies(t *testing.T, runs int) {
	for name, family := range map[string]struct {
		partner  dayone.Whereabouts
		children int
	}{"a they/them partner": {"work", 0}, "one child": {"", 1}, "eight children": {"with-you", 8}, "nobody": {"", 0}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			survivor := func(a dayone.Answers) Survivor {
				a.Age, a.People, a.Partner, a.KeepAlive = "adult", nil, family.partner, false
				cast := Cast{dayone.Partner: {Name: "Pat", Pronouns: They}}
				for n := 1; n <= family.children; n++ {
					a.Children = append(a.Children, []dayone.Whereabouts{"home", "school-1", "school-1", "with-you"}[n%4])
					cast[dayone.Child(n)] = Person{Name: fmt.Sprint("Kid", n), Pronouns: []Pronouns{She, They, He}[n%3]}
				}
				return Survivor{Answers: a, Cast: cast}
			}
			for number := 1; number <= runs; number++ {
				playThrough(t, number, survivor, func(run *Run, page Page, before *dayone.Day) { readPage(t, run, page, before) })
			}
		})
	}
}

func wordsOnScreen(run *Run, page Page) (words []string) {
	texts := []Text{page.Title}
	for _, paragraph := range page.Paragraphs {
		texts = append(texts, paragraph.Text)
	}
	for _, menu := range run.Menus() {
		texts = append(texts, menu.Note, menu.Options[0].Label, menu.Options[0].Stakes)
	}
	for _, text := range texts {
		words = append(words, run.Cast.Plain(text))
	}
	return words
}

// phonesWork reports whether a page is one of the first two, where someone can speak from elsewhere.
func phonesWork(day *dayone.Day) bool { return day.Decisions <= 1 }

func readPage(t *testing.T, run *Run, page Page, before *dayone.Day) {
	t.Helper()
	if len(page.Paragraphs) == 0 || len(page.Title) == 0 {
		t.Errorf("an empty page after %q", run.Cast.Plain(page.Chosen))
	}
	after, _ := run.view().(*dayone.Day)
	present := func(name string) bool {
		return slices.ContainsFunc(slices.Concat(before.People, after.People), func(p dayone.Person) bool {
			return (p.Is == "with-you" || p.Is == "nearby") && run.Cast[p.ID].Name == name
		})
	}
	for _, plain := range wordsOnScreen(run, page) {
		if fault := badGrammar.FindString(texted.ReplaceAllString(plain, "“Text”")); fault != "" {
			t.Errorf("%q in: %s", fault, plain)
		}
		if m := speaks.FindStringSubmatch(plain); m != nil && !present(m[1]+m[2]) && after.Ending != "dead" && !phonesWork(after) {
			t.Errorf("someone absent speaks in: %s", plain)
		}
	}
}

// A pronoun slot's later verbs need slots too, or "they" gets "and runs".
func TestNoPronounIsFollowedByAVerbThatCannotAgree(t *testing.T) {
	secondVerb := regexp.MustCompile(`^[^.?!“”]*?(?:, | )(?:and|then|and then) ([a-z]+[^su ]s) (?:you|it|them|the|a|an|off|out|up|down|to|in|on|over|away|back|for|nothing|home)\b`)
	for _, passage := range slices.Concat(proof.Passages(scriptOf(t, DayOne)), proof.Passages(scriptOf(t, Story))) {
		afterPronoun := false
		for token := range passage.Tokens {
			if m := secondVerb.FindStringSubmatch(token.Text); m != nil && afterPronoun {
				t.Errorf("%s: %q", passage.At, m[0])
			}
			afterPronoun = token.Form == "they" || afterPronoun && !strings.ContainsAny(token.Text, ".?!“”") && (token.Fact == "" || token.Form != "")
		}
	}
}

func TestNothingOnTheWayInGivesAwayWhatASiteHolds(t *testing.T) {
	for _, passage := range proof.Passages(scriptOf(t, DayOne)) {
		if !strings.HasPrefix(passage.Topic, "choice/go") {
			continue
		}
		for _, condition := range passage.When {
			if condition.Fact == "clock" {
				t.Errorf("%s: what a site is for must not depend on the hour", passage.At)
			}
		}
	}
	run, _, err := builtin(t).Start(DayOne, Survivor{Answers: dayone.DefaultAnswers()}, Outbreak{})
	must(t, err)
	p := &player{t: t, run: run}
	p.playUntil(func() bool { return p.took("home:out-alone") })
	odds := map[string]bool{}
	for _, menu := range run.Menus() {
		if menu.Heading != nil {
			odds[fmt.Sprint(menu.Options[0].Odds, menu.Options[0].Effects)] = true
		}
	}
	if len(odds) != 1 {
		t.Errorf("sites differ in their odds: %v", odds)
	}
}
