package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// Terms are the words that a mode's scenes may use, besides those of its Mode.
type Terms struct {
	// Facts can be asked about anywhere. Told are stated only by events, so only prose can ask about them.
	Facts, Told []string
	// AboutPeople lists the facts that the mode's About states.
	AboutPeople []string
	// Words lists the values of each fact that has a fixed set of them.
	Words map[string][]string
	// People lists those whom a role can name.
	People []rules.PersonID
	// NeverAwaited lists the moments at which storylines only begin.
	NeverAwaited []Moment
	// Offered lists the moments at which a scene does not simply come, but is offered by its label.
	Offered []Moment
	// Entrances lists the scenes of a storyline that the rules play by name. It may be nil.
	Entrances func(*Storyline) []Entrance
	// Optional reports whether the mode itself offers a way out of a scene. It may be nil.
	Optional func(*Scene) bool
}

// An Entrance is a scene that the rules play by name, and what its effects have to work on. With no Scene it is the first.
type Entrance struct {
	Scene Name
	Has   []Need
}

// faults gathers mistakes, each with its file and line.
type faults []error

func (f *faults) add(at script.Place, err error) {
	if err != nil {
		*f = append(*f, fmt.Errorf("%s: %w", at, err))
	}
}

func (f *faults) addf(at script.Place, format, name string) { f.add(at, fmt.Errorf(format, name)) }

type checker[H Host[H]] struct {
	faults
	mode  *Mode[H]
	shelf *Shelf
	terms Terms
	// These are sets made from the Terms.
	facts, told, aboutPeople map[string]bool
	// lacking says what a scene can come without, and has an entry for each that is reached.
	lacking map[*Scene]map[Need]bool
}

// CheckMode lists the mistakes in what a mode plays, without playing it. Each names its file and line.
func CheckMode[H Host[H]](mode *Mode[H], shelf *Shelf, terms Terms) []error {
	c := &checker[H]{
		mode: mode, shelf: shelf, terms: terms, facts: setOf(terms.Facts), told: setOf(terms.Told),
		aboutPeople: setOf(slices.Concat(terms.AboutPeople, []string{remembersFact, regardFact})),
	}
	c.trace()
	for _, storyline := range shelf.all {
		if storyline.Mode == mode.Name {
			c.checkHeading(storyline)
		}
	}
	for _, scene := range shelf.Scenes(mode.Name) {
		c.checkScene(scene)
	}
	return c.faults
}

func setOf(names []string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}

func (c *checker[H]) checkHeading(s *Storyline) {
	for _, timing := range s.Begins {
		c.checkMoment(s, timing)
		c.checkConditions(timing.At, timing.When, c.isStanding)
	}
	for i, role := range s.Roles {
		c.checkRoleConditions(role)
		if role.Person == "" {
			continue
		}
		if !slices.Contains(c.terms.People, role.Person) {
			c.add(role.At, rules.OneOf("the role can never be filled", slices.Concat([]rules.PersonID{"new", "anyone"}, c.terms.People), role.Person))
		}
		if slices.ContainsFunc(s.Roles[:i], func(other Role) bool { return other.Person == role.Person }) {
			c.addf(role.At, "the role can never be filled: %s has another", string(role.Person))
		}
	}
	for _, trait := range s.traits {
		read, known := c.mode.Traits[trait.Name]
		if !known {
			c.addf(trait.At, "a heading has no line called %q", trait.Name)
			continue
		}
		c.checkArgs(s, trait, read)
	}
}

func (c *checker[H]) checkMoment(s *Storyline, timing Timing) {
	c.add(timing.At, rules.OneOf("moment", slices.Sorted(maps.Keys(c.mode.Moments)), timing.Moment))
	if timing.With != "" && s.role(timing.With) == nil {
		c.addf(timing.At, "nobody is cast as %q", string(timing.With))
	}
}

func (c *checker[H]) checkScene(scene *Scene) {
	s := scene.storyline
	inScene := c.knownIn(s)
	for _, timing := range scene.comes {
		c.checkMoment(s, timing)
		c.checkConditions(timing.At, timing.When, inScene)
		if slices.Contains(c.terms.NeverAwaited, timing.Moment) {
			c.addf(timing.At, "a storyline can begin at %q, and no scene can wait for it", string(timing.Moment))
		}
	}
	c.checkLabel(scene)
	if c.lacking[scene] == nil {
		c.addf(scene.at, `nothing reaches the scene %q: it needs a "begins" line if it is the first, and otherwise a -> line that leads to it`, string(scene.Name))
	}
	if !scene.written {
		c.addf(scene.at, `the scene %q has no text: write some, or a line with only "==" if it is meant to say nothing`, string(scene.Name))
	}
	for _, b := range scene.beats() {
		for _, effect := range b.effects {
			c.checkEffect(scene, b, effect)
		}
		for _, d := range b.diverts {
			c.checkConditions(d.at, d.when, inScene)
		}
		for section := 1; section <= b.sections; section++ {
			c.checkProse(scene, b.sectionTopic(section))
		}
	}
	for _, option := range scene.Options {
		c.checkConditions(option.at, option.When, inScene)
		c.checkOption(scene, option)
	}
	if len(scene.Options) > 0 && !c.alwaysOpen(scene) {
		c.addf(scene.at, "the scene %q can be a dead end: it needs an option with no condition and no cost", string(scene.Name))
	}
}

