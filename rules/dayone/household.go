package dayone

import (
	"cmp"
	"slices"
	"strconv"

	"dayone/rules"
)

// A Member is one person on the player's list (DH3). Whatever is left out follows from the relation.
type Member struct {
	Relation     Relation    `json:"relation"`
	Age          AgeGroup    `json:"age,omitempty"`
	Where        Whereabouts `json:"where,omitempty"`
	LivesWithYou *bool       `json:"lives_with_you,omitempty"`
	Temper       Temper      `json:"temper,omitempty"`
	Mobility     Mobility    `json:"mobility,omitempty"`
	Armed        bool        `json:"armed,omitempty"`
}

// An Animal is one of the player's pets.
type Animal struct {
	Kind Pet `json:"kind"`
}

// A Kin is one of the player's people or pets, with nothing left out.
type Kin struct {
	ID rules.PersonID
	Life
	Where Whereabouts
}

// Household lists the player's people in the order that they were given, and then the pets.
func (a Answers) Household() []Kin {
	var household []Kin
	counts := map[rules.PersonID]int{}
	nextID := func(kind rules.PersonID) rules.PersonID {
		counts[kind]++
		switch {
		case kind == aChild:
			return Child(counts[kind])
		case counts[kind] == 1:
			return kind
		}
		return kind + "-" + rules.PersonID(strconv.Itoa(counts[kind]))
	}
	for _, member := range a.members() {
		kin := a.Complete(member)
		switch {
		case member.Relation == yourPartner && counts[Partner] == 0:
			kin.ID = nextID(Partner)
		case member.Relation == yourChild:
			kin.ID = nextID(aChild)
		default:
			kin.ID = nextID(Other)
		}
		household = append(household, kin)
	}
	for _, pet := range a.animals() {
		household = append(household, Kin{ID: nextID(ThePet), Life: Life{Animal: pet.Kind}, Where: beganAtHome})
	}
	return household
}

// HasShortList reports whether the people are given as a partner, children and one other, in place of People.
func (a Answers) HasShortList() bool { return a.Partner != "" || len(a.Children) > 0 || a.Other != "" }

func (a Answers) members() []Member {
	if !a.HasShortList() {
		return a.People
	}
	var members []Member
	if a.Partner != "" {
		members = append(members, Member{Relation: yourPartner, Age: Adult, Where: a.Partner})
	}
	for _, where := range a.Children {
		child := Member{Relation: yourChild, Age: SchoolChild, Where: where}
		if where == beganAtWork {
			child.Age = Teenager
		}
		members = append(members, child)
	}
	if a.Other != "" {
		members = append(members, Member{Relation: a.Other, Age: Adult, Where: beganAtTheirHome, LivesWithYou: new(false)})
	}
	return members
}

func (a Answers) animals() []Animal {
	if a.Pet != "" {
		return []Animal{{Kind: a.Pet}}
	}
	return a.Pets
}

// Complete fills in whatever was left out about someone. They have no id until they are one of a Household.
func (a Answers) Complete(m Member) Kin {
	life := Life{Relation: m.Relation, Age: cmp.Or(m.Age, a.usualAge(m.Relation)), Temper: m.Temper, Mobility: cmp.Or(m.Mobility, Walks), Armed: m.Armed}
	switch {
	case m.LivesWithYou != nil:
		life.Housemate = *m.LivesWithYou
	case m.Where == beganFarAway:
		life.Housemate = m.Relation == yourPartner
	default:
		life.Housemate = m.Where == beganAtHome || a.usuallyLivesWith(life)
	}
	return Kin{Life: life, Where: cmp.Or(m.Where, a.usualPlace(life))}
}

