package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"dayone/rules/dayone"
	"dayone/story"
)

// enter goes through the questionnaire as someone with a life would, adding their people one at a time. It stops at the last screen.
func (p *player) enter(life story.Survivor) page {
	p.t.Helper()
	send := func(at page, pairs ...string) page { return p.submit(at, pairs...).is(p.t, http.StatusOK) }
	yes := map[bool]string{true: "yes"}
	at := send(p.get("/new"), "name", life.Cast[dayone.You].Name, "age", string(life.Age), "mobility", string(life.Mobility),
		"trade", string(life.Trade), "job", string(life.Job), "start", string(life.Start), "daypart", string(life.DayPart))
	household := life.Household()
	for i, person := range life.People {
		field, named := fmt.Sprintf("person-%d-", i+1), life.Cast[household[i].ID]
		at = send(at, "add", string(person.Relation))
		answers := []string{
			field + "name", named.Name, field + "pronouns", string(named.Pronouns), field + "where", string(person.Where),
			field + "temper", string(person.Temper), field + "mobility", string(person.Mobility), field + "armed", yes[person.Armed],
			field + "lives", yes[person.LivesWithYou != nil], "remove", "nobody",
		}
		if person.Age != "" {
			answers = append(answers, field+"age", string(person.Age))
		}
		at = send(at, answers...)
	}
	for i, pet := range life.Pets {
		at = send(send(at, "add", string(pet.Kind)), fmt.Sprintf("pet-%d-name", i+1), life.Cast[household[len(life.People)+i].ID].Name, "remove", "nobody")
	}
	training := []string{"experience", string(life.Experience)}
	for _, weapon := range life.Carried {
		training = append(training, string(weapon), "carried")
	}
	for _, weapon := range life.Stored {
		training = append(training, string(weapon), "stored")
	}
	return send(send(send(at), training...), "area", string(life.Area), "dwelling", string(life.Dwelling))
}

func TestPeopleAreAddedAndRemovedOneAtATimeAndASecondTapAddsNobody(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	one := p.submit(p.submit(p.get("/new"), "age", "senior"), "add", "partner")
	p.submit(one, "person-1-name", "Ana", "add", "child")
	two := p.submit(one, "person-1-name", "Ana", "add", "child")
	if form := two.form(); form.Get("people") != "2" || form.Get("person-1-age") != "elder" || form.Get("person-2-age") != "adult" {
		t.Errorf("a retiree's partner and child are %v", form)
	}
	left := p.submit(two, "person-2-name", "Ruth", "remove", "person-1").form()
	if left.Get("people") != "1" || left.Get("person-1-name") != "Ruth" || left.Get("person-1-relation") != "child" {
		t.Errorf("after the partner was removed there is %v", left)
	}
	got := p.submit(two, "person-1-age", "teen").is(t, http.StatusUnprocessableEntity)
	if beside := got.Find(".question:has([name=person-1-age])").Text(); !strings.Contains(beside, "a partner is an adult") {
		t.Errorf("beside the age is %q", beside)
	}
}

func TestTheLastScreenLeadsBackToAnyAnswerAndTellsNamesakesApart(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.submit(p.submit(p.get("/new"), "name", "Sam"), "add", "child")
	review := p.submit(p.submit(p.submit(at, "person-1-name", "Sam"))).is(t, http.StatusOK, "Little Sam")
	p.submit(review, "cash", "3", "go", "2").is(t, http.StatusOK, "Your people")
	if cash := p.get("/new?step=5").form().Get("cash"); cash != "3" {
		t.Errorf("the last screen's own answer is now %q", cash)
	}
}

func TestDistancesDefaultFromTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for language, units := range map[string]string{"": "", "en": "", "en-US,en;q=0.9": "", "en-GB": "", "en-CA,en-US;q=0.8": "metric", "de": "metric", "??": ""} {
		p := s.player()
		p.send(http.MethodPost, "/new", "step=1", "Accept-Language", language)
		if got := p.get("/new?step=5").form().Get("units"); got != units {
			t.Errorf("%q gives %q", language, got)
		}
	}
}
