package campaign

import (
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/dayone"
)

// You is the player's survivor. Late is who that was on Day One, if someone else has had to go on in their place.
const (
	You                 = dayone.You
	Late rules.PersonID = "late"
)

// A Standing is what someone is to the player.
type Standing string

const (
	self       Standing = "self"
	isFriendly Standing = "friendly"
	isFriend   Standing = "friend"
	isAlly     Standing = "ally"
	// A follower is a child, or one of a large household who keeps house: they eat, and do not count (CH2).
	isFollower Standing = "follower"
	isPet      Standing = "pet"
	isMissing  Standing = "missing"
	isFarAway  Standing = "far-away"
	isDead     Standing = "dead"
)

var standings = []Standing{self, isFriendly, isFriend, isAlly, isFollower, isPet, isMissing, isFarAway, isDead}

// A Person is anyone whom the player knows.
type Person struct {
	ID  rules.PersonID `json:"id"`
	Is  Standing       `json:"is"`
	Row Row            `json:"row,omitempty"`

	// Life is set for one of the household. Those who went missing from one place have the same Party, and are found together.
	Life  dayone.Life `json:"life,omitzero"`
	Party string      `json:"party,omitempty"`

	// Only Classic counts Health (C1).
	Health     int `json:"health,omitempty"`
	MostHealth int `json:"most_health,omitempty"`

	// The rest is Story's. Someone not yet in the group has a Haunt, and Favors counts those they have asked.
	Role      Role      `json:"role,omitempty"`
	Archetype Archetype `json:"archetype,omitempty"`
	Haunt     Location  `json:"haunt,omitempty"`
	Meetings  int       `json:"meetings,omitempty"`
	Favors    int       `json:"favors,omitempty"`
	// Traces counts the signs found of someone missing.
	Traces int   `json:"traces,omitempty"`
	Order  Order `json:"order,omitempty"`
	Ties   int   `json:"ties,omitempty"`
	// Resumes is the order that an Ally will go back to, once they are fit.
	Resumes Order `json:"resumes,omitempty"`
	// AtHome is set for someone missing who was at home when Day One ended, or on the way there.
	AtHome bool `json:"at_home,omitempty"`
	// Confided is set once they have told the player their own secret.
	Confided bool `json:"confided,omitempty"`
	// Scenes counts those that a companion has had of their own storyline.
	Scenes int `json:"scenes,omitempty"`
	// Storied is set for someone from Day One who has been in a scene since. From then on only storylines speak for them.
	Storied bool `json:"storied,omitempty"`
	// Apart is set while they are making their own way home.
	Apart bool `json:"apart,omitempty"`
	// An Ally can be given a weapon and armor.
	Weapon   Item     `json:"weapon,omitzero"`
	Armor    Item     `json:"armor,omitzero"`
	Deathbed Deathbed `json:"deathbed,omitempty"`
	Tracks   `json:"tracks,omitzero"`
}

func (p Person) pc() bool         { return p.Is == self || p.Is == isAlly }
func (p Person) ally() bool       { return p.Is == isAlly }
func (p Person) follower() bool   { return p.Is == isFollower }
func (p Person) eats() bool       { return p.pc() || p.follower() }
func (p Person) missing() bool    { return p.Is == isMissing }
func (p Person) dead() bool       { return p.Is == isDead }
func (p Person) acquainted() bool { return p.Is == isFriendly || p.Is == isFriend }
func (p Person) known() bool      { return p.acquainted() && p.Meetings > 0 && !p.storied() }
func (p Person) recruit() bool    { return p.ally() && !p.family() }
func (p Person) child() bool      { return p.life().Minor() }
func (p Person) pet() bool        { return p.life().Animal != "" }

// family is whoever the questionnaire named.
func (p Person) family() bool { return p.life() != dayone.Life{} }

func (c *Camp) you() *Person { return &c.People[0] }

// person is valid until People next changes length. Someone who is gone is a blank that nothing keeps.
func (c *Camp) person(id rules.PersonID) *Person {
	if i := slices.IndexFunc(c.People, func(p Person) bool { return p.ID == id }); i >= 0 {
		return &c.People[i]
	}
	return &Person{}
}

func (c *Camp) ids(match func(Person) bool) (ids []rules.PersonID) {
	for _, p := range c.People {
		if match(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// each hands over everyone who matches, to be changed. It stops if the game ends.
func (c *Camp) each(match func(Person) bool, do func(*Person)) {
	for _, id := range c.ids(match) {
		if p := c.person(id); match(*p) && c.Ending == "" {
			do(p)
		}
	}
}

// Allies counts toward C8.
func (c *Camp) Allies() int { return len(c.ids(Person.ally)) }

// health is what the survivor has left: in Story, the fleshwounds that they can still take.
func (c *Camp) health() int {
	if c.Rules == Classic {
		return c.you().Health
	}
	return max(c.you().limit()-c.you().Wounds, 0)
}

// stranger adds a Friendly. The id begins with their row, which is all that the narrator needs to name them.
func (c *Camp) stranger(row Row) *Person {
	c.Met++
	c.People = append(c.People, Person{ID: rules.PersonID(string(row) + "-" + strconv.Itoa(c.Met)), Is: isFriendly, Row: row})
	return &c.People[len(c.People)-1]
}

const mostMourned = 6

// bury forgets the longest dead who were not family, so that a campaign of years stays small.
func (c *Camp) bury(p *Person) {
	c.strikeOff(p.ID)
	p.Is, p.Haunt = isDead, ""
	c.takeBack(&p.Weapon)
	c.takeBack(&p.Armor)
	if dead := c.ids(func(p Person) bool { return p.dead() && !p.family() && p.ID != Late }); len(dead) > mostMourned {
		c.People = slices.DeleteFunc(c.People, func(p Person) bool { return p.ID == dead[0] })
	}
}

// lose is someone leaving for good.
func (c *Camp) lose(id rules.PersonID) {
	c.strikeOff(id)
	c.People = slices.DeleteFunc(c.People, func(p Person) bool { return p.ID == id })
}

func (c *Camp) strikeOff(id rules.PersonID) {
	c.Story.Part(c.Day, id)
	c.Chapter.Loss = c.Chapter.Loss || c.person(id).eats()
	c.Errands = slices.DeleteFunc(c.Errands, func(e Errand) bool { return e.Who == id })
	c.Threats = slices.DeleteFunc(c.Threats, func(t Threat) bool { return t.Who == id })
}

// setStanding moves someone who is known between Friendly and Friend.
func (p *Person) setStanding(is Standing) {
	if p.acquainted() {
		p.Is = is
	}
}

func who(p *Person) []rules.Fact {
	return []rules.Fact{rules.Who("who", p.ID), rules.Is("role", p.Role), rules.Is("standing", p.Is), rules.If("yourself", p.ID == You)}
}
