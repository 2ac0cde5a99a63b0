package dayone

import "dayone/rules"

// A workplaceKind is the kind of place that the player works or studies in. It follows from the other answers.
type workplaceKind string

const (
	anOffice     workplaceKind = "office"
	aHospital    workplaceKind = "hospital"
	aClassroom   workplaceKind = "classroom" // where the player teaches
	aShop        workplaceKind = "counter"
	aKitchen     workplaceKind = "kitchen"
	aWorkshop    workplaceKind = "workshop"
	aCampus      workplaceKind = "campus"
	aHighSchool  workplaceKind = "high-school"
	aSubstation  workplaceKind = "substation"
	aDrillHall   workplaceKind = "drill-hall"
	noWorkplaces workplaceKind = ""
)

var workplaceKinds = []workplaceKind{anOffice, aHospital, aClassroom, aShop, aKitchen, aWorkshop, aCampus, aHighSchool, aSubstation, aDrillHall}

var workplacesByTrade = map[Trade]workplaceKind{
	noTrade: anOffice, office: anOffice, retired: anOffice,
	medic: aHospital, teacher: aClassroom, clerk: aShop, cook: aKitchen, builder: aWorkshop, mechanic: aWorkshop, student: aCampus,
}

func (a Answers) workplaceKind() workplaceKind {
	switch {
	case a.Job == noJob:
		return noWorkplaces
	case a.Age == teenage:
		return aHighSchool
	case a.Experience == servingPolice:
		return aSubstation
	case a.Experience == servingMilitary:
		return aDrillHall
	}
	return workplacesByTrade[a.Trade]
}

// armload asks what else to carry away from work, besides the player's own equipment and clothes (D14).
type armload struct{}

func (armload) Run(g *Game) { g.emit("armload", "") }

func (armload) Options(g *Game) []option {
	gives := func(o option, good Good) option { return o.WithEffects(rules.Amount{Of: good.String(), N: 1}) }
	options := []option{
		gives(offer("armload", "food", carryOff{food}), food),
		gives(offer("armload", "water", carryOff{water}), water),
		gives(offer("armload", "first-aid", carryOff{firstAid}), firstAid),
	}
	switch g.Answers.workplaceKind() {
	case aHospital:
		options = append(options, gives(offer("armload", "medicine", carryOff{medicine}), medicine))
	case aWorkshop:
		options = append(options, gives(offer("armload", "barricade", carryOff{barricade}), barricade))
	default:
	}
	return options
}

type carryOff struct{ Good Good }

func (s carryOff) Run(g *Game) {
	g.Pack.gain(s.Good, 1)
	g.emit("armload", "taken", rules.Is("good", s.Good.String()))
}
