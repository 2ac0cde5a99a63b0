package story

import (
	"cmp"
	"encoding/json"
	"fmt"

	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

// snapshotVersion rises whenever an older binary would misread a snapshot.
// Each mode reads its own older saves.
const snapshotVersion = 2

type snapshot struct {
	Version  int             `json:"version"`
	Mode     Mode            `json:"mode"`
	Rules    json.RawMessage `json:"rules"`
	Narrator savedTelling    `json:"narrator"`
}

// A savedTelling is the part of a snapshot that the rules know nothing of.
type savedTelling struct {
	narrator.Memory
	// Words is the text of a scenario that a host added, so that the save has all of it.
	Words string `json:"words,omitempty"`
}

// Snapshot is all that Resume needs besides the cast. It holds the secret seed, and no names or history.
func (r *Run) Snapshot() ([]byte, error) {
	saved, err := r.Game.Save()
	if err != nil {
		return nil, err
	}
	telling := savedTelling{Memory: r.narrator.Memory}
	if r.scenario != nil {
		telling.Words = r.scenario.words
	}
	remembered, err := json.Marshal(telling)
	if err != nil {
		return nil, err
	}
	// It is put together by hand, because Marshal would read the rules' JSON all over again.
	return fmt.Appendf(nil, `{"version":%d,"mode":%q,"rules":%s,"narrator":%s}`, snapshotVersion, r.Mode, saved, remembered), nil
}

// Resume carries on from a snapshot. Its errors are fit to show a player.
func (l *Library) Resume(saved []byte, cast Cast) (*Run, error) {
	s, err := readSnapshot(saved)
	if err != nil {
		return nil, err
	}
	if !l.hasBuiltinMode(s.Mode) {
		_, err := l.ParseMode(string(s.Mode))
		return nil, cmp.Or(err, fmt.Errorf("the save is damaged: its mode should be %q", Custom))
	}
	if cast == nil {
		cast = Cast{}
	}
	run := &Run{Mode: s.Mode, Cast: cast, library: l, presenter: l.presenterOf(s.Mode)}
	run.narrator = narrator.Narrator{Memory: s.Narrator.Memory, Book: run.presenter.Book(), Cast: pages.Cast(cast)}
	if err := run.load(s); err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return run, nil
}

func readSnapshot(saved []byte) (snapshot, error) {
	// The version goes first, so that a newer save is named as that, whatever else has changed in it.
	var head struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(saved, &head); err != nil {
		return snapshot{}, fmt.Errorf("the save is damaged: %w", err)
	}
	if head.Version < 1 || head.Version > snapshotVersion {
		return snapshot{}, fmt.Errorf("the save is in format %d, and this version of the game reads formats 1 to %d", head.Version, snapshotVersion)
	}
	var s snapshot
	if err := json.Unmarshal(saved, &s); err != nil {
		return snapshot{}, fmt.Errorf("the save is damaged: %w", err)
	}
	return s, nil
}

// load gives the run the game in a snapshot, and the scenario if the snapshot carries one.
func (r *Run) load(s snapshot) error {
	game, err := r.presenter.Load(s.Rules)
	if err != nil {
		return err
	}
	r.Game = game
	if held := Mode(r.presenter.Identify(r.view()).Mode); held != s.Mode {
		return fmt.Errorf("it says %q, and holds %q", s.Mode, held)
	}
	if s.Mode != Custom {
		return nil
	}
	scenario, err := r.library.newScenario(r.board().Scenario, Custom, []byte(s.Narrator.Words))
	if err != nil {
		return err
	}
	r.play(scenario)
	return nil
}
