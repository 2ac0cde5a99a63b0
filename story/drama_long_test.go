//go:build long

package story

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/sim"
)

// The figures in this file are those of "The shape of the day" in docs/balance.md. Run with -v to print them.

const dramaRuns = 1000

func wantBetween(t *testing.T, figure string, got, least, most float64) {
	t.Helper()
	t.Logf("%s: %.3f", figure, got)
	if !(least <= got && got <= most) {
		t.Errorf("%s should be from %.2f to %.2f", figure, least, most)
	}
}

func share(part, whole int) float64 { return float64(part) / float64(whole) }

func median(numbers []int) float64 {
	return float64(slices.Sorted(slices.Values(numbers))[len(numbers)/2])
}

func TestLongMostDaysHaveAThreadAndNoNightIsCommon(t *testing.T) {
	t.Parallel()
	threaded, centerpieces := 0, map[scene.ID]int{}
	must(t, sim.Trial{Policy: sim.Careful, Runs: dramaRuns, Seed: "drama"}.Each(t.Context(), func(_ int, events []rules.Event) error {
		// Scenes that follow one another on the same visit count as one.
		visits, last, seen := 0, scene.ID(""), map[scene.ID]bool{}
		for _, event := range events {
			if event.Kind == "crossroads" || event.Kind == "hearth" || event.Kind == "act" || event.Kind == "sunrise" {
				last = ""
			}
			if event.Kind != scene.EventKind {
				continue
			}
			storyline := builtin(t).shelf.Storyline(scene.ID(fmt.Sprint(event.Facts.Get("storyline"))))
			if storyline.BeginsAt("thread") && last != storyline.ID {
				visits++
			}
			if storyline.BeginsAt("centerpiece") && !seen[storyline.ID] {
				centerpieces[storyline.ID]++
			}
			last, seen[storyline.ID] = storyline.ID, true
		}
		if visits >= 3 {
			threaded++
		}
		return nil
	}))
	wantBetween(t, "runs with a thread of three scenes", share(threaded, dramaRuns), 0.85, 1)
	wantBetween(t, "runs with the commonest centerpiece", share(slices.Max(slices.Collect(maps.Values(centerpieces))), dramaRuns), 0, 0.25)
}

// A reading is what a player saw of one first day.
type reading struct {
	run *Run
	// menus has the labels of each decision's open options.
	menus     [][]string
	stakes    []string
	authored  int
	pages     []Page
	lastWords int
}

func readDay(t *testing.T, answers dayone.Answers, seed dice.Seed, earlier ...*Run) reading {
	t.Helper()
	bot, err := sim.NewBot(sim.Careful, seed.Derive("bot"))
	must(t, err)
	run, page, err := builtin(t).Start(DayOne, Survivor{Answers: answers}, NewOutbreak(seed).After(earlier...))
	must(t, err)
	r := reading{run: run, pages: []Page{page}}
	for !run.Game.Over() {
		var labels []string
		for _, menu := range run.Menus() {
			for _, option := range menu.Options {
				labels = append(labels, strings.TrimSpace(run.Cast.Plain(menu.Heading)+" "+run.Cast.Plain(option.Label)))
			}
			r.stakes = append(r.stakes, run.Cast.TranscriptOfMenus([]Menu{menu}))
		}
		r.menus = append(r.menus, labels)
		if strings.HasPrefix(run.Game.Prompt(rules.Owner).Choices[0].Topic, "scene/") {
			r.authored++
		}
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		page, err = run.Choose(choice.ID)
		must(t, err)
		r.pages = append(r.pages, page)
	}
	for _, paragraph := range page.Paragraphs {
		r.lastWords += len(strings.Fields(run.Cast.Plain(paragraph.Text)))
	}
	return r
}

// muchTheSame reports whether at least two thirds of the shorter menu is in the other.
func muchTheSame(a, b []string) bool {
	shared := len(slices.DeleteFunc(slices.Clone(a), func(label string) bool { return !slices.Contains(b, label) }))
	return 3*shared >= 2*min(len(a), len(b))
}

func (r reading) repeatsAMenu() bool {
	for i := 2; i < len(r.menus); i++ {
		if muchTheSame(r.menus[i-2], r.menus[i-1]) && muchTheSame(r.menus[i-1], r.menus[i]) {
			return true
		}
	}
	return false
}

