package dayone

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// A Weighed choice is one that cost the player or someone else something. The title and the look back are made of them.
type Weighed struct {
	Name   string `json:"name"`
	Weight int    `json:"weight"`
	// Whom is the first of its storyline's cast, if it has any.
	Whom rules.PersonID `json:"whom,omitempty"`
	// Stop is how many trips had been made.
	Stop int `json:"stop,omitempty"`
	// Wrong is set if someone else paid for it. Witnesses lists those of the household who saw it, and can speak of it.
	Wrong     bool             `json:"wrong,omitempty"`
	Witnesses []rules.PersonID `json:"witnesses,omitempty"`
}

// A wrong that weighs graveWrong or more is still held against the player at dawn.
const (
	graveWrong = 4
	heaviest   = 5
)

func readWeighs(args *scene.Args) action { return readWeighed(args, false) }
func readWrongs(args *scene.Args) action { return readWeighed(args, true) }

func readWeighed(args *scene.Args, wrong bool) action {
	weight, name := args.NumberFrom(1, heaviest), args.Name("the choice")
	return action{Do: func(h host, cue scene.Cue) {
		choice := Weighed{Name: name, Weight: weight, Stop: len(h.Route), Wrong: wrong}
		if wrong {
			choice.Witnesses = h.ids(func(p Person) bool { return p.presentHuman() && !p.NeedsMinding() })
		}
		if h.Act != "" {
			choice.Stop++ // The night is a stop of its own.
		}
		if storyline := h.Shelf().Storyline(cue.Storyline); len(storyline.Roles) > 0 {
			choice.Whom = cue.Cast[storyline.Roles[0].Name]
		}
		h.Weighed = append(slices.Clip(h.Weighed), choice)
	}}
}

// Costliest lists the day's weighed choices, the heaviest first, and among equals the latest.
func (d *Day) Costliest() []Weighed {
	choices := slices.Clone(d.Weighed)
	slices.Reverse(choices)
	slices.SortStableFunc(choices, func(a, b Weighed) int { return cmp.Compare(b.Weight, a.Weight) })
	return choices
}

// weighedFacts names the costliest choice so far and the worst wrong, with someone here who saw that done.
func (d *Day) weighedFacts() rules.Facts {
	var costliest, worst Weighed
	for _, choice := range d.Weighed {
		if choice.Weight >= costliest.Weight {
			costliest = choice
		}
		if choice.Wrong && choice.Weight >= worst.Weight {
			worst = choice
		}
	}
	witnesses := d.ids(func(p Person) bool { return p.present() && slices.Contains(worst.Witnesses, p.ID) })
	return rules.Facts{rules.Is("costliest", costliest.Name), rules.Is("wrong", worst.Name), rules.Who("witness", nth(witnesses, 0)...)}
}

func (d *Day) sawGraveWrong(id rules.PersonID) bool {
	return slices.ContainsFunc(d.Weighed, func(w Weighed) bool {
		return w.Weight >= graveWrong && slices.Contains(w.Witnesses, id)
	})
}

// costlyChoices lists the names of all the choices that a shelf marks with these effects.
func costlyChoices(shelf *scene.Shelf, effects ...string) (names []string) {
	for _, s := range shelf.Scenes(ModeName) {
		for _, effect := range s.Effects() {
			if slices.Contains(effects, effect.Name) && len(effect.Args) == 2 {
				names = append(names, effect.Args[1])
			}
		}
	}
	return rules.Distinct(names)
}
