package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// A player takes any of its wishes whenever one is offered, and otherwise chooses as the careful bot would.
type player struct {
	t      *testing.T
	run    *Run
	wishes []rules.ChoiceID
	taken  []rules.ChoiceID
	// pages holds the text of every page so far.
	pages []string
	// scene is that of the latest page.
	scene Scene
}

// mostSeeds is how many outbreaks are tried in search of a day that goes a certain way.
const mostSeeds = 400

// findDay plays first days until one ends in the way that a test is about.
func findDay(t *testing.T, answers dayone.Answers, wishes []rules.ChoiceID, suits func(*player) bool) *player {
	t.Helper()
	for seed := range mostSeeds {
		p := beginDay(t, answers, seed, wishes)
		p.playUntil(p.run.Game.Over)
		if suits(p) {
			return p
		}
	}
	t.Fatalf("none of %d days went that way", mostSeeds)
	return nil
}

func beginDay(t *testing.T, answers dayone.Answers, seed int, wishes []rules.ChoiceID) *player {
	t.Helper()
	cast := Cast{dayone.Partner: {Name: "Pat", Pronouns: They}, dayone.Child(1): {Name: "Ida", Pronouns: She}, dayone.Child(2): {Name: "Leo", Pronouns: He}}
	run, _, err := builtin(t).Start(DayOne, Survivor{Answers: answers, Cast: cast}, NewOutbreak(dice.NewSeed(fmt.Sprint("find/", seed))))
	must(t, err)
	return &player{t: t, run: run, wishes: wishes}
}

func (p *player) playUntil(done func() bool) {
	p.t.Helper()
	bot, err := sim.NewBot(sim.Careful, p.run.Game.Seed().Derive("bot"))
	must(p.t, err)
	for !done() && !p.run.Game.Over() {
		id := p.wish()
		if id == "" {
			choice, err := sim.Decide(p.run.Game, bot)
			must(p.t, err)
			id = choice.ID
		}
		page, err := p.run.Choose(id)
		must(p.t, err)
		p.taken, p.scene = append(p.taken, id), page.Scene
		text := []string{p.run.Cast.Plain(page.Title)}
		for _, paragraph := range page.Paragraphs {
			text = append(text, p.run.Cast.Plain(paragraph.Text))
		}
		p.pages = append(p.pages, strings.Join(text, "\n"))
	}
}

// wish returns the first wish that is on offer and has not been taken, or nothing.
func (p *player) wish() rules.ChoiceID {
	open := p.run.Game.Prompt(rules.Owner).Open()
	for _, id := range p.wishes {
		if !p.took(id) && slices.ContainsFunc(open, func(c rules.Choice) bool { return c.ID == id }) {
			return id
		}
	}
	return ""
}

func (p *player) took(ids ...rules.ChoiceID) bool {
	return !slices.ContainsFunc(ids, func(id rules.ChoiceID) bool { return !slices.Contains(p.taken, id) })
}

// goOn begins a Story campaign from the finished day.
func (p *player) goOn() {
	p.t.Helper()
	run, _, err := builtin(p.t).Continue(p.run, Story, dice.NewSeed("afterward"))
	must(p.t, err)
	p.run = run
}

// pageWith returns the first page that has some words on it, or nothing.
func (p *player) pageWith(words string) string {
	if i := slices.IndexFunc(p.pages, func(page string) bool { return strings.Contains(page, words) }); i >= 0 {
		return p.pages[i]
	}
	return ""
}

func (p *player) lastPage() string { return p.pages[len(p.pages)-1] }

func (p *player) day() *dayone.Day {
	day, _ := p.run.view().(*dayone.Day)
	return day
}
