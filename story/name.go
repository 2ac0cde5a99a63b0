package story

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// maxName is in characters as a reader counts them.
	maxName = 40
	// maxNameBytes has room for forty of the longest emoji, and stops a pile of accents.
	maxNameBytes = 1500
)

// TidyName evens out the spacing and accents of a typed name, and drops control
// characters. It refuses one that is too long; a blank one stays blank.
func TidyName(typed string) (string, error) {
	name := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\u200b', r == '\ufeff':
			return -1
		}
		return r
	}, strings.ToValidUTF8(typed, "\ufffd"))
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	if length := uniseg.GraphemeClusterCount(name); length > maxName {
		return "", fmt.Errorf("that name has %d characters, and the most is %d", length, maxName)
	}
	if len(name) > maxNameBytes {
		return "", fmt.Errorf("that name has more accents than %d characters can hold", maxName)
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return r != ' ' && !unicode.Is(unicode.Cf, r) }) {
		return "", nil
	}
	return name, nil
}
