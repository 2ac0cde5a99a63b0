package story

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

var households = flag.Int("households", 20, "how many random households to play into the campaign")

// A sitting is one household's play, read page by page for anything that does not fit their lives.
type sitting struct {
	answers dayone.Answers
	lives   map[rules.PersonID]dayone.Life
	run     *Run
	// present is whoever was on stage before the turn or after it.
	present []rules.PersonID
	// told is every page and menu so far, and misfits is what was wrong with them.
	told    strings.Builder
	misfits []string
}

// campaignTurns is about two weeks.
const campaignTurns = 120

// sit plays a first day that wanders all over town, and the start of its campaign.
func sit(t *testing.T, survivor Survivor, seed dice.Seed) *sitting {
	t.Helper()
	s := &sitting{answers: survivor.Answers, lives: map[rules.PersonID]dayone.Life{}}
	for _, kin := range survivor.Household() {
		s.lives[kin.ID] = kin.Life
	}
	careful, err := sim.NewBot(sim.Careful, seed.Derive("bot"))
	must(t, err)
	first, page, err := builtin(t).Start(DayOne, survivor, NewOutbreak(seed))
	must(t, err)
	s.play(t, first, page, sim.Wanderer(careful, seed.Derive("wanderer")), 500)
	if !first.Game.Over() {
		t.Fatal("the first day has no ending")
	}
	if day, _ := first.view().(*dayone.Day); day.Ending != "dead" {
		next, page, err := builtin(t).Continue(first, Story, seed.Derive("campaign"))
		must(t, err)
		s.play(t, next, page, careful, campaignTurns)
	}
	return s
}

func (s *sitting) play(t *testing.T, run *Run, page Page, bot sim.Bot, turns int) {
	t.Helper()
	s.run, s.present = run, nil
	for range turns {
		s.present = append(s.present, s.onStage()...)
		s.read(page)
		if run.Game.Over() {
			return
		}
		s.present = s.onStage()
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		page, err = run.Choose(choice.ID)
		must(t, err)
	}
}

// onStage counts all of a campaign's group, since one of its turns can go from a place to the Haven and out again.
func (s *sitting) onStage() (present []rules.PersonID) {
	switch view := s.run.view().(type) {
	case *dayone.Day:
		for _, p := range view.People {
			if p.Is == "with-you" || p.Is == "nearby" {
				present = append(present, p.ID)
			}
		}
	case *campaign.Camp:
		for _, p := range view.People {
			if p.Is == "ally" || p.Is == "follower" {
				present = append(present, p.ID)
			}
		}
	}
	return present
}

func (s *sitting) read(page Page) {
	s.told.WriteString(s.run.Cast.Transcript(page) + s.run.Cast.TranscriptOfMenus(s.run.Menus()))
	if len(page.Paragraphs) == 0 {
		s.misfits = append(s.misfits, "an empty page after: "+s.run.Cast.Plain(page.Chosen))
	}
	texts := []Text{page.Chosen}
	for _, paragraph := range page.Paragraphs {
		texts = append(texts, paragraph.Text)
	}
	for _, menu := range s.run.Menus() {
		texts = append(texts, menu.Note)
		for _, option := range menu.Options {
			texts = append(texts, option.Label, option.Stakes)
		}
	}
	for _, text := range texts {
		for _, fault := range slices.Concat(s.misfitsOfThePlayer(s.run.Cast.Plain(text)), s.misfitsOfOthers(text)) {
			s.misfits = append(s.misfits, fault+", in: "+s.run.Cast.Plain(text))
		}
	}
}

var (
	onLegs = regexp.MustCompile(`\b[Yy]ou(?: are| have| can| keep)? (?:walk(?:ed|ing)?|stand(?:ing)?|stood|step|climb(?:ed|ing)?|kick|stride|tiptoe|wade|trip)\b` +
		`|\b[Yy]our (?:feet|footsteps)\b|^(?:Walk|Climb|Kick|Stand up)\b|\bon foot\b.*\byou are\b`)
	atARun   = regexp.MustCompile(`\b[Yy]ou(?: are)? (?:run(?:ning)?(?:[.,]| for it| at | down| across| until)|sprint|jump|vault|leap)|^(?:Sprint|Jump)\b`)
	inMiles  = regexp.MustCompile(`\bmiles?\b`)
	ownCar   = regexp.MustCompile(`\b[Yy]our (?:car|truck|tank|windshield)\b`)
	grownUp  = regexp.MustCompile(`\b[Yy]our (?:boss|coworkers?|desk job|mortgage|wife|husband|paycheck)\b`)
	ownChild = regexp.MustCompile(`\b[Yy]our (?:own )?(?:kids?|child|children|son|daughter)\b`)
)

