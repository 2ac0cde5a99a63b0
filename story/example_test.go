package story_test

import (
	"fmt"
	"log"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/story"
)

// This plays a whole Day One, always taking the first option that is open.
func Example() {
	library, err := story.Builtin()
	if err != nil {
		log.Fatal(err)
	}
	survivor := story.Survivor{Answers: dayone.DefaultAnswers()}
	run, page, err := library.Start(story.DayOne, survivor, story.NewOutbreak(dice.NewSeed("example")))
	if err != nil {
		log.Fatal(err)
	}
	transcript := run.Cast.Transcript(page)
	for !run.Game.Over() {
		page, err = run.Choose(run.Game.Prompt(rules.Owner).Open()[0].ID)
		if err != nil {
			log.Fatal(err)
		}
		transcript += run.Cast.Transcript(page)
	}
	fmt.Println("there is a story:", transcript != "")
	fmt.Println("it has an ending:", run.Summary().Ending != "")
	// Output:
	// there is a story: true
	// it has an ending: true
}

// A run is stored as its snapshot and its cast, and only the cast holds names.
func ExampleLibrary_Resume() {
	library, err := story.Builtin()
	if err != nil {
		log.Fatal(err)
	}
	survivor := story.Survivor{Answers: dayone.DefaultAnswers(), Cast: story.Cast{dayone.You: {Name: "Ida"}}}
	run, _, err := library.Start(story.DayOne, survivor, story.NewOutbreak(dice.NewSeed("example")))
	if err != nil {
		log.Fatal(err)
	}
	snapshot, err := run.Snapshot()
	if err != nil {
		log.Fatal(err)
	}
	resumed, err := library.Resume(snapshot, run.Cast)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(resumed.Mode, resumed.Cast[dayone.You].Name, resumed.Game.Over())
	// Output: dayone Ida false
}

// Stored text holds people by id, so that one page can be shown under different names.
func ExampleCast_Plain() {
	text := story.Text{{Person: dayone.Partner}, {Text: " has lost "}, {Person: dayone.Partner, Form: "their"}, {Text: " keys."}}
	fmt.Println(story.Cast{dayone.Partner: {Name: "Sam", Pronouns: story.He}}.Plain(text))
	fmt.Println(story.Cast{dayone.Partner: {Name: "Robin"}}.Plain(text))
	// Output:
	// Sam has lost his keys.
	// Robin has lost their keys.
}
