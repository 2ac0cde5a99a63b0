package board

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/internal/datafile"
)

type save struct {
	Board Board    `json:"board"`
	Dice  dice.Cup `json:"dice"`
}

// Save implements rules.Game. What it returns holds the seed, so it is secret.
func (g *Game) Save() ([]byte, error) { return json.Marshal(save{g.Board, g.cup}) }

// Load resumes a saved game, which has its scenario in it.
func Load(saved []byte) (*Game, error) {
	var s save
	if err := json.Unmarshal(saved, &s); err != nil {
		return nil, fmt.Errorf("reading the game: %w", err)
	}
	g := &Game{Board: s.Board, cup: s.Dice}
	return g, g.checkShape()
}

// checkShape is the part of Check that every load needs: whatever would make the choices impossible to work out.
func (b *Board) checkShape() error {
	if b.Scenario == nil || !b.isMapSized() {
		return errors.New("the game has no board")
	}
	if slices.Contains(b.Figures, nil) || slices.Contains(b.Zombies, nil) || len(b.Teams) != MostSeats {
		return errors.New("a figure or a team is missing")
	}
	cells := slices.Clone(b.Race.Cards)
	problem := cmp.Or(
		rules.OneOf("phase", []Phase{Lobby, Playing, Seating}, b.Phase),
		rules.UpTo("zombies", len(b.Zombies), mostEver),
		rules.UpTo("figures", len(b.Figures), mostEver),
	)
	for _, f := range b.Figures {
		cells = append(cells, f.At, f.From)
		problem = cmp.Or(problem, rules.UpTo("team", f.Team, MostSeats-1), rules.UpTo("ap", f.AP, profiles[f.Quality].ap))
	}
	for _, z := range b.Zombies {
		cells = append(cells, z.At, z.From)
	}
	for _, v := range b.Vehicles {
		cells = append(cells, v.At)
	}
	for _, loot := range b.Loot {
		cells = append(cells, loot.At)
	}
	for _, t := range b.Race.Traps {
		cells = append(cells, t.At)
		problem = cmp.Or(problem, t.check())
	}
	for _, team := range b.Order {
		problem = cmp.Or(problem, rules.UpTo("order", team, MostSeats-1))
	}
	for _, p := range b.Scenario.Parts {
		problem = cmp.Or(problem, rules.Unless(b.Figure(p.ID) != nil, "a figure is missing"))
	}
	offTheMap := slices.ContainsFunc(cells, func(c Cell) bool { return !b.onMap(c) })
	return cmp.Or(problem, rules.Unless(!offTheMap, "something is off the map"))
}

// isMapSized reports whether the ground is a whole rectangle, within the limits on a scenario.
func (g Ground) isMapSized() bool {
	if g.Width < smallestMap || g.Width > widestMap || len(g.Squares)%g.Width != 0 {
		return false
	}
	return g.Height() >= smallestMap && g.Height() <= tallestMap
}

// Check implements rules.Game.
func (g *Game) Check() error {
	if err := cmp.Or(g.checkShape(), g.checkScenario()); err != nil {
		return err
	}
	longestList := max(len(g.Loot), len(g.Smoke), len(g.Vehicles), len(g.Race.Sprung), len(g.Race.Traps), len(g.Order), len(g.Done))
	undoFits := g.Undo == nil ||
		g.Figure(g.Undo.Figure.ID) != nil && len(g.Undo.Squares) == len(g.Squares) && g.onMap(g.Undo.Figure.At)
	problem := cmp.Or(
		rules.OneOf("zombies", zombieKinds, g.Kind),
		rules.OneOf("ammo", ammoSettings, g.Ammo),
		rules.OneOf("ending", []Ending{"", Won, Failed, Killed}, g.Ending),
		rules.UpTo("limit", g.Limit, mostTurns),
		rules.UpTo("teams", g.Racing, MostSeats),
		rules.UpTo("holder", g.Race.Holder, MostSeats),
		rules.UpTo("reserve", g.Reserve, deadToOneLiving*mostParts),
		rules.UpTo("cards", len(g.Race.Cards)+len(g.Race.Drawn), len(deck)),
		rules.UpTo("a list", longestList, 2*mostEver),
		rules.Unless(strings.Trim(g.Squares, terrains) == "", "the map has ground of no known kind"),
		rules.Unless(g.cup.Clock <= g.Turn, "dice: they were rolled on a turn still to come"),
		rules.Unless(g.Teams[rules.Owner].Player, "the owner has no seat"),
		rules.Unless(g.Over() || g.Teams[g.Acting()].Player, "it is waiting on a bot"),
		rules.Unless(undoFits, "the last move cannot be taken back"),
	)
	for _, z := range g.Zombies {
		problem = cmp.Or(problem, rules.Unless(isZombie(z.id()) && g.target(z.id()).zombie == z, "a zombie needs a number of its own"))
	}
	for _, f := range g.Figures {
		problem = cmp.Or(
			problem,
			f.check(),
			rules.OneOf("quality", Qualities, f.Quality),
			rules.OneOf("is", []Status{Waiting, Active, Out, Dead, Lost, Fled}, f.Is),
			rules.Unless(datafile.IsID(f.ID) && g.Figure(f.ID) == f, "a figure needs an id of its own"),
		)
	}
	return problem
}

func (b *Board) checkScenario() error {
	s := b.Scenario
	if s.Race {
		inTheCity := b.Width == cityWidth && b.Height() == cityHeight
		bare := len(s.Parts)+len(s.Objectives)+len(s.Fires)+len(s.Exit) == 0
		return rules.Unless(s.ID == RaceID && inTheCity && bare, "scenario: the race is played in its own city")
	}
	if mistakes := s.mistakes(); len(mistakes) > 0 {
		return fmt.Errorf("scenario: %w", mistakes[0].Err)
	}
	sameSize := s.ground().Width == b.Width && len(s.ground().Squares) == len(b.Squares)
	return rules.Unless(datafile.IsID(s.ID) && sameSize, "the map is not the scenario's")
}
