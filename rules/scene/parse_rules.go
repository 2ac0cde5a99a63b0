package scene

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
)

// readHeading takes a line from above the first scene.
func (p *parser) readHeading(line string) error {
	s := p.storyline
	word, rest, _ := strings.Cut(line, " ")
	if (s.ID == "") != (word == "storyline") {
		s.ID = "mistake"
		return errors.New(`a file holds one storyline, and begins with "storyline NAME"`)
	}
	repeatable := word == "begins" || word == "cast" || word == "without"
	if !repeatable && isName(word) && slices.Contains(p.headings, word) {
		return fmt.Errorf("the heading already has a %q line", word)
	}
	p.headings = append(p.headings, word)

	switch word {
	case "storyline":
		s.ID, s.Key, s.At = ID(rest), rest, p.at
		if err := checkName("a storyline", rest); err != nil {
			s.ID = "mistake"
			return err
		}
	case "key":
		s.Key = rest
		return checkName("a storyline", rest)
	case "mode":
		s.Mode = ModeName(rest)
		return checkName("a mode", rest)
	case "part":
		s.Part = Part(rest)
		return rules.OneOf("part", parts, s.Part)
	case "picture":
		s.picture = Picture(rest)
		return rules.OneOf("picture", Pictures(), s.picture)
	case "order":
		order, err := strconv.Atoi(rest)
		s.Order = order
		return rules.Unless(err == nil, `"order" takes a number`)
	case "begins":
		timing, err := p.readTiming(word, rest)
		s.Begins = append(s.Begins, timing)
		return cmp.Or(err, rules.Unless(timing.Hours == 0, `only a scene that is waited for can come "after" a time`))
	case "cast":
		return p.readRole(rest)
	case "without":
		return p.readWayOut(rest)
	default:
		if !isName(word) {
			return errors.New(`this is not a line of the heading: prose and rules go under a "=== scene" line`)
		}
		s.traits = append(s.traits, Command{At: p.at, Name: word, Args: strings.Fields(rest)})
	}
	return nil
}

var timingPattern = regexp.MustCompile(`^at ([a-z-]+)(?: with ([a-z-]+))?(?: after ([0-9]{1,3}) (hour|day)s?)?(?: if (.+))?$`)

const hoursInADay = 24

func (p *parser) readTiming(word, text string) (Timing, error) {
	m := timingPattern.FindStringSubmatch(text)
	if m == nil {
		return Timing{}, fmt.Errorf("this line reads: %s at MOMENT with ROLE after 2 days if conditions, and all but the moment can be left out", word)
	}
	when, err := rules.ParseConditions(m[5])
	timing := Timing{At: p.at, Moment: Moment(m[1]), With: RoleName(m[2]), When: when}
	timing.Hours, _ = strconv.Atoi(m[3]) // it is 0 when it is left out
	if m[4] == "day" {
		timing.Hours *= hoursInADay
	}
	return timing, err
}

var rolePattern = regexp.MustCompile(`^([a-z][a-z-]*) ?= ?([a-z][a-z0-9-]*)(?: if (.+))?$`)

func (p *parser) readRole(text string) error {
	s := p.storyline
	m := rolePattern.FindStringSubmatch(text)
	if m == nil {
		return errors.New(`a role reads "cast NAME = new", "cast NAME = neighbor" or "cast NAME = anyone if conditions"`)
	}
	when, err := rules.ParseConditions(m[3])
	role := Role{Name: RoleName(m[1]), At: p.at, New: m[2] == "new", When: when}
	if !role.New && m[2] != "anyone" {
		role.Person = rules.PersonID(m[2])
	}
	switch {
	case s.role(role.Name) != nil:
		return fmt.Errorf("there is already a role called %q", role.Name)
	case len(s.Roles) == mostRoles:
		return fmt.Errorf("a storyline has at most %d roles", mostRoles)
	case role.New && len(when) > 0:
		return errors.New("someone new has no past to meet conditions with")
	}
	s.Roles = append(s.Roles, role)
	return cmp.Or(err, checkName("a role", m[1]))
}

func (p *parser) readWayOut(text string) error {
	name, scenes, found := strings.Cut(text, " -> ")
	role := p.storyline.role(RoleName(name))
	if !found || role == nil {
		return errors.New(`a way out reads "without ROLE -> SCENE", below the line that casts the role`)
	}
	if len(role.wayOut) > 0 {
		return fmt.Errorf(`%q already has a way out: put "or" between its scenes`, name)
	}
	var err error
	role.wayOutAt = p.at
	role.wayOut, err = readSceneNames(scenes)
	return err
}

