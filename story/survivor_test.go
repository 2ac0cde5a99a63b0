package story

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"dayone/rules/dayone"
)

func TestNamesAreTidiedAndLimitedAsAReaderCountsThem(t *testing.T) {
	family := "👨‍👩‍👧‍👦"
	for typed, want := range map[string]string{
		"  Ana  ": "Ana", "Ana\tMaria": "Ana Maria", "Jose\u0301": "Jos\u00e9", "Al\x00\u202e": "Al", " \u200b\u200d ": "", "A\xff": "A\ufffd",
		strings.Repeat(family, 40): strings.Repeat(family, 40),
	} {
		if got, err := TidyName(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{strings.Repeat("x", 41), "x" + strings.Repeat("\u0301", 2000)} {
		if _, err := TidyName(typed); err == nil || !strings.Contains(err.Error(), "40") {
			t.Errorf("a name of %d bytes: got %v, want the limit stated", len(typed), err)
		}
	}
}

func TestBlankNamesGetDefaultsThatNobodyShares(t *testing.T) {
	answers := dayone.DefaultAnswers()
	answers.Partner, answers.Pet, answers.Children = "home", "cat", []dayone.Whereabouts{"home", "home", "home", "home", "home", "home", "home", "home"}
	run, _, err := builtin(t).Start(DayOne, Survivor{Answers: answers}, Outbreak{})
	must(t, err)
	names := map[string]bool{"": true}
	for id, person := range run.Cast {
		if names[person.Name] {
			t.Errorf("%s is called %q", id, person.Name)
		}
		names[person.Name] = true
	}
	if len(run.Cast) < 11 {
		t.Errorf("only %d are named", len(run.Cast))
	}
}

func TestAnAnswersFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const file = "{\n \"partner\": \"work\",\n \"cast\": {\"partner\": {\"name\": \" Zoë \", \"pronouns\": \"she\"}}\n}\n"
	want := Survivor{Answers: dayone.DefaultAnswers(), Cast: Cast{dayone.Partner: {Name: "Zoë", Pronouns: She}}}
	want.Partner = "work"
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(file)
	must(t, err)
	for _, text := range []string{file, "\ufeff" + file, strings.ReplaceAll(file, "\n", "\r\n"), utf16} {
		got, err := ReadSurvivor([]byte(text))
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestABadAnswersFileIsRefusedByName(t *testing.T) {
	for text, says := range map[string]string{
		``: "empty", `{"area": "urb`: "cut off", `{} {}`: "more in the file", "{\n\n'area'": "line 3", "{\"area\": \"\xe9\"}": "UTF-8",
		`{"tank": "half"}`: "tank cannot be a JSON string", `{"aera": "urban"}`: `"aera"`, `{"area": "moon"}`: `"moon" is not one of`,
		`{"cast": {"you": {"pronouns": "it"}}}`: "cast.you", `{"cast": {"spouse": {"name": "Sam"}}}`: "cast.spouse",
	} {
		if _, err := ReadSurvivor([]byte(text)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", text, err, says)
		}
	}
}
