package story

import (
	"fmt"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
)

// A Mode is a kind of game.
type Mode string

// The modes: the first day, and the campaign's two rule sets.
const (
	DayOne  Mode = "dayone"
	Story        = Mode(campaign.Story)
	Classic      = Mode(campaign.Classic)
	// Custom is any scenario that a host has added. Each built-in one is a mode by its own name.
	Custom Mode = "custom"
)

// OnABoard is true of the scenarios and the race.
func (m Mode) OnABoard() bool { return modes[m].book == boardBook }

// IsCampaign is true of Story and Classic.
func (m Mode) IsCampaign() bool { return m == Story || m == Classic }

// A mode is what the story needs to know of a game beyond rules.Game.
type mode struct {
	book    book
	load    func(saved []byte) (rules.Game, error)
	scene   func(*narrator, rules.View) Scene
	sheet   func(*narrator, rules.View) Sheet
	town    func(*narrator, rules.View) Town
	summary func(*narrator, rules.View) Summary
	// identify says which mode a view is of, how many choices have been made in it, and who must have a name.
	identify func(rules.View) (mode Mode, turns int, named []rules.PersonID)
}

var campaignMode = mode{
	book:  campaignBook,
	load:  func(saved []byte) (rules.Game, error) { return campaign.Load(saved) },
	scene: campaignScene, sheet: campaignSheet, town: campaignTown, summary: campaignSummary,
	identify: func(view rules.View) (Mode, int, []rules.PersonID) {
		camp, _ := view.(*campaign.Camp)
		named := []rules.PersonID{}
		for _, p := range camp.People {
			named = append(named, p.ID)
		}
		if camp.Board != nil {
			named = append(named, camp.Board.Named()...)
		}
		return Mode(camp.Rules), camp.Decisions, named
	},
}

var boardMode = mode{
	book:  boardBook,
	load:  func(saved []byte) (rules.Game, error) { return board.Load(saved) },
	scene: boardScene, sheet: boardSheet, summary: boardSummary,
	town: func(*narrator, rules.View) Town { return Town{} },
	identify: func(view rules.View) (Mode, int, []rules.PersonID) {
		b := campaign.BoardIn(view)
		if _, err := board.Builtin(b.Scenario.ID); err != nil {
			return Custom, b.Decisions, b.Named()
		}
		return Mode(b.Scenario.ID), b.Decisions, b.Named()
	},
}

var modes = map[Mode]mode{
	DayOne: {
		book:  firstDayBook,
		load:  func(saved []byte) (rules.Game, error) { return dayone.Load(saved) },
		scene: dayOneScene, sheet: dayOneSheet, town: dayOneTown, summary: dayOneSummary,
		identify: func(view rules.View) (Mode, int, []rules.PersonID) {
			day, _ := view.(*dayone.Day)
			named := []rules.PersonID{dayone.You}
			for _, p := range day.People {
				named = append(named, p.ID)
			}
			return DayOne, day.Decisions, named
		},
	},
	Story:   campaignMode,
	Classic: campaignMode,
	"mall":  boardMode, "gunshop": boardMode, "clinic": boardMode, "marina": boardMode, board.RaceID: boardMode, Custom: boardMode,
}

// ParseMode reads the name of something that can be started: a mode, or a scenario that the host has added.
func (l *Library) ParseMode(name string) (Mode, error) {
	names := []string{string(DayOne), string(Story), string(Classic)}
	for _, s := range l.scenarios {
		names = append(names, s.Rules.ID)
	}
	if !slices.Contains(names, name) {
		return "", fmt.Errorf("there is no mode called %q: this version plays %s", name, strings.Join(names, ", "))
	}
	return Mode(name), nil
}
