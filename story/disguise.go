package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dayone/rules/campaign"
	"dayone/rules/dice"
	"dayone/story/internal/household"
	"dayone/story/internal/narrator"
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
	you := cast[household.You]
	shown[household.You] = Person{Name: cmp.Or(disguise.Nickname, you.Name), Pronouns: you.Pronouns}
	if disguise.RealNames {
		// Once an heir has gone on, the player's own name is the dead survivor's, and that is the one that a nickname is to hide.
		if late, hasDied := cast[campaign.Late]; hasDied && disguise.Nickname != "" {
			shown[campaign.Late] = Person{Name: disguise.Nickname, Pronouns: late.Pronouns}
			shown[household.You] = Person{Name: you.Name, Pronouns: you.Pronouns}
		}
		return shown
	}
	taken := []string{disguise.Nickname}
	typed := slices.DeleteFunc(slices.Sorted(maps.Keys(cast)), household.IsInvented)
	for _, id := range typed {
		taken = append(taken, strings.Fields(cast[id].Name)...)
	}
	// The player goes by their own name or their nickname, but an heir's name is not theirs to give away.
	showsYou := !you.Heir || disguise.Nickname != ""
	n := narrator.New(l.presenterOf(DayOne).Book())
	for _, id := range typed {
		if id == household.You && showsYou {
			continue
		}
		name := narrator.UnusedName(n.Names("stand-ins", id, cast[id]), dice.NewSeed(key+"/"+string(id)), taken)
		shown[id] = Person{Name: name, Pronouns: cast[id].Pronouns}
		taken = append(taken, name)
	}
	return shown
}