func (s *sitting) misfitsOfThePlayer(plain string) (faults []string) {
	hasChild := slices.ContainsFunc(s.answers.Household(), func(kin dayone.Kin) bool { return kin.Relation == "child" })
	day, isFirstDay := s.run.view().(*dayone.Day)
	for _, rule := range []struct {
		applies bool
		pattern *regexp.Regexp
		who     string
	}{
		{s.answers.Mobility == dayone.Wheelchair, onLegs, "someone in a wheelchair"},
		{s.answers.Mobility == dayone.Wheelchair || s.answers.Mobility == dayone.Slow, atARun, "someone who cannot run"},
		{s.answers.Units == dayone.Metric, inMiles, "someone who uses kilometers"},
		{isFirstDay && day.Vehicle.Kind == "", ownCar, "someone with no vehicle"},
		{s.answers.Age == "teen", grownUp, "a teenager"},
		{!hasChild, ownChild, "someone with no children"},
	} {
		if found := rule.pattern.FindString(plain); rule.applies && found != "" {
			faults = append(faults, fmt.Sprintf("%q is said of %s", found, rule.who))
		}
	}
	return faults
}

var (
	speech       = regexp.MustCompile(`^ (?:says?|asks?|whispers?|shouts?|calls?|answers?|tells?)\b`)
	spokenBefore = regexp.MustCompile(`\b(?:says|asks|whispers) $`)
	beyondAge    = map[dayone.AgeGroup]*regexp.Regexp{
		dayone.Baby: regexp.MustCompile(`^(?: is| are| has| have)?(?: already)? (?:says?|asks?|whispers?|tells?|nods?|walk(?:s|ed|ing)?|runs?|running|stands?|standing|` +
			`climbs?|carr(?:y|ies)|reads?|writes?|written|counts?|helps?|went off|promises?)\b|^’s (?:capitals|writing|handwriting)`),
		dayone.SmallChild: regexp.MustCompile(`^(?: is| are| has| have)? (?:reads?|reading|writes?|written|drives?)\b|^’s (?:capitals|writing|handwriting)`),
	}
	withAToy = regexp.MustCompile(`^[^.]*\b(?:cloth rabbit|toy|crayons?|on your shoulders)\b`)
	between  = regexp.MustCompile(`^(?:, | and )$`)
)

func (s *sitting) misfitsOfOthers(text Text) (faults []string) {
	day, isFirstDay := s.run.view().(*dayone.Day)
	inARow, onThePhone := 0, isFirstDay && phonesWork(day)
	for i, span := range text {
		if span.Person == "" {
			if !between.MatchString(span.Text) {
				inARow = 0
			}
			continue
		}
		if inARow++; inARow > 3 {
			faults = append(faults, "people are recited")
		}
		life, isOwn := s.lives[span.Person]
		if !isOwn || life.Animal != "" {
			continue
		}
		var before, after string
		if i > 0 {
			before = text[i-1].Text
		}
		if i+1 < len(text) {
			after = text[i+1].Text
		}
		speaks := speech.MatchString(after) || spokenBefore.MatchString(before)
		switch limit := beyondAge[life.Age]; {
		case !isFirstDay && s.run.Game.Over():
			// A campaign's epilogue tells of years to come, in which children grow up and the missing can be found.
		case speaks && !slices.Contains(s.present, span.Person) && !onThePhone:
			faults = append(faults, "someone absent speaks")
		case speaks && life.Age == dayone.Baby, limit != nil && limit.MatchString(after), life.Grown() && withAToy.MatchString(after):
			faults = append(faults, fmt.Sprintf("someone whose age is %q acts beyond it", life.Age))
		}
	}
	return faults
}

func TestAnyHouseholdReachesAnEndingWithNobodyActingBeyondTheirLife(t *testing.T) {
	t.Parallel()
	readHouseholds(t, *households)
}

func readHouseholds(t *testing.T, count int) {
	t.Helper()
	reported := map[string]bool{}
	for number := range count {
		seed := dice.NewSeed(fmt.Sprint("household/", number))
		answers := dayone.RandomAnswers(seed.Derive("answers").Rand())
		// These are rare among random survivors, and have the most to go wrong.
		answers.Mobility = []dayone.Mobility{dayone.Wheelchair, dayone.Walks, dayone.Slow, answers.Mobility}[number%4]
		for _, misfit := range sit(t, Survivor{Answers: answers}, seed).misfits {
			if !reported[misfit] {
				reported[misfit] = true
				t.Errorf("household %d: %s", number, misfit)
			}
		}
	}
}

