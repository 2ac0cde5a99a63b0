package story

import (
	"context"
	"math"
	"slices"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/sim"
)

// A LookBack is a finished day, with everything that was secret laid open.
type LookBack struct {
	Stops []Stop
	// Luck describes the dice, and Luckier is the share of days that had worse.
	Luck    Text
	Luckier float64
	// Fates is what became of the same survivor with the same plan, in so many other Outbreaks.
	Outbreaks int
	Fates     []Fate
}

// A Stop is one line of the day's timeline.
type Stop struct {
	Time                       string
	Place, Trip, Found, Sooner Text
}

// A Fate is something that can happen, how often it did, and whether it did to the player.
type Fate struct {
	Label  Text
	Chance Chance
	Yours  bool
}

const otherOutbreaks = 1000

// LookBack goes over a finished Day One. It plays a thousand more, so it is worth keeping.
func (r *Run) LookBack(ctx context.Context) (LookBack, error) { return r.lookBack(ctx, otherOutbreaks) }

func (r *Run) lookBack(ctx context.Context, outbreaks int) (LookBack, error) {
	n := &r.narrator
	day, _ := r.view().(*dayone.Day)
	say := n.lookingBack(day)
	look := LookBack{Stops: n.stops(day), Outbreaks: outbreaks, Luckier: day.Luck.Percentile()}
	look.Luck = say("luck", rules.Num("dice", day.Luck.Dice), rules.Num("kind", day.Luck.Kind),
		rules.Num("expected", int(math.Round(day.Luck.Expected))), rules.Num("percent", min(max(int(math.Round(100*look.Luckier)), 1), 99)))

	possible := slices.DeleteFunc(slices.Clone(fates), func(f fate) bool { return f.applies != nil && !f.applies(day) })
	counts := make([]int, len(possible))
	seed, _ := n.Seed.Derive("look-back").MarshalText()
	err := sim.Trial{Runs: outbreaks, Seed: string(seed), Answers: day.Answers, Follow: day, Skim: true}.Each(ctx, func(_ int, events []rules.Event) error {
		other, _ := events[len(events)-1].View.(*dayone.Day)
		for i, f := range possible {
			if f.befell(other) {
				counts[i]++
			}
		}
		return nil
	})
	for i, f := range possible {
		chance := Chance{Tone: f.tone, P: float64(counts[i]) / float64(outbreaks)}
		look.Fates = append(look.Fates, Fate{Label: say("fate/" + f.name), Chance: chance, Yours: f.befell(day)})
	}
	return look, err
}

func (n *narrator) lookingBack(day *dayone.Day) func(topic string, more ...rules.Fact) Text {
	facts := n.standing(day)
	return func(topic string, more ...rules.Fact) Text {
		return n.label("look-back/"+topic, rules.Facts(more).Over(facts)).capitalized()
	}
}

// stops is where the day began, and then each leg of its route.
func (n *narrator) stops(day *dayone.Day) []Stop {
	say := n.lookingBack(day)
	stops := []Stop{{Time: n.hour(day, 0), Place: say("place", placeFacts(day.Began())...), Trip: say("began")}}
	for _, leg := range day.Route {
		sooner, chance := leg.Sooner()
		about := append(legFacts(leg), rules.If("reached", leg.Reached > 0), rules.If("same", sooner == leg.Found),
			rules.Is("found", "held-"+leg.Found), rules.Num("percent", int(math.Round(100*chance))))
		stop := Stop{Time: n.hour(day, leg.Arrival), Place: say("place", about...), Trip: say("trip", about...), Found: say("found", about...)}
		if sooner != "" {
			stop.Sooner = say("sooner", append(about, rules.Is("sooner", "held-"+sooner))...)
		}
		stops = append(stops, stop)
	}
	return stops
}

type fate struct {
	name            string
	tone            rules.Tone
	applies, befell func(*dayone.Day) bool
}

var fates = []fate{
	{"alive", rules.Good, nil, func(d *dayone.Day) bool { return d.Ending != "dead" }},
	{"children", rules.Good, wentTo("school"), did("fetched/school")},
	{"partner", rules.Good, wentTo("partner"), did("fetched/partner")},
	{"other", rules.Good, wentTo("other"), did("fetched/other")},
	{"together", rules.Good, hasPeople, func(d *dayone.Day) bool { return d.Ending != "dead" && !d.SomeoneMissing() }},
	{"shopping", rules.Good, wentTo("supermarket", "store"), func(d *dayone.Day) bool {
		return slices.ContainsFunc(d.Route, func(leg dayone.Leg) bool { return leg.Found == "stocked" || leg.Found == "picked-over" })
	}},
	{"bitten", rules.Bad, nil, func(d *dayone.Day) bool { return d.Bitten }},
	{"knocked-out", rules.Bad, func(d *dayone.Day) bool { return len(d.Route) > 0 }, did("knocked-out")},
}

func did(deed string) func(*dayone.Day) bool {
	return func(d *dayone.Day) bool { return slices.Contains(d.Deeds, deed) }
}

func wentTo(kinds ...dayone.SiteKind) func(*dayone.Day) bool {
	return func(d *dayone.Day) bool {
		return slices.ContainsFunc(d.Route, func(leg dayone.Leg) bool { return slices.Contains(kinds, leg.To.Kind) })
	}
}

func hasPeople(d *dayone.Day) bool {
	return slices.ContainsFunc(d.People, func(p dayone.Person) bool { return p.Site.Kind != "" })
}
