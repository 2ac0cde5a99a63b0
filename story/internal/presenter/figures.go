package presenter

import (
	"cmp"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// This file says what each person is drawn as. Real people are drawn only by what the player has said of them.

// Headgear and Trappings are what an invented person's look is made of, one of each.
var (
	Headgear  = []string{"bare", "cap", "brim", "bun", "hood", "braid", "bobble"}
	Trappings = []string{"plain", "coat", "stout", "pack", "satchel", "staff"}
)

// A Costumer is a mode in which some invented people have a look that goes with their part.
type Costumer interface {
	// Costume returns someone's look, or nothing if it is left to chance.
	Costume(rules.View, rules.PersonID) string
}

// LookOf returns an invented person's look, which is the same throughout a town. Another player's survivor has a plain one.
func LookOf(town dice.Seed, id rules.PersonID) string {
	if scene.IsVisitor(id) {
		return "bare-plain"
	}
	// The first of all the pairs is left out, since it is the plain one.
	pair := 1 + town.Derive("look/"+string(id)).Rand().IntN(len(Headgear)*len(Trappings)-1)
	return Headgear[pair%len(Headgear)] + "-" + Trappings[pair/len(Headgear)]
}

// FigureOf returns the kind of figure for one of the household.
func FigureOf(life dayone.Life) string {
	switch {
	case life.Animal == "small":
		return "pet"
	case life.Animal != "":
		return string(life.Animal)
	case life.Mobility == "wheelchair":
		return "wheelchair"
	case life.Mobility == "slow" && life.Age == "adult":
		return "cane"
	}
	return cmp.Or(string(life.Age), "adult")
}

// PlayersFigure returns the kind of figure for the player.
func PlayersFigure(facts rules.Facts) string {
	for _, kind := range []struct{ fact, figure string }{{"wheelchair", "wheelchair"}, {"cane", "cane"}, {"cycling", "cyclist"}, {"teenage", "teen"}} {
		if facts.Get(kind.fact) == rules.Flag(true) {
			return kind.figure
		}
	}
	return "adult"
}
