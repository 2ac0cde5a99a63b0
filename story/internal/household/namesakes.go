package household

import (
	"slices"
	"strings"

	"dayone/rules/dayone"
	"dayone/story/internal/pages"
)

// bySize orders a household's ages. A pet has none, and so is the littlest.
var bySize = []dayone.AgeGroup{"", dayone.Baby, dayone.SmallChild, dayone.SchoolChild, dayone.Teenager, dayone.Adult, dayone.Elder}

// TellApart gives a byname to everyone who has the name of the player, or of someone earlier in the household.
func TellApart(cast pages.Cast, answers dayone.Answers) {
	you := dayone.Kin{ID: You, Life: dayone.Life{Age: dayone.Adult}}
	if answers.Age == "teen" {
		you.Age = dayone.Teenager
	}
	everyone := append([]dayone.Kin{you}, answers.Household()...)
	for i, kin := range everyone {
		person := cast[kin.ID]
		if person.Name == "" {
			continue
		}
		namesakes := slices.DeleteFunc(slices.Clone(everyone[:i]), func(other dayone.Kin) bool {
			return !strings.EqualFold(cast[other.ID].Name, person.Name)
		})
		person.Byname = ""
		if len(namesakes) > 0 {
			person.Byname = bynameBeside(kin, namesakes[0])
			taken := slices.ContainsFunc(namesakes, func(other dayone.Kin) bool { return cast[other.ID].Byname == person.Byname })
			if taken {
				person.Byname = pages.Numbered[len(namesakes)-1]
			}
		}
		cast[kin.ID] = person
	}
}

// bynameBeside is empty for two of an age, unless one is the other's parent or child.
func bynameBeside(kin, first dayone.Kin) pages.Byname {
	older := slices.Index(bySize, kin.Age) - slices.Index(bySize, first.Age)
	switch {
	case older > 0, older == 0 && kin.Relation == "parent" && first.Relation != "parent":
		return pages.Big
	case older < 0, kin.Relation == "child" && first.Relation != "child":
		return pages.Little
	}
	return ""
}
