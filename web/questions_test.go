package web_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/google/go-cmp/cmp"

	"dayone/rules/dayone"
	"dayone/web/internal/questionnaire"
)

// answer goes through the questionnaire, giving whichever of these answers each screen asks for.
func (p *player) answer(pairs ...string) page {
	p.t.Helper()
	return p.answerFrom(p.get("/new"), pairs...)
}

func (p *player) answerFrom(at page, pairs ...string) page {
	p.t.Helper()
	for range questionnaire.Screens {
		at = p.submit(at, pairs...).is(p.t, http.StatusOK)
	}
	return at
}

func (s *site) answers() (answers dayone.Answers) {
	s.t.Helper()
	must(s.t, json.Unmarshal([]byte(s.sql(`SELECT snapshot -> '$.rules.day.answers' FROM runs`)), &answers))
	return answers
}

func TestTheFormsDefaultsAreTheRulesDefaults(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	p.answer().is(t, http.StatusOK, "You are Rep 3", "Citizen")
	if diff := cmp.Diff(dayone.DefaultAnswers(), p.answers()); diff != "" {
		t.Error(diff)
	}
}

func TestEveryAnswerReachesTheRulesWithTheHouseholdAsAShortList(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	p.answer("name", "Ana", "age", "middle", "fitness", "peak", "trade", "medic", "job", "manager", "start", "work", "daypart", "evening",
		"partner", "yes", "partner-name", "Sam", "partner-where", "school-2", "children", "2", "child-1-where", "work", "other", "parent",
		"pet", "cat", "pet-name", "Gravy", "keep-alive", "",
		"experience", "police-elite", "has-fired", "yes", "knows", "blades|handguns", "handgun", "carried", "ax", "stored", "rounds", "6",
		"area", "rural", "dwelling", "apartment", "food", "yes", "stores", "medicine|barricade|generator", "luxuries", "jewelry",
		"transport", "rv", "parked", "away", "tank", "3", "tows", "trailer|boat", "cash", "3",
	).is(t, http.StatusOK, "You are Rep 5", "Police", "Ana", "Sam", "Gravy")
	want := dayone.Answers{
		Age: "middle", Fitness: "peak", Trade: "medic", Job: "manager", Start: "work", DayPart: "evening",
		People: []dayone.Member{
			{Relation: "partner", Age: "adult", Where: "school-2"}, {Relation: "child", Age: "teen", Where: "work"}, {Relation: "child", Age: "child"},
			{Relation: "parent", Age: "adult", Where: "their-home", LivesWithYou: new(false)},
		},
		Pets:       []dayone.Animal{{Kind: "cat"}},
		Experience: "police", Elite: true, HasFired: true, Knows: []dayone.Skill{"handguns", "blades"},
		Carried: []dayone.Weapon{"handgun"}, Stored: []dayone.Weapon{"ax"}, Rounds: 6,
		Area: "rural", Dwelling: "apartment", Food: true, Medicine: true, Barricade: true, Generator: true, Luxuries: []dayone.Luxury{"jewelry"},
		Transport: "rv", ParkedAway: true, Tank: 3, Trailer: true, Boat: true, Cash: 3,
	}
	if diff := cmp.Diff(want, p.answers()); diff != "" {
		t.Error(diff)
	}
}

func TestEveryListedAnswerIsOneThatTheRulesAccept(t *testing.T) {
	for _, screen := range questionnaire.Screens {
		for _, group := range screen.Groups {
			for _, field := range group.Fields {
				for _, choice := range field.Choices {
					draft := questionnaire.Draft{"people": {"12"}, "pets": {"4"}, "rifle": {"stored"}}
					draft[field.Key] = []string{choice.Value}
					if err := draft.Survivor().Check(); err != nil || len(draft.Check(screen)) > 0 {
						t.Errorf("%s=%s: %v, %v", field.Key, choice.Value, err, draft.Check(screen))
					}
				}
			}
		}
	}
}

