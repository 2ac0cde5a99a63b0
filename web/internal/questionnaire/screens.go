package questionnaire

import (
	"strconv"

	"dayone/rules"
	"dayone/rules/dayone"
)

// Screens is the whole questionnaire (D1, DH3), in order.
var Screens = []Screen{you, yourPeople(), training(), homeAndStores, gettingAround}

var you = Screen{
	Title: "You",
	Intro: "This story is about you, as you are today. Be as truthful as you like. " +
		"Every question has an answer filled in already, and names are optional.",
	Groups: []Group{alone(
		name("name", "What do people call you?"),
		pick(PickOne, "age", "Your age", "adult", "young", "Under 25", "adult", "25 to 44", "middle", "45 to 64", "senior", "65 or over"),
		pick(PickOne, "fitness", "Honestly, what shape are you in?", "active",
			"sedentary", "I mostly sit", "active", "Fairly active", "peak", "Peak condition"),
		pick(Menu, "trade", "What do you do?", "none",
			"none", "Something else", "office", "Office work", "medic", "Health care", "teacher", "Teaching or child care",
			"builder", "Building or a trade", "mechanic", "Engines or engineering", "cook", "Cooking or food",
			"student", "I study", "retired", "I am retired"),
		pick(PickOne, "job", "Do you have a workplace to go to?", "worker",
			"none", "No", "worker", "Yes", "manager", "Yes, and I can open the safe"),
		pick(PickOne, "start", "Where are you right now?", "home", "home", "At home", "work", "At work", "out", "Out somewhere"),
		pick(PickOne, "daypart", "And what time is it?", "day", "day", "Daytime", "evening", "Evening", "night", "Night"),
	)},
}

func yourPeople() Screen {
	counts := []string{"0", "None"}
	var children []Group
	for n := 1; n <= dayone.MaxChildren; n++ {
		counts = append(counts, strconv.Itoa(n), strconv.Itoa(n))
		child := person(dayone.Child(n), "Child "+strconv.Itoa(n), need{"children", n},
			whereabouts(dayone.Child(n), "school-1"))
		child.Class = "child"
		children = append(children, child)
	}
	groups := []Group{
		alone(pick(PickOne, "partner", "Do you have a partner?", "", "", "No", "yes", "Yes")),
		person(dayone.Partner, "Your partner", has("partner"), whereabouts(dayone.Partner, "work")),
		alone(pick(Menu, "children", "Any children?", "0", counts...)),
	}
	return Screen{
		Title: "Your people",
		Intro: "Children and pets are never hurt or killed in this game. They can be frightened, separated from you, or missing. " +
			"Every street, school and workplace is invented.",
		Groups: append(append(groups, children...),
			alone(pick(Menu, "other", "Is there one other person you would go back for?", "",
				"", "Nobody nearby", "parent", "A parent", "sibling", "A brother or sister", "roommate", "A roommate", "friend", "A friend")),
			person(dayone.Other, "That person", has("other")),
			alone(pick(Menu, "pet", "A pet?", "", "", "No", "dog", "A dog", "cat", "A cat", "small", "Something in a cage")),
			Group{ID: "about-pet", Legend: "Your pet", needs: has("pet"), Fields: []Field{name("pet-name", "Name")}},
			alone(pick(PickAny, "keep-alive", "The adults you love", "yes", "yes", "Keep my people alive").
				hint("With this on they can be hurt, but never die or turn. It does not protect you.")),
		),
	}
}

func person(id rules.PersonID, legend string, needs need, more ...Field) Group {
	return Group{ID: "about-" + string(id), Legend: legend, needs: needs, Fields: append([]Field{
		name(string(id)+"-name", "Name"),
		pick(Menu, string(id)+"-pronouns", "Pronouns", "they", "she", "she, her", "he", "he, him", "they", "they, them"),
	}, more...)}
}

func whereabouts(id rules.PersonID, byDay string) Field {
	field := pick(Menu, string(id)+"-where", "Right now", byDay,
		"with-you", "With me", "home", "At home", "work", "At work",
		"school-1", "At school", "school-2", "At a second school", "school-3", "At a third school")
	field.afterDark = "home"
	return field
}

func has(key string) need { return need{key: key} }

var (
	firearms    = []Choice{{"handgun", "Handgun"}, {"shotgun", "Shotgun"}, {"rifle", "Rifle"}}
	handWeapons = []Choice{{"knife", "Big knife"}, {"machete", "Machete"}, {"ax", "Ax"}, {"bat", "Bat or club"}, {"crowbar", "Crowbar"}}
)

func training() Screen {
	rack := func(legend string, weapons []Choice) Group {
		group := Group{Legend: legend}
		for _, weapon := range weapons {
			group.Fields = append(group.Fields, pick(Menu, weapon.Value, weapon.Label, "", "", "None", "stored", "At home", "carried", "On me now"))
		}
		return group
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
			rack("Things you could swing", handWeapons),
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
	Title: "Keys and wallet",
	Intro: "Last one. Check your pockets.",
	Groups: []Group{
		alone(pick(PickOne, "transport", "How do you get around?", "car",
			"none", "On foot", "transit", "Bus or train", "car", "Car", "truck", "Pickup, SUV or van",
			"motorcycle", "Motorcycle", "atv", "ATV", "rv", "RV")),
		{ID: "about-vehicle", Legend: "Your vehicle", Fields: []Field{
			pick(Menu, "parked", "It is", "", "", "Close by", "away", "Parked some way off"),
			pick(Menu, "tank", "The tank is", "2", "0", "Empty", "1", "A quarter full", "2", "Half full", "3", "Three quarters full", "4", "Full"),
		}},
		alone(
			pick(PickAny, "tows", "Do you own either of these?", "", "trailer", "A camping trailer", "boat", "A boat"),
			pick(PickOne, "cash", "How much cash is on you?", "1", "0", "None", "1", "A few bills", "2", "A fair bit", "3", "A roll of it"),
		),
	},
}
