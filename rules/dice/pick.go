package dice

// Pick draws from a list, by reading some faces as the digits of one number.
// The more dice there are, the fairer the draw is.
func Pick[T any](list []T, faces []int, sides int) T {
	n := 0
	for _, face := range faces {
		n = sides*n + face - 1
	}
	return list[n%len(list)]
}

// Sum adds faces together.
func Sum(faces []int) int {
	total := 0
	for _, face := range faces {
		total += face
	}
	return total
}
