package story

import (
	"cmp"
	"maps"

	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/sim"
	"dayone/story/internal/household"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Start begins a run, and tells its first page. A campaign begins afresh, and takes only the survivor's own name.
func (l *Library) Start(mode Mode, survivor Survivor, outbreak Outbreak) (*Run, Page, error) {
	run, err := l.newRun(mode, outbreak)
	if err != nil {
		return nil, Page{}, err
	}
	if _, interviews := run.presenter.(presenter.Interviewer); !interviews {
		survivor.Cast = Cast{household.You: survivor.Cast[household.You]}
	}
	beginning := presenter.Beginning{Seed: outbreak.dice, Answers: survivor.Answers, Seen: outbreak.alreadySeen()}
	for i, visitor := range outbreak.expected() {
		beginning.Visitors = append(beginning.Visitors, visitor.trail)
		run.Cast[scene.Visitor(i+1)] = Person{Pronouns: visitor.pronouns}
	}
	return run.begin(beginning, survivor.Cast)
}

// Continue begins the campaign that follows a finished Day One, in the same town and with new dice.
func (l *Library) Continue(first *Run, mode Mode, seed dice.Seed) (*Run, Page, error) {
	sequel, ok := l.presenterOf(mode).(presenter.Sequel)
	if !ok {
		return nil, Page{}, presenter.ErrCannotFollow
	}
	beginning, err := sequel.Follow(first.view())
	if err != nil {
		return nil, Page{}, err
	}
	beginning.Seed = seed
	run, err := l.newRun(mode, Outbreak{town: first.narrator.Seed})
	if err != nil {
		return nil, Page{}, err
	}
	return run.begin(beginning, first.Cast)
}

// Rehearse begins one run of a trial.
func (l *Library) Rehearse(trial sim.Trial, setup sim.Setup, cast Cast) (*Run, Page, error) {
	return l.rehearse(trial, setup, cast, nil)
}

func (l *Library) rehearse(trial sim.Trial, setup sim.Setup, cast Cast, listener narrator.Listener) (*Run, Page, error) {
	run, err := l.newRun(Mode(trial.Mode()), NewOutbreak(setup.Seed))
	if err != nil {
		return nil, Page{}, err
	}
	run.narrator.Listener = listener
	return run.begin(presenter.Beginning{Seed: setup.Seed, Answers: setup.Answers, Visitors: setup.Visitors, Legacy: setup.Legacy}, Survivor{Answers: setup.Answers, Cast: cast}.Names())
}

// newRun makes a run that has its presenter and its town, and no game yet.
func (l *Library) newRun(mode Mode, outbreak Outbreak) (*Run, error) {
	run := &Run{Mode: mode, Cast: Cast{}, library: l, presenter: l.presenterOf(mode)}
	if run.presenter == nil {
		_, err := l.ParseMode(string(mode))
		return nil, err
	}
	named := l.Scenario(string(mode))
	if named != nil {
		run.Mode = named.Mode
	}
	// An outbreak may bring a scenario with it that this library lacks.
	if scenario := cmp.Or(outbreak.scenario, named); scenario != nil && run.Mode.OnABoard() {
		run.play(scenario)
	}
	run.narrator = narrator.Narrator{Memory: narrator.Memory{Seed: outbreak.town}, Cast: pages.Cast(run.Cast)}
	return run, nil
}

// begin starts the game, and tells its first page.
func (r *Run) begin(beginning presenter.Beginning, cast Cast) (*Run, Page, error) {
	maps.Copy(r.Cast, cast)
	if beginning.Legacy == nil {
		household.TellApart(pages.Cast(r.Cast), beginning.Answers)
	}
	beginning.Mode = presenter.Mode(r.Mode)
	game, events, err := r.presenter.Start(r.narratorFor(r.presenter), beginning)
	if err != nil {
		return nil, Page{}, err
	}
	r.Game = game
	page := r.tell(events, r.view(), r.title())
	page.Answered = 0
	return r, page, nil
}
