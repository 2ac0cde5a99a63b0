package rules_test

import (
	"fmt"

	"dayone/rules"
)

func ExampleOffer() {
	odds := rules.NewOdds(rules.Chance{Outcome: "hit", Tone: rules.Good, P: 1})
	shoot := rules.Offer[rules.Game]("approach", "shoot").WithOdds(odds)
	fmt.Println(shoot.ID, shoot.Topic, len(shoot.Odds))

	locked := shoot.LockedBy("").LockedBy("no-rounds").LockedBy("doubt")
	fmt.Println(locked.Locked, len(locked.Odds))
	// Output:
	// approach:shoot approach/shoot 1
	// no-rounds 0
}

func ExampleEventLog() {
	var log rules.EventLog
	log.AddRoll(rules.Roll{For: "shot", Faces: []int{5}})
	log.Add(rules.Event{Kind: "shoot"})
	log.Add(rules.Event{Kind: "drawn"})
	for _, event := range log.Take() {
		fmt.Println(event.Kind, len(event.Rolls))
	}
	// Output:
	// shoot 1
	// drawn 0
}
