package questionnaire

import "slices"

// Screens is the whole questionnaire (D1, DH3), in order.
var Screens = []Screen{you, yourPeople, training(), homeAndStores, gettingAround}

var you = Screen{
	Title: "You",
	Intro: "This story is about you, as you are today. Be as truthful as you like. " +
		"Every question has an answer filled in already, and names are optional.",
	Groups: []Group{alone(
		name("name", "What do people call you?"),
		pick(PickOne, "age", "Your age", "adult", "teen", "13 to 17", "young", "18 to 24", "adult", "25 to 44", "middle", "45 to 64", "senior", "65 or over"),
		pick(PickOne, "fitness", "Honestly, what shape are you in?", "active",
			"sedentary", "I mostly sit", "active", "Fairly active", "peak", "Peak condition"),
		pick(Menu, "mobility", "On your own, you get about", "", "", "On foot", "slow", "With a cane", "wheelchair", "In a wheelchair"),
		pick(Menu, "trade", "What do you do?", "none",
			"none", "Something else", "office", "Office work", "medic", "Health care", "teacher", "Teaching or child care",
			"builder", "Building or a trade", "mechanic", "Engines or engineering", "cook", "Cooking or food", "clerk", "Shop or counter work",
			"student", "I study", "retired", "I am retired"),
		pick(PickOne, "job", "Do you have a workplace or a school to go to?", "worker",
			"none", "No", "worker", "Yes", "manager", "Yes, and I can open the safe"),
		pick(PickOne, "start", "Where are you right now?", "home", "home", "At home", "work", "At work or school", "out", "Out somewhere"),
		pick(PickOne, "daypart", "And what time is it?", "day", "day", "Daytime", "evening", "Evening", "night", "Night"),
	)},
}

var yourPeople = Screen{
	Title: "Your people",
	Intro: "Who lives with you, and who would you go back for? Pets and anyone under 18 are never hurt or killed in this game. " +
		"They can be frightened, separated from you, or missing. Every street, school and workplace is invented.",
	Groups: slices.Concat(
		People.groups("Add someone", personFields),
		Pets.groups("Add a pet", petFields),
		[]Group{alone(pick(PickAny, "keep-alive", "The adults you love", "yes", "yes", "Keep my people alive").
			hint("With this on they can be hurt, but never die or turn. It does not protect you."))},
	),
}

var (
	firearms    = []Choice{{"handgun", "Handgun"}, {"shotgun", "Shotgun"}, {"rifle", "Rifle"}}
	handWeapons = []Choice{{"knife", "Big knife"}, {"machete", "Machete"}, {"ax", "Ax"}, {"bat", "Bat or club"}, {"hammer", "Hammer"}}
	rareWeapons = []Choice{{"crowbar", "Crowbar"}, {"garden-tool", "Garden tool"}, {"sword", "Sword"}, {"bow", "Bow"}}
)

func training() Screen {
	rack := func(legend string, weapons []Choice) Group {
		group := Group{Legend: legend}
		for _, weapon := range weapons {
			group.Fields = append(group.Fields, pick(Menu, weapon.Value, weapon.Label, "", "", "None", "stored", "At home", "carried", "On me now"))
		}
		return group
	}
	swung := rack("Other weapons, and things that would do", slices.Concat(handWeapons, rareWeapons))
	for i := len(handWeapons); i < len(swung.Fields); i++ {
		swung.Fields[i].Folded = true
	}
	guns := rack("Firearms you own", firearms)
	guns.Fields = append(guns.Fields, pick(Menu, "rounds", "Ammunition", "20", "0", "None", "6", "A few rounds", "20", "A box", "50", "Plenty"))
	return Screen{
		Title: "Training and weapons",
		Intro: "Most people have neither, and many of them get through the day.",
		Groups: []Group{
			alone(
				pick(Menu, "experience", "Military or police experience", "none",
					"none", "None", "former", "Formerly one or the other", "police", "Serving police", "police-elite", "Serving police, SWAT",
					"military", "Serving military", "military-elite", "Serving military, elite unit"),
				pick(PickOne, "has-fired", "Have you ever fired a gun?", "", "", "No", "yes", "Yes"),
				pick(PickAny, "knows", "Are you practiced with any of these?", "",
					"handguns", "Handguns", "long-guns", "Rifles or shotguns", "blades", "Blades or axes", "clubs", "Bats or sticks"),
			),
			guns,
			swung,
		},
	}
}

var homeAndStores = Screen{
	Title: "Home",
	Intro: "What is at home is no use to you until you get there.",
	Groups: []Group{alone(
		pick(PickOne, "area", "Where do you live?", "suburban", "urban", "In the city", "suburban", "In the suburbs", "rural", "In the country"),
		pick(PickOne, "dwelling", "In what?", "house", "house", "A house", "apartment", "An apartment"),
		pick(PickOne, "food", "How much food and water is in the place?", "", "", "Not much", "yes", "A fair amount"),
		pick(PickAny, "stores", "Do you have any of these?", "first-aid",
			"first-aid", "First aid kit", "medicine", "Medicine", "barricade", "Lumber to board up with", "generator", "Generator"),
		pick(PickAny, "luxuries", "Or anything that people would trade for?", "",
			"drink", "Drink", "cigarettes", "Cigarettes", "jewelry", "Jewelry"),
	)},
}

var gettingAround = Screen{
	Title:   "Keys and wallet",
	Intro:   "Last one. Check your pockets.",
	Reviews: true,
	Groups: []Group{
		alone(pick(PickOne, "transport", "How do you get around?", "car",
			"none", "On foot", "transit", "Bus or train", "bicycle", "Bicycle", "car", "Car", "truck", "Pickup, SUV or van",
			"motorcycle", "Motorcycle", "atv", "ATV", "rv", "RV")),
		{ID: "about-vehicle", Legend: "Your vehicle", Fields: []Field{
			pick(Menu, "parked", "It is", "", "", "Close by", "away", "Parked some way off"),
			pick(Menu, "tank", "The tank is", "2", "0", "Empty", "1", "A quarter full", "2", "Half full", "3", "Three quarters full", "4", "Full"),
		}},
		alone(
			pick(PickAny, "tows", "Do you own either of these?", "", "trailer", "A camping trailer", "boat", "A boat"),
			pick(PickOne, "cash", "How much cash is on you?", "1", "0", "None", "1", "A few bills", "2", "A fair bit", "3", "A roll of it"),
			pick(Menu, "units", "Distances are in", "", "", "Miles", "metric", "Kilometers").folded(),
		),
	},
}
