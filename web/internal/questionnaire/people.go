package questionnaire

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dayone/rules/dayone"
)

// A List is the people or the pets. Each entry's fields are named as in "person-2-age", and Count says how many there are.
type List struct {
	Count, entry string
	Most         int
	// Kinds are what can be added, and kindField is where an entry keeps its own.
	Kinds     []Choice
	kindField string
}

// The lists.
var (
	People = List{Count: "people", entry: "person", Most: dayone.MaxPeople, kindField: "relation", Kinds: []Choice{
		{"partner", "Partner"}, {"child", "Child"}, {"parent", "Parent"}, {"sibling", "Brother or sister"}, {"roommate", "Roommate"},
		{"friend", "Friend"}, {"grandparent", "Grandparent"}, {"grandchild", "Grandchild"}, {"ex", "Ex"},
	}}
	Pets = List{Count: "pets", entry: "pet", Most: dayone.MaxPets, kindField: "kind", Kinds: []Choice{
		{"dog", "Dog"}, {"cat", "Cat"}, {"small", "Pet in a cage"},
	}}
)

func (l List) id(n int) string                { return fmt.Sprintf("%s-%d", l.entry, n) }
func (l List) key(n int, field string) string { return l.id(n) + "-" + field }

// groups has the count, an entry for as many as there can be, and then the buttons that add one.
func (l List) groups(adding string, fields func(key func(string) string) []Field) []Group {
	count := Field{Kind: Hidden, Key: l.Count, preset: []string{"0"}}
	groups := []Group{{}}
	for n := 0; n <= l.Most; n++ {
		count.Choices = append(count.Choices, Choice{Value: strconv.Itoa(n)})
		if n > 0 {
			key := func(field string) string { return l.key(n, field) }
			groups = append(groups, Group{ID: l.id(n), Fields: fields(key), needs: need{l.Count, n}, namedBy: key(l.kindField)})
		}
	}
	groups[0] = alone(count)
	return append(groups, Group{Legend: adding, Adds: &l})
}

var (
	ageGroups = []Choice{
		{"baby", "Under 2"}, {"small", "2 to 5"}, {"child", "6 to 12"}, {"teen", "13 to 17"}, {"adult", "Adult"}, {"elder", "Elderly"},
	}
	places = []Choice{
		{"", "The usual place"}, {"with-you", "With me"}, {"home", "At home"}, {"work", "At work"}, {"daycare", "At daycare"},
		{"school-1", "At school"}, {"school-2", "At a second school"}, {"school-3", "At a third school"},
		{"their-home", "At another home"}, {"out", "Out somewhere"}, {"far-away", "Far away"},
	}
)

func personFields(key func(string) string) []Field {
	return []Field{
		name(key("name"), "Name"),
		pick(Menu, key("pronouns"), "Pronouns", "they", "she", "she, her", "he", "he, him", "they", "they, them"),
		{Kind: Menu, Key: key("age"), Label: "Age", Choices: ageGroups},
		{Kind: Menu, Key: key("where"), Label: "Right now", Choices: places, preset: []string{""}},
		pick(Menu, key("lives"), "Lives with you", "", "", "As is usual", "yes", "Yes, or some days", "no", "No").folded(),
		pick(Menu, key("temper"), "In a crisis", "",
			"", "Who knows", "jokes", "Makes jokes", "takes-charge", "Takes charge", "goes-quiet", "Goes quiet", "worries", "Worries").folded(),
		pick(Menu, key("mobility"), "Gets about", "", "", "On foot", "slow", "Slowly", "wheelchair", "In a wheelchair").folded(),
		pick(Menu, key("armed"), "Carries a gun", "", "", "No", "yes", "Yes").folded(),
		Field{Kind: Menu, Key: key(People.kindField), Label: "Is your", Choices: People.Kinds, preset: []string{"friend"}}.folded(),
	}
}

func petFields(key func(string) string) []Field {
	return []Field{
		name(key("name"), "Name"),
		{Kind: Menu, Key: key(Pets.kindField), Label: "Kind", Choices: Pets.Kinds, preset: []string{"dog"}},
	}
}

// Add puts one more of a kind, such as "child" or "dog", at the end of its list.
// It returns the new entry's id, or nothing if there is no such kind or no room.
func (d Draft) Add(kind string) string {
	for _, list := range []List{People, Pets} {
		if d.HasRoom(list) && slices.ContainsFunc(list.Kinds, func(c Choice) bool { return c.Value == kind }) {
			n := d.length(list) + 1
			d.erase(list.id(n))
			d[list.Count] = []string{strconv.Itoa(n)}
			d[list.key(n, list.kindField)] = []string{kind}
			return list.id(n)
		}
	}
	return ""
}

// HasRoom reports whether one more can be added to a list.
func (d Draft) HasRoom(list List) bool { return d.length(list) < list.Most }

func (d Draft) length(list List) int { return min(max(d.number(list.Count), 0), list.Most) }

// Remove takes out the entry with an id, and moves up those after it.
func (d Draft) Remove(id string) {
	for _, list := range []List{People, Pets} {
		last, found := d.length(list), false
		for n := 1; n <= last; n++ {
			found = found || list.id(n) == id
			if found {
				d.erase(list.id(n))
				d.copyEntry(list.id(n+1), list.id(n))
			}
		}
		if found {
			d[list.Count] = []string{strconv.Itoa(last - 1)}
		}
	}
}

func (d Draft) erase(id string) {
	for key := range d {
		if strings.HasPrefix(key, id+"-") {
			delete(d, key)
		}
	}
}

func (d Draft) copyEntry(from, to string) {
	for key, values := range d {
		if field, isOfEntry := strings.CutPrefix(key, from+"-"); isOfEntry {
			d[to+"-"+field] = values
		}
	}
}

// member reads one of the people as they were given.
func (d Draft) member(n int) dayone.Member {
	value := func(field string) string { return d.value(People.key(n, field)) }
	member := dayone.Member{
		Relation: dayone.Relation(value("relation")), Where: dayone.Whereabouts(value("where")),
		Temper: dayone.Temper(value("temper")), Mobility: dayone.Mobility(value("mobility")), Armed: value("armed") != "",
	}
	if age := d[People.key(n, "age")]; len(age) > 0 {
		member.Age = dayone.AgeGroup(age[0])
	}
	if lives := value("lives"); lives != "" {
		member.LivesWithYou = new(lives == "yes")
	}
	return member
}

// personOf finds whom a field such as "person-2-age" is about, and what it asks.
func personOf(key string) (n int, field string, ok bool) {
	rest, ok := strings.CutPrefix(key, People.entry+"-")
	number, field, _ := strings.Cut(rest, "-")
	n, _ = strconv.Atoi(number) // Only our own fields' keys are given.
	return n, field, ok
}
