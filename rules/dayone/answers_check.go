package dayone

import (
	"errors"
	"slices"

	"dayone/rules"
)

var (
	ages        = []Age{teenage, youngAdult, grownUp, middleAged, senior}
	trades      = []Trade{noTrade, medic, builder, mechanic, teacher, cook, office, clerk, student, retired}
	fitnesses   = []Fitness{sedentary, active, peak}
	jobs        = []Job{noJob, worker, manager}
	experiences = []Experience{untrained, former, servingPolice, servingMilitary}
	skills      = []Skill{handguns, longGuns, blades, clubs}
	schools     = []Whereabouts{"school-1", "school-2", "school-3"}
	// The short list of a partner, children and one other has fewer places and relations than People does.
	shortWhereabouts = append([]Whereabouts{beganWithYou, beganAtHome, beganAtWork}, schools...)
	shortRelations   = []Relation{yourParent, yourSibling, yourRoommate, yourFriend}
	everyWhereabouts = slices.Concat(shortWhereabouts, []Whereabouts{beganAtDaycare, beganAtTheirHome, beganOut, beganFarAway})
	areas            = []Area{urban, suburban, rural}
	dwellings        = []Dwelling{house, apartment}
	transports       = []Transport{noTransport, transit, bicycle, car, truck, motorcycle, atv, rv}
	luxuryKinds      = []Luxury{"drink", "cigarettes", "jewelry"}
	starts           = []Start{startAtHome, startAtWork, startOut}
	dayParts         = []DayPart{daytime, evening, night}
)

// Check names every answer that is not one the questionnaire allows.
func (a Answers) Check() error {
	return errors.Join(
		rules.OneOf("age", ages, a.Age),
		rules.OneOf("trade", trades, a.Trade),
		rules.OneOf("fitness", fitnesses, a.Fitness),
		rules.OneOf("job", jobs, a.Job),
		rules.OneOf("experience", experiences, a.Experience),
		rules.OneOf("knows", skills, a.Knows...),
		rules.OneOf("mobility", rules.OrNone(mobilities...), a.Mobility),
		rules.OneOf("units", rules.OrNone(Imperial, Metric), a.Units),
		rules.OneOf("partner", rules.OrNone(shortWhereabouts...), a.Partner),
		rules.OneOf("children", shortWhereabouts, a.Children...),
		rules.OneOf("other", rules.OrNone(shortRelations...), a.Other),
		rules.OneOf("pet", rules.OrNone(animals...), a.Pet),
		a.checkHousehold(),
		rules.Unless(a.Age != teenage || a.Partner == "", "partner: a player under 18 has none"),
		rules.Unless(a.Age != teenage || a.Experience == untrained, "experience: a player under 18 has not served"),
		rules.Unless(a.Age != teenage || a.Job != manager, "job: a player under 18 goes to school, which has no safe that they can open"),
		rules.OneOf("area", areas, a.Area),
		rules.OneOf("dwelling", dwellings, a.Dwelling),
		rules.OneOf("carried", weapons, a.Carried...),
		rules.OneOf("stored", weapons, a.Stored...),
		rules.OneOf("transport", transports, a.Transport),
		rules.OneOf("luxuries", luxuryKinds, a.Luxuries...),
		rules.OneOf("start", starts, a.Start),
		rules.OneOf("daypart", dayParts, a.DayPart),
		rules.UpTo("children", len(a.Children), MaxChildren),
		rules.UpTo("luxuries", len(a.Luxuries), len(luxuryKinds)),
		rules.UpTo("rounds", a.Rounds, maxRounds),
		rules.UpTo("tank", a.Tank, 4),
		rules.UpTo("cash", a.Cash, maxCash),
		rules.Unless(!a.Elite || a.serving(), "elite: only serving police or military can be elite"),
		rules.Unless(a.Start != startAtWork || a.Job != noJob, "start: someone with no job cannot start at work"),
	)
}

func (a Answers) serving() bool {
	return a.Experience == servingPolice || a.Experience == servingMilitary
}
