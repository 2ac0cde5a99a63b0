package dayone

import (
	"cmp"
	"errors"
	"fmt"

	"dayone/rules"
)

// A Misfit is an answer about someone that cannot be so, given the others.
type Misfit struct {
	// Field is the answer's name in an answers file, and Why is a sentence with no full stop.
	Field, Why string
}

func (m *Misfit) Error() string { return m.Field + ": " + m.Why }

// Misfit finds the first thing about someone that cannot be so, or returns nil.
func (a Answers) Misfit(m Member) *Misfit {
	kin := a.Complete(m)
	grownOnly := kin.Relation == yourParent || kin.Relation == yourGrandparent
	switch {
	case kin.Relation == yourPartner && a.Age == teenage:
		return &Misfit{"relation", "a player under 18 has no partner in this game, so list them as a friend"}
	case kin.Relation == yourPartner && kin.Minor():
		return &Misfit{"age", "a partner is an adult"}
	case grownOnly && kin.Minor():
		return &Misfit{"age", "a parent or a grandparent is an adult"}
	case kin.Relation == yourEx && kin.Minor() && (a.Age != teenage || kin.Young()):
		return &Misfit{"age", "an ex is an adult, unless you are both teenagers"}
	case kin.Young() && kin.Where == beganAtWork:
		return &Misfit{"where", "nobody under 13 is at work"}
	case kin.Age == Baby && kin.ownSite().Kind == school:
		return &Misfit{"where", "a baby is not at school, but can be at daycare"}
	case kin.Minor() && kin.Armed:
		return &Misfit{"armed", "nobody under 18 is armed in this game"}
	}
	return nil
}

func (a Answers) checkHousehold() error {
	if err := cmp.Or(rules.UpTo("people", len(a.People), MaxPeople), rules.UpTo("pets", len(a.Pets), MaxPets)); err != nil {
		return err
	}
	var problems []error
	for i, m := range a.People {
		if err := a.checkMember(m); err != nil {
			problems = append(problems, fmt.Errorf("people: number %d: %w", i+1, err))
		}
	}
	for i, pet := range a.Pets {
		if err := rules.OneOf("kind", animals, pet.Kind); err != nil {
			problems = append(problems, fmt.Errorf("pets: number %d: %w", i+1, err))
		}
	}
	return errors.Join(problems...)
}

func (a Answers) checkMember(m Member) error {
	err := cmp.Or(
		rules.OneOf("relation", relations, m.Relation),
		rules.OneOf("age", rules.OrNone(ageGroups...), m.Age),
		rules.OneOf("where", rules.OrNone(everyWhereabouts...), m.Where),
		rules.OneOf("temper", rules.OrNone(tempers...), m.Temper),
		rules.OneOf("mobility", rules.OrNone(mobilities...), m.Mobility),
	)
	if misfit := a.Misfit(m); err == nil && misfit != nil {
		return misfit
	}
	return err
}
