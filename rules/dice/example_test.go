package dice_test

import (
	"fmt"
	"slices"

	"dayone/rules/dice"
)

// Two cups with one seed give the same faces for the same key, whatever else either has rolled.
func ExampleCup_Roll() {
	seed := dice.NewSeed("one outbreak")
	mine, yours := dice.Cup{Seed: seed}, dice.Cup{Seed: seed}
	yours.Roll(dice.Key{Site: "pharmacy", Clock: 1, For: "crowd"}, 3)

	atTheSchool := dice.Key{Site: "school", Clock: 2, For: "crowd"}
	fmt.Println(slices.Equal(mine.Roll(atTheSchool, 3), yours.Roll(atTheSchool, 3)))
	// Output: true
}

// A test can decide what the dice will show.
func ExampleCup_Script() {
	var cup dice.Cup
	cup.Script("nerve", 2, 5)

	test := dice.NewTest(3, cup.Roll(dice.Key{For: "nerve"}, 2))
	fmt.Println(test.Faces, "against Rep 3 passes", test.Passes)
	// Output: [2 5] against Rep 3 passes 1
}

func ExamplePasses() {
	for passes, chance := range dice.Passes(2, 4) {
		fmt.Printf("%d of two dice pass Rep 4: %.0f%%\n", passes, 100*chance)
	}
	// Output:
	// 0 of two dice pass Rep 4: 11%
	// 1 of two dice pass Rep 4: 44%
	// 2 of two dice pass Rep 4: 44%
}
