// Package vague states names that the generator must refuse to guess.
package vague

//vocabulary:never gone

func emit(kind, detail string) {}

func Play(row string) {
	emit("row", row)
	long := "a"
	for range 3 {
		long = long + "a"
	}
	emit("long", long)
	passed := func(name string) { emit("passed", name) }
	passed("here")
	elsewhere(passed)
}

func elsewhere(func(string)) {}
