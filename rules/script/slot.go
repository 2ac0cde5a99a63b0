package script

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	factSlot    = regexp.MustCompile(`^([a-z][a-z-]*)(?:\.(they|them|their|noun|n))?(?:([/~])([^/]*)/([^/]*))?$`)
	townSlot    = regexp.MustCompile(`^town\.([a-z-]+)(?:\.([1-9]))?$`)
	includeSlot = regexp.MustCompile(`^@([a-z0-9/-]+)$`)

	openingQuote = strings.NewReplacer(` "`, " “", `("`, "(“")
	closingMarks = strings.NewReplacer(`"`, "”", "'", "’")
	// A single mark before a word opens a quotation, unless it stands for dropped letters.
	innerQuote     = regexp.MustCompile(`([ “])'`)
	droppedLetters = regexp.MustCompile(`‘((?:em|til|cause|bout|n|[0-9]0s)\b)`)

	// speechVerbs are those that make a pronoun a speech tag, as in “Who?” she asks.
	speechVerbs = []string{
		"says", "asks", "adds", "answers", "calls", "cries", "shouts", "yells", "screams", "whispers", "hisses", "mutters", "repeats", "sings",
	}
)

// slots has one copy of each Slot that has been read.
type slots map[Slot]*Slot

func (known slots) parseLine(text string) (Line, error) {
	text = curlQuotes(text)
	var line Line
	for text != "" {
		before, rest, opened := strings.Cut(text, "{")
		if strings.Contains(before, "}") {
			return line, fmt.Errorf("a } with no { in %q", before)
		}
		if before != "" {
			line = append(line, Token{Text: before, Slot: noSlot})
		}
		if !opened {
			break
		}
		inside, after, closed := strings.Cut(rest, "}")
		if !closed {
			return line, fmt.Errorf("a { with no } in %q", "{"+rest)
		}
		slot, err := parseSlot(inside)
		if err != nil {
			return line, err
		}
		slot.Capital = beginsASentence(before, slot)
		if known[slot] == nil {
			known[slot] = new(slot)
		}
		line, text = append(line, Token{Slot: known[slot]}), after
	}
	return line, nil
}

// beginsASentence reports whether a pronoun that follows a quoted question or cry is something other than its speech tag.
func beginsASentence(before string, slot Slot) bool {
	if !strings.HasSuffix(before, "?” ") && !strings.HasSuffix(before, "!” ") {
		return false
	}
	verb, _, _ := strings.Cut(slot.Agree[0], " ")
	return slot.Form == "their" || slot.Form == "they" && !slices.Contains(speechVerbs, verb)
}

// curlQuotes is run on every line at start, so it keeps the slow pattern for the few lines that may need it.
func curlQuotes(text string) string {
	text = openingQuote.Replace(" " + text)[1:]
	if strings.Contains(text, " '") || strings.Contains(text, "“'") {
		text = droppedLetters.ReplaceAllString(innerQuote.ReplaceAllString(text, "$1‘"), "’$1")
	}
	return closingMarks.Replace(text)
}

func parseSlot(slot string) (Slot, error) {
	if m := includeSlot.FindStringSubmatch(slot); m != nil {
		return Slot{Include: m[1]}, nil
	}
	if m := townSlot.FindStringSubmatch(slot); m != nil {
		index, _ := strconv.Atoi(m[2]) // none is 0, the first
		return Slot{List: m[1], Index: max(index-1, 0)}, nil
	}
	if m := factSlot.FindStringSubmatch(slot); m != nil {
		return Slot{Fact: m[1], Form: m[2], WordsOnly: m[3] == "~", Agree: [2]string{m[4], m[5]}}, nil
	}
	return Slot{}, fmt.Errorf("{%s} is not a slot: see docs/storylines.md", slot)
}
