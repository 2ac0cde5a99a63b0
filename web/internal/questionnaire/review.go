package questionnaire

import (
	"cmp"
	"slices"
	"strings"

	"dayone/rules/dayone"
)

// A Portrait is one of the household as the game has understood them.
type Portrait struct {
	// Name is empty if the game is to invent one.
	Name, Details string
}

// Portraits describes everyone in a draft in which Check has found no mistakes.
func (d Draft) Portraits() []Portrait {
	survivor := d.Survivor()
	cast := survivor.Names()
	var portraits []Portrait
	for _, kin := range survivor.Household() {
		person := cast[kin.ID]
		portraits = append(portraits, Portrait{Name: person.Byname.With(person.Name), Details: strings.Join(detailsOf(kin), " · ")})
	}
	return portraits
}

func detailsOf(kin dayone.Kin) []string {
	if kin.Animal != "" {
		return []string{labelOf(Pets.Kinds, kin.Animal)}
	}
	details := []string{labelOf(People.Kinds, kin.Relation), labelOf(ageGroups, kin.Age), labelOf(places, kin.Where)}
	if !kin.Housemate {
		details = append(details, "Lives elsewhere")
	}
	return details
}

func labelOf[T ~string](choices []Choice, value T) string {
	label := ""
	if i := slices.IndexFunc(choices, func(c Choice) bool { return c.Value == string(value) }); i >= 0 {
		label = choices[i].Label
	}
	return cmp.Or(label, string(value))
}