// checkLabel wants a scene to have a label if it is offered, and not otherwise.
func (c *checker[H]) checkLabel(scene *Scene) {
	offered := slices.ContainsFunc(scene.comes, func(t Timing) bool { return slices.Contains(c.terms.Offered, t.Moment) })
	switch {
	case scene.Hardness > 0 && len(scene.Options) < 2:
		c.addf(scene.at, "the scene %q is marked as hard, and has no choice in it", string(scene.Name))
	case offered && !scene.labeled():
		c.addf(scene.at, `the player is offered the scene %q, so it needs a line ">>: label | stakes" above its text`, string(scene.Name))
	case scene.labeled() && !offered:
		c.addf(scene.labelAt, "another wording of a label goes under its * option, and the scene %q is never offered", string(scene.Name))
	}
	c.checkProse(scene, "choice/"+scene.topic)
}

func (c *checker[H]) checkOption(scene *Scene, option *Option) {
	label := "choice/" + option.topic
	c.checkProse(scene, label)
	if len(scene.storyline.prose[scene.Mode][label]) == 0 {
		c.addf(option.at, "the option %q has no label: write one after a colon", option.Name)
	}
	if option.check == nil {
		c.checkAnswered(scene, &option.beat, option.Name, "")
		return
	}
	check, known := c.mode.Checks[option.check.Name]
	if !known {
		c.add(option.check.At, rules.OneOf("check", slices.Sorted(maps.Keys(c.mode.Checks)), option.check.Name))
		return
	}
	c.checkArgs(scene.storyline, *option.check, func(args *Args) { check.Read(args) })
	c.checkNeed(scene, *option.check, check.Needs)
	if option.written {
		c.addf(option.at, "the option %q has a check, so its text goes under the outcomes", option.Name)
	}
	for _, name := range check.Outcomes {
		if option.outcome(name) == nil {
			c.addf(option.check.At, `this check needs a "** %s" outcome`, name)
		}
	}
	for _, result := range option.outcomes {
		c.add(result.at, rules.OneOf("outcome", check.Outcomes, result.name))
		c.checkProse(scene, result.oddsTopic())
		c.checkAnswered(scene, &result.beat, option.Name, result.name)
		if !result.named && !check.OwnOdds {
			c.addf(result.at, `the odds need a name for this outcome that says what it costs, as in "** %s: you are hurt"`, result.name)
		}
	}
}

// checkAnswered wants a choice to be answered by its own text, or by the scene that it goes straight on to.
func (c *checker[H]) checkAnswered(scene *Scene, b *beat, option, outcome string) {
	goesOn := slices.ContainsFunc(scene.divertsAfter(option, outcome), func(d divert) bool {
		return !d.later && (len(d.scenes) > 0 || d.begin != "")
	})
	if !b.written && !goesOn {
		c.add(b.at, errors.New("this is a dead end: it needs text, or a -> line that goes on to another scene"))
	}
}

// alwaysOpen reports whether some option can be taken whatever the player has, or one of two opposite ones can.
func (c *checker[H]) alwaysOpen(scene *Scene) bool {
	var sole rules.Conditions
	for _, option := range scene.Options {
		if !c.free(option) {
			continue
		}
		if len(option.When) == 0 {
			return true
		}
		if len(option.When) == 1 {
			sole = append(sole, option.When[0])
		}
	}
	for _, a := range sole {
		if slices.ContainsFunc(sole, func(b rules.Condition) bool {
			return a.Not != b.Not && a.Fact == b.Fact && a.Op == b.Op && slices.Equal(a.Values, b.Values)
		}) {
			return true
		}
	}
	return c.terms.Optional != nil && c.terms.Optional(scene)
}

func (c *checker[H]) free(option *Option) bool {
	if option.check != nil && c.mode.Checks[option.check.Name].MayLock {
		return false
	}
	return !slices.ContainsFunc(option.effects, func(effect Command) bool { return c.mode.Effects[effect.Name].Price })
}