// readSceneNames reads a list such as "knock or dawn".
func readSceneNames(text string) ([]Name, error) {
	var names []Name
	for name := range strings.SplitSeq(text, " or ") {
		if err := checkName("a scene", name); err != nil {
			return nil, err
		}
		names = append(names, Name(name))
	}
	return names, nil
}

// readRules takes a line that began with ~.
func (p *parser) readRules(text string) error {
	word, rest, _ := strings.Cut(text, " ")
	switch word {
	case "comes", "formerly", "weighty", "grave", "finale", "hard", "picture":
		if p.option != nil {
			return fmt.Errorf("%q is about a whole scene, so it goes above the options", word)
		}
		return p.readSceneRule(word, rest)
	case "promise":
		if p.option == nil || p.beat != &p.option.beat || p.storyline.role(RoleName(rest)) == nil {
			return errors.New(`"~ promise ROLE" goes under an option, above its outcomes, and names one of the cast`)
		}
		p.option.PromisedTo = RoleName(rest)
		return nil
	case "check":
		args := strings.Fields(rest)
		if p.option == nil || p.option.check != nil || len(args) == 0 {
			return errors.New(`an option may have one "~ check NAME" line, above its outcomes`)
		}
		p.option.check = &Command{At: p.at, Name: args[0], Args: args[1:]}
		return nil
	}
	effects, conditions, _ := strings.Cut(text, " if ")
	when, err := rules.ParseConditions(conditions)
	for effect := range strings.SplitSeq(effects, ",") {
		words := strings.Fields(effect)
		if len(words) == 0 {
			return errors.New("an effect is missing: write ~ and then effects, with commas between them")
		}
		p.beat.effects = append(p.beat.effects, Command{At: p.at, Name: words[0], Args: words[1:], when: when})
	}
	return err
}

func (p *parser) readSceneRule(word, rest string) error {
	switch word {
	case "comes":
		timing, err := p.readTiming(word, rest)
		p.scene.comes = append(p.scene.comes, timing)
		return err
	case "formerly":
		names, err := readSceneNames(rest)
		for _, name := range names {
			if p.storyline.Scene(name) != nil {
				return fmt.Errorf("there is already a scene called %q", name)
			}
			p.scene.formerly = append(p.scene.formerly, name)
		}
		return err
	case "picture":
		p.scene.picture = Picture(rest)
		return rules.OneOf("picture", append(Pictures(), noPicture), p.scene.picture)
	case "hard":
		return p.readHardness(rest)
	case "weighty":
		p.scene.gravity = rules.Weighty
	case "grave":
		p.scene.gravity = rules.Grave
	case "finale":
		p.scene.part = Finale
	}
	return rules.Unless(rest == "", fmt.Sprintf("%q takes nothing after it", word))
}

var hardnessPattern = regexp.MustCompile(`^([1-5])(: .+\? \| .+)$`)

// readHardness takes what follows "~ hard": how hard the choice is, and the words that put it to a stranger.
func (p *parser) readHardness(text string) error {
	parts := hardnessPattern.FindStringSubmatch(text)
	if parts == nil || p.scene.Hardness > 0 {
		return errors.New(`a scene may have one line such as "~ hard 3: Would you have opened it? | Who is at the door, and what is at stake.", with a number from 1 to 5`)
	}
	p.scene.Hardness, _ = strconv.Atoi(parts[1]) // The pattern allows only a digit.
	p.prose.writeLine(p.at, header(">>", p.scene.HardTopic(), parts[2]))
	return nil
}

// readDivert takes a line that began with ->.
func (p *parser) readDivert(text string) error {
	target, conditions, _ := strings.Cut(text, " if ")
	when, err := rules.ParseConditions(conditions)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(p.beat.diverts, divert.isFinal); i >= 0 {
		return fmt.Errorf("this line is never reached, because the -> on line %d always goes first", p.beat.diverts[i].at.Line)
	}
	d := divert{at: p.at, when: when}
	word, rest, _ := strings.Cut(target, " ")
	switch {
	case target == "end":
	case word == "begin" && rest != "":
		d.begin, err = ID(rest), checkName("a storyline", rest)
	case word == "later" && rest != "":
		d.later = true
		d.scenes, err = readSceneNames(rest)
	case rest == "":
		d.scenes, err = readSceneNames(target)
	default:
		err = errors.New(`this line reads "-> SCENE", "-> later SCENE", "-> begin STORYLINE" or "-> end"`)
	}
	if err == nil {
		p.beat.diverts = append(p.beat.diverts, d)
	}
	return err
}
