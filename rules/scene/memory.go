package scene

import (
	"slices"
	"strings"

	"dayone/rules"
)

// These are the facts that tell of a Memory: all that it holds, and what one person holds.
const (
	RememberedFact = "remembered"
	remembersFact  = "remembers"
	regardFact     = "regard"
)

// Parted is remembered of someone who has died or left for good.
const Parted = "parted"

const (
	mostDeeds = 400
	// Regard runs from minus this to plus this.
	highestRegard = 3
)

// A Memory is what the player did, said and promised, to whom, and how each person stands.
// A copy is never changed by changes to the original, so a view can share it.
type Memory struct {
	Deeds   []Deed   `json:"deeds,omitempty"`
	Regards []Regard `json:"regards,omitempty"`
}

// A Deed is one thing that is remembered. Whom is empty if it was for nobody in particular.
type Deed struct {
	What string         `json:"what"`
	Whom rules.PersonID `json:"whom,omitempty"`
	Day  int            `json:"day"`
}

// A Regard is how well someone thinks of the player.
type Regard struct {
	Of rules.PersonID `json:"of"`
	N  int            `json:"n"`
}

// Remember adds a deed, once for each person whom it was for.
func (m *Memory) Remember(day int, what string, whom ...rules.PersonID) {
	if len(whom) == 0 {
		whom = []rules.PersonID{""}
	}
	for _, id := range whom {
		if m.Recalls(id, what) {
			continue
		}
		if len(m.Deeds) >= mostDeeds {
			oldest := m.leastMissed()
			m.Deeds = slices.Concat(m.Deeds[:oldest], m.Deeds[oldest+1:])
		}
		m.Deeds = slices.Concat(m.Deeds, []Deed{{What: what, Whom: id, Day: day}})
	}
}

// leastMissed finds the deed to forget when the memory is full. That is the oldest option that was noted without
// a writer's asking, or else the oldest of any kind. The first day's go last, since the rest of the story is built on them.
func (m *Memory) leastMissed() int {
	if i := slices.IndexFunc(m.Deeds, func(d Deed) bool { return d.Day > 1 && strings.Contains(d.What, "/") }); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(m.Deeds, func(d Deed) bool { return d.Day > 1 }), 0)
}

// People lists everyone of whom something is remembered.
func (m Memory) People() (people []rules.PersonID) {
	for _, deed := range m.Deeds {
		if deed.Whom != "" && !slices.Contains(people, deed.Whom) {
			people = append(people, deed.Whom)
		}
	}
	return people
}

func (m *Memory) forget(what string, whom rules.PersonID) {
	m.Deeds = slices.DeleteFunc(slices.Clone(m.Deeds), func(d Deed) bool { return d.What == what && d.Whom == whom })
}

// Recalls reports whether a deed was done for someone.
func (m Memory) Recalls(whom rules.PersonID, what string) bool {
	return slices.ContainsFunc(m.Deeds, func(d Deed) bool { return d.Whom == whom && d.What == what })
}

// Whom lists the people for whom a deed was done.
func (m Memory) Whom(what string) []rules.PersonID {
	var people []rules.PersonID
	for _, deed := range m.Deeds {
		if deed.What == what && deed.Whom != "" {
			people = append(people, deed.Whom)
		}
	}
	return people
}

// Of lists what one person remembers.
func (m Memory) Of(whom rules.PersonID) rules.Words {
	var words rules.Words
	for _, deed := range m.Deeds {
		if deed.Whom == whom {
			words = append(words, deed.What)
		}
	}
	return words
}

// All lists every deed, whoever it was for.
func (m Memory) All() rules.Words {
	words := make(rules.Words, len(m.Deeds))
	for i, deed := range m.Deeds {
		words[i] = deed.What
	}
	return words
}

// Regard returns how well someone thinks of the player, which is 0 until something has passed between them.
func (m Memory) Regard(of rules.PersonID) int {
	for _, regard := range m.Regards {
		if regard.Of == of {
			return regard.N
		}
	}
	return 0
}

func (m *Memory) shiftRegard(of rules.PersonID, by int) {
	now := Regard{Of: of, N: min(max(m.Regard(of)+by, -highestRegard), highestRegard)}
	others := slices.DeleteFunc(slices.Clone(m.Regards), func(r Regard) bool { return r.Of == of })
	m.Regards = append(latest(others, mostDeeds-1), now)
}

// latest keeps the end of a list.
func latest[T Regard | Wait | Occasion | ID | rules.PersonID](list []T, most int) []T {
	return slices.Clip(list[max(len(list)-most, 0):])
}

// isMemory reports whether a fact is a list of deeds.
func isMemory(fact string) bool {
	return fact == RememberedFact || fact == remembersFact || strings.HasSuffix(fact, "."+remembersFact)
}

// remembersChoices reports whether the options taken in a storyline are remembered without its asking.
func (s *Storyline) remembersChoices() bool { return len(s.Roles) > 0 || s.Part != "" }

// remembered lists what an effect adds to the Memory.
func (s *Storyline) remembered(effect Command) []string {
	if effect.Name != "remember" {
		return nil
	}
	args := &Args{storyline: s, words: effect.Args}
	_, what := readDeeds(args)
	if args.finish() != nil {
		return nil // CheckMode reports it
	}
	return what
}
