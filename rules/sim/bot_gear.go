package sim

import (
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
)

// This file has how the campaign's bots use what they find.

func number(facts rules.Facts, name string) int {
	n, _ := facts.Get(name).(rules.Number)
	return int(n)
}

// quality ranks a weapon by its damage, and armor by its grade.
func quality(item campaign.Item) int {
	facts := item.Facts()
	return number(facts, "damage") + number(facts, "armor")
}

func isArmor(item campaign.Item) bool { return item.Facts().Get("armor").Holds() }

// improves reports whether an item is at least as good as what an Ally has of its kind.
func improves(item campaign.Item, p campaign.Person) bool {
	if isArmor(item) {
		return quality(item) >= quality(p.Armor)
	}
	return quality(item) >= quality(p.Weapon)
}

// handMeDown returns something from the Haven for an Ally who has no weapon, or no armor.
func handMeDown(c *campaign.Camp, p campaign.Person) campaign.ItemID {
	for _, item := range c.Stash {
		lacking := p.Weapon.ID == ""
		if isArmor(item) {
			lacking = p.Armor.ID == ""
		}
		if lacking && quality(item) > 0 && !item.Broken && !item.Facts().Get("uses").Holds() {
			return item.ID
		}
	}
	return ""
}

// gearWants answers any question about the pack, an Ally's arms, or a second vehicle.
func gearWants(c *campaign.Camp, open []rules.Choice) (wants []string) {
	facts := open[0].Facts
	switch family, _, _ := strings.Cut(string(open[0].ID), ":"); family {
	case "find":
		return findWants(c, facts)
	case "equip":
		for _, p := range c.People {
			if id := handMeDown(c, p); id != "" && p.Order == "along" {
				wants = append(wants, "equip:give:"+string(id))
			}
		}
		return append(wants, "equip:done")
	case "pack":
		if facts.Get("full").Holds() {
			wants = append(wants, "pack:leave:"+string(leastWorthItsLoad(c.Pack)))
		}
		return append(wants, "pack:done")
	case "vehicle":
		if facts.Get("their-sound").Holds() {
			return []string{"vehicle:take"}
		}
		return []string{"vehicle:keep"}
	}
	return []string{"stash:abandon"}
}

// findWants carries a new thing in place of one that is no better, or else gives it to an Ally, or else carries it if there is room.
func findWants(c *campaign.Camp, facts rules.Facts) (wants []string) {
	id, _ := facts.Get("item").(rules.Word)
	found := campaign.Item{ID: campaign.ItemID(id)}
	for _, old := range c.Pack {
		if quality(old) <= quality(found) {
			wants = append(wants, "find:swap:"+string(old.ID))
		}
	}
	along := slices.IndexFunc(c.People, func(p campaign.Person) bool { return p.Order == "along" })
	if along >= 0 && improves(found, c.People[along]) {
		wants = append(wants, "find:give:"+string(c.People[along].ID))
	}
	if !facts.Get("full").Holds() {
		wants = append(wants, "find:carry")
	}
	return append(wants, "find:leave")
}

func leastWorthItsLoad(pack []campaign.Item) (least campaign.ItemID) {
	most := 0
	for _, item := range pack {
		if burden := 3*item.Load() - quality(item) + 3; item.Load() > 0 && burden > most {
			least, most = item.ID, burden
		}
	}
	return least
}

// bestBlow returns the way to fight that deals the most, and how much. It shoots only with Resources to spare, and prefers a blow that cannot be answered.
func bestBlow(c *campaign.Camp, open []rules.Choice) (id string, damage int) {
	best := 0
	for _, choice := range open {
		shot := choice.Topic == "foes/shoot"
		if choice.Topic != "foes/fight" && !shot || len(choice.Effects) > 0 && c.Stock.Resources <= 2 {
			continue
		}
		dealt := number(choice.Facts, "damage")
		score := min(dealt, c.Today.Foes.Health[0]) * 2
		if choice.Facts.Get("safe").Holds() {
			score++
		}
		if score > best {
			best, id, damage = score, string(choice.ID), dealt
		}
	}
	if id == "" {
		return "foes:fight", 0
	}
	return id, damage
}
