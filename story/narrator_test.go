package story

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/dayone"
)

func narratorOf(t *testing.T, text string, cast Cast) *narrator {
	t.Helper()
	library, err := Read(fstest.MapFS{"a.txt": {Data: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return &narrator{script: library.books[firstDayBook], cast: cast}
}

func (n *narrator) say(facts ...rules.Fact) string {
	var page Page
	n.tell(&page, "a", facts)
	if len(page.Paragraphs) == 0 {
		return ""
	}
	return n.cast.Plain(page.Paragraphs[0].Text)
}

func TestTheMostSpecificPassageWinsAndNoneRepeatsUntilAllAreTold(t *testing.T) {
	n := narratorOf(t, "== a: Plain.\n== a if wet: Wet.\n== a if wet dark: Both.\n== a if dry: Dry.", nil)
	var told []string
	for range 5 {
		told = append(told, n.say(rules.If("wet", true), rules.If("dark", true)))
	}
	if want := []string{"Both.", "Wet.", "Plain.", "Both.", "Wet."}; !slices.Equal(told, want) {
		t.Errorf("got %v, want %v", told, want)
	}
}

func TestSilenceIsPreferredToRepeating(t *testing.T) {
	n := narratorOf(t, "== a\n== a if wet: Wet.", nil)
	wet := rules.If("wet", true)
	if got := n.say(wet) + n.say(wet) + n.say(wet); got != "Wet." {
		t.Errorf("got %q", got)
	}
}

func TestTheNarratorsMemoryIsBounded(t *testing.T) {
	text := ""
	for i := range 2 * mostRemembered {
		text += fmt.Sprintf("== a #n%d: Text.\n", i)
	}
	n := narratorOf(t, text, nil)
	for range 2 * mostRemembered {
		n.say()
	}
	if len(n.Told) != mostRemembered {
		t.Errorf("remembers %d", len(n.Told))
	}
}

func TestGrammarFollowsWhoIsSpokenOf(t *testing.T) {
	cast := Cast{dayone.Partner: {Name: "sam", Pronouns: They}}
	var eight []rules.PersonID
	for i, name := range []string{"Maya", "Theo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"} {
		eight = append(eight, dayone.Child(i+1))
		cast[eight[i]] = Person{Name: name, Pronouns: []Pronouns{She, He}[i%2]}
	}
	const text = "== word/children: the children\n== a: {who/is/are} here. {who.they/has/have} {who.their} coat, and {who.they~waves/wave}."
	for want, who := range map[string][]rules.PersonID{
		"Maya is here. She has her coat, and waves.":                     eight[:1],
		"sam is here. They have their coat, and wave.":                   {dayone.Partner},
		"Maya and Theo are here. They have their coat, and wave.":        eight[:2],
		"Maya, Theo and Cy are here. They have their coat, and wave.":    eight[:3],
		"The children are here. They have their coat, and wave.":         eight,
		"sam and the children are here. They have their coat, and wave.": append([]rules.PersonID{dayone.Partner}, eight...),
		"": nil,
	} {
		if got := narratorOf(t, text, cast).say(rules.Who("who", who...)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChancesAreNeverRoundedToCertainty(t *testing.T) {
	for p, want := range map[float64]string{0.001: "<1%", 0.25: "25%", 2.0 / 3: "67%", 0.999: ">99%", 1: "100%"} {
		if got := (Chance{P: p}).Percent(); got != want {
			t.Errorf("%v: got %s, want %s", p, got, want)
		}
	}
}
