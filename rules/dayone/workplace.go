package dayone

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

// workBelongings gives what the player keeps at each kind of workplace, besides some equipment and clothes (D14).
var workBelongings = map[workplaceKind]Stock{
	aHospital: {firstAid: 1}, aKitchen: {food: 1}, aShop: {food: 1}, aWorkshop: {barricade: 1},
}
