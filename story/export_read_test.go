package story

import (
	"bytes"
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"dayone/rules/dice"
)

// An endless reader repeats its text for ever, and counts what has been taken from it.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = e.text[e.taken%len(e.text)]
		e.taken++
	}
	return len(into), nil
}

func TestAFileThatNeverEndsIsRefusedWithinItsFirstMegabyte(t *testing.T) {
	const head = `{"format":"dayone-run","version":1,`
	for _, c := range []struct{ opening, repeated, says string }{
		{head + `"journal":[`, `{},`, "page 1: its title is blank"},
		{`{"journal":[`, `{},`, "more than 50000 pages"},
		{head + `"journal":[{"page":{"rolls":[`, `{},`, "page 1 of its journal is larger than 128 KB"},
		{head + `"snapshot":[`, `{},`, `"snapshot" is larger than 512 KB`},
		{head + `"cast":{"you":{"name":"`, ` `, `"cast" is larger than 512 KB`},
		{`{`, `"cast":{},`, `"cast" twice`},
		{`{"`, `a`, "far longer than anything"},
		{`{"format":"dayone-run","version":2,"journal":[`, `{},`, "newer Day One"},
		{`<!DOCTYPE html>`, `<p>`, "it is a web page"},
	} {
		rest := &endless{text: c.repeated}
		_, err := ReadExport(io.MultiReader(strings.NewReader(c.opening), rest), func(Entry) error { return nil })
		if err == nil || !strings.Contains(err.Error(), c.says) || rest.taken > 1<<20 {
			t.Errorf("%s: after %d bytes, got %v", c.opening, rest.taken, err)
		}
	}
}

func TestEachListInAnImportHasItsLimit(t *testing.T) {
	file := string(exported(t, 0, 6))
	items := func(item string, count int) string { return strings.Repeat(item+",", count) }
	for _, c := range []struct{ after, added, says string }{
		{`"paragraphs":[`, items(`{}`, mostParagraphs), "paragraphs, and the most is 500"},
		{`"caption":[`, items(`{}`, mostSpans), "pieces of text, and the most is 2000"},
		{`"caption":[`, items(`{"person":"you"}`, mostMentions+1), "mentions of people, and the most is 500"},
		{`"rolls":[`, items(`{}`, mostRolls), "rolls, and the most is 1000"},
		{`"faces":[`, items(`1`, mostDice), "dice in one roll, and the most is 100"},
		{`"page":{`, `"changes":[` + items(`{}`, mostChanges) + `{}],`, "changes, and the most is 200"},
		{`"page":{`, `"ledger":[` + items(`{}`, mostDays) + `{}],`, "days in its ledger, and the most is 500"},
		{`"page":{`, `"ledger":[{"day":3000000000}],`, "out of range"},
		{`"snapshot":{`, `"more":[` + items(`0`, mostInASnapshot) + `0],`, "more than 20000 items"},
		{`"snapshot":{`, `"more":[` + items(`{}`, mostObjects) + `0],`, "more than 4000 objects"},
	} {
		_, err := builtin(t).Import([]byte(strings.Replace(file, c.after, c.after+c.added, 1)), dice.Seed{})
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %v, want %q", err, c.says)
		}
	}
}

func TestAMistakeInAnImportIsFoundOnItsLineAndANewerFileIsNamedWhateverItsOrder(t *testing.T) {
	var indented bytes.Buffer
	must(t, json.Indent(&indented, exported(t, 0, 6), "\n", "\t"))
	at := regexp.MustCompile(`"daypart": "day",`).FindIndex(indented.Bytes())
	before, after := indented.String()[:at[1]], indented.String()[at[1]:]
	line := strconv.Itoa(1 + strings.Count(before, "\n"))
	for file, says := range map[string]string{
		before + "," + after: "line " + line + " is not JSON",
		`{"format":"dayone-run","future":1,"journal":[{"new":1},{}],"version":2}`: "newer Day One",
		`{"name":"a package"}`: "not a run exported",
	} {
		if _, err := builtin(t).Import([]byte(file), dice.Seed{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
