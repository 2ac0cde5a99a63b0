package dayone

import (
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// The people whom the questionnaire names. Further others and pets are numbered from 2, as in "other-2".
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

func childNumber(id rules.PersonID) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(string(id), "child-")) // It is 0 for anyone else.
	return n
}

// A Person is one of the player's own, as far as the player knows.
type Person struct {
	ID rules.PersonID `json:"id"`
	// Life is not saved, since the answers have it.
	Life `json:"-"`
	Is   Status `json:"is"`
	Site Site   `json:"site,omitzero"` // where to look for them
	// Reunited is set once they have been with the player today.
	Reunited bool `json:"reunited,omitempty"`
	// JustMet is set for the party that was the last to be found, or to get home.
	JustMet bool `json:"just_met,omitempty"`
	// Lodging is where the player has left them, other than at home.
	Lodging Site `json:"lodging,omitzero"`
	// Peril is what their last message gave reason to fear. It becomes their Cost if they have to get home alone (DH13).
	Peril Cost `json:"peril,omitempty"`
	Cost  Cost `json:"cost,omitempty"`
	// Searched is set when the player came for them too late, which lessens the Toll.
	Searched bool `json:"searched,omitempty"`
	Toll     Toll `json:"toll,omitempty"`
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
	lodged    Status = "lodged" // left somewhere safe, to follow the player home
	farAway   Status = "far-away"
	killed    Status = "killed"
)

const maxFear = 3

func (p Person) human() bool   { return p.Animal == "" }
func (p Person) present() bool { return p.Is == withYou }
func (p Person) out() bool     { return p.Is == atSite || p.Is == onTheRoad }

func (p Person) presentAdult() bool { return p.present() && p.Grown() }
func (p Person) presentHuman() bool { return p.present() && p.human() }

func presentAnd(match func(Life) bool) func(Person) bool {
	return func(p Person) bool { return p.present() && match(p.Life) }
}

func presentAged(ages ...AgeGroup) func(Person) bool {
	return func(p Person) bool { return p.present() && slices.Contains(ages, p.Age) }
}

// household lists the player's people where the questionnaire put them.
func household(a Answers) []Person {
	var people []Person
	sites := a.Sites()
	for i, kin := range a.Household() {
		p := Person{ID: kin.ID, Life: kin.Life, Is: atSite, Site: sites[i]}
		switch kin.Where {
		case beganWithYou:
			p.Is, p.Reunited = withYou, true
		case beganAtHome:
			p.Is = atHome
		case beganFarAway:
			p.Is = farAway
		default:
		}
		people = append(people, p)
	}
	return people
}

// recallLives gives each person of a loaded day the Life that the answers have for them.
func (d *Day) recallLives() {
	for _, kin := range d.Answers.Household() {
		d.change(func(p Person) bool { return p.ID == kin.ID }, func(p *Person) { p.Life = kin.Life })
	}
}

func (d *Day) ids(match func(Person) bool) []rules.PersonID {
	var ids []rules.PersonID
	for i := range d.People {
		if match(d.People[i]) {
			ids = append(ids, d.People[i].ID)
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
func (d *Day) SomeoneMissing() bool { return d.anyone(Person.out) || d.anyone(Person.isLodged) }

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

// meetParty marks those whom a reunion or a homecoming is about, so that its scenes cannot greet anyone a second time.
func (d *Day) meetParty(party []rules.PersonID) {
	for i := range d.People {
		d.People[i].JustMet = slices.Contains(party, d.People[i].ID)
	}
}

func (d *Day) frighten(by int) {
	d.change(Person.presentHuman, func(p *Person) { p.Fear = min(max(p.Fear+by, 0), maxFear) })
}

// endanger puts the first adult companion in harm's way. Pets and those under 18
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
