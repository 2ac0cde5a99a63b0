package board_test

import (
	"fmt"
	"log"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
)

// A set piece is played from its lobby to its end, here by taking the bots' advice.
func Example() {
	mall, err := board.Builtin("mall")
	if err != nil {
		log.Fatal(err)
	}
	game, events := board.New(mall, dice.NewSeed("example"))
	fmt.Println("first event:", events[0].Kind)

	for !game.Over() {
		events, err = game.Choose(game.Acting(), game.Advise())
		if err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("last event:", events[len(events)-1].Kind)
	// Output:
	// first event: briefing
	// last event: end
}

// A friend can take a vacant seat, but only the owner can begin the game.
func ExampleGame_Choose() {
	race, err := board.Builtin(board.RaceID)
	if err != nil {
		log.Fatal(err)
	}
	game, _ := board.New(race, dice.NewSeed("example"))

	const friend rules.Seat = 1
	if _, err := game.Choose(friend, board.SitDown); err != nil {
		log.Fatal(err)
	}
	fmt.Println("seated:", game.Teams[friend].Player)

	_, err = game.Choose(friend, "game:begin")
	fmt.Println(err)
	// Output:
	// seated: true
	// that choice is not on offer
}
