package rulestest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// Probing describes a mode to the probes. A probe is a storyline that is written to try one effect or check:
// it does it three times, and goes on by a question, by beginning another storyline and by waiting.
// The game is saved and loaded at every pause on the way.
type Probing[H scene.Host[H]] struct {
	Story *scene.Mode[H]
	// Playing returns the mode as it is played with a shelf.
	Playing func(*scene.Shelf) Mode
	// Mistakes is the mode's own check of a shelf.
	Mistakes func(*scene.Shelf) []error
	// Arguments gives some for each effect and check that takes any. A probe's one role is "who".
	Arguments map[string][]string
	// Approach returns the rest of a probe's heading, and the scenes that lead to its scene "act" at a moment.
	// It returns nothing if there is no way to do that for this effect.
	Approach func(id scene.ID, effect string, at scene.Moment) string
	// Soonest lists moments, first those that play comes to soonest. The quick probes use the first that will do.
	Soonest []scene.Moment
	// Final lists the effects that end the game, so that there is nothing after them to probe.
	Final []string
	// Quiet lists the moments at which a probe's last scene can come.
	Quiet []scene.Moment
}

// WaitFor is the usual Approach: the probe begins at one moment, and waits for another.
func WaitFor(begins, comes scene.Moment) string {
	return fmt.Sprintf("begins at %s\n=== start\nText.\n-> later act\n=== act\n~ comes at %s\n", begins, comes)
}

type probe struct {
	id scene.ID
	// about says what it tries, for a failure's message.
	about string
	files fstest.MapFS
}

// RunQuick tries each effect and check in one game, with its first arguments.
func (p Probing[H]) RunQuick(t *testing.T) {
	t.Helper()
	p.run(t, p.write(false), 1)
}

// Run tries each in several games, with all its arguments and at every moment that has what it needs.
func (p Probing[H]) Run(t *testing.T) {
	t.Helper()
	p.run(t, p.write(true), 2)
}

func (p Probing[H]) run(t *testing.T, probes []probe, games int) {
	t.Helper()
	all := fstest.MapFS{}
	for _, probe := range probes {
		maps.Copy(all, probe.files)
	}
	if err := p.check(all); err != nil {
		t.Fatalf("a probe is not a good storyline; an effect or a check may need its Arguments listed:\n%v", err)
	}
	for _, probe := range probes {
		t.Run(probe.about, func(t *testing.T) {
			t.Parallel()
			if err := p.play(probe, games); err != nil {
				t.Error(err)
			}
		})
	}
}

// shelfWith returns the game's own storylines, and some more.
func shelfWith(files fstest.MapFS) (*scene.Shelf, error) {
	own, ownErr := storylines.Builtin()
	added, err := scene.Read(files)
	if err := errors.Join(ownErr, err); err != nil {
		return nil, err
	}
	return own.With(added), nil
}

func (p Probing[H]) check(files fstest.MapFS) error {
	var problems []error
	// They are read in batches, since a folder can hold only so many.
	for names := range slices.Chunk(slices.Sorted(maps.Keys(files)), 1000) {
		batch := fstest.MapFS{}
		for _, name := range names {
			batch[name] = files[name]
		}
		shelf, err := shelfWith(batch)
		if err != nil {
			return err
		}
		problems = append(problems, p.Mistakes(shelf)...)
	}
	return errors.Join(problems...)
}

// A trial is an effect or a check, as the lines that go under an option.
type trial struct {
	name  string
	needs scene.Need
	lines func(args string) string
}

func (p Probing[H]) trials() []trial {
	var trials []trial
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(p.Story.Effects)), slices.Sorted(maps.Keys(sharedEffects))) {
		if slices.Contains(p.Final, name) {
			continue
		}
		trials = append(trials, trial{name, p.Story.Effects[name].Needs, func(args string) string { return "~ " + name + " " + args + "\nText.\n" }})
	}
	for _, name := range slices.Sorted(maps.Keys(p.Story.Checks)) {
		check := p.Story.Checks[name]
		trials = append(trials, trial{name, check.Needs, func(args string) string {
			lines := "~ check " + name + " " + args + "\n"
			for _, outcome := range check.Outcomes {
				lines += "** " + outcome + ": it is so\nText.\n"
			}
			return lines
		}})
	}
	return trials
}

// sharedEffects has arguments for the effects that every mode has.
var sharedEffects = map[string]string{"remember": "who probed", "forget": "who parted", "regard": "who +1", "enter": "who", "exit": "who"}

// write returns every probe, or else only the first for each effect and check.
func (p Probing[H]) write(every bool) []probe {
	var probes []probe
	for _, trial := range p.trials() {
		arguments := p.Arguments[trial.name]
		if arguments == nil {
			arguments = []string{sharedEffects[trial.name]}
		}
		first := len(probes)
		for _, args := range arguments {
			for _, at := range p.Soonest {
				id := scene.ID(fmt.Sprintf("probe-%d", len(probes)))
				hasItsNeeds := trial.needs == "" || slices.Contains(p.Story.Moments[at], trial.needs)
				if hasItsNeeds && p.Approach(id, trial.name, at) != "" {
					probes = append(probes, p.probe(id, trial, args, at))
				}
			}
		}
		switch {
		case len(probes) == first:
			panic("rulestest: no moment has what " + trial.name + " needs")
		case !every:
			probes = probes[:first+1]
		}
	}
	return probes
}

