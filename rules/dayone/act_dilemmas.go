package dayone

// personalDilemmas can arise in any last act, from who is there and what has happened to them.
var personalDilemmas = []dilemma{
	{id: "own-bite", when: bitten, owed: true, ways: []way{
		{id: "tell", when: inCompany, effect: effect{fear: 1, wounds: -1}},
		{id: "dose", effect: effect{stock: Stock{medicine: -1}, wounds: -1}},
		{id: "scrub", check: hardNerve, knack: medic, good: effect{wounds: -1}, bad: effect{noise: 1}},
		{id: "hide"},
	}},
	{id: "sleeve", when: func(d *Day) bool { return d.anyone(Person.hidingBite) }, owed: true, ways: []way{
		{id: "dress", effect: effect{stock: Stock{firstAid: -1}, fear: -1}},
		{id: "ask", check: easyNerve, good: effect{fear: -1}, bad: effect{noise: 1}},
		{id: "pretend", effect: effect{fear: 1}},
	}},
	{id: "wound", when: wounded, ways: []way{
		{id: "dress", effect: effect{stock: Stock{firstAid: -1}, wounds: -2}},
		{id: "improvise", check: easyTest, knack: medic, good: effect{wounds: -1}, bad: effect{wounds: 1}},
		{id: "leave"},
	}},
	{id: "question", when: withChild, ways: []way{
		{id: "truth", effect: effect{fear: 1, noise: -1}},
		{id: "story", check: easyNerve, knack: teacher, good: effect{fear: -1}, bad: effect{noise: 1}},
		{id: "job", effect: effect{defense: 1, noise: 1}},
	}},
	{id: "quarrel", when: withAdult, ways: []way{
		{id: "yield", effect: effect{defense: 1}},
		{id: "argue", check: easyNerve, good: effect{fear: -1, lead: "relatives"}, bad: effect{noise: 1}},
	}},
	{id: "pet", when: withPet, ways: []way{
		{id: "feed", effect: effect{stock: Stock{food: -1}}},
		{id: "hold", check: easyNerve, bad: effect{noise: 2}},
		{id: "heed", effect: effect{noise: 1, defense: 1}},
	}},
}

var radio = dilemma{id: "radio", ways: []way{
	{id: "listen", effect: effect{lead: "broadcast", noise: 1}},
	{id: "save", effect: effect{stock: Stock{equipment: 1}}},
}}

var homeDilemmas = []dilemma{
	{id: "tub", ways: []way{
		{id: "fill", effect: effect{stock: Stock{water: 3}, noise: 1}},
		{id: "trickle", effect: effect{stock: Stock{water: 1}}},
	}},
	{id: "pills", when: after("first-home/promise"), owed: true, who: neighbor, ways: []way{
		{id: "give", effect: effect{stock: Stock{medicine: -1}, befriend: true}},
		{id: "confess", effect: effect{noise: 1}},
		{id: "silence", effect: effect{fear: 1}},
	}},
	{id: "debt", when: after("cost/" + string(debt)), owed: true, who: helper, ways: []way{
		{id: "pay", effect: effect{stock: Stock{food: -2}, befriend: true}},
		{id: "owe", effect: effect{lead: "debt"}},
		{id: "refuse", effect: effect{noise: 1}},
	}},
	{id: "generator", when: func(d *Day) bool { return d.Answers.Generator }, owed: true, ways: []way{
		{id: "run", effect: effect{stock: Stock{food: 2}, noise: 2}},
		{id: "muffle", check: hardTest, knack: mechanic, effect: effect{stock: Stock{food: 2}}, bad: effect{noise: 3}},
		{id: "off"},
	}},
	{id: "supper", ways: []way{
		{id: "cook", effect: effect{stock: Stock{food: -1}, fear: -1, wounds: -1}},
		{id: "treat", effect: effect{stock: Stock{luxuries: -1}, fear: -1, noise: -1}},
		{id: "preserve", check: easyTest, knack: cook, good: effect{stock: Stock{food: 1}}, bad: effect{noise: 1}},
	}},
	{id: "knock", who: neighbor, owed: true, ways: []way{
		{id: "open", check: evenLuck, effect: effect{befriend: true}, good: effect{defense: 1}, bad: effect{fear: 1}},
		{id: "kit", effect: effect{stock: Stock{firstAid: -1}, befriend: true}},
		{id: "shut", effect: effect{noise: 1}},
	}},
	{id: "alarm", when: inHouse, ways: []way{
		{id: "silence", check: easyTest, knack: mechanic, good: effect{noise: -1}, bad: effect{wounds: 1, noise: 1}},
		{id: "endure", effect: effect{noise: 1}},
	}},
	{id: "stairs", when: inApartment, ways: []way{
		{id: "shut", check: easyTest, good: effect{defense: 2}, bad: effect{wounds: 1, noise: 1}},
		{id: "stay", effect: effect{noise: 1}},
	}},
	{id: "lamp", when: someoneOut, owed: true, ways: []way{
		{id: "light", effect: effect{noise: 1, word: true}},
		{id: "dark", effect: effect{fear: 1}},
	}},
	{id: "looters", ways: []way{
		{id: "show", when: armed, effect: effect{noise: 1}},
		{id: "bluff", check: easyNerve, bad: effect{stock: Stock{food: -2}, noise: 1}},
		{id: "pay", effect: effect{stock: Stock{food: -1}}},
	}},
	radio,
}

