package dayone

func quiet(d *Day) int     { return 1 - d.Noise }
func fortified(d *Day) int { return d.Defense - 2 }

func canCamp(d *Day) bool {
	return driving(d) && (d.Vehicle.Kind == rv || d.Answers.Trailer && d.did("left-from-home"))
}

// actScenes open and close the last acts. Each climax is two decisions,
// whichever way the first one goes.
var actScenes = []dilemma{
	{id: "doors", ways: []way{
		{id: "boards", effect: effect{stock: Stock{barricade: -1}, defense: 3, noise: 1}},
		{id: "furniture", effect: effect{defense: 2, noise: 1}},
		{id: "blankets", effect: effect{noise: -1}},
	}},
	{id: "room", ways: []way{
		{id: "upstairs", effect: effect{defense: 2}},
		{id: "kitchen", effect: effect{stock: Stock{food: 1, water: 1}, noise: 1}},
		{id: "basement", effect: effect{noise: -1}},
	}},
	{id: "door", zombie: true, ways: []way{
		{id: "still", check: easyNerve, edge: quiet, good: effect{then: "lull"}, bad: effect{then: "breach"}},
		{id: "hold", check: easyTest, edge: fortified, knack: builder, good: effect{then: "lull"}, bad: effect{then: "breach"}},
		{id: "open", check: allZombies, effect: effect{then: "lull"}},
	}},
	{id: "lull", ways: []way{
		{id: "warn", check: easyNerve, good: effect{befriend: true}, bad: effect{befriend: true, onset: allOfThem}},
		{id: "watch", effect: effect{fear: 1}},
	}},
	{id: "breach", zombie: true, ways: []way{
		{id: "fight", check: allZombies},
		{id: "shoot", when: armed, check: oneShot, good: effect{onset: allButOne}, bad: effect{onset: allOfThem}},
		{id: "lure", check: hardTest, bad: effect{onset: allOfThem}},
	}},
	{id: "last-word", ways: []way{
		{id: "watch", effect: effect{fear: -1, defense: 1}},
		{id: "sleep", effect: effect{wounds: -1}},
		{id: "plan", effect: effect{lead: "plan"}},
	}},

	{id: "route", ways: []way{
		{id: "river", when: func(d *Day) bool { return d.Answers.Boat }},
		{id: "campground", when: canCamp},
		{id: "highway", check: evenLuck, effect: effect{noise: 2}, good: effect{reach: 1}, bad: effect{reach: -1}},
		{id: "back-roads"},
	}},
	{id: "underpass", zombie: true, ways: []way{
		{id: "ram", when: driving, check: easyTest, good: effect{then: "camp"}, bad: effect{then: "breach"}},
		{id: "creep", check: easyNerve, edge: quiet, good: effect{then: "camp"}, bad: effect{then: "breach"}},
		{id: "clear", check: allZombies, effect: effect{then: "camp"}, good: effect{stock: Stock{equipment: 1}}},
	}},
	{id: "camp", ways: []way{
		{id: "fire", check: evenLuck, effect: effect{fear: -1}, good: effect{befriend: true}, bad: effect{stock: Stock{food: -1}}},
		{id: "cold", effect: effect{fear: 1}},
	}},

	{id: "booking", ways: []way{
		{id: "names", when: someoneOut, effect: effect{word: true}},
		{id: "palm", check: hardTest, good: effect{weapon: knife}, bad: effect{wounds: 1}},
		{id: "manners", effect: effect{befriend: true}},
	}},
	{id: "key-ring", zombie: true, ways: []way{
		{id: "snatch", check: hardTest, good: effect{then: "cells"}, bad: effect{then: "breach"}},
		{id: "bait", check: easyNerve, good: effect{then: "cells"}, bad: effect{then: "breach"}},
	}},
	{id: "cells", ways: []way{
		{id: "unlock", check: evenLuck, good: effect{befriend: true}, bad: effect{wounds: 1}},
		{id: "evidence", effect: effect{weapon: handgun, stock: Stock{rounds: 4}}},
	}},

	{id: "post", ways: []way{
		{id: "wire", effect: effect{defense: 2}},
		{id: "aid", effect: effect{stock: Stock{firstAid: 1}}},
		{id: "radio", effect: effect{lead: "frequencies"}},
	}},
	{id: "gate", zombie: true, ways: []way{
		{id: "shoot", check: oneShot, bad: effect{onset: allOfThem}},
		{id: "shoulder", check: easyTest, edge: fortified, bad: effect{onset: allOfThem}},
		{id: "sortie", check: allZombies, effect: effect{befriend: true}},
	}},
	{id: "known-face", who: neighbor, ways: []way{
		{id: "obey"},
		{id: "smuggle", check: easyNerve, good: effect{befriend: true}, bad: effect{stock: Stock{rounds: -roundsIssued}}},
		{id: "provision", effect: effect{stock: Stock{rounds: -3}, word: true, befriend: true}},
	}},
	{id: "desert", ways: []way{
		{id: "stay", effect: effect{stock: Stock{food: 2}}},
		{id: "go", effect: effect{lead: "culvert"}},
	}},
}
