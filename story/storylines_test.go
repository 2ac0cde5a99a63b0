package story

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
)

// hostsFolder has a storyline that creates a person, waits past dawn, and leaves a lead and a threat of the host's own.
var hostsFolder = fstest.MapFS{
	"beekeeper.txt": {Data: []byte(`storyline beekeeper
		mode dayone
		begins at opening
		order -1
		cast keeper = new
		=== hives
		{keeper} is loading beehives onto a cart.
		* help: Take one end
		  ~ befriend keeper, lead apiary
		  The hive hums against your chest.
		  -> later honey
		=== honey in campaign
		~ comes at morning
		~ enter keeper, threat swarm
		{keeper} has brought you a jar of honey.
		* thank: Say thank you
		  The lid is sticky.`)},
	"lead-apiary.txt": {Data: []byte(`storyline lead-apiary
		mode campaign
		lead school
		=== apiary
		The hives are here.
		== word/apiary: the hives`)},
	"swarm.txt": {Data: []byte(`storyline swarm
		mode campaign
		begins at threat if day>900
		pace 1
		fronts haven
		=== sign-1
		There is a bee in the sugar.
		=== sign-2
		There are ten.
		=== sign-3
		The wall hums.
		=== head-off
		They are behind the plaster.
		* smoke: Smoke them out
		  ~ head-off
		  They leave.
		=== crisis
		The plaster gives way.
		* run: Run
		  You run.
		== word/swarm: the bees`)},
}

// A journaledRun is a run and all its pages.
type journaledRun struct {
	*Run
	journal []Entry
}

func (r *journaledRun) offers(choice rules.ChoiceID) bool {
	return slices.ContainsFunc(r.Game.Prompt(rules.Owner).Open(), func(c rules.Choice) bool { return c.ID == choice })
}

func (r *journaledRun) choose(t *testing.T, choice rules.ChoiceID) {
	t.Helper()
	page, err := r.Choose(choice)
	must(t, err)
	r.journal = append(r.journal, Entry{Choice: choice, Page: page})
}

// playUntil plays with care until a choice is on offer, or to the end if it is given none.
func (r *journaledRun) playUntil(t *testing.T, wanted rules.ChoiceID) {
	t.Helper()
	bot, err := sim.NewBot(sim.Careful, dice.Seed{})
	must(t, err)
	for !r.Game.Over() && !r.offers(wanted) {
		choice, err := sim.Decide(r.Game, bot)
		must(t, err)
		r.choose(t, choice.ID)
	}
	if wanted != "" && !r.offers(wanted) {
		t.Fatalf("%s was never offered", wanted)
	}
}

// takeElsewhere exports the run, and imports it on a server that has only the game's own storylines.
// It wants the same pages there, with the given words on them.
func (r *journaledRun) takeElsewhere(t *testing.T, words string) *Run {
	t.Helper()
	snapshot, err := r.Snapshot()
	must(t, err)
	file, err := r.library.Export(snapshot, r.Cast, r.journal, true)
	must(t, err)
	in, err := builtin(t).Import(file, dice.Seed{})
	must(t, err)
	var here, there strings.Builder
	for i, entry := range r.journal {
		here.WriteString(r.Cast.Transcript(entry.Page))
		there.WriteString(in.Run.Cast.Transcript(in.Journal[i].Page))
	}
	if diff := cmp.Diff(here.String(), there.String()); diff != "" || !strings.Contains(there.String(), words) {
		t.Errorf("the pages have changed, or lack %q:\n%s", words, diff)
	}
	return in.Run
}

// goOn wants the only choice to be the one that stands in for a scene that has gone, and takes it.
func goOn(t *testing.T, run *Run) *Run {
	t.Helper()
	open := run.Game.Prompt(rules.Owner).Open()
	if len(open) != 1 || open[0].ID != "scene:go-on" {
		t.Fatalf("the choices are %v", open)
	}
	if menus := run.Cast.TranscriptOfMenus(run.Menus()); !strings.Contains(menus, "* Go on") {
		t.Errorf("the way on reads %q", menus)
	}
	return chooseAndReload(t, run, open[0].ID)
}

func TestASaveMadeWithAHostsStorylinesPlaysOnWithoutThem(t *testing.T) {
	t.Parallel()
	library, err := builtin(t).WithStorylines(hostsFolder)
	must(t, err)
	first, page, err := library.Start(DayOne, Survivor{Answers: dayone.DefaultAnswers()}, NewOutbreak(dice.NewSeed("bees")))
	must(t, err)
	run := &journaledRun{Run: first, journal: []Entry{{Page: page}}}
	run.playUntil(t, "beekeeper:help")
	keeper := run.Cast["stranger-beekeeper-keeper"].Name

	t.Run("in the middle of a scene", func(t *testing.T) {
		playOn(t, goOn(t, run.takeElsewhere(t, keeper+" is loading beehives")), 3)
	})

	run.choose(t, "beekeeper:help")
	t.Run("with a wait pending", func(t *testing.T) {
		ended := playOn(t, run.takeElsewhere(t, "The hive hums"), turnsTried)
		sequel, _, err := builtin(t).Continue(ended, Story, dice.NewSeed("bees"))
		must(t, err)
		playOn(t, sequel, 10)
	})

	run.playUntil(t, "")
	run.Run, page, err = library.Continue(run.Run, Story, dice.NewSeed("bees"))
	must(t, err)
	run.journal = []Entry{{Page: page}}
	run.playUntil(t, "way:beekeeper-honey-thank")
	t.Run("in a campaign, with their lead and their threat", func(t *testing.T) {
		playOn(t, goOn(t, run.takeElsewhere(t, keeper+" has brought you a jar")), 10)
	})
}
