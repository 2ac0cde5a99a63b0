package dayone

import (
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// The people whom the questionnaire names.
const (
	You     rules.PersonID = "you"
	Partner rules.PersonID = "partner"
	Other   rules.PersonID = "other"
	ThePet  rules.PersonID = "pet"
)

// The people whom every run has.
const (
	neighbor rules.PersonID = "neighbor"
	coworker rules.PersonID = "coworker"
	helper   rules.PersonID = "helper" // another parent, who may bring the children home
	cellmate rules.PersonID = "cellmate"
	comrade  rules.PersonID = "comrade"
	rookie   rules.PersonID = "rookie"
)

// Child is the nth child, counting from 1.
func Child(n int) rules.PersonID { return rules.PersonID("child-" + strconv.Itoa(n)) }

// A Person is one of the player's own, as far as the player knows.
type Person struct {
	ID   rules.PersonID `json:"id"`
	Is   Status         `json:"is"`
	Site Site           `json:"site,omitzero"` // where to look for them
	// Reunited is set once they have been with the player today.
	Reunited bool `json:"reunited,omitempty"`
	// Searched is set when the player came for them too late, which spares them a Cost (DH13).
	Searched bool `json:"searched,omitempty"`
	Cost     Cost `json:"cost,omitempty"`
	Ties     int  `json:"ties,omitempty"`
	Fear     int  `json:"fear,omitempty"`
	Hurt     bool `json:"hurt,omitempty"`
}

// Status is where someone is.
type Status string

const (
	withYou   Status = "with-you"
	atHome    Status = "at-home"
	atSite    Status = "at-site"
	onTheRoad Status = "on-the-road"
	nearby    Status = "nearby" // in the same building, but kept from the player
	killed    Status = "killed"
)

const maxFear = 3

func (p Person) child() bool   { return strings.HasPrefix(string(p.ID), "child-") }
func (p Person) human() bool   { return p.ID != ThePet }
func (p Person) adult() bool   { return p.human() && !p.child() }
func (p Person) present() bool { return p.Is == withYou }
func (p Person) out() bool     { return p.Is == atSite || p.Is == onTheRoad }

func (p Person) presentChild() bool { return p.present() && p.child() }
func (p Person) presentAdult() bool { return p.present() && p.adult() }
func (p Person) presentHuman() bool { return p.present() && p.human() }

// household lists the player's people where the questionnaire put them.
func household(a Answers) []Person {
	var people []Person
	for i, where := range a.Children {
		people = append(people, placed(Child(i+1), where, Site{Kind: childWork, N: i + 1}))
	}
	if a.Partner != "" {
		people = slices.Insert(people, 0, placed(Partner, a.Partner, Site{Kind: partnerWork}))
	}
	if a.Other != "" {
		people = append(people, Person{ID: Other, Is: atSite, Site: Site{Kind: otherHome}})
	}
	if a.Pet != "" {
		people = append(people, Person{ID: ThePet, Is: atHome})
	}
	return people
}

func placed(id rules.PersonID, where Whereabouts, work Site) Person {
	switch where {
	case beganWithYou:
		return Person{ID: id, Is: withYou, Reunited: true}
	case beganAtHome:
		return Person{ID: id, Is: atHome}
	case beganAtWork:
		return Person{ID: id, Is: atSite, Site: work}
	}
	n, _ := strconv.Atoi(strings.TrimPrefix(string(where), "school-"))
	return Person{ID: id, Is: atSite, Site: Site{Kind: school, N: n}}
}

func (d *Day) ids(match func(Person) bool) []rules.PersonID {
	var ids []rules.PersonID
	for _, person := range d.People {
		if match(person) {
			ids = append(ids, person.ID)
		}
	}
	return ids
}

// person finds one of the player's own. Anyone else is a blank.
func (d *Day) person(id rules.PersonID) Person {
	for _, p := range d.People {
		if p.ID == id {
			return p
		}
	}
	return Person{}
}

// SomeoneMissing reports whether any of the player's people is still out there.
func (d *Day) SomeoneMissing() bool { return d.anyone(Person.out) }

func (d *Day) anyone(match func(Person) bool) bool { return slices.ContainsFunc(d.People, match) }

// change alters everyone who matches, and says who they were.
func (d *Day) change(match func(Person) bool, alter func(*Person)) []rules.PersonID {
	ids := d.ids(match)
	for i := range d.People {
		if slices.Contains(ids, d.People[i].ID) {
			alter(&d.People[i])
		}
	}
	return ids
}

func (d *Day) frighten(by int) {
	d.change(Person.presentHuman, func(p *Person) { p.Fear = min(max(p.Fear+by, 0), maxFear) })
}

// endanger puts the first adult companion in harm's way. Children and pets
// never are, and nobody dies whom the player asked to keep alive (DH13).
func (g *Game) endanger(by string) {
	i := slices.IndexFunc(g.People, Person.presentAdult)
	if i < 0 {
		return
	}
	person, fate := &g.People[i], "unharmed"
	switch die := g.roll("companion", 1, atLeast(4))[0]; {
	case die == 1 && !g.Answers.KeepAlive:
		person.Is, fate = killed, "killed"
		g.frighten(maxFear)
	case die < 4:
		person.Hurt, fate = true, "hurt"
	}
	g.emit("companion", by+"/"+fate, rules.Who("who", person.ID))
	if person.Is == killed {
		g.weigh(rules.Grave)
		g.Story.Happen(afterADeath, person.ID)
	}
}
