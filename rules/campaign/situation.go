package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
)

// A SituationID names a row of situations.yaml, or one of those that foes, groups and threats bring with them.
type SituationID string

// Those that the rules play by name.
const (
	parley        SituationID = "parley"
	truceMet      SituationID = "truce-met"
	marketDay     SituationID = "market"
	favorReturned SituationID = "favor-returned"
)

// A situation happens, and may then ask which way out of it the player takes.
type situation struct {
	ID    SituationID
	Scene scene
	When  conditions
	Who   subject
	Does  []effect
	Ways  []way
	// An Optional one can be left for later, and a way that failed is closed for some days.
	Optional bool

	// The rest is for the director. A Staple may come any number of times; others rest for some days.
	Move   directorMove
	Force  force
	Weight int
	Stake  stake
	Staple bool
	foe    FoeID
}

// A scene is where a situation can happen.
type scene string

const (
	inAFight   scene = "fight"
	outside    scene = "out"
	atTheWheel scene = "wheel"
	goingHome  scene = "road"
	atHaven    scene = "haven"
)

// A way is one option. With a Roll it is a move, and with Leap it is M18.
type way struct {
	Name string
	When conditions
	Cost Stock
	Does []effect
	Roll string
	// Plus adds 1 to the roll when it holds.
	Plus               conditions
	Hit, Partial, Miss []effect
	Leap               bool
	id                 string
}

func (w way) effects() []effect { return slices.Concat(w.Does, w.Hit, w.Partial, w.Miss) }

// A subject is the sort of person that a situation or a threat is about.
type subject string

var subjects = map[subject]func(*Camp, Person) bool{
	"along":   func(_ *Camp, p Person) bool { return p.along() },
	"child":   func(_ *Camp, p Person) bool { return p.follower() },
	"known":   func(_ *Camp, p Person) bool { return p.acquainted() && p.Meetings > 0 },
	"unseen":  func(c *Camp, p Person) bool { return p.acquainted() && p.Meetings > 0 && !c.did(Deed("saw/"+p.ID)) },
	"recruit": func(_ *Camp, p Person) bool { return p.recruit() },
	"newcomer": func(c *Camp, p Person) bool {
		return p.recruit() && c.Allies() > 1 && p.ID == c.ids(Person.ally)[c.Allies()-1]
	},
}

func (c *Camp) candidates(s subject) []rules.PersonID {
	return c.ids(func(p Person) bool { return subjects[s](c, p) })
}

func (c *Camp) canCast(s subject) bool { return s == "" || len(c.candidates(s)) > 0 }

func (g *Game) castAs(s subject) rules.PersonID {
	if s == "" {
		return ""
	}
	return pick(g, "subject", g.candidates(s))
}

// A moment is one playing of a situation. It waits on the agenda while the player picks a way.
type moment struct {
	ID     SituationID
	Who    rules.PersonID `json:",omitempty"`
	Threat ThreatID       `json:",omitempty"`
	// Front is where the threat is.
	Front Location `json:",omitempty"`
}

// A crisis is met at −1.
func (m moment) crisis() bool { return m.ID == m.Threat.crisis() }

func (m moment) facts(c *Camp) []rules.Fact {
	facts := []rules.Fact{rules.Is("threat", m.Threat), rules.Is("front", m.Front), rules.If("crisis", m.crisis())}
	if m.Who != "" {
		facts = append(facts, rules.Who("who", m.Who), rules.Is("role", c.person(m.Who).Role))
	}
	return facts
}

func (g *Game) play(m moment, facts ...rules.Fact) {
	s := situations[m.ID]
	if facts = append(facts, m.facts(&g.Camp)...); s.Optional && g.recalls(string(m.ID)) {
		g.emit("again", "", facts...)
	} else {
		g.emit("situation", string(m.ID), facts...)
		g.remember(string(m.ID))
	}
	if g.apply(m, s.Does); len(s.Ways) > 0 {
		g.then(m)
	}
}

