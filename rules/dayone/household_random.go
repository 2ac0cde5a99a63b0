package dayone

import (
	"math/rand/v2"
	"slices"
)

// chancesOfKin gives, for a player of each age, the chance in a hundred of having each relation on the list, in the order of relations.
// One who is there may be followed by another, at half the chance.
var chancesOfKin = map[Age][]int{
	teenage:    {0, 0, 95, 25, 0, 55, 0, 25, 2},
	youngAdult: {35, 8, 35, 10, 0, 18, 40, 22, 3},
	grownUp:    {62, 62, 22, 4, 0, 12, 8, 10, 10},
	middleAged: {62, 58, 25, 0, 10, 12, 3, 8, 10},
	senior:     {50, 55, 2, 0, 35, 15, 3, 15, 3},
}

// mostOfKin limits the relations that nobody has many of.
var mostOfKin = map[Relation]int{yourPartner: 1, yourParent: 2, yourGrandparent: 2, yourEx: 1}

func (a *Answers) randomHousehold(r *rand.Rand) {
	crowded := byChance(r, 4)
	for i, relation := range relations {
		chance := chancesOfKin[a.Age][i]
		for count := 1; len(a.People) < MaxPeople && byChance(r, chance); count++ {
			a.People = append(a.People, a.randomMember(r, relation))
			if count == mostOfKin[relation] {
				break
			}
			chance /= 2
			if crowded {
				chance = 80
			}
		}
	}
	a.shareCustody()
	for range weighted(r, []int{0, 1, 2, 3, MaxPets}, 22, 16, 4, 2, 1) {
		a.Pets = append(a.Pets, Animal{Kind: weighted(r, animals, 3, 2, 1)})
	}
}

// shareCustody puts a child who would be at daycare with the ex, if the ex is at home to have them.
func (a *Answers) shareCustody() {
	exAtHome := func(m Member) bool { return m.Relation == yourEx && a.Complete(m).Where == beganAtTheirHome }
	if !slices.ContainsFunc(a.People, exAtHome) {
		return
	}
	for i, m := range a.People {
		kin := a.Complete(m)
		m.Where = beganAtTheirHome
		if m.Relation == yourChild && kin.Where == beganAtDaycare && a.Misfit(m) == nil {
			a.People[i] = m
		}
	}
}

// randomMember draws again until nothing about them misfits.
func (a *Answers) randomMember(r *rand.Rand, relation Relation) Member {
	for {
		m := Member{
			Relation: relation,
			Age:      a.randomAge(r, relation),
			Temper:   weighted(r, append([]Temper{""}, tempers...), 3, 1, 1, 1, 1),
			Mobility: weighted(r, mobilities, 46, 3, 1),
			Armed:    byChance(r, 6),
		}
		if byChance(r, 12) && relation != yourPartner && relation != yourRoommate {
			m.LivesWithYou = new(!a.Complete(m).Housemate)
		}
		if kin := a.Complete(m); kin.Housemate && byChance(r, 30) {
			m.Where = weighted(r, []Whereabouts{beganWithYou, beganAtHome, beganOut, beganAtWork, beganFarAway}, 4, 6, 3, 2, 1)
		} else if !kin.Housemate && byChance(r, 40) {
			m.Where = weighted(r, []Whereabouts{beganFarAway, beganAtTheirHome, beganAtWork, beganOut, beganWithYou}, 8, 3, 2, 2, 1)
		} else if kin.Where == schools[0] {
			m.Where = weighted(r, schools, 16, 4, 1)
		}
		if a.Misfit(m) == nil {
			return m
		}
	}
}

// randomAge is often the usual one, and is otherwise any that is believable beside the player's own.
func (a *Answers) randomAge(r *rand.Rand, relation Relation) AgeGroup {
	switch {
	case relation == yourChild && a.Age == youngAdult:
		return weighted(r, ageGroups, 1, 1)
	case relation == yourChild && a.Age == grownUp, relation == yourGrandchild && a.Age == senior, relation == yourSibling && a.Age == teenage:
		return weighted(r, ageGroups, 2, 3, 7, 3)
	case relation == yourChild && a.Age == middleAged:
		return weighted(r, ageGroups, 0, 0, 2, 4, 4)
	case relation == yourGrandchild:
		return weighted(r, ageGroups, 1, 1, 1)
	}
	return a.usualAge(relation)
}
