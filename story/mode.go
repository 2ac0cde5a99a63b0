package story

import (
	"fmt"

	"dayone/rules"
	"dayone/rules/dayone"
)

// A Mode is a kind of game.
type Mode string

// DayOne is the first day.
const DayOne Mode = "dayone"

// A mode is what the story needs to know of a game beyond rules.Game.
type mode struct {
	load    func(saved []byte) (rules.Game, error)
	scene   func(*narrator, rules.View) Scene
	sheet   func(*narrator, rules.View) Sheet
	town    func(*narrator, rules.View) Town
	summary func(*narrator, rules.View) Summary
	// turns is how many choices have been made.
	turns func(rules.View) int
}

var modes = map[Mode]mode{
	DayOne: {
		load:    func(saved []byte) (rules.Game, error) { return dayone.Load(saved) },
		scene:   dayOneScene,
		sheet:   dayOneSheet,
		town:    dayOneTown,
		summary: dayOneSummary,
		turns:   dayOneTurns,
	},
}

// ParseMode reads a mode's name.
func ParseMode(name string) (Mode, error) {
	if _, ok := modes[Mode(name)]; !ok {
		return "", fmt.Errorf("there is no mode called %q: this version plays %q", name, DayOne)
	}
	return Mode(name), nil
}
