package proof

import (
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/narrator"
)

func TestAShortFormIsReachableOnlyIfItsTopicIs(t *testing.T) {
	const text = "== walk: You walk.\n== brief/walk: + {@limp}\n== limp: You limp.\n== hasty/walk: On.\n== brief/fly: + You fly."
	passages, err := script.Parse("a.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	book := &narrator.Book{Script: passages, Style: narrator.Style{Abridgments: []string{"hasty"}}}
	got := NewReader("a", book).Finish(rules.Vocabulary{Events: []string{"walk"}}).Problems
	want := []string{`a.txt:5: can never be chosen: nothing has the topic "brief/fly"`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