// usualAges gives the age that each relation has if none is given, by the player's own. Any other is an adult.
var usualAges = map[Relation]map[Age]AgeGroup{
	yourPartner:     {senior: Elder},
	yourChild:       {teenage: Baby, youngAdult: SmallChild, grownUp: SchoolChild, middleAged: Teenager},
	yourParent:      {grownUp: Elder, middleAged: Elder, senior: Elder},
	yourGrandparent: {teenage: Elder, youngAdult: Elder, grownUp: Elder, middleAged: Elder, senior: Elder},
	yourGrandchild:  {teenage: Baby, youngAdult: Baby, grownUp: Baby, middleAged: SmallChild, senior: SchoolChild},
	yourSibling:     {teenage: SchoolChild, senior: Elder},
	yourFriend:      {teenage: Teenager, senior: Elder},
	yourEx:          {teenage: Teenager, senior: Elder},
}

func (a Answers) usualAge(relation Relation) AgeGroup {
	return cmp.Or(usualAges[relation][a.Age], Adult)
}

func (a Answers) usuallyLivesWith(l Life) bool {
	switch l.Relation {
	case yourPartner, yourRoommate:
		return true
	case yourChild:
		return l.Minor()
	case yourParent, yourSibling:
		return a.Age == teenage
	default:
		return false
	}
}

// usualPlace has children at school by day, and everyone at home by evening and night (DH3).
func (a Answers) usualPlace(l Life) Whereabouts {
	byDay := a.DayPart == daytime
	switch {
	case byDay && l.NeedsMinding():
		return beganAtDaycare
	case byDay && l.Minor():
		return schools[0]
	case !l.Housemate:
		return beganAtTheirHome
	case byDay && l.Age == Adult:
		return beganAtWork
	}
	return beganAtHome
}

// Sites lists where each of the Household is to be looked for. It is blank for those who need no fetching.
// People in one place are one site (DH3).
func (a Answers) Sites() []Site {
	household := a.Household()
	sites := make([]Site, len(household))
	// The player's children go first, since each has the job of their own number.
	for i, kin := range household {
		sites[i] = kin.ownSite()
	}
	for i, kin := range household {
		kind := numberedSites[kin.Where]
		if sites[i] != (Site{}) || kind == "" {
			continue
		}
		sites[i] = freeSite(kind, sites)
		for j, other := range household {
			if sites[j] == (Site{}) && kin.isWith(other) {
				sites[j] = sites[i]
			}
		}
	}
	return sites
}

var numberedSites = map[Whereabouts]SiteKind{beganAtWork: theirWork, beganAtTheirHome: theirHome, beganOut: outing}

// ownSite is someone's site if it does not depend on who else there is.
func (k Kin) ownSite() Site {
	switch {
	case slices.Contains(schools, k.Where):
		return Site{Kind: school, N: 1 + slices.Index(schools, k.Where)}
	case k.Where == beganAtDaycare:
		return Site{Kind: daycare}
	case k.Where == beganAtWork && k.ID == Partner:
		return Site{Kind: partnerWork}
	case k.Where == beganAtWork && k.Relation == yourChild:
		return Site{Kind: theirWork, N: childNumber(k.ID)}
	}
	return Site{}
}

func freeSite(kind SiteKind, taken []Site) Site {
	free := slices.DeleteFunc(kind.sites(), func(site Site) bool { return slices.Contains(taken, site) })
	return free[0]
}

// isWith reports whether two people are in one place. The questionnaire asks for no addresses, so this goes by what is usual.
func (k Kin) isWith(other Kin) bool {
	switch {
	case k.Where != other.Where:
		return false
	case k.Where == beganAtTheirHome:
		return k.roof() != "" && k.roof() == other.roof()
	case k.Where == beganOut:
		return k.Housemate && other.Housemate && (k.NeedsMinding() || other.NeedsMinding())
	}
	return false
}

// roof names the home of someone who shares it with others of the list, by the relation of whoever keeps it.
func (k Kin) roof() Relation {
	switch {
	case k.Relation == yourChild && k.Minor():
		return yourEx
	case k.Relation == yourSibling && k.Minor():
		return yourParent
	case k.Relation == yourGrandchild && k.Minor():
		return yourChild
	case slices.Contains([]Relation{yourEx, yourParent, yourGrandparent}, k.Relation):
		return k.Relation
	case k.Relation == yourChild && k.ID == Child(1):
		return yourChild
	}
	return ""
}
