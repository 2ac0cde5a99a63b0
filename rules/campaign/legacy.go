package campaign

import (
	"errors"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
)

// An Origin is what a campaign remembers of how it began.
type Origin struct {
	// Ending is Day One's, and is empty for a fresh start, which has an Age instead.
	Ending string `json:"ending,omitempty"`
	Age    Age    `json:"age,omitempty"`
	Rep    int    `json:"rep,omitempty"`
	Trade  string `json:"trade,omitempty"`
	Look   Look   `json:"look,omitempty"`
	// Home is the kind of place where the player lived.
	Home Location `json:"home,omitempty"`
	// KeepAlive is the promise that none of the family will die (DH13).
	KeepAlive bool        `json:"keep_alive,omitempty"`
	Suggested []Archetype `json:"suggested,omitempty"`
	// These are the survivor's own, from the questionnaire.
	Teenage  bool            `json:"teenage,omitempty"`
	Mobility dayone.Mobility `json:"mobility,omitempty"`
	Bicycle  bool            `json:"bicycle,omitempty"`
	Metric   bool            `json:"metric,omitempty"`
	// Widowed is set when the story has passed to the partner of a player who died.
	Widowed bool `json:"widowed,omitempty"`
	// MetZombie spares the first Gut-Check.
	MetZombie bool `json:"met_zombie,omitempty"`
}

// A Legacy is what Day One leaves to a campaign (CH2).
type Legacy struct {
	Origin Origin
	// Heir goes on in the place of a player who died, and is You from now on.
	Heir rules.PersonID

	Haven   Haven
	Stock   Stock
	You     Tracks
	People  []Person
	Items   []ItemID
	Vehicle Vehicle
	Leads   []string
	// Left is what was at home, or parked away, when the day ended somewhere else.
	Left Belongings
	// Story is all that is remembered of the day, and the storylines that are still to finish.
	Story scene.State
	// Unfinished lists those storylines again. An heir is given these, and none of the Story.
	Unfinished []scene.Wait
}

// Inherit reads a finished Day One.
func Inherit(day *dayone.Day) (*Legacy, error) {
	if day.Ending == "" {
		return nil, errors.New("the first day is not over")
	}
	a := day.Answers
	dead := day.Ending == "dead"
	l := &Legacy{
		Origin: Origin{
			Ending:    string(day.Ending),
			Rep:       day.Rep,
			Trade:     string(a.Trade),
			KeepAlive: a.KeepAlive,
			Suggested: suggest(day),
			MetZombie: day.MetZombie,
			Teenage:   a.Age == "teen",
			Mobility:  a.Mobility,
			Bicycle:   a.Transport == "bicycle",
			Metric:    a.Units == dayone.Metric,
		},
		Haven: Haven{Kind: firstHaven(day)},
		You:   Tracks{Wounds: min(2*day.Wounds, baseLimit-2)},
		Leads: day.Leads,
	}
	if day.Bitten {
		l.You.Infection = 1
	}
	atHome := day.Ending == "home" || dead
	l.Haven.Generator = a.Generator && (atHome || slices.Contains(day.Deeds, "left-from-home"))
	l.Origin.Home = "house"
	if a.Dwelling == "apartment" {
		l.Origin.Home = "apartments"
	}
	l.takeBelongings(day, atHome)
	l.gather(day, atHome)
	l.recall(day)
	if dead {
		l.passOn()
	}
	return l, nil
}

// recall carries over the day's memory, with the deeds that were for nobody in particular.
func (l *Legacy) recall(day *dayone.Day) {
	l.Story = day.Story.Carried()
	l.Unfinished = day.Story.Waiting
	remembered := l.Story.Memory.All()
	for _, deed := range day.Deeds {
		if !slices.Contains(remembered, deed) {
			l.Story.Memory.Remember(1, deed)
		}
	}
}

func firstHaven(day *dayone.Day) string {
	switch day.Ending {
	case "leave":
		destination, _ := day.Facts().Get("destination").(rules.Word)
		return strings.Replace(string(destination), "motel", "cabins", 1) // the motel is a place to scavenge
	case "duty":
		if slices.Contains(day.Deeds, "desert/go") {
			return "laundromat"
		}
		if day.At.Kind == "base" {
			return "barracks"
		}
		return "station"
	case "jail":
		return "station"
	case "shelter":
		if day.Facts().Get("at-kin").Holds() {
			return "kin-house"
		}
		return "offices"
	}
	return map[dayone.Dwelling]string{"house": "own-house", "apartment": "apartment"}[day.Answers.Dwelling]
}

