package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// CheckStorylines lists the mistakes in the scenes that Day One plays, each with its file and line.
func CheckStorylines(shelf *scene.Shelf) []error {
	return scene.CheckMode(&storyMode, shelf, scene.Terms{
		Facts:        slices.Collect(blankDay().Facts().Names),
		AboutPeople:  personFactNames(),
		Words:        SpeakWith(shelf).Words,
		People:       Regulars(),
		NeverAwaited: []scene.Moment{beforeItAll},
	})
}

// blankDay returns a day whose facts have all their names, and no values that matter.
func blankDay() *Day { return &Day{Answers: new(DefaultAnswers())} }

func personFactNames() []string { return slices.Collect(blankDay().personFacts("").Names) }

// Regulars lists the people whom every run has, and whom a storyline can cast by name.
func Regulars() []rules.PersonID {
	return []rules.PersonID{neighbor, coworker, helper, cellmate, comrade, rookie}
}