// A sequel is a situation that follows another, unless the player has gone down.
type sequel struct{ ID SituationID }

func (s sequel) Run(g *Game) {
	if !g.did("down") {
		g.play(moment{ID: s.ID})
	}
}

func (moment) Run(*Game) {}

func (m moment) Options(g *Game) (options []option) {
	s, standing := situations[m.ID], g.Facts()
	for _, w := range s.Ways {
		if w.When.met(standing) {
			tried := s.Optional && g.recalls(w.id)
			options = append(options, lockedBy(g.costing(w.Cost, m.option(g, w, standing)), when(tried, "tried")))
		}
	}
	if s.Optional {
		options = append(options, offer("way", "later", func(g *Game) { g.emit("later", "", m.facts(&g.Camp)...) }, m.facts(&g.Camp)...))
	}
	return options
}

func (m moment) option(g *Game, w way, standing rules.Facts) option {
	facts := m.facts(&g.Camp)
	known := append(slices.Clip(facts), rules.If("solves", slices.ContainsFunc(w.effects(), effect.solves)), rules.If("provokes", slices.ContainsFunc(slices.Concat(w.Does, w.Hit), effect.provokes)))
	if w.Leap {
		return gamble("way", w.id, g.hazardMove(leap), func(g *Game, m move) { g.leap(m) }, known...)
	}
	o := offer("way", w.id, func(g *Game) {
		g.pay(w.Cost)
		g.emit("way", w.id, facts...)
		g.apply(m, w.Does)
	}, known...)
	if w.Roll != "" {
		//vocabulary:data
		roll := g.yourMove(w.id, Stat(when(w.Roll != "flat", w.Roll)), one(len(w.Plus) > 0 && w.Plus.met(standing))-one(m.crisis()))
		roll.purpose = w.Roll
		o = gamble("way", w.id, roll, func(g *Game, roll move) {
			g.pay(w.Cost)
			band := g.make(roll, facts...)
			if band == miss {
				g.remember(w.id)
			}
			g.apply(m, slices.Concat(w.Does, map[Band][]effect{hit: w.Hit, partial: w.Partial, miss: w.Miss}[band]))
		}, known...)
	}
	for _, e := range w.Does {
		if shows := verbs[e.verb].shows; shows != nil {
			o.Effects = append(o.Effects, shows(&g.Camp, e)...)
		}
	}
	o.Effects = summed(o.Effects)
	return o
}

// summed has one amount of each thing.
func summed(amounts []rules.Amount) (sums []rules.Amount) {
	for _, amount := range amounts {
		if i := slices.IndexFunc(sums, func(a rules.Amount) bool { return a.Of == amount.Of }); i >= 0 {
			sums[i].N += amount.N
		} else {
			sums = append(sums, amount)
		}
	}
	return slices.DeleteFunc(sums, func(a rules.Amount) bool { return a.N == 0 })
}

// stumped says why an optional situation is not worth starting, if it is not.
func (m moment) stumped(g *Game) string {
	open := slices.DeleteFunc(m.Options(g), func(o option) bool { return o.Locked != "" })
	return when(len(open) == 1, "stumped")
}

// A Memory keeps something from coming up again too soon.
type Memory struct {
	Of  string `json:"of"`
	Day int    `json:"day"`
}

const daysRemembered = 5

func (c *Camp) recalls(what string) bool {
	return slices.ContainsFunc(c.Recent, func(m Memory) bool { return m.Of == what && c.Day-m.Day < daysRemembered })
}

func (c *Camp) remember(what string) {
	c.Recent = slices.DeleteFunc(slices.Clone(c.Recent), func(m Memory) bool { return m.Of == what || c.Day-m.Day >= daysRemembered })
	c.Recent = append(c.Recent, Memory{what, c.Day})
}

func (s *situation) weight() int { return cmp.Or(s.Weight, 2) }