func TestAMistakeIsNamedBesideItsFieldAndEveryOtherAnswerKept(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	long := strings.Repeat("é", 41)
	for _, c := range []struct{ field, value, says string }{
		{"name", long, "41 characters"}, {"start", "work", "no workplace"}, {"fitness", "superb", "not one of the answers"},
	} {
		got := p.submit(p.get("/new"), "name", "Ana", "start", "out", "fitness", "peak", "age", "senior", "job", "none", c.field, c.value)
		question := got.is(t, http.StatusUnprocessableEntity).Find(".question:has([name=" + c.field + "])")
		if !strings.Contains(question.Find(".mistake").Text(), c.says) || got.Find(".mistake").Length() != 1 {
			t.Errorf("%s: beside it is %q", c.field, question.Text())
		}
		if form := got.form(); form.Get("age") != "senior" || form.Get("job") != "none" || c.field == "name" && form.Get("name") != long {
			t.Errorf("%s: kept %v", c.field, form)
		}
	}
	if runs := p.sql(`SELECT count(*) FROM runs`); runs != "0" {
		t.Errorf("%s runs", runs)
	}
}

func TestGoingBackKeepsBothScreensAnswers(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	people := p.submit(p.get("/new"), "name", "Ana")
	you := p.submit(people, "partner", "yes", "partner-name", strings.Repeat("x", 50), "keep-alive", "", "go", "back").is(t, http.StatusOK)
	if you.form().Get("name") != "Ana" {
		t.Errorf("going back lost the name: %v", you.form())
	}
	form := p.submit(you).is(t, http.StatusOK, "50 characters").form()
	if form.Get("person-1-relation") != "partner" || form.Has("keep-alive") {
		t.Errorf("coming forward again lost answers: %v", form)
	}
	p.post("/new", url.Values{"step": {"5"}}).is(t, http.StatusUnprocessableEntity, "Your people", "50 characters")
}

func TestBeginningTwiceMakesOneRun(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	first := p.answer()
	if again := p.post("/new", url.Values{"step": {"5"}}); again.path != first.path {
		t.Errorf("the second click led to %s", again.path)
	}
	if p.answer().path == first.path {
		t.Error("a fresh questionnaire led to the old run")
	}
}

var awkwardNames = []string{
	"O'Neil", "D’Arcy", "Mary-Jane", "José", "Zoë Ångström", "李明", "Наталья", "שרה", "محمد", "Sam 👨‍👩‍👧‍👦", "J",
	"Tom & Jerry", "<b>Al</b>", "{{.Name}}", "{partner}", "100%s", `"Red"`, "Null",
}

func TestAnyNameIsShownWholeAsTextAndKeepsItsDirectionToItself(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, name := range awkwardNames {
		p := s.player()
		shows := func(at page, within string) {
			t.Helper()
			isolated := at.Find(within + " bdi").FilterFunction(func(_ int, s *goquery.Selection) bool {
				return s.Text() == name && s.Children().Length() == 0
			})
			if isolated.Length() == 0 {
				t.Errorf("%q is not in %s of %s: %s", name, within, at.path, at.Find(within).Text())
			}
		}
		if got := p.submit(p.submit(p.get("/new"), "name", name), "go", "back").form().Get("name"); got != name {
			t.Errorf("%q came back to its field as %q", name, got)
		}
		at := p.answer("name", name, "partner", "yes", "partner-name", name)
		at = p.getGoing(at)
		shows(at, "article")
		shows(at, "button")
		shows(at, "aside h2")
		shows(p.get(at.path+"/journal"), "h1")
		shows(p.get("/"), ".shelf")
		shows(p.post("/runs", url.Values{"mode": {"dayone"}, "name": {name}}), "aside h2")
		if title := p.get(at.path + "/journal").Find("title").Text(); !strings.Contains(title, name) || name == "שרה" && !strings.Contains(title, "\u2068שרה\u2069") {
			t.Errorf("%q is titled %q", name, title)
		}
	}
}
