package board

import (
	"maps"
	"slices"

	"dayone/rules/dice"
)

// A rehearsal is a scenario played against the clock, with the dead keeping away and every die falling well.
// Nobody chooses a path: each figure is on every square that it could be on by now, until it does something that ties it to a place.
type rehearsal struct {
	*Board
	// players is by figure, and parked is by vehicle.
	players []player
	parked  []whereabouts
}

// A player is what a rehearsal knows of one figure.
type player struct {
	at whereabouts
	// out is set if it could have left by now.
	out bool
	// passedOver has the number of squares from which it could have done each deed, on a turn when it did not.
	passedOver map[string]int
}

// newRehearsal returns the first turn.
func newRehearsal(s *Scenario) rehearsal {
	g, _ := New(s, dice.Seed{})
	g.Turn = 1
	g.fixStuckVehicles()
	r := rehearsal{Board: &g.Board, players: make([]player, len(g.Figures))}
	for _, v := range r.Vehicles {
		if r.At(v.At) != Fire {
			r.parked = append(r.parked, r.only(v.At, 0))
		}
	}
	return r.walkOn()
}

func (r rehearsal) clone() rehearsal {
	return rehearsal{r.Board.clone(), slices.Clone(r.players), slices.Clone(r.parked)}
}

// walkOn has everyone go as far as their AP allow. Someone who has just joined sets off from where they waited.
func (r rehearsal) walkOn() rehearsal {
	strangers := r.figures(func(f *Figure) bool { return f.Is == Waiting })
	for i, f := range r.Figures {
		if f.Is != Active {
			continue
		}
		p := &r.players[i]
		if p.at == nil {
			p.at = r.only(f.At, f.freshAP())
		}
		p.at = r.onward(p.at, r.priceOnFoot)
		p.out = p.out || r.Ready() && r.canStepOut(p.at, strangers)
		for _, stranger := range strangers {
			p.at[r.index(stranger.At)] = nowhere // It can be squeezed past, and never stopped on.
		}
	}
	return r
}

// priceOnFoot counts a barricade as the work of opening it, and the step through.
func (g Ground) priceOnFoot(c Cell) int {
	if g.At(c) == Barricade {
		return apToOpen(Barricade) + 1
	}
	return g.At(c).walkingCost()
}

// canStepOut reports whether a move could end on an exit. Standing on one is not enough.
func (r rehearsal) canStepOut(at whereabouts, strangers []*Figure) bool {
	return slices.ContainsFunc(r.Scenario.Exit, func(exit Cell) bool {
		taken := slices.ContainsFunc(strangers, func(f *Figure) bool { return f.At == exit })
		price := r.priceOnFoot(exit)
		return !taken && price > 0 && r.At(exit) != Wire && slices.ContainsFunc(directions[:], func(d Cell) bool {
			from := exit.plus(d)
			return r.onMap(from) && int(at[r.index(from)]) >= price && r.touching(from, exit)
		})
	})
}

func (r rehearsal) wins() bool {
	saved := func(f *Figure) bool {
		if len(r.Scenario.Exit) == 0 {
			return f.alive()
		}
		return r.players[slices.Index(r.Figures, f)].out
	}
	return r.Ready() && r.wanted(saved) >= r.Scenario.Least
}

// A deed is something that ties a figure to a place: an objective, opening a door for everyone, or taking over from the fallen.
type deed struct {
	name   string
	figure int
	// from has the squares that it can be done from, with the AP that would be left.
	from   whereabouts
	effect func(after *Board)
	// mayGainByWaiting is set for the few that could be better done later, even from the same square.
	mayGainByWaiting bool
}

// deedsFor lists who could do each of some objectives this turn.
func (r rehearsal) deedsFor(objectives []Objective) (deeds []deed) {
	for _, o := range objectives {
		for i, f := range r.Figures {
			if f.Is != Active || !r.Open(o) || !r.fitFor(f, o) {
				continue
			}
			if from := r.within(r.players[i].at, []Cell{o.At}, o.AP); from != nil {
				deeds = append(deeds, deed{
					name: o.ID, figure: i, from: from,
					effect:           func(after *Board) { after.accomplish(after.Figures[i], o) },
					mayGainByWaiting: r.mayGainByWaiting(o),
				})
			}
		}
	}
	return deeds
}

// mayGainByWaiting is true of an objective that opens a way, if it could also put out a fire, take away a roof or close another objective.
func (r rehearsal) mayGainByWaiting(o Objective) bool {
	changesOpenGround := slices.ContainsFunc(o.Opens, func(c Cell) bool { return !r.At(c).solid() })
	return changesOpenGround || len(o.Opens) > 0 && r.Scenario.closesAnother(o)
}

// bequests lists the ways in which one figure could die, and another pick up what it carried.
func (r rehearsal) bequests() (deeds []deed) {
	for h, holder := range r.Figures {
		if len(holder.Holds) == 0 {
			continue
		}
		graves := r.squaresOf(r.players[h].at)
		for i, heir := range r.Figures {
			if heir == holder || heir.Is != Active {
				continue
			}
			if from := r.within(r.players[i].at, graves, apToStrip); from != nil {
				effect := func(after *Board) { after.Figures[h].bequeath(after.Figures[i]) }
				deeds = append(deeds, deed{name: "inherit " + holder.ID, figure: i, from: from, effect: effect, mayGainByWaiting: true})
			}
		}
	}
	return deeds
}

// overdue reports whether a deed could have been done on an earlier turn from all the same squares, which would have been no worse.
func (r rehearsal) overdue(d deed) bool {
	return !d.mayGainByWaiting && d.from.count() <= r.players[d.figure].passedOver[d.name]
}

func (r rehearsal) after(d deed) rehearsal {
	next := r.clone()
	next.players[d.figure] = player{at: d.from}
	d.effect(next.Board)
	return next.walkOn()
}

// nextTurn passes over some deeds, makes any drives, lights any fires, and gives everyone fresh AP.
func (r rehearsal) nextTurn(passedOver []deed) rehearsal {
	next := r.clone()
	for i := range next.players {
		next.players[i].passedOver = map[string]int{}
		maps.Copy(next.players[i].passedOver, r.players[i].passedOver)
	}
	for _, d := range passedOver {
		next.players[d.figure].passedOver[d.name] = d.from.count()
	}
	for v := range r.parked {
		next.drive(v, r.players)
	}
	for _, blaze := range r.Scenario.Fires {
		if blaze.Turn == r.Turn {
			next.set(blaze.At, Fire)
		}
	}
	next.Turn++
	for i, f := range next.Figures {
		next.players[i].at = next.players[i].at.with(f.freshAP())
	}
	return next.walkOn()
}
