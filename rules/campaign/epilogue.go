package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// This file has what is said of each storyline and each person when a campaign ends (CH6).

// A storyline of this part speaks for its whole cast.
const familyPart scene.Part = "family"

// An afterword is what is said at the end of one person, or of a storyline and its first role.
type afterword struct {
	who  rules.PersonID
	beat scene.Beat
}

// afterwords lists one for everyone who mattered, in the order that they are told.
// Whoever has the last word is spoken of just before it, and only if they have a storyline of their own.
func (c *Camp) afterwords(dear rules.PersonID) (all []afterword) {
	beats := c.describeArcs(epilogueScene)
	// Of two storylines about one person, the longer has a part.
	slices.SortStableFunc(beats, func(a, b scene.Beat) int { return rules.TrueFirst(a.Scene.Part() != "", b.Scene.Part() != "") })
	isTold := func(id rules.PersonID) bool {
		return slices.ContainsFunc(all, func(a afterword) bool { return a.who == id })
	}
	spokenFor := []rules.PersonID{dear}
	for _, beat := range beats {
		a := afterword{beat: beat}
		if cast := beat.People(); len(cast) > 0 {
			a.who = cast[0]
		}
		if c.Story.Memory.Recalls(a.who, leftWithFever) || a.who != "" && isTold(a.who) {
			continue
		}
		all = append(all, a)
		if beat.Scene.Part() == familyPart {
			spokenFor = append(spokenFor, beat.People()...)
		}
	}
	mattered := c.ids(func(p Person) bool {
		return p.dead() && p.ID != dear || (p.ally() || p.Is == isFriend) && !slices.Contains(spokenFor, p.ID)
	})
	for _, parting := range partings {
		mattered = append(mattered, c.Story.Memory.Whom(string(parting))...)
	}
	for _, id := range mattered {
		if !isTold(id) {
			all = append(all, afterword{who: id})
		}
	}
	slices.SortStableFunc(all, func(a, b afterword) int { return cmp.Compare(c.turnOf(a, dear), c.turnOf(b, dear)) })
	return all
}

// A turn is a place in the epilogue, which begins with those left behind and works toward home.
type turn int

const (
	turnOfNoSeat turn = iota
	turnOfParted
	turnOfPlot
	turnOfTown
	turnOfDead
	turnOfGroup
	turnOfDear
)

func (c *Camp) turnOf(a afterword, dear rules.PersonID) turn {
	switch fate := c.fateOf(a.who); {
	case fate == hadNoSeat:
		return turnOfNoSeat
	case slices.Contains(partings, fate):
		return turnOfParted
	case a.beat.Scene != nil && a.beat.Scene.Part() == scene.Plot:
		return turnOfPlot
	case dear != "" && a.who == dear:
		return turnOfDear
	case fate == died:
		return turnOfDead
	case fate == withYou:
		return turnOfGroup
	}
	return turnOfTown
}

// tellEpilogue says who got out, what came of any bite, and then what became of everyone. It reports whether there was a last word.
// A fever that is not flown to a doctor kills, so those who have one are told of as dead. The game's own result stands.
func (g *Game) tellEpilogue() (hadLastWord bool) {
	people, ending, cause := slices.Clone(g.People), g.Ending, g.Cause
	defer func() { g.People, g.Ending, g.Cause = people, ending, cause }()

	lastWords := g.describeArcs(lastWordScene)
	var dear rules.PersonID
	if len(lastWords) > 0 && len(lastWords[0].People()) > 0 {
		dear = lastWords[0].People()[0]
	}
	bitten := g.ids(func(p Person) bool { return p.pc() && p.Infection > 0 && (p.ID != You || ending != Dead) })
	if len(g.afterwords(""))+len(bitten)+len(lastWords)+len(g.ids(Person.follower)) > 0 {
		g.emit("afterward", "begins")
	}
	if cause == evacuated {
		g.emit("afterward", "landed")
	}
	g.answerBites(bitten)
	if g.Ending == Dead {
		g.emit("afterward", "orphans")
	}

	afterwords := g.afterwords(dear)
	told := []rules.PersonID{dear}
	tellThrough := func(last turn) {
		for ; len(afterwords) > 0 && g.turnOf(afterwords[0], dear) <= last; afterwords = afterwords[1:] {
			g.tellAfterword(afterwords[0])
			told = append(told, afterwords[0].who)
		}
	}
	tellThrough(turnOfTown)
	g.townsEpilogue()
	tellThrough(turnOfGroup)
	g.householdsEpilogue(told)
	tellThrough(turnOfDear)
	// The last word is described again, since a fever may have changed someone's fate.
	if lastWords = g.describeArcs(lastWordScene); len(lastWords) > 0 {
		g.tellAfterward(lastWords[0])
	}
	return len(lastWords) > 0
}

// answerBites tells how each bite ends, and counts as dead those whom the fever will take.
func (g *Game) answerBites(bitten []rules.PersonID) {
	tell := func(fever bool) (yourself bool, others []rules.PersonID) {
		for _, id := range bitten {
			switch {
			case g.person(id).feverish() != fever:
			case id == You:
				yourself = true
			default:
				others = append(others, id)
			}
		}
		facts := []rules.Fact{rules.If("yourself", yourself), rules.Who("who", others...)}
		switch {
		case !yourself && len(others) == 0:
		case fever:
			g.emit("afterward", "fever", facts...)
		default:
			g.emit("afterward", "bite", facts...)
		}
		return yourself, others
	}
	tell(false)
	yourself, others := tell(true)
	if g.Cause == evacuated {
		return
	}
	for _, id := range others {
		g.person(id).Is = isDead
	}
	if yourself {
		g.Ending, g.Cause = Dead, byFever
	}
}

func (g *Game) tellAfterword(a afterword) {
	switch p := g.person(a.who); {
	case a.beat.Scene != nil:
		g.tellAfterward(a.beat)
	case p.ID != "":
		g.emit("epilogue", string(p.Is), who(p)...)
	case g.Story.Memory.Recalls(a.who, leftWithFever):
		g.emit("afterward", "left-sick", rules.Who("who", a.who))
	default:
		g.emit("afterward", "parted", rules.Who("who", a.who), rules.Is("fate", g.fateOf(a.who)), rules.Is("kin", Person{ID: a.who}.life().Kinship()))
	}
}

// townsEpilogue speaks of the groups that the player had dealings with, and of any loose end from Day One.
func (g *Game) townsEpilogue() {
	for _, group := range []Group{g.Area.Gang, g.Area.Neighbors} {
		if len(group.Dealings) > 0 {
			g.emit("epilogue", string(foeKinds[leaderOf(group.ID)].Side), g.GroupFacts(group)...)
		}
	}
	if g.Origin.Ending != "" {
		g.emit("afterward", "loose-end")
	}
}
