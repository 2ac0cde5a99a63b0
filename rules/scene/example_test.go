package scene_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"dayone/rules/scene"
)

const lift = `storyline lift
mode day
begins at road
cast walker = anyone if age=adult

=== roadside
It is {walker}, a long way from home.
* stop: "Get in."
  ~ costs coins 2
  You go the long way round.
* pass: Keep driving
  You do not look in the mirror.
  -> later knock

=== knock
~ comes at night
Three knocks. It is {walker}, who saw you.
`

// A mode implements Host, and tells the engine whenever play comes to a moment.
// The game here is the small one of host_test.go, which lists the topics that it is given to tell.
func Example() {
	shelf, err := scene.Read(fstest.MapFS{"lift.txt": {Data: []byte(lift)}})
	if err != nil {
		log.Fatal(err)
	}
	g := newGame(shelf)

	fmt.Println(g.run(scene.Reach(g, scene.Occasion{Moment: "road"})...))
	for _, offer := range g.offers() {
		fmt.Printf("%s %v %q\n", offer.ID, offer.Effects, offer.Locked)
	}
	fmt.Println(g.choose("pass"))
	fmt.Println(g.run(scene.Reach(g, scene.Occasion{Moment: "night"})...))
	fmt.Println(g.cast("walker"), "remembers", g.State().Memory.Of(g.cast("walker")))
	// Output:
	// [lift/roadside]
	// lift:stop [{coins -2}] "no-coins"
	// lift:pass [] ""
	// [lift/roadside/pass]
	// [lift/knock]
	// ann remembers [lift/pass]
}

func ExampleShelf_Check() {
	shelf, err := scene.Read(fstest.MapFS{"lift.txt": {Data: []byte(lift + "~ remember walker turned-away\n-> porch\n")}})
	if err != nil {
		log.Fatal(err)
	}
	for _, mistake := range shelf.Check("day") {
		fmt.Println(mistake)
	}
	// Output:
	// lift.txt:19: there is no scene called "porch"
	// lift.txt:18: "turned-away" is remembered, and no condition ever reads it
}