var shelterDilemmas = []dilemma{
	{id: "occupant", ways: []way{
		{id: "share", effect: effect{stock: Stock{food: -1}, befriend: true, defense: 1}},
		{id: "talk", check: easyNerve, good: effect{befriend: true}, bad: effect{noise: 1}},
		{id: "apart"},
	}},
	{id: "vending", ways: []way{
		{id: "smash", effect: effect{stock: Stock{food: 2}, noise: 2}},
		{id: "pay", effect: effect{stock: Stock{cash: -1, food: 2}}},
		{id: "coax", check: hardTest, knack: mechanic, good: effect{stock: Stock{food: 2}}},
	}},
	{id: "latecomers", ways: []way{
		{id: "open", check: evenLuck, effect: effect{befriend: true}, good: effect{defense: 1}, bad: effect{noise: 2}},
		{id: "shut", effect: effect{fear: 1}},
	}},
	{id: "roof", ways: []way{
		{id: "climb", check: easyTest, good: effect{lead: "lights"}, bad: effect{wounds: 1}},
		{id: "sheet", when: someoneOut, effect: effect{word: true, noise: 1}},
		{id: "wedge", effect: effect{defense: 1}},
	}},
	{id: "fever", ways: []way{
		{id: "medicine", effect: effect{stock: Stock{medicine: -1}, befriend: true}},
		{id: "sit", check: easyNerve, knack: medic, good: effect{lead: "cabin"}, bad: effect{fear: 1, noise: 1}},
		{id: "lock", effect: effect{noise: 1}},
	}},
	radio,
}

var roadDilemmas = []dilemma{
	{id: "checkpoint", ways: []way{
		{id: "talk", check: easyNerve, bad: effect{reach: -1}},
		{id: "toll", effect: effect{stock: Stock{cash: -1}}},
		{id: "around", effect: effect{reach: -1, noise: -1}},
	}},
	{id: "walker", ways: []way{
		{id: "along", check: evenLuck, effect: effect{befriend: true}, good: effect{reach: 1}, bad: effect{reach: -1}},
		{id: "food", effect: effect{stock: Stock{food: -1}, lead: "ferry"}},
		{id: "pass"},
	}},
	{id: "farm-stand", ways: []way{
		{id: "pay", effect: effect{stock: Stock{cash: -1, food: 2}, befriend: true}},
		{id: "take", check: evenLuck, effect: effect{stock: Stock{food: 2}}, bad: effect{wounds: 1}},
		{id: "leave"},
	}},
	{id: "pileup", ways: []way{
		{id: "siphon", when: driving, check: easyTest, knack: mechanic, good: effect{reach: 1}, bad: effect{noise: 2}},
		{id: "ambulance", check: easyNerve, knack: medic, good: effect{stock: Stock{medicine: 1, firstAid: 1}}, bad: effect{wounds: 1}},
		{id: "skirt"},
	}},
	{id: "overlook", ways: []way{
		{id: "sign", when: someoneOut, effect: effect{word: true, reach: -1}},
		{id: "look", effect: effect{lead: "lights", fear: 1}},
		{id: "onward", effect: effect{noise: -1}},
	}},
	{id: "porch", ways: []way{
		{id: "work", effect: effect{reach: -1, befriend: true, stock: Stock{water: 2}}},
		{id: "ask", check: hardNerve, good: effect{stock: Stock{water: 2}}, bad: effect{noise: 1}},
	}},
	radio,
}

var jailDilemmas = []dilemma{
	{id: "bench", who: cellmate, ways: []way{
		{id: "floor", effect: effect{befriend: true}},
		{id: "claim", check: easyTest, good: effect{wounds: -1}, bad: effect{wounds: 1}},
	}},
	{id: "tray", who: cellmate, ways: []way{
		{id: "split", effect: effect{lead: "lockup"}},
		{id: "pocket", effect: effect{stock: Stock{food: 1}}},
	}},
	{id: "next-cell", ways: []way{
		{id: "shout", check: easyNerve, good: effect{noise: -1, befriend: true}, bad: effect{noise: 2}},
		{id: "listen", effect: effect{noise: 1, lead: "cabin"}},
	}},
	{id: "statement", ways: []way{
		{id: "truth", effect: effect{befriend: true}},
		{id: "deal", check: hardNerve, knack: office, good: effect{stock: Stock{firstAid: 1, water: 1}}},
	}},
}

var dutyDilemmas = []dilemma{
	{id: "short-rounds", who: rookie, ways: []way{
		{id: "share", effect: effect{stock: Stock{rounds: -4}, defense: 1}},
		{id: "keep"},
	}},
	{id: "screening", ways: []way{
		{id: "report", effect: effect{defense: 1}},
		{id: "pass", effect: effect{befriend: true, noise: 2}},
	}},
	{id: "rations", ways: []way{
		{id: "throw", effect: effect{noise: 2, befriend: true}},
		{id: "stack", effect: effect{stock: Stock{food: 2}}},
	}},
	{id: "absent", who: comrade, ways: []way{
		{id: "cover", check: easyNerve, good: effect{word: true, lead: "roadblocks"}, bad: effect{defense: -1}},
		{id: "refuse", effect: effect{defense: 1}},
	}},
}
