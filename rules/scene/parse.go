package scene

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// A parser reads one file. It keeps the rules, and hands the prose on as ordinary passages.
type parser struct {
	storyline *Storyline
	problems  []error
	at        script.Place
	// headings has the first word of each line of the heading so far.
	headings []string

	// These are what the line being read belongs to. beat is that of the innermost.
	scene  *Scene
	option *Option
	beat   *beat

	prose proseWriter
}

func parse(file string, raw []byte) (*Storyline, error) {
	p := &parser{storyline: &Storyline{At: script.Place{File: file, Line: 1}}}
	lines := script.NewReader()
	for at, line := range lines.Lines(file, raw) {
		p.at = at
		p.fail(p.readLine(line))
		if len(p.problems) >= mostComplaints {
			break
		}
	}
	if _, err := lines.Finish(); err != nil {
		return nil, firstLines(err, 1)
	}
	p.endBeat()
	if len(p.problems) == 0 && len(p.storyline.Scenes) == 0 {
		p.at = p.storyline.At
		p.fail(errors.New(`it has no scenes: a file begins with "storyline NAME", and a scene with "=== NAME"`))
	}
	prose, err := p.prose.finish()
	if err := errors.Join(append(p.problems, err)...); err != nil {
		return nil, firstLines(err, mostComplaints)
	}
	p.storyline.prose = prose
	p.storyline.markWhatMatters()
	p.storyline.asked = p.storyline.askedOfCast()
	return p.storyline, nil
}

// firstLines cuts short a list of mistakes.
func firstLines(err error, most int) error {
	lines := strings.Split(err.Error(), "\n")
	return errors.New(strings.Join(lines[:min(len(lines), most)], "\n"))
}

func (p *parser) fail(err error) {
	if err != nil {
		p.problems = append(p.problems, fmt.Errorf("%s: %w", p.at, err))
	}
}

// marks are the signs that begin a line which is not prose. Each must be tried before any that it begins with.
var marks = []string{"===", "==", ">>", "**", "*", "--", "->", "~"}

func cutMark(line string) (mark, rest string) {
	for _, mark := range marks {
		if rest, found := strings.CutPrefix(line, mark); found {
			return mark, strings.TrimSpace(rest)
		}
	}
	return "", line
}

func (p *parser) readLine(line string) error {
	if strings.HasPrefix(line, "//") {
		return nil
	}
	line, corrected := asTyped(line, p.scene != nil)
	p.fail(corrected)

	mark, rest := cutMark(line)
	switch {
	case mark == "===":
		return p.readScene(rest)
	case p.scene == nil && line == "":
		return nil
	case p.scene == nil:
		return p.readHeading(line)
	case mark == "":
		return p.readProse(line)
	case (mark == "==" || mark == ">>") && namesATopic(rest):
		p.endBeat()
		p.prose.write(p.at, mark+" "+rest)
		return nil
	case mark == "*":
		return p.readOption(rest)
	case mark == "**":
		return p.readOutcome(rest)
	case p.beat == nil:
		return fmt.Errorf("a line that begins with %s belongs to a scene or an option, and this one follows a passage that has a topic of its own", mark)
	}
	return p.readPartOfBeat(mark, rest)
}

func namesATopic(header string) bool {
	return header != "" && header[0] != '#' && header[0] != ':' && !strings.HasPrefix(header, "if ")
}

func (p *parser) readPartOfBeat(mark, rest string) error {
	switch mark {
	case "==":
		p.beginPassage(rest)
	case "--":
		p.endSection()
		p.beat.sections++
		if rest != "" {
			p.beginPassage(rest)
		}
	case ">>":
		p.readLabel(rest)
	case "->":
		p.prose.endPassage()
		return p.readDivert(rest)
	case "~":
		p.prose.endPassage()
		return p.readRules(rest)
	}
	return nil
}

// readLabel takes another wording of an option's label, or above the options the label by which the scene itself is offered.
func (p *parser) readLabel(text string) {
	if p.option != nil {
		p.prose.writeLine(p.at, header(">>", p.option.topic, text))
		return
	}
	p.scene.labelAt = p.at
	p.prose.writeLine(p.at, header(">>", p.scene.topic, text))
}

var scenePattern = regexp.MustCompile(`^(\S+)(?: in (\S+))?$`)

