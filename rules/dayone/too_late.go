package dayone

// tooLateScene is DH16: every empty objective offers something else. Where a
// run can meet the same kind of emptiness twice, a second scene stands in.
func (d *Day) tooLateScene(r result) string {
	scenes := tooLateAt[d.At.Kind]
	if r == burning {
		scenes = []string{"loading-door", "ashes"}
	}
	for _, id := range scenes {
		if !d.faced(id) {
			return id
		}
	}
	return scenes[len(scenes)-1]
}

var tooLateAt = map[SiteKind][]string{
	bank:        {"vestibule"},
	school:      {"last-bus", "lost-property"},
	gasStation:  {"pump-four"},
	boxStore:    {"stockroom", "ashes"},
	supermarket: {"stockroom", "ashes"},
	partnerWork: {"elevator", "notice-board"},
	childWork:   {"elevator", "notice-board"},
	otherHome:   {"left-behind"},
	parkingLot:  {"spare-keys"},
	workplace:   {"custodian"},
}

var tooLateScenes = []dilemma{
	{id: "vestibule", ways: []way{
		{id: "pry", check: easyTest, knack: builder, good: effect{befriend: true}, bad: effect{befriend: true, wounds: 1}},
		{id: "bargain", check: hardNerve, knack: office, good: effect{lead: "deposit-boxes"}},
		{id: "walk-away"},
	}},
	{id: "last-bus", ways: []way{
		{id: "help", effect: effect{hours: 1, befriend: true, lead: "bus-route"}},
		{id: "nurse", effect: effect{stock: Stock{firstAid: 1}}},
	}},
	{id: "lost-property", ways: []way{
		{id: "coats", effect: effect{stock: Stock{clothes: 1}}},
		{id: "kitchen", check: easyTest, knack: cook, good: effect{stock: Stock{food: 2}}, bad: effect{wounds: 1}},
	}},
	{id: "pump-four", zombie: true, ways: []way{
		{id: "keys", when: noVehicle, check: oneZombie,
			good: effect{vehicle: Vehicle{Kind: truck, Drives: 3, Is: atHand}}},
		{id: "toolbox", check: oneZombie, good: effect{stock: Stock{equipment: 2}}},
		{id: "kiosk", effect: effect{stock: Stock{water: 1}}},
	}},
	{id: "loading-door", ways: []way{
		{id: "lift", check: easyTest, knack: builder, good: effect{befriend: true}, bad: effect{befriend: true, wounds: 1}},
		{id: "trucks", effect: effect{lead: "warehouse"}},
	}},
	{id: "stockroom", ways: []way{
		{id: "sit", effect: effect{hours: 1, befriend: true, lead: "warehouse"}},
		{id: "office", check: hardTest, knack: office, good: effect{stock: Stock{firstAid: 1}}},
	}},
	{id: "ashes", ways: []way{
		{id: "extinguisher", effect: effect{stock: Stock{equipment: 1}}},
		{id: "follow", effect: effect{hours: 1, lead: "looters"}},
	}},
	{id: "elevator", ways: []way{
		{id: "pry", check: easyTest, knack: mechanic, good: effect{befriend: true}, bad: effect{befriend: true, wounds: 1}},
		{id: "cabinet", effect: effect{stock: Stock{firstAid: 1}}},
	}},
	{id: "notice-board", ways: []way{
		{id: "copy", effect: effect{lead: "meeting-places"}},
		{id: "coat", effect: effect{stock: Stock{clothes: 1}}},
	}},
	{id: "left-behind", ways: []way{
		{id: "cabinet", effect: effect{stock: Stock{medicine: 1}}},
		{id: "next-door", check: easyNerve, good: effect{befriend: true, stock: Stock{food: 1}}},
	}},
	{id: "spare-keys", ways: []way{
		{id: "keys", check: hardNerve, good: effect{vehicle: Vehicle{Kind: car, Drives: 3, Is: atHand}}, bad: effect{wounds: 1}},
		{id: "bag", effect: effect{stock: Stock{food: 1}}},
	}},
	{id: "custodian", ways: []way{
		{id: "carry", effect: effect{hours: 1, befriend: true}},
		{id: "keys", effect: effect{lead: "master-keys"}},
	}},
	{id: "turned-away-base", ways: []way{
		{id: "trade", effect: effect{stock: Stock{cash: -1, food: 1, firstAid: 1}}},
		{id: "ask", check: easyNerve, good: effect{lead: "convoy"}},
	}},
	{id: "turned-away-police", ways: []way{
		{id: "names", when: someoneOut, effect: effect{word: true}},
		{id: "map", check: easyNerve, good: effect{lead: "pin-map"}},
		{id: "steps", effect: effect{hours: 1, befriend: true}},
	}},
}
