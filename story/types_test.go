package story

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// aliased lists the released types that now live under internal.
var aliased = []reflect.Type{
	reflect.TypeFor[Actor](), reflect.TypeFor[Chance](), reflect.TypeFor[Change](), reflect.TypeFor[Chapter](),
	reflect.TypeFor[Comparison](), reflect.TypeFor[Fate](), reflect.TypeFor[Fork](), reflect.TypeFor[Hour](),
	reflect.TypeFor[LedgerLine](), reflect.TypeFor[LookBack](), reflect.TypeFor[Menu](), reflect.TypeFor[Option](),
	reflect.TypeFor[Page](), reflect.TypeFor[Panel](), reflect.TypeFor[Paragraph](), reflect.TypeFor[Person](),
	reflect.TypeFor[Piece](), reflect.TypeFor[Place](), reflect.TypeFor[Point](), reflect.TypeFor[Poll](),
	reflect.TypeFor[Pronouns](), reflect.TypeFor[Report](), reflect.TypeFor[Returns](), reflect.TypeFor[Roll](),
	reflect.TypeFor[Row](), reflect.TypeFor[Scene](), reflect.TypeFor[Sheet](), reflect.TypeFor[Sign](),
	reflect.TypeFor[Span](), reflect.TypeFor[Square](), reflect.TypeFor[Stop](), reflect.TypeFor[Summary](),
	reflect.TypeFor[Table](), reflect.TypeFor[Text](), reflect.TypeFor[Town](), reflect.TypeFor[Trip](),
	reflect.TypeFor[Votes](),
}

var ownPackage = regexp.MustCompile(`\b(story|pages|proof|tabletop)\.`)

// shapeOf has a line for a type's kind, and one for each of its exported fields and methods.
func shapeOf(t reflect.Type) []string {
	lines := []string{fmt.Sprintf("%s is a %s, comparable: %t", t.Name(), t.Kind(), t.Comparable())}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", t.Name(), field.Name, field.Type, field.Tag)))
			}
		}
	case reflect.Map:
		lines = append(lines, fmt.Sprintf("%s maps %s to %s", t.Name(), t.Key(), t.Elem()))
	case reflect.Slice:
		lines = append(lines, fmt.Sprintf("%s holds %s", t.Name(), t.Elem()))
	default:
	}
	for _, receiver := range []reflect.Type{t, reflect.PointerTo(t)} {
		for method := range receiver.Methods() {
			lines = append(lines, fmt.Sprintf("%s.%s %s", t.Name(), method.Name, method.Type))
		}
	}
	for i, line := range lines {
		lines[i] = ownPackage.ReplaceAllString(line, "")
	}
	return lines
}

// apidiff does not look inside a type that has moved to another package, so this does.
func TestAliasedTypesKeepTheirReleasedFieldsAndMethods(t *testing.T) {
	released, err := os.ReadFile("testdata/released_types.txt")
	if err != nil {
		t.Fatal(err)
	}
	var now []string
	for _, typ := range aliased {
		now = append(now, shapeOf(typ)...)
	}
	for line := range strings.Lines(string(released)) {
		if want := strings.TrimSpace(line); !slices.Contains(now, want) {
			t.Errorf("the release had this, and it is gone: %s", want)
		}
	}
}
