package dayone

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

var (
	ages        = []Age{"young", "adult", "middle", "senior"}
	trades      = []Trade{noTrade, medic, builder, mechanic, teacher, cook, office, student, retired}
	fitnesses   = []Fitness{sedentary, active, peak}
	jobs        = []Job{noJob, worker, manager}
	experiences = []Experience{untrained, former, servingPolice, servingMilitary}
	skills      = []Skill{handguns, longGuns, blades, clubs}
	whereabouts = []Whereabouts{beganWithYou, beganAtHome, beganAtWork, "school-1", "school-2", "school-3"}
	relations   = []Relation{"", "parent", "sibling", "roommate", "friend"}
	pets        = []Pet{"", "dog", "cat", "small"}
	areas       = []Area{urban, suburban, rural}
	dwellings   = []Dwelling{house, apartment}
	transports  = []Transport{noTransport, transit, car, truck, motorcycle, atv, rv}
	luxuryKinds = []Luxury{"drink", "cigarettes", "jewelry"}
	starts      = []Start{startAtHome, startAtWork, startOut}
	dayParts    = []DayPart{daytime, evening, night}
)

// Check names every answer that is not one the questionnaire allows.
func (a Answers) Check() error {
	return errors.Join(
		oneOf("age", ages, a.Age),
		oneOf("trade", trades, a.Trade),
		oneOf("fitness", fitnesses, a.Fitness),
		oneOf("job", jobs, a.Job),
		oneOf("experience", experiences, a.Experience),
		oneOf("knows", skills, a.Knows...),
		oneOf("partner", append([]Whereabouts{""}, whereabouts...), a.Partner),
		oneOf("children", whereabouts, a.Children...),
		oneOf("other", relations, a.Other),
		oneOf("pet", pets, a.Pet),
		oneOf("area", areas, a.Area),
		oneOf("dwelling", dwellings, a.Dwelling),
		oneOf("carried", weapons, a.Carried...),
		oneOf("stored", weapons, a.Stored...),
		oneOf("transport", transports, a.Transport),
		oneOf("luxuries", luxuryKinds, a.Luxuries...),
		oneOf("start", starts, a.Start),
		oneOf("daypart", dayParts, a.DayPart),
		upTo("children", len(a.Children), MaxChildren),
		upTo("luxuries", len(a.Luxuries), len(luxuryKinds)),
		upTo("rounds", a.Rounds, maxRounds),
		upTo("tank", a.Tank, 4),
		upTo("cash", a.Cash, maxCash),
		unless(!a.Elite || a.serving(), "elite: only serving police or military can be elite"),
		unless(a.Start != startAtWork || a.Job != noJob, "start: someone with no job cannot start at work"),
	)
}

func (a Answers) serving() bool {
	return a.Experience == servingPolice || a.Experience == servingMilitary
}

func oneOf[T ~string](field string, allowed []T, given ...T) error {
	for _, value := range given {
		if !slices.Contains(allowed, value) {
			names := make([]string, len(allowed))
			for i, name := range allowed {
				names[i] = fmt.Sprintf("%q", name)
			}
			return fmt.Errorf("%s: %q is not one of %s", field, value, strings.Join(names, ", "))
		}
	}
	return nil
}

func upTo(field string, n, most int) error {
	if n < 0 || n > most {
		return fmt.Errorf("%s: %d is not between 0 and %d", field, n, most)
	}
	return nil
}

func unless(fine bool, problem string) error {
	if fine {
		return nil
	}
	return errors.New(problem)
}
