package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign/world"
)

// This file has the player's say in what is carried, left at the Haven, or given to an Ally. Nothing moves unasked.

// roomForAHaul is the load that a pack should have to spare.
const roomForAHaul = 2

func (c *Camp) packIsFull() bool { return c.Load() > c.LoadLimit()-roomForAHaul }

func itemFacts(item Item) rules.Facts { return append(item.Facts(), rules.Is("item", item.ID)) }

func (c *Camp) loadFacts() rules.Facts {
	return rules.Facts{rules.Num("carrying", c.Load()), rules.Num("limit", c.LoadLimit()), rules.If("full", c.packIsFull())}
}

func (c *Camp) stow(item Item) {
	c.drop(item.ID)
	c.Stash = append(c.Stash, item)
}

func (c *Camp) fetch(item Item) {
	c.giveAway(item.ID)
	c.Pack = append(c.Pack, item)
}

// repack moves things between the pack and the Haven. Unless it is Asked for by the rules, it goes back to the morning.
type repack struct {
	Asked bool `json:",omitempty"`
}

func (repack) Run(*Game) {}

func (g *Game) openPack(s repack) {
	g.emit("pack", "open", append(g.loadFacts(), rules.If("asked", s.Asked))...)
	g.then(s)
}

func (s repack) Options(g *Game) []option {
	options := []option{offer("pack", "done", func(g *Game) {
		g.emit("orders", "done")
		if !s.Asked {
			g.then(whereTo{})
		}
	}, g.loadFacts()...)}
	add := func(name string, item Item, locked string, shift act) {
		o := about(item.ID, offer("pack", name, shift, itemFacts(item)...))
		o.Then = append(o.Then, act(func(g *Game) { g.emit("pack", "changed", g.loadFacts()...) }), s)
		o.Group = "item/" + string(item.ID)
		options = append(options, o.LockedBy(locked))
	}
	for _, item := range g.Pack {
		if g.wieldable(item) && handWeapon(item.spec()) && item.ID != g.meleeWeapon().ID {
			add("wield", item, "", func(g *Game) { g.InHand = item.ID })
		}
		add("leave", item, "", func(g *Game) { g.stow(item) })
	}
	for _, item := range g.Stash {
		add("take", item, rules.When(g.Load()+item.Load() > g.LoadLimit(), "too-heavy"), func(g *Game) { g.fetch(item) })
	}
	return options
}

// suitsAnAlly reports whether an item is a weapon that lasts, or armor.
func (i Item) suitsAnAlly() bool {
	return !i.Broken && (i.weapon() && i.spec().Uses == 0 || i.spec().Armor > 0)
}

// slotFor returns where an Ally keeps an item of this kind.
func (p *Person) slotFor(item Item) *Item {
	if item.weapon() {
		return &p.Weapon
	}
	return &p.Armor
}

// handOver gives an Ally an item. Whatever it replaces is left at the Haven.
func (c *Camp) handOver(item Item, p *Person) {
	c.giveAway(item.ID)
	c.takeBack(p.slotFor(item))
	*p.slotFor(item) = item
}

func (c *Camp) takeBack(slot *Item) {
	if slot.ID != "" {
		c.Stash = append(c.Stash, *slot)
	}
	*slot = Item{}
}

// giving returns the option of handing an item to an Ally.
func (g *Game) giving(family string, item Item, p *Person) option {
	id := p.ID
	facts := slices.Concat(itemFacts(item), who(p), rules.Facts{rules.Is("old", p.slotFor(item).ID)})
	return offer(family, "give", func(g *Game) {
		g.handOver(item, g.person(id))
		g.emit("equipped", "", facts...)
	}, facts...)
}

// equip asks what an Ally is to fight with, or wear (CH4).
type equip struct{ Who rules.PersonID }

func (s equip) Run(g *Game) { g.emit("equip", "", g.person(s.Who).Facts()...) }

