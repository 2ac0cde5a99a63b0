package script

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dayone/rules"
)

// Read parses the .txt files at the top of a folder, which every book shares, and those under one book's own.
// Each error names its file and line.
func Read(files fs.FS, book string) (Script, error) {
	r := NewReader()
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".txt" || path.Dir(name) != "." && !strings.HasPrefix(name, book+"/") {
			return err
		}
		raw, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		r.readFile(name, raw)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return r.Finish()
}

// Decode allows for editors, which add byte order marks, and some of which save UTF-16.
func Decode(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // what cannot be decoded is replaced, and is no error
	return string(text)
}

// Parse is Read for one file.
func Parse(name string, raw []byte) (Script, error) {
	r := NewReader()
	r.readFile(name, raw)
	return r.Finish()
}

// A Reader builds a Script from lines, and gathers their mistakes.
type Reader struct {
	script   Script
	seen     map[string]Place
	slots    slots
	problems []error

	at      Place
	passage *Passage
	// lines are those of the paragraph being read, which began at began.
	lines []string
	began Place
}

// NewReader makes a Reader with nothing in it.
func NewReader() *Reader { return &Reader{script: Script{}, seen: map[string]Place{}, slots: slots{}} }

// Finish returns what has been read, and every mistake in it.
func (r *Reader) Finish() (Script, error) {
	r.endParagraph()
	for topic, passages := range r.script {
		for _, p := range passages {
			// They are kept for good, so the spare room goes.
			p.When, p.Paragraphs = slices.Clone(p.When), slices.Clone(p.Paragraphs)
		}
		if strings.HasPrefix(topic, "list/") {
			passages[0].splitItems()
		}
	}
	return r.script, errors.Join(r.problems...)
}

// Fail records a mistake, unless it is nil.
func (r *Reader) Fail(at Place, err error) {
	if err != nil {
		r.problems = append(r.problems, fmt.Errorf("%s: %w", at, err))
	}
}

// invisibles evens out line ends, and drops the zero-width spaces that come with pasted text and would hide a line's mark.
var invisibles = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u200b", "", "\ufeff", "")

// Lines yields each line of a file with its spacing evened out. A line that is not text is a mistake.
func (r *Reader) Lines(name string, raw []byte) iter.Seq2[Place, string] {
	return func(yield func(Place, string) bool) {
		for i, line := range strings.Split(invisibles.Replace(Decode(raw)), "\n") {
			at := Place{File: name, Line: i + 1}
			if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
				r.Fail(at, errors.New("this line is not UTF-8: save the file as UTF-8"))
			} else if !yield(at, strings.Join(strings.Fields(line), " ")) {
				return
			}
		}
	}
}

func (r *Reader) readFile(name string, raw []byte) {
	r.passage = nil
	for at, line := range r.Lines(name, raw) {
		r.Read(at, line)
	}
	r.endParagraph()
}

// Read takes the next line.
func (r *Reader) Read(at Place, line string) {
	r.at = at
	switch {
	case strings.HasPrefix(line, "//"):
	case line == "":
		r.endParagraph()
	case strings.HasPrefix(line, "=="), strings.HasPrefix(line, ">>"):
		r.endParagraph()
		r.Fail(r.at, r.readHeader(line))
	case r.passage == nil:
		r.Fail(r.at, errors.New("text before any == header"))
	case strings.HasPrefix(line, "# "):
		r.passage.Title = r.parseLine(r.at, line[2:])
	default:
		if r.lines == nil {
			r.began = r.at
		}
		r.lines = append(r.lines, line)
	}
}

var headerPattern = regexp.MustCompile(`^(==|>>) ([a-z0-9/-]+)(?: #([a-z0-9-]+))?(?: if ([^:]+))?(?:: ?(.*))?$`)

func (r *Reader) readHeader(line string) error {
	r.passage = &Passage{At: r.at}
	m := headerPattern.FindStringSubmatch(line)
	if m == nil {
		return errors.New("a header reads: == topic #name if conditions: text")
	}
	p, isChoice, name, conditions, inline := r.passage, m[1] == ">>", m[3], strings.Clone(m[4]), m[5]
	// A copy lets the rest of the line be freed.
	if p.Topic = strings.Clone(m[2]); isChoice {
		p.Topic = "choice/" + p.Topic
	}
	p.ID = p.Topic + "#" + name
	if name == "" {
		p.ID = strings.TrimSpace(p.Topic + " " + conditions)
	}
	if first, taken := r.seen[p.ID]; taken {
		return fmt.Errorf("%q is already at %s: give one of them a #name", p.ID, first)
	}
	r.seen[p.ID] = r.at
	for text := range strings.FieldsSeq(conditions) {
		condition, err := rules.ParseCondition(text)
		r.Fail(r.at, err)
		p.When = append(p.When, condition)
	}
	r.script[p.Topic] = append(r.script[p.Topic], p)

	for part := range strings.SplitSeq(inline, " | ") { // a label, then its note
		if part != "" {
			r.lines, r.began = []string{part}, r.at
			r.endParagraph()
		}
	}
	return nil
}

func (r *Reader) endParagraph() {
	if r.lines == nil {
		return
	}
	var paragraph Paragraph
	text := strings.Join(r.lines, " ")
	r.lines = nil
	text, paragraph.Aside = strings.CutPrefix(text, "> ")
	text, paragraph.Joined = strings.CutPrefix(text, "+ ")
	paragraph.Line = r.parseLine(r.began, text)
	r.passage.Paragraphs = append(r.passage.Paragraphs, paragraph)
}

// parseLine also makes each fact that the text mentions a condition, which is
// why nobody absent can speak.
func (r *Reader) parseLine(at Place, text string) Line {
	line, err := r.slots.parseLine(text)
	r.Fail(at, err)
	for _, token := range line {
		known := slices.ContainsFunc(r.passage.When, func(c rules.Condition) bool { return c.Fact == token.Fact && c.Op == rules.Named })
		if token.Fact != "" && !known {
			r.passage.When = append(r.passage.When, rules.Condition{Fact: token.Fact, Op: rules.Named})
		}
	}
	return slices.Clone(line) // without its spare room, since it is kept for good
}
