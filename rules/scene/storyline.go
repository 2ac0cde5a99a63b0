// Package scene is the storyline engine. It reads storylines, casts them, plays
// their scenes, remembers what was done in them, and checks them for mistakes.
// It knows no mode: each registers its own moments, checks and effects in a Mode.
// docs/storylines.md describes the files.
package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dayone/rules"
	"dayone/rules/script"
)

// An ID names a storyline.
type ID string

// A Name tells a scene from the others of its storyline.
type Name string

// A Moment is a point in a mode's play at which a scene can come, such as "night".
type Moment string

// A ModeName says which mode plays a scene.
type ModeName string

// A Part is the place that a storyline has in the whole story. Most have none.
type Part string

// These are the parts that a mode treats in ways of its own. A Thread follows one person from outside the household.
const (
	Thread    Part = "thread"
	Plot      Part = "plot"
	Finale    Part = "finale"
	Companion Part = "companion"
	Family    Part = "family"
)

var parts = []Part{Thread, "night", Plot, Finale, Companion, Family}

// A Storyline is one file: when it can begin, its cast, and its scenes.
type Storyline struct {
	ID ID
	// Key is the name that its events, choices, deeds and dice go by. It is the ID, unless the storyline was released under a name that another now has.
	Key  string
	At   script.Place
	Mode ModeName
	Part Part
	// Order places it among those that begin at the same moment. The lowest is first.
	Order int
	// Begins lists the times at which its first scene can come.
	Begins []Timing
	Roles  []Role
	Scenes []*Scene

	// traits are the lines of its heading that only its mode understands.
	traits []Command
	// prose holds its passages, by the mode that tells them.
	prose map[ModeName]script.Script
	// asked lists what its conditions ask about each role. Nothing else about its cast is stated.
	asked map[RoleName][]string
	// picture is that of any scene that has none of its own.
	picture Picture
}

// A Timing says when a scene can come.
type Timing struct {
	At     script.Place
	Moment Moment
	// With is the role that the moment must be about, if there is one.
	With RoleName
	// Hours must have passed since the storyline began to wait.
	Hours int
	When  rules.Conditions
}

// A RoleName is what a storyline calls one of its cast.
type RoleName string

// A Role is filled by a Person whom the mode names, by someone New, or else by anyone who meets its conditions.
type Role struct {
	Name   RoleName
	At     script.Place
	Person rules.PersonID
	New    bool
	When   rules.Conditions
	// wayOut lists the scenes that can stand in for any other once the person has died or left.
	wayOut   []Name
	wayOutAt script.Place
}

// A Scene is told, and may then put options to the player.
type Scene struct {
	beat
	Name    Name
	Mode    ModeName
	Options []*Option
	// Hardness is from 1 to 5 for a choice that is worth putting to a friend, and otherwise 0.
	Hardness int

	storyline *Storyline
	gravity   rules.Gravity
	picture   Picture
	// part is set when it is not that of the storyline.
	part Part
	// labelAt is where it has a label, by which the player can be offered it. Most have none.
	labelAt script.Place
	// comes lists the times at which it can end a wait.
	comes []Timing
	// formerly lists the names that older saves know it by.
	formerly []Name
}

// An Option is one way through a scene.
type Option struct {
	beat
	Name string
	When rules.Conditions
	// PromisedTo is set if taking it gives someone the player's word.
	PromisedTo RoleName

	check    *Command
	outcomes []*outcome
}

// An outcome is one way that an option's check can fall.
type outcome struct {
	beat
	name string
	// named is set when the odds have a name for it.
	named bool
}

// A beat is what a scene, an option and an outcome have in common: prose, effects, and where the story goes next.
type beat struct {
	at script.Place
	// topic is that of its first stretch of prose, and sections counts the stretches.
	topic    string
	sections int
	written  bool
	effects  []Command
	diverts  []divert
}

// A Command is a name and its arguments, which a mode gives a meaning to.
type Command struct {
	At   script.Place
	Name string
	Args []string
	when rules.Conditions
}

// A divert is a line that says where the story goes. With no scenes and no storyline, it ends.
type divert struct {
	at script.Place
	// scenes has one scene to go to now, or those to wait for if it is later.
	scenes []Name
	later  bool
	begin  ID
	when   rules.Conditions
}

// isFinal reports whether the story always leaves by this divert, so that none after it is looked at.
func (d divert) isFinal() bool { return !d.later && len(d.when) == 0 }

// Scene finds one by its name, or by a name that it used to have. It is nil if there is none.
func (s *Storyline) Scene(name Name) *Scene {
	if s == nil {
		return nil
	}
	for _, scene := range s.Scenes {
		if scene.Name == name || slices.Contains(scene.formerly, name) {
			return scene
		}
	}
	return nil
}

// BeginsAt reports whether a moment is one at which the storyline can begin.
func (s *Storyline) BeginsAt(moment Moment) bool {
	return slices.ContainsFunc(s.Begins, func(t Timing) bool { return t.Moment == moment })
}

