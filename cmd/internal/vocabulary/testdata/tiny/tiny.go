// Package tiny states a name in each of the ways that the generator can follow.
package tiny

import "dayone/rules"

//vocabulary:table loot
//vocabulary:never weather/fog

// The generated file is missing.
var topics = statedTopics

func emit(kind, detail string, facts ...rules.Fact) {}
func settle(kind, detail, outcome string)           { emit(kind, detail+"/"+outcome) }
func note(deed string)                              {}

type sky string

const (
	rain sky = "rain"
	fog  sky = "fog"
)

type fork struct{ good, bad string }

func (f fork) outcome(good bool) string {
	if good {
		return f.good
	}
	return f.bad
}

var (
	climb = fork{"up", "fell"}
	swim  = fork{"across", "swept"}
	doors = []struct{ name string }{{"front"}, {name: "back"}}
)

func pair(kind, detail string) { emit(kind, detail) }

func try(name string) { emit("try", name) }

func Play(weather sky, lucky bool, row string) {
	emit("dawn", "", rules.Num("day", 1), rules.Fact{Name: "dice"})
	emit("weather", string(weather))
	settle("cross", "wall", climb.outcome(lucky))
	for _, door := range doors {
		note("opened/" + door.name)
	}
	meal := "cold"
	if lucky {
		meal = "hot"
	}
	eat := func(name string) { emit("eat", name) }
	eat(meal)
	pair("a", "1")
	pair("b", "2")
	emit("loot", row)
	try("luck")
	//vocabulary:data
	try(row)
	//vocabulary:data
	emit(row, "", rules.If("lucky", lucky))
}
