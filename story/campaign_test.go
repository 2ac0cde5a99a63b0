package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/rules/script"
	"dayone/rules/sim"
)

func TestTheCampaignsProseHasNoHoles(t *testing.T) {
	t.Parallel()
	checkProse(t, Story, 4)
}

// toldByAnArc lists what a companion's storyline says in its own scenes.
var toldByAnArc = []string{"person/asks", "person/thanks", "person/regard/joins", "person/confides", "epilogue/ally"}

func TestEveryPlaceAndEveryPersonHasTheirOwnWords(t *testing.T) {
	book, words := scriptOf(t, Story), campaign.Speak().Words
	for fact, topics := range map[string][]string{
		"place": {"find/resources", "find/supplies", "dead", "living"},
		"role":  {"person/first", "person/again", "person/asks", "person/thanks", "person/regard/joins", "person/confides", "person/night", "epilogue/ally"},
	} {
		// Kin and those met on Day One have no role to speak in, since they have a past already.
		// Nothing is scavenged across town.
		for _, value := range slices.DeleteFunc(slices.Clone(words[fact]), func(v string) bool { return v == "kin" || v == "familiar" || v == "across-town" }) {
			for _, topic := range topics {
				if arc := builtin(t).shelf.Storyline(scene.ID(value)); fact == "role" && arc != nil && slices.Contains(toldByAnArc, topic) {
					continue
				}
				if !slices.ContainsFunc(book[topic], func(p *script.Passage) bool {
					return slices.ContainsFunc(p.When, func(c rules.Condition) bool { return c.Fact == fact && c.Met(rules.Word(value)) })
				}) {
					t.Errorf("%s has no %s", value, topic)
				}
			}
		}
	}
}

// rehearse hands over each page of a wandering bot's campaign, with the state before it.
func rehearse(t testing.TB, set campaign.RuleSet, number int, read func(run *Run, entry Entry, before *campaign.Camp) (more bool)) {
	t.Helper()
	answers := parentAtWork()
	answers.Partner, answers.Pet, answers.KeepAlive, answers.Children = "work", "cat", false, []dayone.Whereabouts{"home", "school-1"}[:1+number%2]
	trial := sim.Trial{Policy: sim.Careful, Seed: "rehearsal", Campaign: set, Answers: &answers, FirstDay: []sim.Policy{sim.Careful, sim.Random}[number/2%2], Afresh: number%5 == 0}
	setup, err := trial.Setup(number)
	must(t, err)
	bot := sim.Wanderer(setup.Bot, setup.Seed)
	cast := Cast{dayone.Partner: {Name: "Pat", Pronouns: They}, dayone.Child(1): {Name: "Kid1", Pronouns: They}, dayone.Child(2): {Name: "Kid2", Pronouns: She}}
	run, page, err := builtin(t).Rehearse(trial, setup, cast)
	must(t, err)
	before, _ := run.view().(*campaign.Camp)
	for entry := (Entry{Page: page}); read(run, entry, before) && !run.Game.Over(); {
		before, _ = run.view().(*campaign.Camp)
		choice, err := sim.Decide(run.Game, bot)
		must(t, err)
		entry.Choice = choice.ID
		entry.Page, err = run.Choose(choice.ID)
		must(t, err)
	}
}

func TestACampaignsPagesHaveGoodGrammarAndNobodyMissingOrDeadSpeaks(t *testing.T) {
	readCampaigns(t, 6)
}

func readCampaigns(t *testing.T, runs int) {
	t.Parallel()
	for number := 1; number <= runs; number++ {
		rehearse(t, []campaign.RuleSet{campaign.Story, campaign.Story, campaign.Classic}[number%3], number, func(run *Run, entry Entry, before *campaign.Camp) bool {
			after, _ := run.view().(*campaign.Camp)
			for _, plain := range wordsOnScreen(run, entry.Page) {
				if fault := badGrammar.FindString(plain); fault != "" {
					t.Errorf("%q in: %s", fault, plain)
				}
				m := speaks.FindStringSubmatch(plain)
				// An epilogue tells of years to come, in which the missing can be found.
				if m != nil && !run.Game.Over() && !slices.ContainsFunc(slices.Concat(before.People, after.People), func(p campaign.Person) bool {
					return (p.Is == "ally" || p.Is == "follower") && run.Cast[p.ID].Name == m[1]+m[2]
				}) {
					t.Errorf("someone absent speaks in: %s", plain)
				}
			}
			return true
		})
	}
}

func exportedCampaign(t testing.TB, set campaign.RuleSet, number, turns int) (file []byte) {
	t.Helper()
	var journal []Entry
	rehearse(t, set, number, func(run *Run, entry Entry, _ *campaign.Camp) bool {
		if journal = append(journal, entry); len(journal) <= turns && !run.Game.Over() {
			return true
		}
		snapshot, err := run.Snapshot()
		must(t, err)
		file, err = builtin(t).Export(snapshot, run.Cast, journal, true)
		must(t, err)
		return false
	})
	return file
}

func TestACampaignImportsUnchanged(t *testing.T) { importCampaigns(t, 6) }

func importCampaigns(t *testing.T, runs int) {
	t.Parallel()
	for number := 1; number <= runs; number++ {
		file := exportedCampaign(t, []campaign.RuleSet{campaign.Story, campaign.Classic}[number%2], number, 2*number)
		if again, err := reexported(t, file); err != nil || string(again) != string(file) {
			t.Errorf("campaign %d: %v", number, err)
		}
	}
}

func TestACampaignEditedIntoTheImpossibleIsRefusedByName(t *testing.T) {
	file := string(exportedCampaign(t, campaign.Story, 1, 8))
	for edit, says := range map[string]string{
		`"stock":{"resources":-1}`: "resources: -1", `"haven":{"hits":5}`: "hits: 5", `"pack":[{"id":"tank"}]`: `"tank" is not one of`,
		`"moves":["fly"]`: `"fly" is not one of`, `"rules":"classic"`: `it says "story"`, `"area":{"kind":"village"}`: "its places are not",
		`"errands":[{"kind":"favor","at":"mall","who":"ghost"}]`: "there is no favor", `"people":[]`: "no survivor",
	} {
		edited := strings.Replace(file, `"decisions":8`, fmt.Sprint(`"decisions":8,`, edit), 1)
		if _, err := reexported(t, []byte(edited)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", edit, err, says)
		}
	}
}

func TestACampaignsLastPageListsNoGainsOrLosses(t *testing.T) {
	t.Parallel()
	listed := 0
	for number := range 4 {
		rehearse(t, campaign.Story, number, func(run *Run, entry Entry, _ *campaign.Camp) bool {
			listed += len(entry.Page.Changes)
			if run.Game.Over() && len(entry.Page.Changes) > 0 {
				t.Errorf("campaign %d ends with %v", number, entry.Page.Changes)
			}
			return true
		})
	}
	if listed == 0 {
		t.Error("no page listed any")
	}
}
