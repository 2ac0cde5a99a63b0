package firstday

import (
	"context"
	"math"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/sim"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// LookBack implements presenter.Reviewer.
func (p *Presenter) LookBack(ctx context.Context, n *narrator.Narrator, view rules.View, outbreaks int) (pages.LookBack, error) {
	day := dayOf(view)
	look := pages.LookBack{Stops: stops(n, day), Outbreaks: outbreaks, Luckier: day.Luck.Percentile()}
	look.Luck = recall(n, day, "luck",
		rules.Num("dice", day.Luck.Dice),
		rules.Num("kind", day.Luck.Kind),
		rules.Num("expected", int(math.Round(day.Luck.Expected))),
		rules.Num("percent", min(max(percent(look.Luckier), 1), 99)))
	for _, choice := range day.Costliest() {
		if len(look.Choices) < mostChoicesRecalled {
			look.Choices = append(look.Choices, recallChoice(n, day, choice))
		}
	}
	// These speak of the night and the morning after.
	if sequel := recall(n, day, "encounter"); len(sequel) > 0 && survived(day) {
		look.Choices = append(look.Choices, sequel)
	}
	if outbreaks <= 0 {
		return look, nil
	}

	possible := possibleFates(day)
	counts := make([]int, len(possible))
	seed, _ := n.Seed.Derive("look-back").MarshalText() // Any seed can be written.
	trial := sim.Trial{Runs: outbreaks, Seed: string(seed), Answers: day.Answers, Storylines: p.shelf, Follow: day, Skim: true, Cores: 1}
	err := trial.Each(ctx, func(_ int, events []rules.Event) error {
		other := dayOf(events[len(events)-1].View)
		for i, f := range possible {
			if f.befell(other) {
				counts[i]++
			}
		}
		return nil
	})
	for i, f := range possible {
		chance := pages.Chance{Tone: f.tone, P: float64(counts[i]) / float64(outbreaks)}
		look.Fates = append(look.Fates, pages.Fate{Label: recall(n, day, "fate/"+f.name, schoolFacts(day)...), Chance: chance, Yours: f.befell(day)})
	}
	return look, err
}

func percent(share float64) int { return int(math.Round(100 * share)) }

// recall is a sentence of the look back.
func recall(n *narrator.Narrator, day *dayone.Day, topic string, facts ...rules.Fact) pages.Text {
	return n.Sentence("look-back/"+topic, rules.Facts(facts).Over(n.Standing(day)))
}

const mostChoicesRecalled = 3

func recallChoice(n *narrator.Narrator, day *dayone.Day, choice dayone.Weighed) pages.Text {
	facts := rules.Facts{rules.Is("choice", choice.Name)}
	if choice.Whom != "" {
		facts = append(facts, rules.Who("whom", choice.Whom))
	}
	return recall(n, day, "choice", facts...)
}

// stops lists where the day began, and then each leg of its route.
func stops(n *narrator.Narrator, day *dayone.Day) []pages.Stop {
	stays, costliest := day.Stays(), day.Costliest()
	all := []pages.Stop{{
		Time:  hourOf(n, day, 0),
		Place: recall(n, day, "place", placeFacts(day, day.Began())...),
		Trip:  recall(n, day, "began"),
		Found: recallStay(n, day, stays[0]),
	}}
	for i, leg := range day.Route {
		sooner, chance := leg.Sooner()
		about := append(legFacts(day, leg), rules.If("reached", leg.Reached > 0),
			rules.Is("found", "held-"+leg.Found), rules.Num("percent", percent(chance)),
			rules.If("stayed", i == 0 && day.StayedAtWork()), rules.If("expected-home", day.ExpectedHome()))
		stop := pages.Stop{
			Time:  hourOf(n, day, leg.Arrival),
			Place: recall(n, day, "place", about...),
			Trip:  recall(n, day, "trip", about...),
			Found: recall(n, day, "found", about...),
		}
		if stay := recallStay(n, day, stays[i+1]); len(stay) > 0 {
			stop.Found = pages.AppendSentence(stop.Found, stay)
		}
		hourMattered := leg.To.Kind != "home" || day.ExpectedHome()
		if sooner != "" && sooner != leg.Found && hourMattered {
			stop.Sooner = recall(n, day, "sooner", append(about, rules.Is("sooner", "held-"+sooner))...)
		} else if at := slices.IndexFunc(costliest, func(c dayone.Weighed) bool { return c.Stop == i+1 }); at >= 0 {
			stop.Sooner = recallChoice(n, day, costliest[at])
		}
		all = append(all, stop)
	}
	return all
}

// recallStay says what became of the hours that passed at one place, if any did.
func recallStay(n *narrator.Narrator, day *dayone.Day, stay dayone.Stay) pages.Text {
	return recall(n, day, "stay", rules.Num("lost", stay.Lost), rules.Num("waited", stay.Waited))
}
