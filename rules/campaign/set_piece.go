package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/scene"
)

// A setPiece is what one of the board's scenarios is worth to a campaign.
type setPiece struct {
	// like is the kind of place that it is.
	like  Location
	stock Stock
	item  ItemID
	// rescued are the parts who become Friends if they come through, and who each turns out to be.
	rescued []rescuee
}

type rescuee struct {
	part string
	role Role
}

var setPieces = map[string]setPiece{
	"mall":    {"mall", Stock{Resources: 10, Supplies: 10, Luxuries: 4}, "backpack", []rescuee{{"clerk", "barista"}}},
	"gunshop": {"general", Stock{Resources: 8, Supplies: 4}, "hunting-rifle", []rescuee{{"mother", "librarian"}, {"suit", "realtor"}}},
	"clinic":  {"hospital", Stock{Resources: 14}, "medical-bag", []rescuee{{"nurse", "nurse"}, {"student", "intern"}}},
	"marina": {
		"warehouse",
		Stock{Resources: 6, Supplies: 12, Luxuries: 2},
		"rope",
		[]rescuee{{"bar-hand", "bartender"}, {"angler", "trucker"}},
	},
}

const wayIn scene.ID = "way-in"

// hearOfSetPiece brings word of the next, on the first morning of a chapter, unless the last is still waiting or a plot has the player's attention.
func (g *Game) hearOfSetPiece() {
	newChapter := g.Day > daysInChapter && g.Day%daysInChapter == 1
	if !newChapter || g.SetPiece != "" || !g.plotIsBehindThem() {
		return
	}
	for g.SetPiece == "" && g.PiecesHeard < len(board.SetPieces) {
		next := board.SetPieces[g.PiecesHeard]
		g.PiecesHeard++
		if !slices.Contains(g.PiecesOffered, next) {
			g.offerSetPiece(next)
			g.emit("set-piece", "heard")
		}
	}
}

func (c *Camp) offerSetPiece(id string) {
	c.SetPiece = id
	if !slices.Contains(c.PiecesOffered, id) {
		c.PiecesOffered = append(slices.Clip(c.PiecesOffered), id)
	}
}

func (g *Game) setPieceTrips() (options []option) {
	if g.SetPiece == "" {
		return nil
	}
	setOut := func(name string, do act) {
		o := offer("set-piece", name, func(g *Game) {
			g.Today.At, g.Today.Part = setPieces[g.SetPiece].like, afternoon
			g.note("set-piece")
			g.emit("set-piece", "sets-out")
			g.then(leaveSetPiece{}, comeHome{})
			do(g)
		})
		o.Group = "set-piece"
		options = append(options, o)
	}
	setOut("board", func(g *Game) { g.then(onTheBoard{g.SetPiece}) })
	setOut("prose", func(g *Game) { g.play(scene.Cue{Storyline: wayIn}) })
	return options
}

type leaveSetPiece struct{}

func (leaveSetPiece) Run(g *Game) {
	g.SetPiece = ""
	g.happen(afterSetPiece, "")
}

// reward is for winning one. Those who were played on the board keep their names.
func (g *Game) reward(played *board.Board) {
	piece, underWay := setPieces[g.SetPiece]
	if !underWay {
		return
	}
	g.haulIn(piece.stock)
	g.note(wonSetPiece)
	g.Chapter.Progress = true
	g.emit("set-piece", "won")
	g.findItem([]ItemID{piece.item}, "prize")
	for _, r := range piece.rescued {
		var id rules.PersonID
		if played != nil {
			f := played.Figure(r.part)
			cameThrough := f.Is == board.Out || f.Standing() && len(played.Scenario.Exit) == 0
			// A plot can send the player back to a place whose people they have brought out already.
			alreadyKnown := g.person(f.Who).ID != ""
			if f.Visitor || f.Infected || !cameThrough || alreadyKnown {
				continue
			}
			id = f.Who
		}
		g.takeIn(id, r.role)
	}
}

func (g *Game) takeIn(id rules.PersonID, role Role) {
	row := woman
	if roles[role].young {
		row = youth
	}
	p := g.stranger(row)
	taken := slices.ContainsFunc(g.People, func(other Person) bool { return other.Role == role })
	if !taken && !slices.Contains(g.Cast, role) {
		p.Role, p.Archetype, g.Cast = role, roles[role].archetype, append(g.Cast, role)
	} else {
		g.cast(p)
	}
	if id != "" {
		p.ID = id
	}
	p.Is, p.Haunt = isFriend, g.rollLocation()
	g.emit("set-piece", "rescued", append(who(p), rules.Is("haunt", p.Haunt))...)
	g.introduce(p)
	g.beginArc(p.ID)
}
