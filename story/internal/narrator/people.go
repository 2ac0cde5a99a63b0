package narrator

import (
	"cmp"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/story/internal/pages"
)

// people speaks of a person or a group, and says whether its verb is plural.
func (n *Narrator) people(ids rules.People, form string, facts rules.Facts) (text pages.Text, plural bool) {
	for _, id := range ids {
		n.Introduce(id)
	}
	if len(ids) == 1 && form == "" {
		return n.nameOf(ids[0]), false
	}
	if len(ids) == 1 {
		plural = form == "they" && pages.PronounsOf(n.Cast[ids[0]]) == pages.They
		return pages.Text{{Person: ids[0], Form: form}}, plural
	}
	if form != "" {
		return pages.Append(nil, pages.Pronoun(pages.They, form)), true
	}
	names := n.namesOf(ids, facts)
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			text = pages.Append(text, " and ")
		default:
			text = pages.Append(text, ", ")
		}
		text = pages.Join(text, name)
	}
	return text, true
}

// nameOf is someone's name, or how they look if they have not been met.
func (n *Narrator) nameOf(id rules.PersonID) pages.Text {
	if !n.HasMet(id) {
		return pages.Append(nil, n.Unmet[id])
	}
	return pages.Text{{Person: id}}
}

// HasMet reports whether the player knows someone's name.
func (n *Narrator) HasMet(id rules.PersonID) bool { return n.Unmet[id] == "" }

// KeepUnnamed has someone spoken of in other words until they are met.
func (n *Narrator) KeepUnnamed(id rules.PersonID, words string) {
	if n.Unmet == nil {
		n.Unmet = map[rules.PersonID]string{}
	}
	n.Unmet[id] = words
}

// Meet has people called by their names from now on.
func (n *Narrator) Meet(ids ...rules.PersonID) {
	for _, id := range ids {
		delete(n.Unmet, id)
	}
}

// strangersPronouns is drawn from for anyone whose pronouns are left to chance.
var strangersPronouns = []pages.Pronouns{pages.She, pages.He, pages.She, pages.He, pages.She, pages.He, pages.She, pages.He, pages.They}

// Introduce names someone who has no name yet, unlike anyone else in the cast.
func (n *Narrator) Introduce(id rules.PersonID) {
	person := n.Cast[id]
	if person.Name != "" {
		return
	}
	seed := n.Seed.Derive("name/" + string(id))
	person.Pronouns = cmp.Or(person.Pronouns, n.Book.traitsOf(id).Pronouns)
	if person.Pronouns == "" {
		person.Pronouns = strangersPronouns[seed.Rand().IntN(len(strangersPronouns))]
	}
	var taken []string
	for _, other := range n.Cast {
		taken = append(taken, other.Name)
	}
	person.Name = UnusedName(n.Names("names", id, person), seed.Derive("pick"), taken)
	n.Cast[id] = person
}

// Names is the list that suits someone, among those of a kind such as "stand-ins".
func (n *Narrator) Names(kind string, id rules.PersonID, person pages.Person) []string {
	list := cmp.Or(n.Book.traitsOf(id).Names, string(pages.PronounsOf(person)))
	return n.List(kind + "/" + list)
}

// UnusedName draws a name that is not taken. If all are taken, it draws any.
func UnusedName(names []string, seed dice.Seed, taken []string) string {
	order := seed.Rand().Perm(len(names))
	for _, i := range order {
		if !slices.ContainsFunc(taken, func(name string) bool { return strings.EqualFold(name, names[i]) }) {
			return names[i]
		}
	}
	return names[order[0]]
}
