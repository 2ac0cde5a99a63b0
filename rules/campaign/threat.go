package campaign

import (
	"slices"
	"strconv"

	"dayone/rules"
)

// A ThreatID names a row of threats.yaml.
type ThreatID string

// Those that the player's own doings bring on.
const (
	horde       ThreatID = "horde"
	vendetta    ThreatID = "vendetta"
	desperation ThreatID = "desperate"
)

func (id ThreatID) crisis() SituationID { return SituationID(id + "-crisis") }

type threatKind struct {
	ID     ThreatID
	Fronts []reason
	When   conditions
	Who    subject
	// Side ties it to the gang or the neighbors: it lasts only while they do.
	Side string
	// Away is set for a threat to the Haven that has to be met somewhere else.
	Away    bool
	Pace    int
	HeadOff situation `yaml:"head-off"`
	Crisis  situation
}

// domestic threats are headed off at the Haven, in the evening.
func (k threatKind) domestic() bool { return !k.Away && slices.Contains(k.Fronts, ourShelter) }

// A Threat is one that is under way (MH4). At is where it can be headed off.
type Threat struct {
	Kind  ThreatID       `json:"kind"`
	At    Location       `json:"at,omitempty"`
	Who   rules.PersonID `json:"who,omitempty"`
	Signs int            `json:"signs,omitempty"`
	// Fuse counts toward the next sign, and after the last toward the crisis.
	Fuse int `json:"fuse,omitempty"`
}

// SignsBeforeACrisis is the length of every countdown.
const SignsBeforeACrisis = 3

const (
	mostThreatsArising = 2
	// noiseThatCarries brings every threat a day nearer.
	noiseThatCarries = 2
	// The days after arriving on which the player hears of each group, and on which threats may begin.
	daysToNeighbors = 2
	daysToGang      = 4
	daysOfGrace     = 3
)

func (t Threat) headOff() moment {
	return moment{ID: SituationID(t.Kind), Who: t.Who, Threat: t.Kind, Front: t.At}
}

// ThreatFacts describes one for the sheet.
func (c *Camp) ThreatFacts(t Threat) rules.Facts {
	return append(t.headOff().facts(c), rules.Num("signs", t.Signs), rules.If("quick", threats[t.Kind].Pace == 1))
}

// ThreatAt is the gravest that can be headed off at a place, if there is one.
func (c *Camp) ThreatAt(at Location) (worst Threat) {
	for _, t := range c.Threats {
		if t.At == at && t.Signs > worst.Signs {
			worst = t
		}
	}
	return worst
}

func (c *Camp) threatened(at Location) bool {
	return slices.ContainsFunc(c.Threats, func(t Threat) bool { return t.At == at && t.Signs > 0 && !threats[t.Kind].Away })
}

// gravest is the threat with most signs, or a blank that nothing keeps.
func (c *Camp) gravest() *Threat {
	worst := &Threat{}
	for i, t := range c.Threats {
		if t.Signs > worst.Signs {
			worst = &c.Threats[i]
		}
	}
	return worst
}

// stir is the world's own morning: it goes on whether or not the player attends to it.
func (g *Game) stir() {
	days := g.Day - g.Area.Since
	if days == daysToNeighbors {
		g.hearOf(&g.Area.Neighbors, goodGuys, theirShelter)
	}
	if days == daysToGang {
		g.hearOf(&g.Area.Gang, badGuys, gangsCamp)
	}
	g.dropStaleThreats()
	if days >= daysOfGrace && days != daysToGang && len(g.Threats) < mostThreatsArising && g.d6("trouble") <= 4-len(g.Threats) {
		g.arise()
	}
	for i := range g.Threats {
		t := &g.Threats[i]
		if t.Fuse++; t.Signs == 0 || t.Signs < SignsBeforeACrisis && t.Fuse >= threats[t.Kind].Pace {
			t.Signs, t.Fuse = t.Signs+1, 0
			g.Area.front(when(!threats[t.Kind].Away, t.At)).Known = true
			g.emit("sign", string(t.Kind)+"/"+strconv.Itoa(t.Signs), g.ThreatFacts(*t)...)
			g.emit("countdown", "", g.ThreatFacts(*t)...)
		}
		g.remember("threat/" + string(t.Kind))
	}
}

// dropStaleThreats forgets those whose people are gone, and a gang's that a truce has overtaken.
func (c *Camp) dropStaleThreats() {
	c.Threats = slices.DeleteFunc(c.Threats, func(t Threat) bool {
		kind, gang, p := threats[t.Kind], c.Area.Gang, c.person(t.Who)
		treacherous := slices.ContainsFunc(kind.When, func(c rules.Condition) bool { return c.Fact == "truce" })
		return t.Who != "" && (kind.Who == "known" && !p.acquainted() || kind.Who != "known" && !p.eats()) ||
			kind.Side == "gang" && (!gang.about() || gang.truce() != treacherous) || kind.Side == "neighbors" && !c.Area.Neighbors.about()
	})
}

