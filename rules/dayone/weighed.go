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
}

const heaviest = 5

func readWeighs(args *scene.Args) action {
	weight, name := args.NumberFrom(1, heaviest), args.Name("the choice")
	return action{Do: func(h host, cue scene.Cue) {
		choice := Weighed{Name: name, Weight: weight, Stop: len(h.Route)}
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

func (d *Day) costliestName() string {
	var costliest Weighed
	for _, choice := range d.Weighed {
		if choice.Weight >= costliest.Weight {
			costliest = choice
		}
	}
	return costliest.Name
}

// costlyChoices lists the names of all the choices that a shelf can weigh.
func costlyChoices(shelf *scene.Shelf) (names []string) {
	for _, s := range shelf.Scenes(ModeName) {
		for _, effect := range s.Effects() {
			if effect.Name == "weighs" && len(effect.Args) == 2 {
				names = append(names, effect.Args[1])
			}
		}
	}
	return rules.Distinct(names)
}
