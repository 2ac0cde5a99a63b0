package campaign

import (
	"slices"

	"dayone/rules"
)

const (
	mostKnown            = 4
	daysBetweenStrangers = 4
)

// knowsEnoughPeople reports whether a friendly row means someone known, and not one more stranger.
func (c *Camp) knowsEnoughPeople() bool {
	return c.isInTheLastAct() || c.Day-c.LastIntroduction < daysBetweenStrangers || len(c.canBeRunInto()) >= mostKnown
}

func (g *Game) meetInStory(row Row) {
	if known := g.canBeRunInto(); len(known) > 0 && g.knowsEnoughPeople() {
		g.callOn(pick(g, "acquaintance", known))
		return
	}
	g.meetStranger(row, g.Today.At, isFriendly)
}

func (g *Game) meetStranger(row Row, haunt Location, is Standing) {
	p := g.stranger(row)
	g.cast(p)
	p.Haunt, p.Is = haunt, is
	g.introduce(p)
	switch {
	case g.beginArc(p.ID):
	case g.knows(goodName):
		g.then(meeting{Who: p.ID})
	default:
		g.askFavor(p.ID)
	}
}

// meetSomeone is a meeting that a situation brings about. One who begins as a Friend has been vouched for.
func (g *Game) meetSomeone(is Standing) {
	haunt := g.Today.At
	if haunt == "" {
		haunt = g.rollLocation()
	}
	g.meetStranger(pick(g, "row", rows), haunt, is)
}

func (g *Game) introduce(p *Person) {
	p.Meetings++
	g.note(introduced)
	g.LastIntroduction = g.Day
	g.note(saw(p.ID))
	g.emit("person", "first", who(p)...)
}

func (g *Game) callOn(id rules.PersonID) {
	p := g.person(id)
	// A storyline that has a scene for meeting them takes the place of the usual greeting.
	if g.playSceneFor(onMeeting, id) {
		p.Meetings++
		g.note(saw(id))
		return
	}
	if g.inAStoryline(id) {
		g.emit("person", "sign", who(p)...)
		return
	}
	if p.Meetings == 0 { // This is someone from Day One, who needs no introduction.
		p.Meetings++
		g.note("introduced")
		g.emit("person", "remembers", who(p)...)
	} else {
		p.Meetings++
		g.emit("person", "again", append(who(p), rules.If("seen-today", g.did(saw(id))))...)
	}
	g.then(meeting{Who: id})
}

// A meeting asks whether to talk to someone (C7), or to bring them a gift (CH4). Someone who is Beholden has just had a favor
// done, and does not ask another.
type meeting struct {
	Who      rules.PersonID
	Beholden bool
}

func (meeting) Run(*Game) {}

func (s meeting) Options(g *Game) []option {
	p := g.person(s.Who)
	want := roles[p.Role].want
	facts := append(who(p), rules.Is("want", want))
	talk := func(name string, give act, more ...rules.Fact) option {
		return offer("meet", name, func(g *Game) {
			if give != nil {
				give(g)
				g.note(gave)
				g.Chapter.Progress = true
				g.emit("person", name, facts...)
			}
			g.befriend(s.Who, give != nil)
			s.close(g)
		}, append(more, facts...)...).WithOdds(g.regardOdds(p.Is, give != nil))
	}
	options := []option{talk("talk", nil)}
	if want == wantsArms {
		spare := g.spareWeapon()
		gift := talk("gift", func(g *Game) { g.giveAway(spare) }, rules.Is("item", spare))
		options = append(options, gift.LockedBy(rules.When(spare == "", "no-spare")))
	} else {
		options = append(options, g.costing(gifts[want], talk("gift", func(g *Game) { g.pay(gifts[want]) })))
	}
	if care := (Stock{Resources: 1}); g.knows(houseCalls) {
		options = append(options, g.costing(care, talk("tend", func(g *Game) { g.pay(care) })))
	}
	if p.Is == isFriend { // who has something to lose by being asked
		options = append(options, offer("meet", "leave", func(g *Game) {
			g.emit("person", "passed", facts...)
			s.close(g)
		}, facts...))
	}
	return options
}

func (s meeting) close(g *Game) {
	if !s.Beholden {
		g.askFavor(s.Who)
	}
}

// spareWeapon is the weakest, as long as the group has another.
func (c *Camp) spareWeapon() ItemID {
	weapons := slices.DeleteFunc(slices.Concat(c.Stash, c.Pack), func(i Item) bool { return !i.weapon() || i.Broken })
	if len(weapons) < 2 {
		return ""
	}
	return slices.MinFunc(weapons, stronger).ID
}

func (c *Camp) giveAway(id ItemID) {
	c.drop(id)
	c.Stash = slices.DeleteFunc(c.Stash, func(i Item) bool { return i.ID == id })
}

// askFavor has someone ask the player to run an errand. They ask once as a Friendly, and once as a Friend.
func (g *Game) askFavor(id rules.PersonID) {
	p := g.person(id)
	open := slices.ContainsFunc(g.Errands, func(e Errand) bool { return e.Who == id })
	mostFavors := 1
	if p.Is == isFriend {
		mostFavors = 2
	}
	if !p.acquainted() || open || p.Favors >= mostFavors || len(g.Area.open()) == 0 || g.isTheEve() {
		return
	}
	p.Favors++
	e := Errand{Kind: favor, Who: id, At: g.rollLocation(p.Haunt, g.Today.At)}
	g.Errands = append(g.Errands, e)
	g.emit("person", "asks", append(who(p), rules.Is("errand", e.At), rules.Num("favors", p.Favors))...)
}

// repay is what a favor earns: a reroll, and a second meeting at once (CH4).
func (g *Game) repay(id rules.PersonID) {
	g.note(gave)
	g.Chapter.Progress = true
	g.emit("person", "thanks", append(who(g.person(id)), rules.Num("favors", g.person(id).Favors))...)
	g.befriend(id, true)
	if g.person(id).acquainted() {
		g.then(meeting{Who: id, Beholden: true})
	}
}
