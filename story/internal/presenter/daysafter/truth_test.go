package daysafter

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/storylines"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

var builtin = sync.OnceValues(func() (*Presenter, error) {
	shelf, err := storylines.Builtin()
	if err != nil {
		return nil, err
	}
	return Read(os.DirFS("../../../text"), shelf)
})

// A reading is a camp laid out by hand, and a narrator to speak of it.
type reading struct {
	campaign.Camp
	t         *testing.T
	presenter *Presenter
	narrator  *narrator.Narrator
}

// read lays out a morning of Story, with some Allies.
func read(t *testing.T, allies int) *reading {
	t.Helper()
	p, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	r := &reading{t: t, presenter: p, narrator: narrator.New(p.book), Camp: campaign.Camp{
		Rules: campaign.Story, Length: campaign.Apocalypse, Day: 4, Haven: campaign.Haven{Kind: "church"}, Area: campaign.Area{Kind: "town"},
		People: []campaign.Person{{ID: campaign.You, Is: "self"}}, Today: campaign.Today{Part: "morning"},
	}}
	for i := range allies {
		r.add(rules.PersonID(fmt.Sprint("woman-", i)), "ally", fmt.Sprint("Ann", i))
	}
	return r
}

func (r *reading) add(id rules.PersonID, is campaign.Standing, name string) {
	r.People = append(r.People, campaign.Person{ID: id, Is: is})
	r.narrator.Cast[id] = pages.Person{Name: name, Pronouns: pages.She}
}

// tellings returns the words of every passage of a topic that could be told now. There must be some.
func (r *reading) tellings(topic string, more ...rules.Fact) (all []string) {
	r.t.Helper()
	facts := rules.Facts(more).Over(r.Facts())
	for _, passage := range r.presenter.book.Script[topic] {
		if passage.Fit(facts.Get) < 0 {
			continue
		}
		var text pages.Text
		for _, paragraph := range passage.Paragraphs {
			text = pages.AppendSentence(text, r.narrator.Fill(paragraph.Line, facts))
		}
		all = append(all, strings.TrimSpace(r.narrator.Cast.Plain(text)))
	}
	if len(all) == 0 {
		r.t.Fatalf("nothing fits %s", topic)
	}
	return all
}

func (r *reading) stakes(topic string, more ...rules.Fact) string {
	return r.narrator.Cast.Plain(r.narrator.Option(rules.Choice{Topic: topic}, rules.Facts(more).Over(r.Facts())).Stakes)
}

func (r *reading) recap() string {
	camp := r.Camp
	return r.narrator.Cast.Plain(slices.Concat(r.presenter.Recap(r.narrator, &camp)...))
}

func (r *reading) always(words string, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(text, words) {
			r.t.Errorf("want %q in: %s", words, text)
		}
	}
}

func (r *reading) never(words string, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(text, words) {
			r.t.Errorf("want no %q in: %s", words, text)
		}
	}
}

func TestOnlyAnApocalypseIsRecalledAsNeedingSixAllies(t *testing.T) {
	for allies := range 3 {
		r := read(t, allies)
		r.add(dayone.Child(1), "follower", "Ida")
		r.always("six Allies", r.recap())
		r.Length = campaign.Outbreak
		r.never("six Allies", r.recap())
		r.always("You have Ida to think of.", r.recap())
		r.never("of 6", r.narrator.Word("panel/group", r.Facts()))
	}
}

func TestTheLastDayIsRecalledWithTheEvacuationAndOnlyErrandsThatCanBeDone(t *testing.T) {
	r := read(t, 1)
	r.Length, r.Day = campaign.Outbreak, 10
	r.Errands = []campaign.Errand{{Kind: "lead", At: "mall", Lead: "home"}}
	r.always("the last before the evacuation", r.recap())
	r.always("a tip", r.recap())
	r.Today.Part = "evening"
	r.always("the evacuation is next", r.recap())
	r.never("a tip", r.recap())
	r.Today = campaign.Today{Part: "afternoon", At: "base", Deeds: []campaign.Deed{"evacuating"}}
	r.always("making for the helicopter", r.recap())
	r.never("a tip", r.recap())
}

func TestNothingIsSaidOfWhatThePlayerLacks(t *testing.T) {
	r := read(t, 1)
	r.People[0].Hungry = 2
	r.never("breakfast", r.tellings("move/gut-check/partial", rules.Is("why", "gore"))...)
	for _, topic := range []string{"scene/horde/", "scene/quarrel/", "scene/hidden-bite/"} {
		r.never("breakfast", r.everyWord(topic))
	}
	r.never("barricade", r.everyWord("group/wardens"))
	r.never("plate", r.tellings("person/back", rules.Who("who", "woman-0"))...)
	r.never("Nobody will wear", r.everyWord("epilogue/dead"))
	r.Stock.Luxuries = 1
	r.never("no luxuries", r.tellings("locked/no-luxuries")...)
}

