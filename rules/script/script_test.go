package script

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"dayone/rules"
)

func read(text string) (Script, error) { return Read(fstest.MapFS{"a.txt": {Data: []byte(text)}}, "") }

const sample = "// A comment.\n== knock #late if clock>3 !bitten\n# A Knock\n\"It's me,\" {who.they/says/say}.\nTwice.\n\n> An aside.\n>> knock/open: Open | At a cost.\n"

func TestAFileReadsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	want, err := read(sample)
	if err != nil {
		t.Fatal(err)
	}
	first := want["knock"][0].Paragraphs[0].Line
	if diff := cmp.Diff(Line{{"“It’s me,” ", noSlot}, {"", &Slot{Fact: "who", Form: "they", Agree: [2]string{"says", "say"}}}, {". Twice.", noSlot}}, first); diff != "" {
		t.Error(diff)
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"BOM": "\ufeff" + sample, "UTF-16": utf16, "no final newline": strings.TrimSpace(sample),
		"CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "CR": strings.ReplaceAll(sample, "\n", "\r"),
		"stray spaces": strings.ReplaceAll(sample, "\n", " \t\n  "),
	} {
		got, err := read(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for text, says := range map[string]string{
		"\nstray":               "a.txt:2: text before any == header",
		"== Bad Topic":          "a.txt:1: a header reads",
		"== a if clock>=3":      `a.txt:1: "clock>=3" is not a condition`,
		"== a if clock>late":    "not a number",
		"== a\n\nHello {who":    "a.txt:3: a { with no }",
		"== a: Hello who}":      "a } with no {",
		"== a: {who.whom}":      "{who.whom} is not a slot",
		"== a: one\n== a: two":  `a.txt:2: "a" is already at a.txt:1`,
		"== a\nCaf\xe9 au lait": "a.txt:2: this line is not UTF-8",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", text, err, says)
		}
	}
}

func TestConditions(t *testing.T) {
	facts := rules.Facts{
		rules.Num("clock", 3), rules.Num("wounds", 0), rules.Is("area", "urban"), rules.If("bitten", false),
		rules.Who("kids", "child-1", "child-2"), rules.Who("partner"), {Name: "did", Value: rules.Words{"knock/shut"}},
	}
	for header, fits := range map[string]bool{
		"if clock": true, "if wounds": false, "if !bitten": true, "if unheard-of": false,
		"if clock>2 clock<4": true, "if clock>3": false, "if clock=1,3": true,
		"if area=rural,urban": true, "if !area=urban": false, "if kids=2": true, "if kids=1": false,
		"if did=knock/shut": true, "if did=knock": false,
		"#a: {kids} and {wounds}": true, "#a: {partner}": false,
	} {
		s, err := read("== topic " + header)
		if err != nil {
			t.Fatal(err)
		}
		if got := s["topic"][0].Fit(facts.Get) >= 0; got != fits {
			t.Errorf("%s: fits is %v", header, got)
		}
	}
}
