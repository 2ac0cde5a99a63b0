package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/scene"
)

// This file has each area's plot, and the finale that the sixth Ally begins (CH6).

// A Plot is the storyline of the force that an area is about.
type Plot struct {
	ID scene.ID `json:"id,omitempty"`
	// Resolved is set by its finale.
	Resolved bool `json:"resolved,omitempty"`
}

// founding is the storyline in which six Allies found a permanent Haven (C8).
const founding scene.ID = "founding"

// A plot that answers something the player did has this many lots in the draw, where any other has one.
const lotsForAFittingPlot = 5

// drawPlot picks one that has not been told, suits the size of the area, and that the player has not had lately.
func (g *Game) drawPlot() {
	if g.Story.HasBegun(founding) {
		return
	}
	plots := slices.DeleteFunc(scene.Fresh(g.host(), scene.Occasion{Moment: asAPlot}), func(plot scene.Opening) bool {
		suitsTheArea := plot.Has(villageTrait) == (g.Area.Kind == village)
		gangIsKnown := plot.Has(gangTrait) && slices.Contains(g.GangsMet, GroupID(plot.Word(gangTrait)))
		return !suitsTheArea || gangIsKnown
	})
	var lots []scene.ID
	for _, plot := range g.Story.LeastFamiliar(plots) {
		if plot.Particular {
			lots = append(lots, slices.Repeat([]scene.ID{plot.ID}, lotsForAFittingPlot)...)
		} else {
			lots = append(lots, plot.ID)
		}
	}
	if len(lots) > 0 {
		g.Area.Plot = Plot{ID: pick(g, "plot", lots)}
	}
	if gang := g.plotsGang(); gang != "" {
		g.GangsMet = append(slices.Clip(g.GangsMet), gang)
	}
}

// plotsGang returns the gang that the plot is about, if it is about one. The area then has no other.
func (c *Camp) plotsGang() GroupID {
	return GroupID(c.storylines().Storyline(c.Area.Plot.ID).Word(gangTrait))
}

// plotUnderWay returns the area's plot from its first scene until its finale.
func (c *Camp) plotUnderWay() scene.ID {
	plot := c.Area.Plot
	longOver := c.Day-c.Area.Since > longestPlot
	return rules.When(c.Story.HasBegun(plot.ID) && !plot.Resolved && !longOver, plot.ID)
}

const (
	// daysToThePlot counts from the evening of arriving. A village has fewer days in it, and its plot begins at once.
	daysToThePlot = 2
	// longestPlot keeps a plot that a host's storyline never resolves from holding up the rest of the campaign.
	longestPlot = 14
)

// plotIsBehindThem reports whether the area has no plot still to come or to finish.
func (c *Camp) plotIsBehindThem() bool {
	toCome := c.storylines().Storyline(c.Area.Plot.ID) != nil && !c.Story.HasBegun(c.Area.Plot.ID)
	return !toCome && c.plotUnderWay() == ""
}

// beginnings lists the plot's first scene, or the founding's, if this is the moment for it.
func (g *Game) beginnings(at scene.Moment) []scene.Step {
	plot := g.Area.Plot.ID
	plotIsDue := plot != "" && !g.Story.HasBegun(plot) && (g.Day-g.Area.Since >= daysToThePlot || g.Area.Kind == village)
	switch {
	case at == inTheMorning && plotIsDue:
		return []scene.Step{scene.Begin(plot)}
	case at == inTheEvening && g.Length == Apocalypse && g.Allies() >= alliesToWin && !g.finaleIsWaiting():
		if !g.Story.HasBegun(plot) {
			g.Area.Plot = Plot{}
		}
		return []scene.Step{scene.Begin(founding)}
	}
	return nil
}

// finaleIsWaiting reports whether the founding has a scene to come. If it has been cut short, it begins again.
func (c *Camp) finaleIsWaiting() bool {
	return slices.ContainsFunc(c.Story.Waiting, func(wait scene.Wait) bool {
		s := c.storylines().Storyline(wait.Storyline)
		return s != nil && s.Part == scene.Finale
	})
}

// mayMoveOn reports whether the player can leave the area by choice (CH7).
func (c *Camp) mayMoveOn() bool {
	return c.Length == Apocalypse && c.plotIsBehindThem() && !c.Story.HasBegun(founding) && c.Day-c.Area.Since > daysInChapter
}

// leavingFacts states who and what would be left behind.
func (c *Camp) leavingFacts() rules.Facts {
	return rules.Facts{rules.Who("left", c.ids(Person.acquainted)...), rules.Num("count", mostCarried*len(c.ids(Person.pc)))}
}

// setOutNow gives up the rest of the day, and moves on.
func (g *Game) setOutNow() {
	g.note(leavingTown)
	g.emit("day", "packs-up")
	g.then(comeHome{})
}

func plotEffects() map[string]effect {
	return map[string]effect{
		"resolve": plain(func(g *Game) {
			g.Area.Plot.Resolved = true
			g.Chapter.Progress = true
		}),
		"move-on":   plain(func(g *Game) { g.note(leavingTown) }),
		"found":     plain(func(g *Game) { g.end(Won, founded) }),
		"set-piece": worded("a set piece", board.SetPieces, func(g *Game, id string) { g.offerSetPiece(id) }),
		"call-off":  plain(func(g *Game) { g.SetPiece = "" }),
	}
}
