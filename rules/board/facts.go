package board

import (
	"slices"

	"dayone/rules"
)

// Facts implements rules.View. Each living figure is also a fact, by its part.
func (b *Board) Facts() rules.Facts {
	fallen := b.figures(func(f *Figure) bool { return f.Is == Dead || f.Is == Lost })
	var winners []rules.PersonID
	if b.Race.Holder > 0 {
		winners = people(b.figures(func(f *Figure) bool { return f.Is == Out && b.hasHelicopter(f.Team) && !f.Refugee }))
	}
	var players []rules.PersonID
	for _, seat := range b.players() {
		players = append(players, PlayerAt(rules.Seat(seat)))
	}
	facts := rules.Facts{
		rules.Who("you", You),
		rules.Who("players", players...),
		rules.If("race", b.Scenario.Race),
		rules.If("hosted", b.Hosted),
		rules.Is("phase", b.Phase),
		rules.Is("zombies", b.Kind),
		rules.Is("ammo", b.Ammo),
		rules.Num("teams", b.Racing),
		rules.Is("ending", b.Ending),
		rules.Num("turn", b.Turn),
		rules.Num("limit", b.Limit),
		rules.Num("turns-left", max(b.Limit-b.Turn+1, 0)),
		rules.Num("dead", len(b.Zombies)),
		rules.Num("cards", len(b.Race.Cards)),
		{Name: "done", Value: rules.Words(b.Done)},
		rules.If("ready", b.Ready()),
		rules.Num("least", b.Scenario.Least),
		rules.Num("out", b.wanted(func(f *Figure) bool { return f.Is == Out })),
		rules.Num("missing", b.wanted(func(f *Figure) bool { return !b.safe(f) })),
		rules.If("too-few", b.wanted((*Figure).alive) < b.Scenario.Least),
		rules.Who("fallen", people(fallen)...),
		rules.Who("winners", winners...),
	}
	for _, p := range b.Scenario.Parts {
		if f := b.Figure(p.ID); f.alive() && !f.Visitor {
			//vocabulary:data
			facts = append(facts, rules.Who(p.ID, f.Who))
		}
	}
	return facts
}

// Tally implements rules.View.
func (b *Board) Tally() []rules.Amount { return nil }

// Facts describes a figure.
func (f *Figure) Facts() rules.Facts {
	return append(f.facts(),
		who(f),
		rules.Is("part", f.ID),
		rules.Is("status", f.Is),
		rules.Is("quality", f.Quality),
		rules.Num("ap", f.AP),
		rules.Is("square", f.At.String()),
		rules.If("infected", f.Infected),
		rules.If("caught", f.Caught),
		rules.If("panicky", f.Panicky),
		rules.If("choking", f.Choking),
		rules.If("refugee", f.Refugee),
		rules.If("visitor", f.Visitor),
		rules.Fact{Name: "holds", Value: rules.Words(f.Holds)},
		rules.Num("kills", f.Kills))
}

func (a Arms) facts() rules.Facts {
	return rules.Facts{
		rules.Is("item", a.Weapon),
		rules.Num("rounds", a.Rounds),
		rules.Num("smoke", a.Smoke),
		rules.Num("armor", a.Armor),
		rules.If("blade", a.Blade),
	}
}

// Facts describes something on the ground.
func (l Loot) Facts() rules.Facts {
	return append(l.facts(), rules.If("body", l.OnTheDead), rules.Fact{Name: "holds", Value: rules.Words(l.Holds)})
}

// Bearing is the way from one square to another, with north at the top.
func Bearing(from, to Cell) string {
	dx, dy := to.X-from.X, to.Y-from.Y
	bearing := ""
	if 2*abs(dy) >= abs(dx) {
		bearing = "south"
		if dy < 0 {
			bearing = "north"
		}
	}
	if 2*abs(dx) > abs(dy) {
		if dx < 0 {
			bearing += "west"
		} else {
			bearing += "east"
		}
	}
	return bearing
}

// InSight lists the dead whom a figure can see, nearest first.
func (b *Board) InSight(f *Figure) []*Zombie {
	seen := slices.DeleteFunc(slices.Clone(b.Zombies), func(z *Zombie) bool { return !b.sees(f.At, z.At) })
	slices.SortStableFunc(seen, func(x, y *Zombie) int { return x.At.squaredDistance(f.At) - y.At.squaredDistance(f.At) })
	return seen
}

// Toward returns a figure's best move that gets nearer to a square, and the one that it would do better to
// make if the dead are in the way. There may be neither.
func (b *Board) Toward(f *Figure, goal Cell) (onward, wiser rules.ChoiceID) { return b.Guide(f)(goal) }

// Guide is Toward for any number of goals. It works out where the dead can reach only once.
func (b *Board) Guide(f *Figure) func(goal Cell) (onward, wiser rules.ChoiceID) {
	if f.AP == 0 || f.Caught {
		return func(Cell) (onward, wiser rules.ChoiceID) { return "", "" }
	}
	fc := b.forecastFor(f.ID)
	return func(goal Cell) (onward, wiser rules.ChoiceID) {
		enough := besideTheGoal
		if b.isWayOut(goal) {
			enough = onTheGoal
		}
		p := b.planFor(goal, enough)
		best := func() rules.ChoiceID {
			if a := b.bestMove(f, p, fc); a.at != f.At {
				return a.id()
			}
			return ""
		}
		wiser = best()
		p.onward = true
		return best(), wiser
	}
}

// TowardByRoad returns a vehicle's best drive that gets nearer to a square. There may be none.
func (b *Board) TowardByRoad(vehicle string, goal Cell) rules.ChoiceID {
	if a, gain := b.bestDrive(*b.vehicle(vehicle), b.planFor(goal, onTheGoal)); gain > 0 {
		return a.id()
	}
	return ""
}

// Named lists everyone who needs a name.
func (b *Board) Named() []rules.PersonID {
	named := people(b.Figures)
	for _, seat := range b.players() {
		named = append(named, PlayerAt(rules.Seat(seat)))
	}
	return named
}
