package story

import "dayone/story/internal/presenter"

// Menus puts the present choices into words. They are worked out anew on every
// load, so a run that outlives an update is offered what the new rules offer.
func (r *Run) Menus() []Menu {
	if r.cache.menus == nil {
		p, n, view := r.showing()
		r.cache.menus = p.Menus(n, r.Game, view)
	}
	return r.cache.menus
}

// Sheet describes the survivor as they are now.
func (r *Run) Sheet() Sheet {
	p, n, view := r.showing()
	return p.Sheet(n, view)
}

// Town draws the map as it stands.
func (r *Run) Town() Town {
	p, n, view := r.showing()
	return p.Town(n, view)
}

// Summary sums the run up as it stands.
func (r *Run) Summary() Summary { return r.presenter.Summary(r.narratorFor(r.presenter), r.view()) }

// Vitals is the few figures that a campaign's choices turn on, in a line.
func (r *Run) Vitals() Text {
	p, n, view := r.showing()
	if chronicler, ok := p.(presenter.Chronicler); ok {
		return chronicler.Vitals(n, view)
	}
	return nil
}

// Dangers says what may soon kill a campaign's survivor, or end it.
func (r *Run) Dangers() Text {
	p, n, view := r.showing()
	if chronicler, ok := p.(presenter.Chronicler); ok {
		return chronicler.Dangers(n, view)
	}
	return nil
}

// Previously is for someone who has been away: where a campaign has got to, and what they were in the middle of.
func (r *Run) Previously() (recap []Text) {
	p, n, view := r.showing()
	if chronicler, ok := p.(presenter.Chronicler); ok {
		return chronicler.Recap(n, view)
	}
	return nil
}

func (r *Run) title() Text {
	_, n, view := r.showing()
	return n.Title(view)
}

func (r *Run) scene() Scene {
	p, n, view := r.showing()
	return p.Scene(n, view)
}