// arise starts a threat that fits one of the fronts, and that this area has not had.
func (g *Game) arise() {
	var lots []Threat
	standing := g.Facts()
	for _, id := range builtin.threats.ids {
		kind := threats[id]
		if slices.Contains(g.Area.Past, id) || g.recalls("threat/"+string(id)) || !g.canCast(kind.Who) || !kind.When.met(standing) {
			continue
		}
		fitting := g.Area.findFront(func(f Front) bool {
			return slices.Contains(kind.Fronts, f.Reason) && (f.At == "" || g.business(f) != "" && !g.threatened(f.At))
		})
		if fitting.Reason != "" { // people make better trouble than weather does
			lots = append(lots, slices.Repeat([]Threat{{Kind: id, At: fitting.At}}, 1+one(kind.Who != "")+2*one(kind.Side != ""))...)
		}
	}
	if len(lots) > 0 {
		t := pick(g, "threat", lots)
		g.begin(t.Kind, t.At)
		g.dropStaleThreats()
	}
}

// provoke starts one that the player has brought on. Its first sign comes in the morning.
func (g *Game) provoke(id ThreatID) { g.begin(id, "") }

// spread is a threat moving to the front that adjoins its own on the way to the Haven, or if none will have it, to the Haven.
func (g *Game) spread(id ThreatID, from Location) {
	if i := slices.IndexFunc(g.Area.Fronts, func(f Front) bool { return f.At == from }); i > 0 {
		if next := g.Area.Fronts[i-1]; slices.Contains(threats[id].Fronts, next.Reason) && !next.Spent {
			g.begin(id, next.At)
			return
		}
	}
	g.provoke(horde)
}

func (g *Game) begin(id ThreatID, at Location) {
	kind := threats[id]
	if g.recalls("threat/"+string(id)) || !g.canCast(kind.Who) {
		return
	}
	switch {
	case kind.Side == "gang":
		at = g.Area.frontFor(gangsCamp).At
	case kind.Side == "neighbors":
		at = g.Area.frontFor(theirShelter).At
	case at == "" && !kind.domestic():
		at = g.rollLocation()
	}
	g.Threats = append(g.Threats, Threat{Kind: id, At: at, Who: g.castAs(kind.Who)})
	g.remember("threat/" + string(id))
	if !slices.Contains(g.Area.Past, id) {
		g.Area.Past = append(slices.Clip(g.Area.Past), id)
	}
}

func (g *Game) headOff(m moment) {
	g.Chapter.Progress = true
	g.Threats = slices.DeleteFunc(g.Threats, func(t Threat) bool { return t.Kind == m.Threat })
	if g.emit("headed-off", "", m.facts(&g.Camp)...); m.Front != "" {
		g.note("kept-the-peace")
	}
}

// wordGetsRound makes heading off a threat in town a favor to someone known (CH4), who calls that night.
func (g *Game) wordGetsRound() {
	p := g.person(g.castAs("known"))
	g.emit("person", "grateful", who(p)...)
	g.befriend(p.ID, true)
}

// comeToAHead is the night's crisis, if one is due. Only one comes in a night.
func (g *Game) comeToAHead() bool {
	g.dropStaleThreats()
	i := slices.IndexFunc(g.Threats, func(t Threat) bool { return t.Signs == SignsBeforeACrisis && t.Fuse >= threats[t.Kind].Pace })
	if i < 0 {
		return false
	}
	m := g.Threats[i].headOff()
	m.ID, g.Threats = m.Threat.crisis(), slices.Delete(g.Threats, i, i+1)
	g.Pace, g.Directed = heavily, g.Day
	g.then(aftermath{})
	g.play(m)
	return true
}

// aftermath is word getting round the other way: a Friend thinks again about joining.
type aftermath struct{}

func (aftermath) Run(g *Game) {
	if friends := g.ids(func(p Person) bool { return p.Is == isFriend }); len(friends) > 0 {
		p := g.person(pick(g, "target", friends))
		p.Is = isFriendly
		g.emit("person", "wary", who(p)...)
	}
}

// domesticChores are the evening's ways to the threats at home.
func (g *Game) domesticChores() (options []option) {
	for _, t := range g.Threats {
		if t.Signs > 0 && t.At == "" && (t.Who == "" || g.person(t.Who).eats()) && !g.did(Deed("faced/"+t.Kind)) {
			o := offer("chore", "head-off", func(g *Game) {
				g.note(Deed("faced/" + t.Kind))
				spendEvening(g)
				g.play(t.headOff())
			}, g.ThreatFacts(t)...)
			options = append(options, lockedBy(about(t.Kind, o), t.headOff().stumped(g)))
		}
	}
	return options
}
