package narrator

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/script"
	"dayone/story/internal/pages"
)

func narratorOf(t *testing.T, text string, cast pages.Cast) *Narrator {
	t.Helper()
	passages, err := script.Parse("a.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return &Narrator{Book: &Book{Script: passages}, Cast: cast}
}

func (n *Narrator) say(facts ...rules.Fact) string {
	var page pages.Page
	n.tell(&page, "a", facts)
	if len(page.Paragraphs) == 0 {
		return ""
	}
	return n.Cast.Plain(page.Paragraphs[0].Text)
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
	for i := range 2 * MostRemembered {
		text += fmt.Sprintf("== a #n%d: Text.\n", i)
	}
	n := narratorOf(t, text, nil)
	for range 2 * MostRemembered {
		n.say()
	}
	if len(n.Told) != MostRemembered {
		t.Errorf("remembers %d", len(n.Told))
	}
}

func TestGrammarFollowsWhoIsSpokenOf(t *testing.T) {
	cast := pages.Cast{"partner": {Name: "sam", Pronouns: pages.They}, "aunt": {Name: "Jo"}, "uncle": {Name: "Al"}}
	var eight []rules.PersonID
	for i, name := range []string{"Maya", "Theo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"} {
		eight = append(eight, rules.PersonID(fmt.Sprint("kid-", i)))
		cast[eight[i]] = pages.Person{Name: name, Pronouns: []pages.Pronouns{pages.She, pages.He}[i%2]}
	}
	const text = "== word/children: the children\n== word/some-children: {count} of the children\n== word/others: {count} others\n" +
		"== a: {who/is/are} here. {who.they/has/have} {who.their} coat, and {who.they~waves/wave}."
	for want, who := range map[string][]rules.PersonID{
		"Maya is here. She has her coat, and waves.":                               eight[:1],
		"sam is here. They have their coat, and wave.":                             {"partner"},
		"Maya and Theo are here. They have their coat, and wave.":                  eight[:2],
		"Maya, Theo and Cy are here. They have their coat, and wave.":              eight[:3],
		"The children are here. They have their coat, and wave.":                   eight,
		"sam and the children are here. They have their coat, and wave.":           append([]rules.PersonID{"partner"}, eight...),
		"5 of the children are here. They have their coat, and wave.":              eight[:5],
		"sam, Maya and 2 others are here. They have their coat, and wave.":         {"partner", eight[0], "aunt", "uncle"},
		"sam, the children and 2 others are here. They have their coat, and wave.": append([]rules.PersonID{"partner", "aunt", "uncle"}, eight...),
		"": nil,
	} {
		if got := narratorOf(t, text, cast).say(rules.Who("who", who...), rules.Who("children", eight...)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestForWhatMattersTheBestFitBeatsTheFreshest(t *testing.T) {
	n := narratorOf(t, "== a: Plain.\n== a #one if wet: Wet.\n== a #two if wet: Soaked.", nil)
	for _, passage := range n.Book.Script["a"] {
		passage.Matters = true
	}
	wet := rules.If("wet", true)
	first, second, third := n.say(wet), n.say(wet), n.say(wet)
	if first == "Plain." || second == "Plain." || first == second || third != first {
		t.Errorf("got %q, %q and %q, want the two that fit best in turn", first, second, third)
	}
}

func TestAChanceCanNameItsOwnLabel(t *testing.T) {
	n := narratorOf(t, ">> jump: Jump\n== odds/pass: you pass\n== odds/fail: you fail\n== odds/roof/fail: a broken ankle", nil)
	odds := rules.Odds{{Outcome: "pass"}, {Outcome: "fail", Topic: "odds/roof/fail"}}
	got := n.Option(rules.Choice{Topic: "jump", Odds: odds}, nil).Odds
	if got[0].Label != "you pass" || got[1].Label != "a broken ankle" {
		t.Errorf("got %v", got)
	}
}

func TestQuotationsAreCurledAndAPronounAfterOneIsATagOrASentence(t *testing.T) {
	for written, want := range map[string]string{
		`"Who?" {who.they/asks/ask}.`:                 `“Who?” she asks.`,
		`"Who?" {who.they/turns/turn} around.`:        `“Who?” She turns around.`,
		`"Go!" {who.their} hand is up.`:               `“Go!” Her hand is up.`,
		`"Well," {who.they/grins/grin}.`:              `“Well,” she grins.`,
		`"Spell 'nobody,' and '{who}.'"`:              `“Spell ‘nobody,’ and ‘Ida.’”`,
		`"'19:42. Get 'em.' It's like the '90s now."`: `“‘19:42. Get ’em.’ It’s like the ’90s now.”`,
	} {
		n := narratorOf(t, "== a: "+written, pages.Cast{"ida": {Name: "Ida", Pronouns: pages.She}})
		if got := n.say(rules.Who("who", "ida")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
