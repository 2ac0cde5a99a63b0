package scene_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dayone/rules/scene"
)

// clean has one of every kind of line.
const clean = `// A comment.
storyline tale
mode day
part thread
begins at road if coins<9
cast walker = anyone if age=adult
without walker -> end-of-it

=== door
# The Café
"It's me," says {walker}.
--
== if raining
It is wet.
-> later end-of-it

* force if !raining: "Stand back." | It may hold.
  >> #again: Try it again
  ~ check die 3
  ** pass: it opens
    ~ coins -1, regard walker +1
    It opens.
  ** fail: it holds
    It holds.
* leave: Leave
  You leave.

=== end-of-it
~ comes at night after 2 hours
~ grave
That is all.
`

// reading is all that a writer or a player could notice of a file: its passages, with their lines, and how it plays.
func reading(t *testing.T, file string) string {
	t.Helper()
	g := start(t, file)
	passages, err := json.MarshalIndent(g.shelf.AddProse("day", nil), "", " ")
	must(t, err)
	told := append(g.reach("road"), g.choose("force")...)
	g.Time.Hour = 2
	return fmt.Sprint(string(passages), told, g.reach("night"), g.Coins, g.Story)
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	saved, err := as.NewEncoder().String(text)
	must(t, err)
	return saved
}

func TestAFileReadsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	expected := reading(t, clean)
	for how, file := range map[string]string{
		"a byte order mark":   encoded(t, unicode.UTF8BOM, clean),
		"CRLF":                windows,
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":            encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), windows),
		"UTF-16BE":            encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"tabs":                strings.ReplaceAll(clean, " ", "\t"),
		"doubled spaces":      strings.ReplaceAll(clean, " ", "  "),
		"trailing spaces":     strings.ReplaceAll(clean, "\n", " \t\n"),
		"non-breaking spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"zero-width spaces":   strings.ReplaceAll(clean, "\n", "\n\u200b"),
		"smart quotes":        strings.NewReplacer(`"It's me,"`, "“It’s me,”", `"Stand back."`, "“Stand back.”").Replace(clean),
		"no final newline":    strings.TrimSuffix(clean, "\n"),
	} {
		t.Run(how, func(t *testing.T) {
			if diff := cmp.Diff(expected, reading(t, file)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAFileThatIsNotUnicodeIsRefusedOnceWithTheRemedy(t *testing.T) {
	const remedy = "this line is not UTF-8: save the file as UTF-8"
	wantList(t, "Windows-1252", mistakesIn(encoded(t, charmap.Windows1252, clean)), "1.txt:10: "+remedy)
	wantList(t, "UTF-16 with no mark", mistakesIn(encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean)), "1.txt:1: "+remedy)
}

func TestAWordProcessorsCorrectionOfARuleIsNamed(t *testing.T) {
	corrected := func(put, meant string) string {
		return fmt.Sprintf("an editor has put %q in place of %s: turn off its automatic corrections", put, meant)
	}
	wantMistakes(t, []mistake{
		{door + "→ end <<<", corrected("→", "->")},
		{door + "\uf0e0 end <<<", corrected("\uf0e0", "->")},
		{door + "–> end <<<", corrected("–>", "->")},
		{door + "—> end <<<", corrected("—>", "->")},
		{door + "• open: Open <<<", corrected("•", "*")},
		{door + "— <<<\nMore.", corrected("—", "--")},
		{door + "– if raining <<<\nMore.", corrected("–", "--")},
		{door + "— #wet: More. <<<", corrected("—", "--")},
		{door + leave + "» if raining: Run <<<", corrected("»", ">>")},
		{door + "~ coins –1 <<<", corrected("–", "-")},
		{door + "~ coins −1 <<<", corrected("−", "-")},
		{door + "-> front‑hall <<<", corrected("‑", "-")},
		{door + "* go–on: Go on <<<\nYou do.", corrected("–", "-")},
		{road + "without walker → door <<<\n=== door\nKnock.", corrected("→", "->")},
		{road + "order –1 <<<\n=== door\nKnock.", corrected("–", "-")},
	})
}

func TestDashesAndArrowsAreFreeToUseInProse(t *testing.T) {
	wantList(t, "mistakes", mistakesIn(door+"— Who is it? — you ask.\nThe sign says EXIT →\n* go: Go – now | It is 2–3 miles.\nYou go."))
}

func TestOnlyVisibleTextFilesAreRead(t *testing.T) {
	junk := &fstest.MapFile{Data: []byte("\x00junk")}
	shelf, err := scene.Read(fstest.MapFS{
		"deep/er/TALE.TXT": {Data: []byte(door)},
		"._tale.txt":       junk, ".git/notes.txt": junk, "tale.txt~": junk, "README.md": junk,
	})
	must(t, err)
	want(t, "storylines", len(shelf.All()), 1)
}

func TestAnAddedStorylineTakesThePlaceOfOneWithItsName(t *testing.T) {
	own := shelve(t, door, brief("owl", "begins at night"))
	g := newGame(own.With(shelve(t, brief("tale", "begins at road"))))
	wantList(t, "the one that was replaced", g.reach("road"), "tale/it")
	wantList(t, "the other", g.reach("night"), "owl/it")
	wantList(t, "the first shelf", newGame(own).reach("road"), "tale/door")
}

// numbered repeats some lines, with a different name in place of the # each time.
func numbered(lines string, times int) string {
	var text strings.Builder
	for i := range times {
		text.WriteString(strings.ReplaceAll(lines, "#", strings.Repeat("x", i/26)+string(rune('a'+i%26))))
	}
	return text.String()
}

func TestAFileIsReadUpToEachLimitAndNoFurther(t *testing.T) {
	for _, c := range []struct {
		most int
		file func(n int) string
		says string
	}{
		{200, func(n int) string { return road + numbered("=== #\nText.\n", n) }, "1.txt:405: a storyline has at most 200 scenes"},
		{20, func(n int) string { return door + numbered("* #: Go\n", n) }, "1.txt:27: a scene has at most 20 options"},
		{6, func(n int) string { return tale("\n" + numbered("cast # = new\n", n) + "=== door") }, "1.txt:9: a storyline has at most 6 roles"},
		{24, func(n int) string { return road + "=== " + strings.Repeat("a", n) }, "up to 24 letters"},
		{256 << 10, func(n int) string { return door + "//" + strings.Repeat("a", n-len(door)-2) }, "1.txt: it is larger than 256 KB"},
	} {
		if _, err := scene.Read(folder(c.file(c.most))); err != nil {
			t.Errorf("at the limit of %d: %v", c.most, err)
		}
		if _, err := scene.Read(folder(c.file(c.most + 1))); err == nil || !strings.HasSuffix(err.Error(), c.says) {
			t.Errorf("past the limit of %d: got %v, want %q", c.most, err, c.says)
		}
	}
}

func TestAFolderThatCannotBeOneOfStorylinesIsRefused(t *testing.T) {
	for says, files := range map[string]fstest.MapFS{
		"there is no .txt file in it":               {"tale.docx": {}},
		"there are more than 2000 storylines in it": folder(make([]string, 2001)...),
		"pipe.txt: it is not an ordinary file":      {"pipe.txt": {Mode: fs.ModeNamedPipe}},
	} {
		if _, err := scene.Read(files); err == nil || err.Error() != says {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestAFileOfNothingButMistakesGetsOnlyTwenty(t *testing.T) {
	for _, line := range []string{"-> the cellar\n", "{\n\n"} {
		want(t, line, len(mistakesIn(door+strings.Repeat(line, 500))), 20)
	}
}

func TestTheLongestNamesCanBeSaved(t *testing.T) {
	file := strings.ReplaceAll(`storyline #
		mode day
		begins at road
		cast # = new
		=== first
		Text.
		-> #
		=== #
		~ comes at night
		Text.
		-> later #
		* #: Go
		  ~ check die 3
		`+outcomes, "#", strings.Repeat("a", 24))
	g := start(t, file)
	g.reach("road")
	g.choose(strings.Repeat("a", 24))
	want(t, "deeds", len(g.reopen(t, file).Story.Memory.Deeds), 2)
}