func (s *Storyline) role(name RoleName) *Role {
	for i := range s.Roles {
		if s.Roles[i].Name == name {
			return &s.Roles[i]
		}
	}
	return nil
}

// Has reports whether the heading has a line for a trait. A storyline that has gone has none.
func (s *Storyline) Has(trait string) bool {
	return s != nil && slices.ContainsFunc(s.traits, func(c Command) bool { return c.Name == trait })
}

// Words returns what follows a trait in the heading.
func (s *Storyline) Words(trait string) []string {
	if s == nil {
		return nil
	}
	for _, c := range s.traits {
		if c.Name == trait {
			return c.Args
		}
	}
	return nil
}

// Word returns the first of Words, or nothing.
func (s *Storyline) Word(trait string) string {
	if words := s.Words(trait); len(words) > 0 {
		return words[0]
	}
	return ""
}

// Number returns a trait's number, or 0 if it has none.
func (s *Storyline) Number(trait string) int {
	n, _ := strconv.Atoi(s.Word(trait)) // Check reports one that is not a number
	return n
}

// Storyline returns the one that the scene is in.
func (s *Scene) Storyline() *Storyline { return s.storyline }

func (s *Scene) labeled() bool { return s.labelAt.Line > 0 }

// Part returns the scene's place in the whole story.
func (s *Scene) Part() Part { return cmp.Or(s.part, s.storyline.Part) }

// Key names the scene among those of every storyline. A first scene goes by the name of its storyline.
func (s *Scene) Key() string {
	if s == s.storyline.Scenes[0] {
		return s.storyline.Key
	}
	return s.storyline.Key + "-" + string(s.Name)
}

// TopicsOf returns what the topics of a storyline's scenes and options all begin with.
func TopicsOf(id ID) string { return "scene/" + string(id) + "/" }

// IsTopic reports whether a topic is that of some storyline's prose.
func IsTopic(topic string) bool { return strings.HasPrefix(topic, "scene/") }

// SameStoryline reports whether two topics are of one storyline's scenes.
func SameStoryline(topic, other string) bool {
	return IsTopic(topic) && strings.HasPrefix(other, TopicsOf(CueOfTopic(topic).Storyline))
}

// CueOfTopic names the storyline and the scene that one of their topics is of.
func CueOfTopic(topic string) Cue {
	storyline, rest, _ := strings.Cut(strings.TrimPrefix(topic, "scene/"), "/")
	scene, _, _ := strings.Cut(rest, "/")
	return Cue{Storyline: ID(storyline), Scene: Name(scene)}
}

// TopicOfRecord returns the topic of the scene that a "scene" event records.
func TopicOfRecord(facts rules.Facts) string {
	storyline, _ := facts.Get("storyline").(rules.Word)
	scene, _ := facts.Get("scene").(rules.Word)
	return TopicsOf(ID(storyline)) + string(scene)
}

// HardTopic returns the topic of the label that puts a hard choice to someone who has not read the story.
func (s *Scene) HardTopic() string { return "hard/" + s.topic }

// Topic returns the topic of the passages that open the scene.
func (s *Scene) Topic() string { return s.topic }

// Option finds one by name. It is nil if there is none.
func (s *Scene) Option(name string) *Option {
	for _, option := range s.Options {
		if option.Name == name {
			return option
		}
	}
	return nil
}

// Topic returns the topic of the option's label, less the "choice/" that every label begins with.
func (o *Option) Topic() string { return o.topic }

// Effects lists what the option is sure to do, and then what each of these outcomes does.
func (o *Option) Effects(outcomes ...string) []Command {
	effects := slices.Clone(o.effects)
	for _, name := range outcomes {
		if result := o.outcome(name); result != nil {
			effects = append(effects, result.effects...)
		}
	}
	return effects
}

func (o *Option) outcome(name string) *outcome {
	for _, result := range o.outcomes {
		if result.name == name {
			return result
		}
	}
	return nil
}

// beats lists the scene's own, and then those of each option and outcome.
func (s *Scene) beats() []*beat {
	beats := []*beat{&s.beat}
	for _, option := range s.Options {
		beats = append(beats, &option.beat)
		for _, result := range option.outcomes {
			beats = append(beats, &result.beat)
		}
	}
	return beats
}

// Effects lists everything that the scene can do, whichever way it goes.
func (s *Scene) Effects() []Command {
	var effects []Command
	for _, b := range s.beats() {
		effects = append(effects, b.effects...)
	}
	return effects
}

// wholeTopic is the topic that tells all of a beat.
func (b *beat) wholeTopic() string {
	if b.sections > 1 {
		return b.topic + "/0"
	}
	return b.topic
}

// sectionTopic is the topic of one stretch of a beat's prose, counting from 1.
func (b *beat) sectionTopic(section int) string {
	if section == 1 {
		return b.topic
	}
	return b.topic + "/" + strconv.Itoa(section)
}