func (s equip) Options(g *Game) (options []option) {
	p := g.person(s.Who)
	for _, item := range slices.Concat(g.Stash, g.Pack) {
		if item.suitsAnAlly() {
			options = append(options, about(item.ID, g.giving("equip", item, p)))
		}
	}
	for _, item := range []Item{p.Weapon, p.Armor} {
		if item.ID != "" {
			options = append(options, about(item.ID, offer("equip", "take-back", func(g *Game) {
				g.takeBack(g.person(s.Who).slotFor(item))
				g.emit("orders", "done")
			}, itemFacts(item)...)))
		}
	}
	options = append(options, offer("equip", "done", func(g *Game) { g.emit("orders", "done") }))
	for i := range options {
		options[i].Then = append(options[i].Then, whereTo{})
	}
	return options
}

// canEquip reports whether there is anything to give an Ally, or to take back.
func (c *Camp) canEquip(p *Person) bool {
	return p.Weapon.ID != "" || p.Armor.ID != "" || slices.ContainsFunc(slices.Concat(c.Pack, c.Stash), Item.suitsAnAlly)
}

// sortFinds asks about each thing that was brought home today, unless keeping it in the pack is plainly right.
type sortFinds struct{}

func (sortFinds) Run(g *Game) {
	for len(g.Today.Found) > 0 {
		item := g.packed(g.Today.Found[0])
		g.Today.Found = g.Today.Found[1:]
		if item.ID != "" && (g.packIsFull() && item.Load() > 0 || item.suitsAnAlly()) {
			g.then(newFind{item.ID}, sortFinds{})
			return
		}
	}
}

// A newFind asks who is to have something.
type newFind struct{ Item ItemID }

func (s newFind) Run(g *Game) {
	g.emit("new-find", "", append(itemFacts(g.packed(s.Item)), g.loadFacts()...)...)
}

func (s newFind) Options(g *Game) []option {
	item := g.packed(s.Item)
	facts := append(itemFacts(item), g.loadFacts()...)
	keep := func(g *Game) {
		if handWeapon(item.spec()) {
			g.InHand = item.ID
		}
	}
	var options []option
	for _, old := range g.Pack {
		if old.ID != item.ID && sameJob(old.spec(), item.spec()) {
			swapFacts := append(rules.Facts{rules.Is("old", old.ID)}, facts...)
			options = append(options, about(old.ID, offer("find", "swap", func(g *Game) {
				keep(g)
				g.stow(old)
				g.emit("new-find", "swapped", swapFacts...)
			}, swapFacts...)))
		}
	}
	options = append(options, offer("find", "carry", func(g *Game) { g.emit("new-find", "carried", facts...) }, facts...))
	for _, id := range g.ids(func(p Person) bool { return p.ally() && item.suitsAnAlly() }) {
		o := about(id, g.giving("find", item, g.person(id)))
		o.Group = "give"
		options = append(options, o)
	}
	return append(options, offer("find", "leave", func(g *Game) {
		g.stow(item)
		g.emit("new-find", "left", facts...)
	}, facts...))
}

// sameJob reports whether two items are both hand weapons, both shoot, or are both armor.
func sameJob(a, b world.Item) bool {
	bothWeapons := a.Reach > 0 && b.Reach > 0 && a.Uses+b.Uses == 0 && a.Ranged() == b.Ranged()
	return bothWeapons || a.Armor > 0 && b.Armor > 0
}

// lastLook is the chance to take things from a Haven that is being left for good. A vehicle that runs takes them all.
type lastLook struct{}

func (lastLook) Run(g *Game) {
	if len(g.Stash) > 0 && !g.Roadworthy() {
		g.emit("stash", "last-look")
		g.then(whatToTake{})
	}
}

type whatToTake struct{}

func (whatToTake) Run(*Game) {}

func (whatToTake) Options(g *Game) []option {
	options := []option{offer("stash", "abandon", func(g *Game) {
		g.Stash = nil
		g.emit("stash", "abandoned")
	}, rules.Num("count", len(g.Stash)))}
	for _, item := range g.Stash {
		take := about(item.ID, offer("stash", "take", func(g *Game) {
			g.fetch(item)
			g.emit("pack", "changed", g.loadFacts()...)
			if len(g.Stash) > 0 {
				g.then(whatToTake{})
			}
		}, itemFacts(item)...))
		options = append(options, take.LockedBy(rules.When(g.Load()+item.Load() > g.LoadLimit(), "too-heavy")))
	}
	return options
}
