package scene

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// An Offer is an option as it stands now.
type Offer struct {
	rules.Choice
	// Option is nil for the offer to go on from a scene that has gone.
	Option *Option
	Take   func()
}

const goOnTopic = "scene/go-on"

// Offers lists the ways through a scene. If the scene has gone since the game was saved,
// or none of its options can be taken, the player is offered a way to go on with the day.
func Offers[H Host[H]](h H, cue Cue) []Offer {
	offers := Options(h, cue)
	if slices.ContainsFunc(offers, func(o Offer) bool { return o.Locked == "" }) {
		return offers
	}
	return append(offers, Offer{Choice: rules.Choice{ID: "scene:go-on", Topic: goOnTopic}, Take: func() {}})
}

// Options is Offers with only the scene's own options, for a mode that adds a way out of its own.
func Options[H Host[H]](h H, cue Cue) []Offer {
	scene := h.Shelf().Scene(cue)
	if scene == nil || scene.Mode != h.Mode().Name {
		return nil
	}
	cue.Cast = withNamedRoles(cue.Cast, scene.storyline)
	facts := castFacts(h, cue)
	fact := lookupOver(facts, h.Lookup())
	offers := make([]Offer, 0, len(scene.Options))
	for _, option := range scene.Options {
		if option.When.Hold(fact) {
			offers = append(offers, offer(h, Beat{Cue: cue, Scene: scene, Option: option, castFacts: facts}, fact))
		}
	}
	return offers
}

// withNamedRoles fills in roles that were written after the game was saved.
func withNamedRoles(cast Cast, storyline *Storyline) Cast {
	if len(cast) >= len(storyline.Roles) {
		return cast
	}
	for role, id := range storyline.NamedCast() {
		cast = cast.with(role, id)
	}
	return cast
}

func offer[H Host[H]](h H, b Beat, fact rules.Lookup) Offer {
	option := b.Option
	choice := rules.Choice{ID: rules.ChoiceID(b.Scene.Key() + ":" + option.Name), Topic: option.topic}
	var prices []readied[H]
	actions := ready(h, b.Scene.storyline, option.effects)
	for _, action := range actions {
		applies := action.when.Hold(fact)
		if applies && action.Shows != nil {
			choice.Effects = append(choice.Effects, action.Shows(h)...)
		}
		if applies && action.price {
			prices = append(prices, action)
			choice.Locked = cmp.Or(choice.Locked, action.Lacks(h))
		}
	}

	attempt := prepare(h, b)
	choice.Facts = append(slices.Clip(b.castFacts), attempt.Facts...)
	choice.Effects = summed(append(choice.Effects, attempt.Costs...))
	choice.Locked = cmp.Or(choice.Locked, attempt.Locked)
	if choice.Locked == "" {
		choice.Odds, choice.Warnings = option.named(attempt.Odds), attempt.Warnings
	}
	return Offer{Choice: choice, Option: option, Take: func() {
		apply(h, b.Cue, prices)
		take(h, b, attempt, slices.DeleteFunc(actions, func(a readied[H]) bool { return a.price }))
	}}
}

// prepare reads an option's check. An option with none has an Attempt that only tells it.
func prepare[H Host[H]](h H, b Beat) Attempt {
	if command := b.Option.check; command != nil {
		if check, found := h.Mode().Checks[command.Name]; found {
			args := &Args{storyline: b.Scene.storyline, words: command.Args}
			try := check.Read(args)
			if args.finish() == nil {
				return try(h, b)
			}
		}
	}
	return Attempt{Roll: func() string {
		h.Tell(b)
		return ""
	}}
}

// named gives each chance the name that the writer gave to its outcome.
func (o *Option) named(odds rules.Odds) rules.Odds {
	for i, chance := range odds {
		if result := o.outcome(chance.Outcome); result != nil && result.named {
			odds[i].Topic = result.oddsTopic()
		}
	}
	return odds
}

func take[H Host[H]](h H, b Beat, attempt Attempt, effects []readied[H]) {
	storyline := b.Scene.storyline
	outcome := attempt.Roll()
	if storyline.remembersChoices() {
		memory, day := &h.State().Memory, h.Now().Day
		memory.Remember(day, b.Deed(), b.People()...)
		if outcome != "" {
			memory.Remember(day, b.Deed()+"/"+outcome, b.People()...)
		}
	}
	// A check that ends with no outcome has ended the scene, as a fatal one does.
	result := b.Option.outcome(outcome)
	if result == nil && len(b.Option.outcomes) > 0 {
		return
	}
	if len(b.Scene.divertsAfter(b.Option.Name, outcome)) > 0 {
		h.Queue(Step{Does: onward, Cue: b.Cue, Option: b.Option.Name, Outcome: outcome})
	}
	apply(h, b.Cue, effects)
	if result != nil {
		apply(h, b.Cue, ready(h, storyline, result.effects))
	}
}