// everyWord returns the literal text of all the topics that begin in a certain way. There must be some.
func (r *reading) everyWord(prefix string) string {
	r.t.Helper()
	var text strings.Builder
	for topic, passages := range r.presenter.book.Script {
		if !strings.HasPrefix(topic, prefix) {
			continue
		}
		for _, passage := range passages {
			for token := range passage.Tokens {
				text.WriteString(token.Text)
			}
		}
	}
	if text.Len() == 0 {
		r.t.Fatalf("there is no text under %s", prefix)
	}
	return text.String()
}

func TestWhoeverKeepsTheChildrenSafeHasNotLeft(t *testing.T) {
	r := read(t, 0)
	r.add(dayone.Child(1), "follower", "Ida")
	r.add(dayone.Partner, "ally", "Pat")
	r.Ending = campaign.Dead
	r.never("north", r.tellings("epilogue/ally", rules.Who("who", dayone.Partner))...)
	r.People = r.People[:2]
	r.never("Pat", r.tellings("afterward/orphans")...)
}

func TestWhoeverAskedAFavorComesToThePlace(t *testing.T) {
	r := read(t, 1)
	r.always("followed you here", r.tellings("scene/favor/done", rules.Who("who", "woman-0"))...)
}

func TestTheLastDayOfHungerIsSaidBesideTheMorningsOptions(t *testing.T) {
	r := read(t, 1)
	morning := func() []string {
		return []string{r.stakes("go/scavenge", rules.Is("place", "mall"), rules.Num("left", 2)), r.stakes("day/stay-in"), r.stakes("day/move-on", rules.Num("count", 6))}
	}
	r.People[0].Hungry = 2
	r.never("die", morning()...)
	r.People[1].Hungry = 3
	r.always("Ann0 will die tonight", morning()...)
	r.People[0].Hungry, r.People[1].Hungry = 3, 0
	r.always("You will die tonight", morning()...)
}

func TestEveryWayOfGivingUpAtTheAirfieldSaysThatTheStoryEnds(t *testing.T) {
	for _, mobility := range []dayone.Mobility{"", dayone.Slow, dayone.Wheelchair} {
		r := read(t, 1)
		r.Origin.Mobility = mobility
		r.Today = campaign.Today{Part: "afternoon", At: "base", Deeds: []campaign.Deed{"evacuating"}}
		for _, topic := range []string{"foes/run", "foes/leave", "sunset/go-home", "panic/bolt", "panic/straight-home"} {
			r.always("the story ends", r.stakes(topic), r.stakes(topic, rules.Is("found", "gate")))
		}
	}
}

func TestSomeoneCarriedHomeDoesNotStartBackFromTheAirfield(t *testing.T) {
	r := read(t, 1)
	r.Today.Deeds = []campaign.Deed{"evacuating", "down"}
	r.never("back to the", r.tellings("finale/too-late")...)
	r.never("way back", r.tellings("finale/too-late")...)
}

func TestEveryAllyInClassicHasAnEpilogueOfTheirOwn(t *testing.T) {
	for ending, allies := range map[campaign.Ending]int{campaign.Won: 6, campaign.Dead: 5} {
		r := read(t, allies)
		r.Rules, r.Ending = campaign.Classic, ending
		told := r.tellings("epilogue/ally", rules.Who("who", "woman-0"))
		r.always("Ann0", told...)
		// One of them is the plain line for when the rest have been used.
		if len(told)-1 < allies {
			t.Errorf("%s: %d epilogues for %d Allies", ending, len(told)-1, allies)
		}
	}
}

func TestACompanionWithNoStorylineHasPlainPassages(t *testing.T) {
	r := read(t, 1)
	r.Ending = campaign.Won
	for _, role := range strings.Fields("nurse plumber judge parolee chaplain actuary beekeeper disc-jockey mail-carrier lifeguard cadet gamer") {
		for _, topic := range []string{"person/asks", "person/thanks", "person/regard/joins", "person/confides", "epilogue/ally"} {
			facts := []rules.Fact{rules.Who("who", "woman-0"), rules.Is("role", role), rules.Is("errand", "mall"), rules.Num("favors", 2)}
			r.always("Ann0", r.tellings(topic, facts...)...)
		}
	}
}

func TestAVehicleThatASceneHasStartedIsNotFoundAgain(t *testing.T) {
	r := read(t, 1)
	r.Vehicle.Kind = "sedan"
	r.always("is yours", r.tellings("loot/vehicle", rules.If("started", true))...)
	r.never("is yours", r.tellings("loot/vehicle", rules.If("started", false))...)
}

func TestNobodyIsGreetedAfreshOnADayWhenTheyHaveBeenSeen(t *testing.T) {
	r := read(t, 0)
	r.add("man-1", "friendly", "Russ")
	greetings := func(seenToday bool) []string {
		return r.tellings("person/again", rules.Who("who", "man-1"), rules.Is("role", "dentist"), rules.If("seen-today", seenToday))
	}
	fresh := greetings(false)
	for _, greeting := range greetings(true) {
		if slices.Contains(fresh, greeting) {
			t.Errorf("a second meeting is told as the day's first: %s", greeting)
		}
	}
}
