package story

import (
	"slices"

	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
	"dayone/story/internal/presenter/tabletop"
	"dayone/story/internal/proof"
)

// These make up a page and its choices.
type (
	// A Page is one turn as it was told.
	Page = pages.Page
	// A Closing is the last page as one guest reads it.
	Closing = pages.Closing
	// A Paragraph is part of the story, an aside from the game, or the heading of a new scene.
	Paragraph = pages.Paragraph
	// Text is prose whose people are not yet named.
	Text = pages.Text
	// A Span is literal text, or a person in a grammatical form.
	Span = pages.Span
	// A Piece is text ready to show.
	Piece = pages.Piece
	// A Person is how someone is spoken of.
	Person = pages.Person
	// Pronouns is "she", "he" or "they".
	Pronouns = pages.Pronouns
	// A Roll is dice with a label.
	Roll = pages.Roll
	// A Change is something gained or lost, such as "+2 food".
	Change = pages.Change
	// A LedgerLine is how things stood at the end of a day.
	LedgerLine = pages.LedgerLine
	// A Scene is what a page's picture and clock are drawn from.
	Scene = pages.Scene
	// A Menu is one option, or several ways of doing one thing under a heading.
	Menu = pages.Menu
	// A Journey says why a place may be worth going to.
	Journey = pages.Journey
	// An Option is a choice in words.
	Option = pages.Option
	// A Dilemma is the question that a page ends on, when a storyline asked it.
	Dilemma = pages.Dilemma
	// A Way is one of a dilemma's options.
	Way = pages.Way
	// A Chance is one outcome of an option in words.
	Chance = pages.Chance
)

// These are shown beside a page.
type (
	// A Sheet is what the player has, in panels.
	Sheet = pages.Sheet
	// A Panel is a titled list.
	Panel = pages.Panel
	// A Row is a thing and a note on it.
	Row = pages.Row
	// A Town is the map: a street grid made from the seed, and the player's day drawn on it.
	Town = pages.Town
	// A Point is a corner of two streets.
	Point = pages.Point
	// A Place is a site on the map.
	Place = pages.Place
	// A Trip runs along a street and then an avenue.
	Trip = pages.Trip
	// A Summary is a run in a line.
	Summary = pages.Summary
	// A Chapter is part of the rulebook.
	Chapter = pages.Chapter
)

// These come after an ending.
type (
	// A LookBack is a finished day, with everything that was secret laid open.
	LookBack = pages.LookBack
	// A Stop is one line of the day's timeline.
	Stop = pages.Stop
	// A Fate is something that can happen, how often it did, and whether it did to the player.
	Fate = pages.Fate
	// A Comparison is two finished days in one outbreak.
	Comparison = pages.Comparison
	// An Hour is one in which either player got somewhere.
	Hour = pages.Hour
	// A Crossing is one time that a survivor met another player's, or learned of them.
	Crossing = pages.Crossing
	// A Fork is an encounter that both players had.
	Fork = pages.Fork
	// Votes are how one finished run answered each question that it met: where first, each encounter, and the ending.
	Votes = pages.Votes
	// Returns count the votes of many runs, by question and then by answer.
	Returns = pages.Returns
	// A Poll is how other players answered one of this run's questions.
	Poll = pages.Poll
)

// These lay out a game on the board.
type (
	// A Table is a board as one seat finds it, with only the selected actor's choices.
	Table = tabletop.Table
	// An Actor is a figure or a vehicle.
	Actor = tabletop.Actor
	// A Square is a choice that is made by pressing on the board.
	Square = tabletop.Square
	// A Sign is a name written on the map.
	Sign = tabletop.Sign
)

// A Report is what Check found in one book.
type Report = proof.Report

// The pronouns.
const (
	She  = pages.She
	He   = pages.He
	They = pages.They
)

// The map's canvas.
const (
	TownWidth  = pages.TownWidth
	TownHeight = pages.TownHeight
)

// Headgear lists what an invented person can have on their head. Their look in a Scene is one of these and one of the Trappings.
func Headgear() []string { return slices.Clone(presenter.Headgear) }

// Trappings lists what an invented person can wear or carry.
func Trappings() []string { return slices.Clone(presenter.Trappings) }
