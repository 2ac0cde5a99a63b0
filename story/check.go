package story

import (
	"strings"

	"dayone/rules/sim"
	"dayone/story/internal/narrator"
	"dayone/story/internal/presenter"
	"dayone/story/internal/proof"
)

// Check looks for holes in the prose of a mode's book, by reading it and by playing this many runs of different survivors.
// A scenario's name is taken as CheckScenario would take the scenario. Any other name is an error.
func (l *Library) Check(mode Mode, runs int) (Report, error) {
	if _, err := l.ParseMode(string(mode)); err != nil {
		return Report{}, err
	}
	return l.check(l.presenterOf(mode), runs)
}

// CheckScenario is Check for a scenario's own words, and the board's.
func (l *Library) CheckScenario(s *Scenario, runs int) (Report, error) {
	return l.check(s.presenter, runs)
}

func (l *Library) check(p presenter.Presenter, runs int) (Report, error) {
	// Text from before storylines would have hundreds of problems, all with this one cause.
	if teller, tells := p.(presenter.Storyteller); tells && len(teller.Moved()) > 0 {
		return Report{Book: p.Name(), Problems: teller.Moved()}, nil
	}
	reader := proof.NewReader(p.Name(), p.Book())
	err := p.Audit(reader, runs, func(trial sim.Trial, number int, course presenter.Course) (presenter.Rehearsal, error) {
		return l.playFor(reader, trial, number, course)
	})
	if err != nil {
		return Report{}, err
	}
	for _, spoil := range []bool{true, false} {
		n := narrator.New(p.Book())
		n.Listener = reader
		n.Rulebook(p.Rulebook(), spoil)
	}
	return reader.Finish(p.Vocabulary()), nil
}

// playFor plays one run for the proofreader, and asks for every word that the run could put on screen.
func (l *Library) playFor(reader *proof.Reader, trial sim.Trial, number int, course presenter.Course) (presenter.Rehearsal, error) {
	trial.Storylines = l.shelf
	setup, err := trial.Setup(number)
	if err != nil {
		return presenter.Rehearsal{}, err
	}
	if course == presenter.Wandering {
		setup.Bot = sim.Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
	}
	words := 0
	run, page, err := l.rehearse(trial, setup, nil, reader)
	for err == nil {
		run.Sheet()
		run.Town()
		run.Previously()
		run.Vitals()
		run.Dangers()
		if len(page.Paragraphs) == 0 {
			reader.Problemf("the page after %q can be empty", run.Cast.Plain(page.Chosen))
		}
		for _, paragraph := range page.Paragraphs {
			words += len(strings.Fields(run.Cast.Plain(paragraph.Text)))
		}
		if run.Game.Over() {
			run.Summary()
			return presenter.Rehearsal{Telling: run.telling(), Words: words}, nil
		}
		page, err = run.chooseBy(setup.Bot)
	}
	return presenter.Rehearsal{}, err
}

// chooseBy has a bot take the owner's turn.
func (r *Run) chooseBy(bot sim.Bot) (Page, error) {
	choice, err := sim.Decide(r.Game, bot)
	if err != nil {
		return Page{}, err
	}
	return r.Choose(choice.ID)
}
