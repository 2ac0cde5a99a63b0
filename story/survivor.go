package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dayone/rules/campaign"
	"dayone/rules/dayone"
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
		err = decode(file, &s, strictly)
	}
	if err != nil {
		return s, err
	}
	for _, id := range slices.Sorted(maps.Keys(s.Cast)) {
		if isInvented(id) || id == campaign.Late {
			return s, fmt.Errorf("cast.%s: the cast is you, partner, other, pet, and child-1 to child-8", id)
		}
	}
	return s, cmp.Or(s.Cast.tidy(), s.Check())
}
