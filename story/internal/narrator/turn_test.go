package narrator

import (
	"strings"
	"testing"

	"dayone/rules"
)

// A place is a view with one fact.
type place string

func (p place) Facts() rules.Facts  { return rules.Facts{rules.Is("place", p)} }
func (place) Tally() []rules.Amount { return nil }

// A plainEditor tells every event, and lingers after a fall.
type plainEditor struct{ book *Book }

func (plainEditor) Lingers(first rules.Event) bool { return first.Kind == "fall" }
func (e plainEditor) Treat(rules.Event) Treatment  { return Treatment{Book: e.book} }

const turnBook = `
== title if place=yard: Yard
== title if place=hall: Hall
== title if place=roof: Roof
== roll/luck: Luck
== scene: A record.
== fall: You fall.
== bite: Teeth.
== shed/door: A {color.n} door in the {place.n}.
== walk: You walk a long way.
== brief/walk: + You limp on.
== rain: It rains.
== brief/rain
== wind: The wind blows.
== brief/wind if place=roof: + It is windy.
`

// told is a turn that was chosen in the yard, as its title, its paragraphs and its dice.
func told(t *testing.T, events ...rules.Event) string {
	t.Helper()
	n := narratorOf(t, turnBook, nil)
	for i := range events {
		if events[i].View == nil {
			events[i].View = place("yard")
		}
	}
	page := n.TellTurn(events, n.Title(place("yard")), plainEditor{n.Book})
	var parts []string
	if page.Title != nil {
		parts = append(parts, "# "+n.Cast.Plain(page.Title))
	}
	for _, paragraph := range page.Paragraphs {
		parts = append(parts, n.Cast.Plain(paragraph.Text))
	}
	for _, roll := range page.Rolls {
		parts = append(parts, "["+roll.Label+"]")
	}
	return strings.Join(parts, " | ")
}

func TestHowATurnIsTold(t *testing.T) {
	luck := []rules.Roll{{For: "luck"}}
	red, blue := rules.Facts{rules.Is("color", "red")}, rules.Facts{rules.Is("color", "blue")}
	for _, c := range []struct {
		name   string
		events []rules.Event
		want   string
	}{
		{
			"a telling's topic and facts come before the event's",
			[]rules.Event{{Kind: "fall", Facts: red, Telling: rules.Telling{Topic: "shed/door", Facts: blue}}},
			"A blue door in the yard.",
		},
		{
			"the event's facts lie beneath a telling's",
			[]rules.Event{{Kind: "fall", Facts: red, Telling: rules.Telling{Topic: "shed/door"}}},
			"A red door in the yard.",
		},
		{
			"a record shows only its dice",
			[]rules.Event{{Kind: "scene", Rolls: luck, Telling: rules.Telling{Topic: "bite"}}},
			"[Luck]",
		},
		{
			"a record neither stops a turn lingering nor moves its title",
			[]rules.Event{{Kind: "scene"}, {Kind: "fall"}, {Kind: "scene", View: place("roof")}, {Kind: "bite"}, {Kind: "rain", View: place("hall")}},
			"# Yard | You fall. | Teeth. | Hall | It rains.",
		},
		{
			"minor events are told in full among their equals",
			[]rules.Event{{Kind: "rain"}, {Kind: "fall"}, {Kind: "walk"}},
			"It rains. | You fall. | You walk a long way.",
		},
		{
			"minor events before and after a weightier one are brief, and keep their dice",
			[]rules.Event{{Kind: "rain", Rolls: luck}, {Kind: "fall", Gravity: rules.Weighty}, {Kind: "walk", Rolls: luck}},
			"You fall. You limp on. | [Luck] | [Luck]",
		},
		{
			"an event is told in full if it has no brief passage, or none that fits",
			[]rules.Event{{Kind: "bite", Gravity: rules.Grave}, {Kind: "wind"}, {Kind: "fall"}},
			"Teeth. | The wind blows. | You fall.",
		},
		{
			"after a grave event, even an equal is brief",
			[]rules.Event{{Kind: "rain", Gravity: rules.Grave}, {Kind: "walk", Gravity: rules.Grave}},
			"It rains. You limp on.",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := told(t, c.events...); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAScenesTitleStaysUntilItStopsAsking(t *testing.T) {
	n := narratorOf(t, turnBook+"== scene/sale/lot\n# The Sale\nBids?\n== scene/sale/lot/bid: Higher?\n== scene/other/door/open: It opens.", nil)
	titleAfter := func(topic string, asks bool) string {
		page := n.TellTurn([]rules.Event{
			{Kind: "way", View: place("yard"), Telling: rules.Telling{Topic: topic}},
			{Kind: "scene", View: place("yard"), Facts: rules.Facts{rules.If("asks", asks)}},
		}, n.Title(place("yard")), plainEditor{n.Book})
		return n.Cast.Plain(page.Title)
	}
	for i, page := range []struct {
		topic string
		asks  bool
		title string
	}{
		{"scene/sale/lot", true, "The Sale"},
		{"scene/sale/lot/bid", true, "The Sale"},
		{"scene/sale/lot/bid", false, "The Sale"},
		{"scene/sale/lot/bid", true, ""},
		{"scene/sale/lot", true, "The Sale"},
		{"scene/other/door/open", true, ""},
	} {
		if got := titleAfter(page.topic, page.asks); got != page.title {
			t.Errorf("page %d is titled %q, not %q", i+1, got, page.title)
		}
	}
}

func TestAScenesTitleStaysOverAFightThatComesBeforeItsWords(t *testing.T) {
	n := narratorOf(t, turnBook+"== scene/sale/lot\n# The Sale\nBids?\n== scene/sale/lot/grab: It is yours.", nil)
	n.TitledBy = "scene/sale/lot"
	page := n.TellTurn([]rules.Event{
		{Kind: "bite", View: place("yard")},
		{Kind: "way", View: place("yard"), Telling: rules.Telling{Topic: "scene/sale/lot/grab"}},
	}, n.Title(place("yard")), plainEditor{n.Book})
	if got := n.Cast.Plain(page.Title); got != "The Sale" {
		t.Errorf("the page is titled %q", got)
	}
}
