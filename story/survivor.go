package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/story/internal/household"
	"dayone/story/internal/presenter"
)

// A Survivor is a whole questionnaire: the answers, and whatever names were given.
type Survivor struct {
	dayone.Answers
	Cast Cast `json:"cast"`
}

// ReadSurvivor reads a questionnaire from JSON. Whatever it leaves out takes its default.
func ReadSurvivor(raw []byte) (Survivor, error) {
	s := Survivor{Answers: dayone.DefaultAnswers()}
	file, err := openJSON(raw)
	if err == nil {
		err = decode(file, &s)
	}
	if err != nil {
		return s, err
	}
	for _, id := range slices.Sorted(maps.Keys(s.Cast)) {
		if household.IsInvented(id) || id == campaign.Late {
			return s, fmt.Errorf("cast.%s: the cast is you, partner, other, pet, and child-1 to child-8", id)
		}
	}
	return s, cmp.Or(s.Cast.tidy(), s.Check())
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