func (p *parser) readScene(text string) error {
	p.endBeat()
	s := p.storyline
	m := scenePattern.FindStringSubmatch(strings.TrimRight(text, "= "))
	if m == nil {
		m = []string{"", text, ""}
	}
	p.scene, p.option = &Scene{Name: Name(m[1]), Mode: s.Mode, storyline: s}, nil
	if m[2] != "" {
		p.scene.Mode = ModeName(m[2])
	}
	p.prose.turnTo(p.scene.Mode)
	first, taken := len(s.Scenes) == 0, s.Scene(p.scene.Name) != nil
	s.Scenes = append(s.Scenes, p.scene)

	problem := checkName("a scene", m[1])
	switch {
	case first && len(p.problems) == 0 && (s.ID == "" || s.Mode == ""):
		problem = errors.New(`the heading needs a "storyline NAME" line and a "mode NAME" line before the first scene`)
	case first && p.scene.Mode != s.Mode:
		problem = errors.New("the first scene is in the storyline's own mode")
	case taken:
		problem = fmt.Errorf("there is already a scene called %q", m[1])
	case len(s.Scenes) > mostScenes:
		problem = fmt.Errorf("a storyline has at most %d scenes", mostScenes)
	}
	p.beginBeat(&p.scene.beat, TopicsOf(s.ID)+m[1], problem)
	return problem
}

var optionPattern = regexp.MustCompile(`^([^\s:]+)(?: if ([^:]+))?(?: ?: ?(.*))?$`)

func (p *parser) readOption(text string) error {
	p.endBeat()
	p.option = &Option{}
	m := optionPattern.FindStringSubmatch(text)
	if m == nil {
		problem := errors.New("an option reads: * name if conditions: label | stakes")
		p.beginBeat(&p.option.beat, "", problem)
		return problem
	}
	when, problem := rules.ParseConditions(m[2])
	problem = cmp.Or(checkName("an option", m[1]), problem)
	if p.scene.Option(m[1]) != nil {
		problem = fmt.Errorf("this scene already has an option called %q", m[1])
	}
	if len(p.scene.Options) == mostOptions {
		problem = fmt.Errorf("a scene has at most %d options", mostOptions)
	}
	p.option.Name, p.option.When = m[1], when
	p.scene.Options = append(p.scene.Options, p.option)
	p.beginBeat(&p.option.beat, p.scene.topic+"/"+m[1], problem)
	if m[3] != "" {
		p.prose.writeLine(p.at, ">> "+p.option.topic+": "+m[3])
	}
	return problem
}

func (p *parser) readOutcome(text string) error {
	p.endBeat()
	name, label, _ := strings.Cut(text, ":")
	result := &outcome{name: strings.TrimSpace(name), named: strings.TrimSpace(label) != ""}
	problem := checkName("an outcome", result.name)
	switch {
	case p.option == nil || p.option.check == nil:
		problem = errors.New(`an outcome goes under an option that has a "~ check" line`)
	case p.option.outcome(result.name) != nil:
		problem = fmt.Errorf("this option already has an outcome called %q", result.name)
	}
	if problem != nil {
		p.beginBeat(&result.beat, "", problem)
		return problem
	}
	p.option.outcomes = append(p.option.outcomes, result)
	p.beginBeat(&result.beat, p.option.topic+"/"+result.name, nil)
	if result.named {
		p.prose.writeLine(p.at, "== "+result.oddsTopic()+":"+label)
	}
	return nil
}

func (o *outcome) oddsTopic() string { return "odds/" + o.topic }

// isName wants lowercase words or numbers joined by hyphens, with a letter first. Effects are read at every offer, which is too often for a regexp.
func isName(name string) bool {
	for i, c := range name {
		isLetter, isDigit := 'a' <= c && c <= 'z', '0' <= c && c <= '9'
		if !isLetter && (i == 0 || !isDigit && c != '-') {
			return false
		}
	}
	return name != "" && !strings.HasSuffix(name, "-") && !strings.Contains(name, "--")
}

func checkName(of, name string) error {
	if len(name) > longestName || !isName(name) {
		return fmt.Errorf("%.60q cannot be the name of %s: use lowercase words joined by hyphens, up to %d letters", name, of, longestName)
	}
	return nil
}
