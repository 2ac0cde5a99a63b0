package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
)

// emptyBoard begins a set piece with some objectives done, and none of the dead.
func emptyBoard(t *testing.T, id Mode, done ...string) (*Run, *board.Game) {
	t.Helper()
	run, _, err := builtin(t).Start(id, Survivor{}, NewOutbreak(dice.NewSeed("words")))
	must(t, err)
	_, err = run.Choose("game:begin")
	must(t, err)
	game := run.Game.(*board.Game)
	game.Zombies, game.Reserve, game.Done = nil, 0, done
	return run, game
}

// optionsInWords is every option of a table that is put into words, a line each.
func optionsInWords(run *Run, selected string) string {
	run.cache = turnCache{}
	var lines []string
	for _, menu := range run.Table(rules.Owner, selected).Listed() {
		lines = append(lines, run.Cast.Plain(menu.Options[0].Label)+" | "+run.Cast.Plain(menu.Options[0].Stakes))
	}
	return strings.Join(lines, "\n")
}

// wordsOfChoosing is the title and the text of the page that a choice leads to.
func wordsOfChoosing(t *testing.T, run *Run, id rules.ChoiceID) string {
	t.Helper()
	run.cache = turnCache{}
	page, err := run.Choose(id)
	must(t, err)
	return fmt.Sprint(page)
}

func mentions(t *testing.T, text string, wanted bool, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) != wanted {
			t.Errorf("%q should be there: %t, in:\n%s", phrase, wanted, text)
		}
	}
}

func TestWithThePowerOnTheHintIsTheWayOut(t *testing.T) {
	run, game := emptyBoard(t, "mall", "truck")
	game.Figures[0].At = board.Cell{X: 2, Y: 5}
	for game.Figures[0].AP = 6; !game.Ready(); game.Figures[0].AP = 6 {
		wordsOfChoosing(t, run, "use:driver:power")
	}
	options := optionsInWords(run, "driver")
	mentions(t, options, true, "Toward the way out")
	mentions(t, options, false, "fuel")
}

func TestAnOptionThatEndsTheGameSaysSo(t *testing.T) {
	run, game := emptyBoard(t, "mall", "truck", "power")
	game.Figures[0].Is = board.Out
	mentions(t, optionsInWords(run, ""), true, "Go without the rest, and lose | This ends the game. It takes 2 out to win, and you have 1.")
	game.Turn = game.Limit
	mentions(t, optionsInWords(run, ""), true, "End turn, and lose the game")

	run, game = emptyBoard(t, "gunshop", "food", "trade", "kit")
	game.Figures[0].At, game.Figures[0].Holds = board.Cell{X: 2, Y: 23}, []string{"kit"}
	mentions(t, optionsInWords(run, "regular"), true, "wash your hands | This wins the game, and ends it.")
}

func TestALauncherIsAimedOnTheBoardOrInWords(t *testing.T) {
	run, game := emptyBoard(t, "clinic")
	game.Zombies = []*board.Zombie{{Number: 1, At: board.Cell{X: 9, Y: 20}}}
	mentions(t, optionsInWords(run, "red-6.gas"), true, "It would blind 1 of the dead.")
	mentions(t, optionsInWords(run, "red-6.smoke"), true, "from 1 of the dead.")
	squares := run.Table(rules.Owner, "red-6.gas").Squares
	if !slices.ContainsFunc(squares, func(s Square) bool { return s.ID == "gas:red-6:J21" }) {
		t.Error("the square under one of the dead cannot be pressed")
	}
}

func TestASetPiecesEndingSaysWhatHappened(t *testing.T) {
	leaving := func(id Mode, out func(i int, f *board.Figure) bool, done ...string) string {
		run, game := emptyBoard(t, id, done...)
		for i, f := range game.Figures {
			if out(i, f) {
				f.Is = board.Out
			}
		}
		return wordsOfChoosing(t, run, "game:leave")
	}
	everyone := func(int, *board.Figure) bool { return true }
	mentions(t, leaving("clinic", everyone, "office", "lab"), true, "seventeen")
	oneOfficer := leaving("clinic", func(i int, f *board.Figure) bool { return i == 0 || f.Wanted }, "office", "lab")
	mentions(t, oneOfficer, false, "seventeen")
	mentions(t, oneOfficer, true, "The count is short")
	mentions(t, leaving("marina", everyone, "cruiser", "chandlery"), true, "All ten are aboard", "Second Wind")
	six := leaving("marina", func(i int, _ *board.Figure) bool { return i < 6 }, "cruiser", "chandlery")
	mentions(t, six, true, "The aim was all ten", "Room to Spare")

	run, game := emptyBoard(t, "gunshop", "kit", "birth")
	game.Turn = game.Limit
	unfed := wordsOfChoosing(t, run, "end:wait")
	mentions(t, unfed, true, "the gunsmith neither fed")
	mentions(t, unfed, false, "bread knife")
}