func TestTheReaderOfLivesNoticesEachKindOfMisfit(t *testing.T) {
	answers := dayone.DefaultAnswers()
	answers.Mobility, answers.Units, answers.Transport, answers.Age = dayone.Wheelchair, dayone.Metric, "none", "teen"
	run, _, err := builtin(t).Start(DayOne, Survivor{Answers: answers}, Outbreak{})
	must(t, err)
	p := &player{t: t, run: run}
	p.playUntil(func() bool { return !phonesWork(p.day()) })
	s := &sitting{answers: answers, run: run, present: []rules.PersonID{"baby"},
		lives: map[rules.PersonID]dayone.Life{"baby": {Age: dayone.Baby}, "aunt": {Age: dayone.Adult}}}
	if faults := s.misfitsOfThePlayer("You walk a mile to your car with your boss, and you sprint to your kids."); len(faults) != 6 {
		t.Errorf("of the player: %q", faults)
	}
	baby, aunt, comma := Span{Person: "baby"}, Span{Person: "aunt"}, Span{Text: ", "}
	for _, text := range []Text{{baby, {Text: " says hello."}}, {aunt, {Text: " asks."}}, {baby, comma, aunt, comma, baby, comma, aunt}} {
		if faults := s.misfitsOfOthers(text); len(faults) != 1 {
			t.Errorf("of %v: %q", text, faults)
		}
	}
}

func readLife(t *testing.T, name string) Survivor {
	t.Helper()
	raw, err := os.ReadFile("testdata/lives/" + name + ".json")
	must(t, err)
	life, err := ReadSurvivor(raw)
	must(t, err)
	return life
}

func TestEachOfThirteenLivesIsToldAsItself(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]struct{ says, never string }{
		"baby-in-daycare":    {"Ida", "Ida says"},
		"retiree":            {"Ruth", "cloth rabbit"},
		"old-parents":        {"Mom and Dad", "Mom and Dad is"},
		"roommates-and-dogs": {"Rex, Bo and Tuna", "Dev and Kim is"},
		"teenager":           {"Mom", "your boss"},
		"shared-custody":     {"Maya and Paul", "Maya and Paul is"},
		"wheelchair":         {"chair", "Walk to"},
		"cyclist":            {"bicycle", " miles"},
		"armed-household":    {"sword", "Jo is bitten"},
		"nurse":              {"ward", "the hospital has confirmed"},
		"officer":            {"Police", "break room fridge"},
		"namesakes":          {"Little Sam", "Sam and Sam"},
		"twelve":             {"the children", "Nico, Pia, Teo"},
	} {
		var told string
		for number := range 2 {
			s := sit(t, readLife(t, name), dice.NewSeed(fmt.Sprint(name, number)))
			told += s.told.String()
			for _, misfit := range s.misfits {
				t.Errorf("%s: %s", name, misfit)
			}
		}
		if !strings.Contains(told, want.says) || strings.Contains(told, want.never) {
			t.Errorf("%s: it should say %q, and never %q", name, want.says, want.never)
		}
	}
}

func TestAnAnswersFileGivesOneKindOfListAndNamesEachBesideThem(t *testing.T) {
	life := readLife(t, "twelve")
	if got := life.Cast["child-2"].Name + " " + life.Cast["other-3"].Name + " " + life.Cast["pet-4"].Name; got != "Nico Abuelo Pip" {
		t.Errorf("got %s", got)
	}
	for _, file := range []string{`{"people": [{"relation": "friend"}], "partner": "work"}`, `{"pets": [{"kind": "cat"}], "pet": "dog"}`} {
		if _, err := ReadSurvivor([]byte(file)); err == nil || !strings.Contains(err.Error(), "not both") {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestEveryoneInALargeHouseholdHasAStandIn(t *testing.T) {
	life := readLife(t, "twelve")
	shown, seen := builtin(t).Disguised(life.Cast, Disguise{}, "key"), map[string]bool{}
	for id, person := range life.Cast {
		if name := shown[id].Name; name == "" || name == person.Name || seen[name] {
			t.Errorf("%s is shown as %q", person.Name, name)
		}
		seen[shown[id].Name] = true
	}
}

func TestNamesakesAreToldApartInASimulatedCampaign(t *testing.T) {
	life := readLife(t, "namesakes")
	trial := sim.Trial{Policy: sim.Careful, Seed: "namesakes", Answers: &life.Answers, Campaign: campaign.Story, Length: campaign.Apocalypse}
	setup, err := trial.Setup(1)
	must(t, err)
	run, _, err := builtin(t).Rehearse(trial, setup, life.Cast)
	must(t, err)
	if got := run.Cast.Plain(Text{{Person: dayone.Child(1)}}); got != "Little Sam" {
		t.Errorf("the son is called %q", got)
	}
}
