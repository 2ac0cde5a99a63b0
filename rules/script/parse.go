package script

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dayone/rules"
)

// Read parses the .txt files at the top of a folder, which every book shares, and those under one book's own.
// Each error names its file and line.
func Read(files fs.FS, book string) (Script, error) {
	r := reader{script: Script{}, seen: map[string]Place{}}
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
	return r.finish(err)
}

// Decode allows for editors, which add byte order marks, and some of which save UTF-16.
func Decode(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // what cannot be decoded is replaced, and is no error
	return string(text)
}

// Parse is Read for one file.
func Parse(name string, raw []byte) (Script, error) {
	r := reader{script: Script{}, seen: map[string]Place{}}
	r.readFile(name, raw)
	return r.finish(nil)
}

func (r *reader) finish(err error) (Script, error) {
	for topic, passages := range r.script {
		if strings.HasPrefix(topic, "list/") {
			passages[0].splitItems()
		}
	}
	return r.script, errors.Join(append(r.problems, err)...)
}

type reader struct {
	script   Script
	seen     map[string]Place
	problems []error

	at      Place
	passage *Passage
	lines   []string // of the paragraph being read
	began   Place
}

func (r *reader) fail(at Place, err error) {
	if err != nil {
		r.problems = append(r.problems, fmt.Errorf("%s: %w", at, err))
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (r *reader) readFile(name string, raw []byte) {
	text := Decode(raw)
	r.passage = nil
	for i, line := range strings.Split(lineEnds.Replace(text), "\n") {
		r.at = Place{File: name, Line: i + 1}
		if strings.ToValidUTF8(line, "") != line {
			r.fail(r.at, errors.New("this line is not UTF-8: save the file as UTF-8"))
			continue
		}
		r.readLine(strings.Join(strings.Fields(line), " "))
	}
	r.endParagraph()
}

func (r *reader) readLine(line string) {
	switch {
	case strings.HasPrefix(line, "//"):
	case line == "":
		r.endParagraph()
	case strings.HasPrefix(line, "=="), strings.HasPrefix(line, ">>"):
		r.endParagraph()
		r.fail(r.at, r.readHeader(line))
	case r.passage == nil:
		r.fail(r.at, errors.New("text before any == header"))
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

func (r *reader) readHeader(line string) error {
	r.passage = &Passage{At: r.at}
	m := headerPattern.FindStringSubmatch(line)
	if m == nil {
		return errors.New("a header reads: == topic #name if conditions: text")
	}
	p, isChoice, name, conditions, inline := r.passage, m[1] == ">>", m[3], m[4], m[5]
	if p.Topic = m[2]; isChoice {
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
		r.fail(r.at, err)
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

func (r *reader) endParagraph() {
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
func (r *reader) parseLine(at Place, text string) Line {
	line, err := parseLine(text)
	r.fail(at, err)
	for _, token := range line {
		known := slices.ContainsFunc(r.passage.When, func(c rules.Condition) bool { return c.Fact == token.Fact && c.Op == rules.Named })
		if token.Fact != "" && !known {
			r.passage.When = append(r.passage.When, rules.Condition{Fact: token.Fact, Op: rules.Named})
		}
	}
	return slices.Clone(line) // without its spare room, since it is kept for good
}
