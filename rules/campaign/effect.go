package campaign

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"dayone/rules"
	"dayone/rules/internal/datafile"
)

// An effect is a verb and what follows it, such as "hurt 2 P".
type effect struct{ verb, rest string }

// UnmarshalYAML implements yaml.Unmarshaler.
func (e *effect) UnmarshalYAML(node *yaml.Node) error {
	text, err := datafile.Text(node)
	e.verb, e.rest, _ = strings.Cut(text, " ")
	return err
}

// CheckWorld has made sure of what these two read.
func (e effect) n() int {
	n, _ := strconv.Atoi(e.rest)
	return n
}

func (e effect) damage() Damage {
	damage, _ := parseDamage(e.rest)
	return damage
}

func (e effect) solves() bool {
	return e.verb == "end" || e.verb == "spent" || e == effect{"neighbors-recall", string(helped)}
}

func (e effect) provokes() bool {
	return e.verb == "chief" || slices.Contains([]Dealing{robbed, betrayed}, Dealing(e.rest))
}

// A verb is something that a situation can do.
type verb struct {
	takes argument
	// needs is what the situation must have for it to make sense.
	needs requirement
	do    func(*Game, moment, effect)
	// shows is what an option says of it beforehand.
	shows func(*Camp, effect) []rules.Amount
}

type argument int

const (
	nothing argument = iota
	aNumber
	aNumberOrNone
	someDamage
	anInjury
	aNeed
	aThreat
	aDealing
	aDeed
	aSituation
)

type requirement int

const (
	anything requirement = iota
	someone
	foesThere
	beingOut
	theThreat
)

func (g *Game) apply(m moment, effects []effect) {
	for _, e := range effects {
		if !g.Over() {
			verbs[e.verb].do(g, m, e)
		}
	}
}

func plain(needs requirement, do func(*Game)) verb {
	return verb{needs: needs, do: func(g *Game, _ moment, _ effect) { do(g) }}
}

// counted is a verb whose number is shown as so many of a unit, if it has one.
func counted(unit string, do func(*Game, int)) verb {
	return verb{takes: aNumber, do: func(g *Game, _ moment, e effect) { do(g, e.n()) }, shows: func(_ *Camp, e effect) []rules.Amount {
		return []rules.Amount{{Of: unit, N: e.n() * one(unit != "")}}
	}}
}

// personal is a verb that befalls whoever the situation is about, if they are still there.
func personal(takes argument, do func(*Game, *Person, effect)) verb {
	return verb{takes: takes, needs: someone, do: func(g *Game, m moment, e effect) {
		if p := g.person(m.Who); p.ID != "" && !p.dead() {
			do(g, p, e)
		}
	}}
}

func worded(takes argument, do func(*Game, moment, string)) verb {
	return verb{takes: takes, do: func(g *Game, m moment, e effect) { do(g, m, e.rest) }}
}

func (v verb) showing(shows func(*Camp, effect) []rules.Amount) verb {
	v.shows = shows
	return v
}

// losing is a verb that takes a share of what the group has.
func losing(share func(*Camp) Stock) verb {
	return plain(anything, func(g *Game) { g.pay(share(&g.Camp)) }).showing(func(c *Camp, _ effect) []rules.Amount { return share(c).times(-1).amounts() })
}

func pool(unit string, each Stock) verb {
	return counted(unit, func(g *Game, n int) {
		switch {
		case n < 0:
			g.pay(each.times(-n))
		case g.Today.At == "":
			g.Stock = g.Stock.plus(each.times(n))
		default:
			g.Today.Haul = g.Today.Haul.plus(each.times(n))
		}
	})
}
