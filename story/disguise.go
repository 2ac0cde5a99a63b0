package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dayone/rules/dayone"
	"dayone/rules/dice"
)

// A Disguise is how a run's people are named to anyone but its player.
type Disguise struct {
	// Nickname replaces the player's own name, if there is one.
	Nickname string
	// RealNames leaves the household's names as they were typed.
	RealNames bool
}

// Disguised is the cast as others see it. One key always gives the same stand-ins.
func (l *Library) Disguised(cast Cast, disguise Disguise, key string) Cast {
	shown := maps.Clone(cast)
	shown[dayone.You] = Person{Name: cmp.Or(disguise.Nickname, cast[dayone.You].Name), Pronouns: cast[dayone.You].Pronouns}
	if disguise.RealNames {
		return shown
	}
	taken := []string{disguise.Nickname}
	household := slices.DeleteFunc(slices.Sorted(maps.Keys(cast)), isInvented)
	for _, id := range household {
		taken = append(taken, strings.Fields(cast[id].Name)...)
	}
	n := l.narrator(firstDayBook)
	for _, id := range household {
		if id != dayone.You || cast[id].Heir && disguise.Nickname == "" {
			name := unusedName(n.names("stand-ins", id, cast[id]), dice.NewSeed(key+"/"+string(id)), taken)
			shown[id], taken = Person{Name: name, Pronouns: cast[id].Pronouns}, append(taken, name)
		}
	}
	return shown
}
