package dayone

import (
	"slices"

	"dayone/rules"
)

// A Life is what stays so of one of the player's own, whatever happens to them.
type Life struct {
	// A pet has an Animal, and none of the rest.
	Animal   Pet      `json:"animal,omitempty"`
	Relation Relation `json:"relation,omitempty"`
	Age      AgeGroup `json:"age,omitempty"`
	// A Housemate lives with the player.
	Housemate bool     `json:"housemate,omitempty"`
	Temper    Temper   `json:"temper,omitempty"`
	Mobility  Mobility `json:"mobility,omitempty"`
	Armed     bool     `json:"armed,omitempty"`
}

// The closed answers about a person.
type (
	// An AgeGroup decides what someone can do, and whether they can be hurt.
	AgeGroup string
	// Temper is how someone is in a crisis.
	Temper string
	// Mobility is how someone gets about.
	Mobility string
)

// The age groups: under 2, 2 to 5, 6 to 12, 13 to 17, and the two of those who are grown.
const (
	Baby        AgeGroup = "baby"
	SmallChild  AgeGroup = "small"
	SchoolChild AgeGroup = "child"
	Teenager    AgeGroup = "teen"
	Adult       AgeGroup = "adult"
	Elder       AgeGroup = "elder"
)

// The ways of getting about. For the player, Slow is with a cane.
const (
	Walks      Mobility = "walks"
	Slow       Mobility = "slow"
	Wheelchair Mobility = "wheelchair"
)

const (
	yourPartner     Relation = "partner"
	yourChild       Relation = "child"
	yourParent      Relation = "parent"
	yourGrandparent Relation = "grandparent"
	yourGrandchild  Relation = "grandchild"
	yourSibling     Relation = "sibling"
	yourRoommate    Relation = "roommate"
	yourFriend      Relation = "friend"
	yourEx          Relation = "ex"
)

var (
	ageGroups  = []AgeGroup{Baby, SmallChild, SchoolChild, Teenager, Adult, Elder}
	tempers    = []Temper{"jokes", "takes-charge", "goes-quiet", "worries"}
	mobilities = []Mobility{Walks, Slow, Wheelchair}
	relations  = []Relation{yourPartner, yourChild, yourParent, yourGrandparent, yourGrandchild, yourSibling, yourRoommate, yourFriend, yourEx}
	animals    = []Pet{"dog", "cat", "small"}
)

// Minor reports whether someone is under 18, and so is never hurt (DH13).
func (l Life) Minor() bool { return l.Young() || l.Age == Teenager }

// Young reports whether someone is under 13.
func (l Life) Young() bool { return l.NeedsMinding() || l.Age == SchoolChild }

// NeedsMinding reports whether someone is too small to be left alone.
func (l Life) NeedsMinding() bool { return l.Age == Baby || l.Age == SmallChild }

// Grown reports whether someone is 18 or over.
func (l Life) Grown() bool { return l.Age == Adult || l.Age == Elder }

// Details states what a condition can ask about someone, as in "kid.temper=worries".
func (l Life) Details() rules.Facts { return l.addDetails(nil) }

func (l Life) addDetails(facts rules.Facts) rules.Facts {
	return append(facts,
		rules.Is("age", l.Age), rules.Is("relation", l.Relation), rules.Is("temper", l.Temper), rules.Is("mobility", l.Mobility),
		rules.If("housemate", l.Housemate), rules.If("armed", l.Armed), rules.Is("animal", l.Animal),
	)
}

// Check names any detail that nobody could have.
func (l Life) Check() error {
	for _, detail := range l.Details() {
		if word, isWord := detail.Value.(rules.Word); isWord && word != "" {
			if err := rules.OneOf(detail.Name, DetailWords()[rules.DetailKey(detail.Name)], string(word)); err != nil {
				return err
			}
		}
	}
	return nil
}

// DetailWords lists the values of each detail, for a vocabulary.
func DetailWords() map[string][]string {
	return map[string][]string{
		rules.DetailKey("age"):       rules.WordsOf(ageGroups),
		rules.DetailKey("relation"):  rules.WordsOf(relations),
		rules.DetailKey("temper"):    rules.WordsOf(tempers),
		rules.DetailKey("mobility"):  rules.WordsOf(mobilities),
		rules.DetailKey("animal"):    rules.WordsOf(animals),
		rules.DetailKey("housemate"): nil,
		rules.DetailKey("armed"):     nil,
	}
}

// These say what someone is to the player, for a role's conditions.
const (
	aPartner  = "partner"
	aChild    = "child"
	aPet      = "pet"
	anOther   = "other"
	outsiders = "outsider"
)

var kinships = []string{aPartner, aChild, anOther, aPet, outsiders}

// Kinship sorts people broadly. Anyone under 18 is a child, whoever's they are.
func (l Life) Kinship() string {
	switch {
	case l.Animal != "":
		return aPet
	case l.Minor():
		return aChild
	case l.Relation == yourPartner:
		return aPartner
	case l.Grown():
		return anOther
	}
	return outsiders
}

// A roster is the player's people, as conditions ask about them. It implements rules.Roster.
type roster []Person

func (r roster) Holds() bool { return len(r) > 0 }

func (r roster) Details(id rules.PersonID) rules.Facts {
	if i := slices.IndexFunc(r, func(p Person) bool { return p.ID == id }); i >= 0 {
		return r[i].addDetails(make(rules.Facts, 0, detailsOfOnePerson))
	}
	return nil
}
