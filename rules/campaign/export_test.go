package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

func AllMoves() []Move {
	moves := slices.Clone(advancedMoves)
	for _, archetype := range Archetypes {
		a := archetypes[archetype]
		moves = append(moves, a.signature, a.optional[0], a.optional[1])
	}
	return moves
}

// StatBlocks lists the eight, as Shows names them.
func StatBlocks() []string { return rules.Under("block", foesWhere(world.Foe.IsBlock)...) }

// Everything lists what a long enough trial should show, as Shows names it.
func Everything() []string {
	threats := threatIDs()
	return slices.Concat(rules.Under("director", directorMoves...), rules.Under("sign", threats...), rules.Under("crisis", threats...),
		StatBlocks(), rules.Under("group", everyGroup...), rules.Under("move", "car-chase", "ram", "run-down"), []string{"drive"},
		rules.Under("neighbors", "clear", "gather", "warn", "move", "settle", "flee"), rules.Under("gang", "posts", "strips", "fortifies"),
		rules.Under("dead-pack", "gathers", "grows", "roams", "splits", "converges"), []string{"threat-moved"},
		rules.Under("tag", world.TagNames...), rules.Under("special", world.Knacks...), rules.Under("vehicle", world.VehicleTags...))
}

func Shows(e rules.Event, seen map[string]bool) {
	c, inCamp := e.View.(*Camp)
	if !inCamp {
		return
	}
	word := func(name string) string {
		w, _ := e.Facts.Get(name).(rules.Word)
		return string(w)
	}
	switch seen[e.Kind] = true; e.Kind {
	case "situation":
		seen["director/"+word("director")] = true
		seen["crisis/"+rules.When(e.Facts.Get("crisis").Holds(), word("threat"))] = true
	case "sign":
		seen["sign/"+word("threat")] = true
	case "group", "neighbors", "gang", "dead-pack":
		seen[e.Topic()] = true
	case "move":
		seen["move/"+word("move")] = true
	case "foes":
		for i := range c.Today.Foes.Health {
			foe := c.Today.Foes.kind(i)
			seen["block/"+string(cmp.Or(foe.Like, foe.ID))] = true
		}
	case "drive":
		for _, tag := range vehicles[c.Vehicle.Kind].Tags {
			seen["vehicle/"+string(tag)] = true
		}
	case "arrive":
		for _, item := range c.Pack {
			seen["special/"+string(item.spec().Knack)] = true
			for bit, name := range world.TagNames {
				seen["tag/"+rules.When(item.spec().Is(1<<bit), name)] = true
			}
		}
	}
}

func threatIDs() []ThreatID { return asThreats(storyWords(blankCamp().storylines())["threat"]) }

func asThreats(names []string) (ids []ThreatID) {
	for _, name := range names {
		ids = append(ids, ThreatID(name))
	}
	return ids
}

// Gear lists every item and vehicle, as Uses names them.
func Gear() []string {
	found := slices.DeleteFunc(slices.Clone(everyItem), func(id ItemID) bool { return items[id].Innate })
	return slices.Concat(rules.Under("item", found...), rules.Under("vehicle", everyVehicle...))
}

// Uses notes a weapon that has struck a blow, any other item that has been taken on an outing, and a vehicle that has been driven.
func Uses(e rules.Event, used map[string]bool) {
	c, inCamp := e.View.(*Camp)
	if !inCamp {
		return
	}
	switch e.Kind {
	case "move", "foes":
		if weapon, isWord := e.Facts.Get("item").(rules.Word); isWord && items[ItemID(weapon)].Reach > 0 {
			used["item/"+string(weapon)] = true
		}
	case "drive":
		if e.Detail == "goes" {
			used["vehicle/"+string(c.Vehicle.Kind)] = true
		}
	case "arrive":
		taken := slices.Clone(c.Pack)
		for _, id := range c.ids(Person.along) {
			taken = append(taken, c.person(id).Armor)
		}
		for _, item := range taken {
			if !item.weapon() {
				used["item/"+string(item.ID)] = true
			}
		}
	}
}
