package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/scene"
)

// A target is whom harm falls on: the survivor unless a role is named, or else everyone who can be harmed.
type target struct {
	role     scene.RoleName
	everyone bool
}

func readTarget(args *scene.Args) target {
	if args.Keyword("everyone") {
		return target{everyone: true}
	}
	return target{role: args.OptionalRole()}
}

// each hands over whoever is meant. Only a PC has tracks, so children and pets are never harmed.
func (t target) each(g *Game, cue scene.Cue, do func(*Person)) {
	meant := You
	if t.role != "" {
		meant = cue.Cast[t.role]
	}
	g.each(func(p Person) bool { return p.pc() && (t.everyone || p.ID == meant) }, do)
}

// tracked makes an effect that moves one of a target's tracks by a number.
func tracked(unit string, do func(*Game, *Person, int)) effect {
	return effect{Read: func(args *scene.Args) action {
		whom, n := readTarget(args), args.Number()
		return action{
			Do:    func(h host, cue scene.Cue) { whom.each(h.Game, cue, func(p *Person) { do(h.Game, p, n) }) },
			Shows: always(rules.When(whom.role == "", unit), n),
		}
	}}
}

func harmEffects() map[string]effect {
	return map[string]effect{
		"hurt":      {Read: readHurt},
		"heal":      tracked("", func(_ *Game, p *Person, n int) { p.Wounds = max(p.Wounds-max(n, 0), 0) }),
		"infect":    tracked("infection", func(g *Game, p *Person, n int) { g.sicken(p, max(n, -p.Infection)) }),
		"fear":      tracked("fear", (*Game).shake),
		"bite":      plain(func(g *Game) { g.bite(g.you()) }),
		"forward":   counted("", func(g *Game, n int) { g.Forward = min(max(g.Forward+n, -mostOfATrack), mostOfATrack) }),
		"gut-check": plain(func(g *Game) { g.gutCheck("gore") }),
		"injure":    worded("an injury", []Injury{ankle, shoulder}, (*Game).injure),
	}
}

func readHurt(args *scene.Args) action {
	whom := readTarget(args)
	damage, err := world.ParseDamage(args.Rest())
	args.Fail(err)
	a := action{Do: func(h host, cue scene.Cue) {
		whom.each(h.Game, cue, func(p *Person) { h.hurt(p, damage, "quietly") })
	}}
	if whom.role == "" {
		a.Shows = func(h host) []rules.Amount {
			return []rules.Amount{{Of: "wounds", N: damage.Against(h.armor(h.you()))}}
		}
	}
	return a
}

// personal makes an effect that befalls whoever has a role, if the player still knows them.
func personal(do func(*Game, *Person)) effect {
	return effect{Read: func(args *scene.Args) action {
		role := args.Role()
		return action{Do: func(h host, cue scene.Cue) {
			if p := h.person(cue.Cast[role]); p.ID != "" && !p.dead() {
				do(h.Game, p)
			}
		}}
	}}
}

// parting makes an effect that takes someone out of the story for good, whether or not the player has them listed.
// It never takes a child, a pet, or anyone whom the player asked to keep alive (DH13).
func parting(do func(*Game, *Person)) effect {
	return effect{Read: func(args *scene.Args) action {
		role := args.Role()
		return action{Do: func(h host, cue scene.Cue) {
			id := cue.Cast[role]
			if p := h.person(id); p.ID != "" && !p.dead() && !h.promised(p) && p.kind() != scene.Pet {
				do(h.Game, p)
			}
			// The storyline must know that they have gone, even if nothing else is remembered of them.
			if id != "" && h.person(id).ID == "" {
				h.Story.Memory.Remember(h.Day, scene.Parted, id)
				h.Story.Exit(id)
			}
		}}
	}}
}

// welcoming makes an effect that first makes a Friendly of whoever has a role, if the player does not know them yet.
func welcoming(do func(*Game, *Person)) effect {
	return effect{Read: func(args *scene.Args) action {
		role := args.Role()
		return action{Do: func(h host, cue scene.Cue) {
			if p := h.acquaint(cue.Cast[role]); p.acquainted() {
				p.Meetings = max(p.Meetings, 1)
				do(h.Game, p)
			}
		}}
	}}
}

func peopleEffects() map[string]effect {
	return map[string]effect{
		"bond":    personal((*Game).bond),
		"apart":   personal(func(_ *Game, p *Person) { p.Apart = true }),
		"warm":    personal(func(_ *Game, p *Person) { p.setStanding(isFriend) }),
		"cool":    personal(func(_ *Game, p *Person) { p.setStanding(isFriendly) }),
		"reunite": personal((*Game).reuniteWith),
		"repay":   personal((*Game).doFavor),
		"rescue":  needing(foesThere, personal((*Game).imperil)),
		"kill":    parting(func(g *Game, p *Person) { g.bury(p) }),
		"lose":    shownAs(always("allies", -1), parting(func(g *Game, p *Person) { g.lose(p.ID) })),
		"no-seat": shownAs(always("allies", -1), personal(func(g *Game, p *Person) { g.partFrom(p.ID, hadNoSeat) })),
		"estrange": parting(func(g *Game, p *Person) {
			if p.acquainted() {
				g.lose(p.ID)
			}
		}),
		"befriend": welcoming(func(*Game, *Person) {}),
		"recruit": shownAs(always("allies", 1), welcoming(func(g *Game, p *Person) {
			g.join(p.ID)
		})),
		"ally-falls": plain((*Game).fellAlly),
		"known-dies": plain((*Game).loseAcquaintance),
		"stranger":   plain(func(g *Game) { g.meetSomeone(isFriendly) }),
		"friend":     plain(func(g *Game) { g.meetSomeone(isFriend) }),
	}
}

// doFavor counts as the favor of someone who is known. Those of the group are owed none.
func (g *Game) doFavor(p *Person) {
	if p.acquainted() {
		g.repay(p.ID)
	}
}

// imperil has the foes go for an Ally.
func (g *Game) imperil(p *Person) {
	if p.ally() {
		g.then(rescue{p.ID})
	}
}

// acquaint finds someone whom a storyline has cast, and lists them as a Friendly if they are not listed.
func (g *Game) acquaint(id rules.PersonID) *Person {
	if id != "" && g.person(id).ID == "" {
		g.People = append(g.People, Person{ID: id, Is: isFriendly, Meetings: 1, Haunt: g.rollLocation(g.haunts()...)})
		g.castAsThemselves(g.person(id))
	}
	return g.person(id)
}
