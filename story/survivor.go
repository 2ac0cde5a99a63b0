package story

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/story/internal/household"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// A Survivor is a whole questionnaire: the answers, and whatever names were given.
type Survivor struct {
	dayone.Answers
	Cast Cast `json:"cast"`
}

// An answersFile has each name beside its person, where a Survivor has them all in its cast.
type answersFile struct {
	Survivor
	People []struct {
		dayone.Member
		naming
	} `json:"people"`
	Pets []struct {
		dayone.Animal
		naming
	} `json:"pets"`
}

type naming struct {
	Name     string   `json:"name"`
	Pronouns Pronouns `json:"pronouns"`
}

// ReadSurvivor reads a questionnaire from JSON. Whatever it leaves out takes its default.
func ReadSurvivor(raw []byte) (Survivor, error) {
	answers := answersFile{Survivor: Survivor{Answers: dayone.DefaultAnswers()}}
	file, err := openJSON(raw)
	if err == nil {
		err = decode(file, &answers)
	}
	if err != nil {
		return answers.Survivor, err
	}
	for _, id := range slices.Sorted(maps.Keys(answers.Cast)) {
		if household.IsInvented(id) || id == campaign.Late {
			return answers.Survivor, fmt.Errorf("cast.%s: the cast is you, partner, other, pet, and child-1 to child-8", id)
		}
	}
	return answers.survivor()
}

func (f answersFile) survivor() (Survivor, error) {
	s := f.Survivor
	switch {
	case len(f.People) > 0 && s.HasShortList():
		return s, errors.New("people: give either this list, or partner, children and other, but not both")
	case len(f.Pets) > 0 && s.Pet != "":
		return s, errors.New("pets: give either this list or pet, but not both")
	}
	var people, pets []naming
	for _, person := range f.People {
		s.People = append(s.People, person.Member)
		people = append(people, person.naming)
	}
	for _, pet := range f.Pets {
		s.Pets = append(s.Pets, pet.Animal)
		pets = append(pets, pet.naming)
	}
	if err := s.Check(); err != nil {
		return s, err
	}
	// The people begin the household, and the pets end it.
	everyone := s.Household()
	s.name(everyone[:len(people)], people)
	s.name(everyone[len(everyone)-len(pets):], pets)
	return s, s.Cast.tidy()
}

func (s *Survivor) name(kin []dayone.Kin, names []naming) {
	for i, given := range names {
		if given == (naming{}) {
			continue
		}
		if s.Cast == nil {
			s.Cast = Cast{}
		}
		s.Cast[kin[i].ID] = Person{Name: given.Name, Pronouns: given.Pronouns}
	}
}

// Names returns the cast as the story will speak of it, with any two of one name told apart.
func (s Survivor) Names() Cast {
	cast := Cast{}
	maps.Copy(cast, s.Cast)
	household.TellApart(pages.Cast(cast), s.Answers)
	return cast
}

// Appraise gives the Rep and the reaction type that some answers lead to, with their reasons. It is empty if the answers are not allowed.
func (l *Library) Appraise(answers dayone.Answers) string {
	firstDay := l.presenterOf(DayOne)
	interviewer, ok := firstDay.(presenter.Interviewer)
	if !ok {
		return ""
	}
	return interviewer.Appraise(narrator.New(firstDay.Book()), answers)
}

// Survivor is who began this run, for beginning another.
func (r *Run) Survivor() Survivor {
	survivor := Survivor{Answers: dayone.DefaultAnswers(), Cast: Cast{household.You: r.Cast[household.You]}}
	interviewer, ok := r.presenter.(presenter.Interviewer)
	if !ok {
		return survivor
	}
	answers, people := interviewer.Interviewed(r.view())
	survivor.Answers = answers
	for _, id := range people {
		survivor.Cast[id] = r.Cast[id]
	}
	return survivor
}
