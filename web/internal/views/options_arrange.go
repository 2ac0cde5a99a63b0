package views

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/story"
)

// mostAtOnce is how many choices a page shows before it folds any away.
const mostAtOnce = 9

// An arrangement is a page's menus, with some in view and the rest in folds. Opening a fold puts away all the others.
type arrangement struct {
	Shown []story.Menu
	Folds []fold
	// Last comes after the folds.
	Last []story.Menu
	// Ways has one journey by each way of traveling, the usual first, if there is a choice of them.
	Ways []story.Option
	Keys map[rules.ChoiceID]string
}

// A fold has a Label of the page's own, or else the heading of its one menu.
type fold struct {
	Label string
	Menus []story.Menu
}

func arrange(menus []story.Menu) arrangement {
	var a arrangement
	if slices.ContainsFunc(menus, func(m story.Menu) bool { return m.Journey != nil }) {
		a = arrangeJourneys(menus)
	} else {
		a = arrangeOthers(lockedLast(menus))
	}
	a.Keys = numberKeys(slices.Concat(a.Shown, a.Last))
	return a
}

// lockedLast puts what can be chosen ahead of what cannot.
func lockedLast(menus []story.Menu) []story.Menu {
	isOpen := func(menu story.Menu) bool {
		return slices.ContainsFunc(menu.Options, func(o story.Option) bool { return o.Locked == nil })
	}
	return slices.SortedStableFunc(slices.Values(menus), func(a, b story.Menu) int { return rules.TrueFirst(isOpen(a), isOpen(b)) })
}

// arrangeJourneys keeps the player's people, home and whatever is not a journey in view.
func arrangeJourneys(menus []story.Menu) (a arrangement) {
	isAJourney := func(menu story.Menu) bool { return menu.Journey != nil }
	a.Last = slices.DeleteFunc(slices.Clone(menus), isAJourney)
	var folded []story.Menu
	for _, menu := range menus {
		if !isAJourney(menu) {
			continue
		}
		menu.Options = usualFirst(menu)
		if menu.Options[0].By != "" {
			a.Ways = menu.Options
		}
		if menu.Journey.Pressing && len(a.Shown)+len(a.Last) < mostAtOnce {
			a.Shown = append(a.Shown, menu)
		} else {
			folded = append(folded, menu)
		}
	}
	a.Folds = inFolds("Other places", folded)
	return a
}

func usualFirst(menu story.Menu) []story.Option {
	ways := slices.Clone(menu.Options)
	slices.SortStableFunc(ways, func(a, b story.Option) int {
		return rules.TrueFirst(a.By == menu.Journey.Usual, b.By == menu.Journey.Usual)
	})
	return ways
}

// arrangeOthers folds nothing unless it must. Then each menu of several ways folds, the last first, and after those the last plain options.
func arrangeOthers(menus []story.Menu) (a arrangement) {
	inView := 0
	for _, menu := range menus {
		inView += len(menu.Options)
	}
	for _, menu := range slices.Backward(menus) {
		if inView > mostAtOnce && len(menu.Options) > 1 {
			a.Folds = slices.Insert(a.Folds, 0, fold{Menus: []story.Menu{menu}})
			inView -= len(menu.Options)
		} else {
			a.Shown = slices.Insert(a.Shown, 0, menu)
		}
	}
	if inView > mostAtOnce {
		a.Folds = append(inFolds("More", a.Shown[mostAtOnce-1:]), a.Folds...)
		a.Shown = a.Shown[:mostAtOnce-1]
	}
	return a
}

func inFolds(label string, menus []story.Menu) (folds []fold) {
	for some := range slices.Chunk(menus, mostAtOnce) {
		folds = append(folds, fold{label, some})
		label = "Still more"
	}
	return folds
}

// numberKeys gives 1 to 9 to the options that can be taken. The ways of making one journey share a key, since only one is in view.
func numberKeys(menus []story.Menu) map[rules.ChoiceID]string {
	keys, next := map[rules.ChoiceID]string{}, 1
	for _, menu := range menus {
		for _, option := range menu.Options {
			if option.Locked != nil || next > mostAtOnce {
				continue
			}
			keys[option.ID] = strconv.Itoa(next)
			if menu.Journey == nil {
				next++
			}
		}
		if menu.Journey != nil {
			next++
		}
	}
	return keys
}
