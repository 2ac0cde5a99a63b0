package tabletop

import (
	"cmp"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/story/internal/pages"
)

// grenades are the topics of the choices that a launcher gives.
var grenades = []string{"smoke", "gas"}

// mostAimsListed is how many of the best squares are offered in words. The board has them all.
const mostAimsListed = 3

// launchers has an actor for each kind of grenade, if there is a figure who can fire one. Its id is as in "red-6.gas".
func (w tableWriter) launchers(f *board.Figure) (actors []Actor) {
	if f == nil || !f.CanLaunch() {
		return nil
	}
	for _, grenade := range grenades {
		name, note := w.say("launcher", append(f.Facts(), rules.If("gas", grenade == "gas"))...)
		actors = append(actors, Actor{ID: f.ID + "." + grenade, At: f.At, Name: name, Note: note, Aiming: true})
	}
	return actors
}

// aiming returns the figure whose launcher is selected, if there is one, and the kind of grenade.
func (t *Table) aiming() (f *board.Figure, grenade string) {
	id, grenade, found := strings.Cut(t.Selected, ".")
	if !found {
		return nil, ""
	}
	return t.Figure(id), grenade
}

// layOutAims offers every square that a grenade can land on, and in words those where it would blind the most of the dead.
func (t *Table) layOutAims(w tableWriter, f *board.Figure, grenade string) {
	type aim struct {
		option          pages.Option
		blinded, choked rules.Number
	}
	var aims []aim
	for _, choice := range t.Choices(t.Seat, f.ID) {
		if choice.Topic != grenade {
			continue
		}
		blinded, isGas := choice.Facts.Get("count").(rules.Number)
		if !isGas {
			blinded = rules.Number(t.Screened(f, squareOf(choice)))
		}
		choked, _ := choice.Facts.Get("living").(rules.Number)
		option := w.Option(choice, append(choice.Facts, rules.Num("count", int(blinded))).Over(w.standing))
		t.offer(Square{ID: choice.ID, At: squareOf(choice), Label: option.Label, Aimed: true})
		aims = append(aims, aim{option, blinded, choked})
	}
	slices.SortStableFunc(aims, func(x, y aim) int { return int(cmp.Or(x.choked-y.choked, y.blinded-x.blinded)) })
	for _, best := range aims[:min(len(aims), mostAimsListed)] {
		t.Menus = append(t.Menus, alone(best.option))
	}
}
