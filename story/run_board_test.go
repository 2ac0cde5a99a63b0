package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
	"dayone/rules/script"
)

// seated begins a game between Alex and Kim.
func seated(t *testing.T, mode Mode) (*Run, *board.Game) {
	t.Helper()
	run, _, err := builtin(t).Start(mode, Survivor{}, NewOutbreak(dice.NewSeed("seated")))
	must(t, err)
	run.Cast[board.You] = Person{Name: "Alex"}
	_, err = run.Seat(1, "Kim")
	must(t, err)
	_, err = run.Choose("game:begin")
	must(t, err)
	return run, run.Game.(*board.Game)
}

// leaveTeam gives a team's player one status, and the rest of its figures another.
func leaveTeam(game *board.Game, seat rules.Seat, self, others board.Status) {
	for _, f := range game.Figures {
		if f.Who == board.PlayerAt(seat) {
			f.Is = self
		} else if f.Team == int(seat) && !f.Refugee && f.Is != board.Waiting {
			f.Is = others
		}
	}
}

func readsAs(t *testing.T, run *Run, page Page, title, says string) {
	t.Helper()
	if told := run.Cast.Transcript(page); run.Cast.Plain(page.Title) != title || !strings.Contains(told, says) {
		t.Errorf("want %q and %q in:\n%s", title, says, told)
	}
}

func TestEachSeatInARaceIsToldWhatBecameOfIt(t *testing.T) {
	const out, left, dead = board.Out, board.Active, board.Lost
	for _, c := range []struct {
		winner       rules.Seat
		self, others board.Status
		title, says  string
	}{
		{1, out, out, "Window Seat", "Kim’s team has won the race. The skids"},
		{1, out, left, "Window Seat", "are still looking up"},
		{1, left, out, "Ground Crew", "Kim is not aboard"},
		{1, dead, out, "In Absentia", "Kim has not lived to see it"},
		{0, out, left, "Plus One", "Kim has a seat only because"},
		{0, left, left, "Standby", "Kim has lost the race"},
		{0, dead, left, "Missed Connection", "Kim is dead"},
		{0, dead, dead, "No-Show", "Alex gets the window"},
	} {
		run, game := seated(t, board.RaceID)
		leaveTeam(game, 1, c.self, c.others)
		if c.winner == rules.Owner {
			leaveTeam(game, rules.Owner, out, dead)
		}
		game.Race.Holder, game.Order, run.cache = int(c.winner)+1, []int{int(c.winner)}, turnCache{}
		page, err := run.ChooseAs(c.winner, "game:lift-off")
		must(t, err)
		readsAs(t, run, page.For(1), c.title, c.says)
		if c.winner == rules.Owner {
			readsAs(t, run, page.For(rules.Owner), "Window Seat", "Alex’s team has won")
		} else {
			readsAs(t, run, page.For(rules.Owner), "Standby", "Alex has lost")
		}
	}
}

func TestAFriendWhoDidNotGetOutOfAScenarioIsNotToldThatTheyDid(t *testing.T) {
	for status, want := range map[board.Status][2]string{
		board.Out:    {"Early Bird", "Kim has come through it alive"},
		board.Active: {"Left Behind", "Kim watches them out of sight"},
		board.Lost:   {"Absent Friends", "Kim is dead by then"},
	} {
		run, game := seated(t, "mall")
		leaveTeam(game, rules.Owner, board.Out, board.Out)
		leaveTeam(game, 1, status, status)
		game.Done, run.cache = []string{"truck", "power"}, turnCache{}
		page, err := run.Choose("game:leave")
		must(t, err)
		readsAs(t, run, page.For(1), want[0], want[1])
		readsAs(t, run, page.For(rules.Owner), "Early Bird", "Alex has come through it alive")
	}
}

// A tally counts how often each passage is told.
type tally map[*script.Passage]int

func (tally) Picked(string, *script.Passage, rules.Facts)   {}
func (t tally) Told(passage *script.Passage, _ rules.Facts) { t[passage]++ }

// playAlone takes the bot's advice to the end, and hands over each page.
func playAlone(t *testing.T, mode Mode, number int, read func(*Run, Page)) tally {
	t.Helper()
	run, page, err := builtin(t).Start(mode, Survivor{}, NewOutbreak(dice.NewSeed(fmt.Sprint("alone-", number))))
	must(t, err)
	told := tally{}
	run.narrator.Listener = told
	for read(run, page); !run.Game.Over(); read(run, page) {
		page, err = run.Choose(run.board().Advise())
		must(t, err)
	}
	return told
}

func TestARaceNamesOnlyThoseWhoHaveBeenNearAndDoesNotRepeatItsRoutine(t *testing.T) {
	met, never := 0, 0
	for number := range 3 {
		near := map[rules.PersonID]bool{}
		told := playAlone(t, board.RaceID, number, func(run *Run, page Page) {
			b, screen := run.board(), boardsScreen(run, page)
			for _, f := range b.Figures {
				near[f.Who] = near[f.Who] || f.Team == 0 && !f.Refugee && f.Is != board.Waiting || b.InTalkingRange(f)
				named := slices.Contains(strings.FieldsFunc(screen, isNotInAName), run.Cast[f.Who].Name) || run.KnownCast()[f.Who].Name != ""
				switch {
				case named && !near[f.Who]:
					t.Fatalf("%s has not been met, in: %s", run.Cast[f.Who].Name, screen)
				case !run.Game.Over() || f.Team == 0:
				case named:
					met++
				default:
					never++
				}
			}
		})
		for passage, times := range told {
			if family, _, _ := strings.Cut(passage.Topic, "/"); times > 1 && (family == "horde" || family == "bot-team") {
				t.Errorf("%s is told %d times", passage.ID, times)
			}
		}
	}
	if met == 0 || never == 0 {
		t.Errorf("%d rivals were met, and %d were not", met, never)
	}
}

// boardsScreen is all the words of a page, with its sheet and the board's description.
func boardsScreen(run *Run, page Page) string {
	words, texts := wordsOnScreen(run, page), run.Table(rules.Owner, "").Description
	for _, panel := range run.Sheet() {
		for _, row := range panel.Rows {
			texts = append(texts, row.Label, row.Note)
		}
	}
	for _, text := range texts {
		words = append(words, run.Cast.Plain(text))
	}
	return strings.Join(words, " ")
}

func isNotInAName(r rune) bool { return strings.ContainsRune(" ,.:“”’", r) }

func TestAScenarioNamesWhoeverItsBriefingDoesAndNobodyElseWhoIsWaiting(t *testing.T) {
	for mode, part := range map[Mode]string{"gunshop": "gunsmith", "clinic": "doctor"} {
		run, game := seated(t, mode)
		saved, err := run.Snapshot()
		must(t, err)
		run, err = builtin(t).Resume(saved, run.Cast)
		must(t, err)
		screen := strings.FieldsFunc(boardsScreen(run, Page{}), isNotInAName)
		if named := slices.Contains(screen, run.Cast[game.Figure(part).Who].Name); named != (mode == "gunshop") {
			t.Errorf("that the %s is named is %v", part, named)
		}
	}
}