var (
	sentenceEnd = regexp.MustCompile(`[.?!]”?( |$)`)
	// Names and pronouns are left out of a sentence, so that new ones do not make it look new.
	nameOrPronoun = regexp.MustCompile(`\b([A-Z]\w*|he|she|they|him|her|them|his|their)\b`)
)

func (r reading) sentences() (sentences []string) {
	for _, page := range r.pages {
		for _, paragraph := range page.Paragraphs {
			var text strings.Builder
			for _, span := range paragraph.Text {
				text.WriteString(span.Text)
			}
			for _, sentence := range sentenceEnd.Split(text.String(), -1) {
				if words := strings.Fields(nameOrPronoun.ReplaceAllString(sentence, "")); len(words) > 0 {
					sentences = append(sentences, strings.Join(words, " "))
				}
			}
		}
	}
	return sentences
}

// A repeatCount counts the sentences of second plays, and those that were in the first.
type repeatCount struct{ sentences, repeated int }

func (count *repeatCount) add(first, second reading) {
	before := first.sentences()
	for _, sentence := range second.sentences() {
		count.sentences++
		if slices.Contains(before, sentence) {
			count.repeated++
		}
	}
}

func TestLongTheDayIsMostlyScenesAndSpeechAndReadsDifferentlyTheSecondTime(t *testing.T) {
	t.Parallel()
	var decisions, authored, spoken, samey int
	var anywhere, sameBrowser repeatCount
	var lastPages []int
	isSpeech := func(label string) bool { return strings.HasPrefix(label, "“") }
	isVague := regexp.MustCompile(`goes (well|badly)`).MatchString
	for number := range dramaRuns {
		seed := dice.NewSeed(fmt.Sprint("drama/", number))
		answers := dayone.RandomAnswers(seed.Derive("answers").Rand())
		first, second := readDay(t, answers, seed), readDay(t, answers, seed.Derive("again"))
		decisions, authored, lastPages = decisions+len(first.menus), authored+first.authored, append(lastPages, first.lastWords)
		for _, labels := range first.menus {
			if slices.ContainsFunc(labels, isSpeech) {
				spoken++
			}
		}
		if first.repeatsAMenu() {
			samey++
		}
		if i := slices.IndexFunc(first.stakes, isVague); i >= 0 {
			t.Errorf("the stakes are not named in: %s", first.stakes[i])
		}
		anywhere.add(first, second)
		sameBrowser.add(first, readDay(t, answers, seed.Derive("again"), first.run))
	}
	wantBetween(t, "decisions in authored scenes", share(authored, decisions), 0.60, 1)
	wantBetween(t, "menus that offer speech", share(spoken, decisions), 0.25, 1)
	wantBetween(t, "runs with much the same menu three times running", share(samey, dramaRuns), 0, 0.05)
	wantBetween(t, "median words on the last page", median(lastPages), 1, 250)
	repeated := share(anywhere.repeated, anywhere.sentences)
	wantBetween(t, "sentences of a second play that were in the first", repeated, 0, 0.35)
	wantBetween(t, "the same, when the game knows of the first", share(sameBrowser.repeated, sameBrowser.sentences), 0, 0.9*repeated)
}

func TestLongTheDeadComeEarlyAndTheOrderOfRescuesMatters(t *testing.T) {
	t.Parallel()
	answers := parentAtWork()
	answers.Partner, answers.Children = "work", []dayone.Whereabouts{"school-1", "school-1"}
	const pairs = 300
	facedEarly, differed := 0, 0
	for number := range pairs {
		outcome := func(route ...rules.ChoiceID) string {
			run, _, err := builtin(t).Start(DayOne, Survivor{Answers: answers}, NewOutbreak(dice.NewSeed(fmt.Sprint("order/", number))))
			must(t, err)
			p := &player{t: t, run: run, wishes: route}
			p.playUntil(func() bool { return len(p.taken) == 7 })
			if p.day().MetZombie && route[0] == "go:school-1:drive" {
				facedEarly++
			}
			p.playUntil(run.Game.Over)
			var fates []string
			for _, person := range p.day().People {
				fates = append(fates, fmt.Sprint(person.Is, person.Cost, person.Toll))
			}
			return strings.Join(fates, ",")
		}
		if outcome("go:school-1:drive", "go:partner:drive") != outcome("go:partner:drive", "go:school-1:drive") {
			differed++
		}
	}
	wantBetween(t, "runs that face the dead by the eighth decision", share(facedEarly, pairs), 0.70, 1)
	wantBetween(t, "runs in which swapping the rescues changes who is home or its cost", share(differed, pairs), 0.70, 1)
}