// gather sorts out who is here, who is missing, and who owes the player something.
func (l *Legacy) gather(day *dayone.Day, atHome bool) {
	for _, p := range day.People {
		person := Person{ID: p.ID, Life: p.Life, Party: partyOf(day, p), Is: isMissing, Ties: p.Ties, Tracks: Tracks{Fear: p.Fear}}
		// An adult who was making for home has got there by morning, and the player knows to look there.
		gotHomeSince := p.Is == "on-the-road" && p.Grown() && !atHome
		if p.Is == "at-home" || gotHomeSince {
			person.Traces, person.AtHome = 1, true
		}
		if p.Hurt {
			person.Wounds = 3
		}
		person.Infection = p.Infection()
		switch {
		case p.Is == "killed":
			person.Is = isDead
		case p.Is == "far-away":
			person.Is = isFarAway
		case p.Is == "with-you" || p.Is == "nearby" || p.Is == "at-home" && atHome:
			person.Is = person.whenFound(l.People)
			l.takeWhatTheyBring(p.Life)
		}
		l.People = append(l.People, person)
	}
	for _, id := range day.Friends {
		l.People = append(l.People, Person{ID: id, Is: isFriend})
	}
	for _, id := range day.Friendlies {
		if !slices.Contains(day.Friends, id) {
			l.People = append(l.People, Person{ID: id, Is: isFriendly})
		}
	}
}

// passOn gives a dead player's place to the partner if they are alive, and otherwise to the neighbor. Either takes the children in (DH12).
func (l *Legacy) passOn() {
	// What people remember, they remember of the one who died.
	l.Story = scene.State{Seen: l.Story.Seen}
	l.Heir, l.You = "neighbor", Tracks{}
	l.Origin.Teenage, l.Origin.Mobility = false, ""
	if i := slices.IndexFunc(l.People, func(p Person) bool { return p.ID == dayone.Partner && !p.dead() && p.Is != isFarAway }); i >= 0 {
		l.Heir, l.You = dayone.Partner, l.People[i].Tracks
		l.Origin.Mobility, l.Origin.Widowed = l.People[i].Life.Mobility, true
	}
	l.People = slices.DeleteFunc(l.People, func(p Person) bool { return p.ID == l.Heir || p.acquainted() })
	for i, p := range l.People {
		if p.child() && p.Is != isFarAway {
			l.People[i].Is = isFollower
		}
		// The late player's people are not the heir's own, except for a partner's children.
		if keepsRelation := l.Heir == dayone.Partner && p.Life.Relation == "child"; p.Life.Relation != "" && !keepsRelation {
			l.People[i].Life.Relation = "friend"
		}
	}
	l.People = append(l.People, Person{ID: Late, Is: isDead})
	l.Leads, l.Left = nil, Belongings{}
	l.Origin.Trade = "none"
	l.Origin.Rep = 3
	l.Origin.MetZombie = false
	l.Origin.Suggested = []Archetype{hero, scavenger, scout}
}

// inherit takes what both rule sets do. The campaign begins on the second day.
func (c *Camp) inherit(l *Legacy) {
	c.Origin = l.Origin
	c.Haven = l.Haven
	c.Stock = l.Stock
	c.Day = 1
}

// suggest finds three archetypes, by deeds, then trade, then reaction type, then Rep.
func suggest(day *dayone.Day) []Archetype {
	did := func(deed string) bool { return slices.Contains(day.Deeds, deed) }
	byTrade := map[dayone.Trade]Archetype{
		"medic":    lifeSaver,
		"builder":  fixer,
		"mechanic": fixer,
		"teacher":  hero,
		"cook":     scavenger,
		"clerk":    scavenger,
		"student":  runner,
	}
	byReaction := map[dayone.Reaction]Archetype{"army": shooter, "police": hero, "survivor": hunter}
	var three []Archetype
	for _, archetype := range []Archetype{
		rules.When(did("saved-stranger"), hero),
		rules.When(did("fought-police") || did("shot-someone"), looseCannon),
		byTrade[day.Answers.Trade],
		byReaction[day.Reaction],
		rules.When(did("fired"), shooter),
		rules.When(did("killed-one"), scrapper),
		rules.When(day.Rep > 3, runner),
		rules.When(did("left-stranger"), scout),
		scavenger,
		scout,
		fixer,
	} {
		if archetype != "" && len(three) < 3 && !slices.Contains(three, archetype) {
			three = append(three, archetype)
		}
	}
	return three
}
