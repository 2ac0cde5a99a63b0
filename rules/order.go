package rules

// TrueFirst is a comparison for sorting. It puts whatever something is true of ahead of the rest.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
