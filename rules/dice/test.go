package dice

// A Test is dice against Rep. Each die at or under Rep passes, and at most two count.
type Test struct {
	Rep    int
	Faces  []int
	Passes int
}

// NewTest reads faces against rep. Given three, it keeps the best two.
func NewTest(rep int, faces []int) Test {
	return Test{Rep: rep, Faces: faces, Passes: min(2, Count(faces, rep))}
}

// Doubles reports whether the first two dice match.
func (t Test) Doubles() bool { return t.Faces[0] == t.Faces[1] }

// Count is how many faces are at or under limit.
func Count(faces []int, limit int) int {
	n := 0
	for _, face := range faces {
		if face <= limit {
			n++
		}
	}
	return n
}
