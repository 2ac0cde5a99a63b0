package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// OneOf is for Check: it names a value that is not allowed, with those that are.
func OneOf[T ~string](field string, allowed []T, given ...T) error {
	for _, value := range given {
		if !slices.Contains(allowed, value) {
			names := make([]string, len(allowed))
			for i, name := range allowed {
				names[i] = fmt.Sprintf("%q", name)
			}
			return fmt.Errorf("%s: %q is not one of %s", field, value, strings.Join(names, ", "))
		}
	}
	return nil
}

// OrNone is for OneOf: it adds the empty word to those that are allowed.
func OrNone[T ~string](values ...T) []T { return append(slices.Clip(values), "") }

// UpTo is for Check: it names a number that is negative or too large.
func UpTo(field string, n, most int) error {
	if n < 0 || n > most {
		return fmt.Errorf("%s: %d is not between 0 and %d", field, n, most)
	}
	return nil
}

// Unless is for Check: it gives the problem unless all is fine.
func Unless(fine bool, problem string) error {
	if fine {
		return nil
	}
	return errors.New(problem)
}
