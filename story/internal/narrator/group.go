package narrator

import (
	"slices"

	"dayone/rules"
	"dayone/story/internal/pages"
)

// mostNamed is how many entries a list of people can have. A longer one is grouped, and never recited.
const mostNamed = 3

// childrenFact is how a mode states all the children of the household, wherever they are.
const childrenFact = "children"

// namesOf lists a group in at most three entries, such as "Sam", "the children" and "two others".
func (n *Narrator) namesOf(ids rules.People, facts rules.Facts) []pages.Text {
	counted := func(word string, count int) pages.Text {
		return n.Label("word/"+word, rules.Facts{rules.Num("count", count)}.Over(facts))
	}
	met := slices.DeleteFunc(slices.Clone(ids), func(id rules.PersonID) bool { return !n.HasMet(id) })
	switch severalUnmet := len(ids)-len(met) > 1; {
	case severalUnmet && len(met) == 0:
		return []pages.Text{counted("unmet", len(ids))}
	case severalUnmet:
		met = met[:min(len(met), mostNamed-1)]
		return append(n.named(met), counted("others", len(ids)-len(met)))
	case len(ids) <= mostNamed:
		return n.named(ids)
	}
	allChildren, _ := facts.Get(childrenFact).(rules.People)
	adults := slices.DeleteFunc(slices.Clone(ids), func(id rules.PersonID) bool { return slices.Contains(allChildren, id) })
	children := len(ids) - len(adults)
	var asOne pages.Text
	switch {
	case children < 2:
		return append(n.named(ids[:mostNamed-1]), counted("others", len(ids)-mostNamed+1))
	case children == len(allChildren):
		asOne = counted("children", children)
	default:
		asOne = counted("some-children", children)
	}
	if len(adults) < mostNamed {
		return append(n.named(adults), asOne)
	}
	return append(n.named(adults[:1]), asOne, counted("others", len(adults)-1))
}

func (n *Narrator) named(ids []rules.PersonID) []pages.Text {
	names := make([]pages.Text, len(ids))
	for i, id := range ids {
		names[i] = n.nameOf(id)
	}
	return names
}