// A probe has ways out, so that it goes on even if the effect is its subject's death. One whose effect
// has a need goes without, since a way out can come at any of the storyline's moments.
const (
	probeFile = `storyline ID
		mode MODE
		order -99
		cast who = anyone
		WITHOUT who -> ask or after
		APPROACH
		Text.
		-> later after
		-> ask
		OPTIONS
		=== ask
		Text.
		-> begin ID-sequel
		OPTIONS
		=== after
		AT-A-QUIET-MOMENT
		Text.
		* skip: Go on
		Text.`
	sequelFile = `storyline ID-sequel
		mode MODE
		cast who = anyone
		WITHOUT who -> sequel
		=== sequel
		Text.
		OPTIONS`
)

func (p Probing[H]) probe(id scene.ID, tried trial, args string, at scene.Moment) probe {
	without := "without"
	if tried.needs != "" {
		without = "// without"
	}
	var comes strings.Builder
	for _, at := range p.Quiet {
		fmt.Fprintf(&comes, "~ comes at %s\n", at)
	}
	// Two options are free, since the one that is tried may have a price and some scenes must always leave a choice.
	options := "* try: Try it\n" + tried.lines(args) + "* skip: Go on\nText.\n* wait: Wait\nText."
	fill := strings.NewReplacer("ID", string(id), "MODE", string(p.Story.Name), "AT-A-QUIET-MOMENT", comes.String(),
		"WITHOUT", without, "APPROACH", p.Approach(id, tried.name, at), "OPTIONS", options)
	return probe{id: id, about: fmt.Sprint(tried.name, " ", args, " at ", at), files: fstest.MapFS{
		string(id) + "/probe.txt":  {Data: []byte(fill.Replace(probeFile))},
		string(id) + "/sequel.txt": {Data: []byte(fill.Replace(sequelFile))},
	}}
}

// mostStarts is how many games a probe may take to be tried often enough.
const mostStarts = 300

// probeScenes are those that every probe has.
var probeScenes = []rules.Word{"act", "ask", "sequel", "after"}

// play goes on until the probe has been tried, and has shown all its scenes, in so many games.
func (p Probing[H]) play(probe probe, games int) error {
	shelf, err := shelfWith(probe.files)
	if err != nil {
		return err
	}
	mode := p.Playing(shelf)
	for number := range mostStarts {
		t, err := mode.sit(number)
		if err != nil {
			return err
		}
		run := probeRun{table: t, id: probe.id}
		if err := t.eachMove(run.take); err != nil && !errors.Is(err, errProbed) {
			return fmt.Errorf("game %d: %w", number, err)
		}
		if run.tried && len(run.shown) == len(probeScenes) {
			games--
		}
		if games == 0 {
			return nil
		}
	}
	return fmt.Errorf("it was too seldom tried in %d games", mostStarts)
}

var errProbed = errors.New("the probe is over")

// A probeRun follows a probe through one game.
type probeRun struct {
	table
	id scene.ID
	// shown lists its scenes from "act" on, and subject is whom that one was about.
	shown   []rules.Word
	subject string
	tried   bool
	moves   int
}

// patience is how many moves a probe is given, after which another game is likelier to finish it.
const patience = 150

func (r *probeRun) take(next move) error {
	if r.moves++; r.moves > patience {
		return errProbed
	}
	open := r.game.Prompt(next.seat).Open()
	if i := slices.IndexFunc(open, func(c rules.Choice) bool { return strings.Contains(string(c.ID), string(r.id)) }); i >= 0 {
		next.choice = open[i]
	}
	r.tried = r.tried || strings.HasSuffix(next.choice.Topic, "/act/try")

	watched := recorder{Game: r.game}
	if err := r.move(&watched, next); err != nil {
		return err
	}
	for _, event := range watched.events {
		if err := r.note(event); err != nil {
			return err
		}
	}
	if strings.HasSuffix(next.choice.Topic, "/after/skip") {
		return errProbed
	}
	return nil
}

// move makes a move. Once the probe has begun, it makes it in a game that has been through a save as well.
func (r *probeRun) move(game rules.Game, next move) error {
	if len(r.shown) == 0 {
		_, err := game.Choose(next.seat, next.choice.ID)
		return err
	}
	saved, err := game.Save()
	if err != nil {
		return err
	}
	twin, err := r.mode.Load(saved)
	if err != nil {
		return err
	}
	if err := sameTurn(game, twin, next); err != nil {
		return err
	}
	return game.Check()
}

// note wants every scene from "act" on to be about the same person.
func (r *probeRun) note(event rules.Event) error {
	storyline, _ := event.Facts.Get("storyline").(rules.Word)
	name, _ := event.Facts.Get("scene").(rules.Word)
	who := fmt.Sprint(event.Facts.Get("who"))
	switch {
	case event.Kind != scene.EventKind || !strings.HasPrefix(string(storyline), string(r.id)):
	case name == "act":
		r.shown, r.subject = []rules.Word{name}, who
	case !slices.Contains(probeScenes, name):
	case len(r.shown) == 0: // The subject was lost before "act" came, and this is a way out.
	case who != r.subject:
		return fmt.Errorf("the scene %q is about %s, and the storyline was about %s", name, who, r.subject)
	default:
		r.shown = append(r.shown, name)
	}
	return nil
}

// A recorder is a game that keeps the events of its last move.
type recorder struct {
	rules.Game
	events []rules.Event
}

func (r *recorder) Choose(seat rules.Seat, id rules.ChoiceID) ([]rules.Event, error) {
	events, err := r.Game.Choose(seat, id)
	r.events = events
	return events, err
}