func (c *checker[H]) checkEffect(scene *Scene, b *beat, command Command) {
	c.checkConditions(command.At, command.when, c.knownIn(scene.storyline))
	effect, known := findEffect(c.mode, command.Name)
	if !known {
		c.addf(command.At, "there is no effect called %q", command.Name)
		return
	}
	c.checkArgs(scene.storyline, command, func(args *Args) { effect.Read(args) })
	c.checkNeed(scene, command, effect.Needs)
	if effect.Price && !slices.ContainsFunc(scene.Options, func(o *Option) bool { return &o.beat == b }) {
		c.addf(command.At, "%q goes under an option, above any outcomes", command.Name)
	}
	if effect.Price && isChargedEarlier(b, command) {
		c.addf(command.At, "this option already has a price in %s: add the two up, or it could be taken by someone who can pay only one", command.Args[0])
	}
}

// isChargedEarlier reports whether a line above this one always asks a price in the same thing.
func isChargedEarlier(b *beat, price Command) bool {
	return slices.ContainsFunc(b.effects, func(other Command) bool {
		samePrice := other.Name == price.Name && len(other.Args) > 1 && len(price.Args) > 1 && other.Args[0] == price.Args[0]
		return samePrice && other.At.Line < price.At.Line && len(other.when) == 0
	})
}

func (c *checker[H]) checkNeed(scene *Scene, command Command, need Need) {
	if c.lacking[scene][need] {
		c.add(command.At, fmt.Errorf("%q needs %s, and this scene can come without that", command.Name, need))
	}
}

func (c *checker[H]) checkArgs(s *Storyline, command Command, read func(*Args)) {
	args := &Args{storyline: s, words: command.Args}
	read(args)
	if err := args.finish(); err != nil {
		c.add(command.At, fmt.Errorf("%s: %w", command.Name, err))
		return
	}
	c.checkConditions(command.At, args.conditions, c.knownIn(s))
}

func (c *checker[H]) checkProse(scene *Scene, topic string) {
	inScene := c.knownIn(scene.storyline)
	for _, passage := range scene.storyline.prose[scene.Mode][topic] {
		c.checkConditions(passage.At, passage.When, func(fact string) bool { return inScene(fact) || c.told[fact] })
	}
}

func (c *checker[H]) isStanding(fact string) bool { return c.facts[fact] }

// knownIn returns a test for the facts that a storyline's scenes can ask about.
func (c *checker[H]) knownIn(s *Storyline) func(string) bool {
	return func(fact string) bool {
		role, detail, aboutSomeone := strings.Cut(fact, ".")
		isCast := s.role(RoleName(role)) != nil
		if aboutSomeone {
			return isCast && c.aboutPeople[detail]
		}
		return isCast || c.facts[fact] || fact == movedOnFact
	}
}

// checkRoleConditions reads a cast line's "age" as the role's, which has other values than the player's.
func (c *checker[H]) checkRoleConditions(role Role) {
	conditions := slices.Clone(role.When)
	for i, condition := range conditions {
		if _, isDetail := c.terms.Words[rules.DetailKey(condition.Fact)]; isDetail {
			conditions[i].Fact = string(role.Name) + "." + condition.Fact
		}
	}
	c.checkConditions(role.At, conditions, func(fact string) bool { return fact == string(role.Name) || c.aboutPeople[fact] })
}

func (c *checker[H]) checkConditions(at script.Place, conditions rules.Conditions, known func(fact string) bool) {
	for _, condition := range conditions {
		fact := condition.Fact
		words, closed := c.terms.Words[WordsKey(fact)]
		if who, values, isDetail := condition.Detail(c.terms.Words); isDetail {
			fact, words, closed = who, values, true
		}
		if !known(fact) {
			c.addf(at, "unknown fact %q: the mode has none of that name, and nobody is cast as it", condition.Fact)
			continue
		}
		for _, value := range condition.Values {
			if closed && !slices.Contains(words, value) {
				c.add(at, fmt.Errorf("%s is never %q", condition.Fact, value))
			}
		}
	}
	if fact := (&script.Passage{When: conditions}).Contradiction(); fact != "" {
		c.addf(at, "the conditions on %q cannot all hold", fact)
	}
}

// WordsKey returns the name under which a fact's values are listed, which for "walker.relation" is "relation".
func WordsKey(fact string) string {
	if isMemory(fact) {
		return RememberedFact
	}
	if _, detail, aboutSomeone := strings.Cut(fact, "."); aboutSomeone {
		return detail
	}
	return fact
}
