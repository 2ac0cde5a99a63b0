package story

import (
	"cmp"
	"encoding/json"
	"fmt"

	"dayone/rules"
	"dayone/rules/campaign"
)

// snapshotVersion rises whenever an older binary would misread a snapshot.
const snapshotVersion = 1

type snapshot struct {
	Version  int             `json:"version"`
	Mode     Mode            `json:"mode"`
	Rules    json.RawMessage `json:"rules"`
	Narrator memory          `json:"narrator"`
}

// Snapshot is all that Resume needs besides the cast. It holds the secret seed, and no names or history.
func (r *Run) Snapshot() ([]byte, error) {
	saved, err := r.Game.Save()
	if err != nil {
		return nil, err
	}
	// It is put together by hand, because Marshal would read the rules' JSON all over again.
	remembered, err := json.Marshal(r.narrator.memory)
	return fmt.Appendf(nil, `{"version":%d,"mode":%q,"rules":%s,"narrator":%s}`, snapshotVersion, r.Mode, saved, remembered), err
}

// Resume carries on from a snapshot. Its errors are fit to show a player.
func (l *Library) Resume(saved []byte, cast Cast) (*Run, error) {
	var head struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(saved, &head); err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	if head.Version != snapshotVersion {
		return nil, fmt.Errorf("the save is in format %d, and this version of the game reads format %d", head.Version, snapshotVersion)
	}
	var s snapshot
	if err := json.Unmarshal(saved, &s); err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	if _, err := l.ParseMode(string(s.Mode)); modes[s.Mode].load == nil {
		return nil, cmp.Or(err, fmt.Errorf("the save is damaged: its mode should be %q", Custom))
	}
	game, err := modes[s.Mode].load(s.Rules)
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	if mode, _, _ := modes[s.Mode].identify(game.View(rules.Owner)); mode != s.Mode {
		return nil, fmt.Errorf("the save is damaged: it says %q, and holds %q", s.Mode, mode)
	}
	if cast == nil {
		cast = Cast{}
	}
	run := &Run{Mode: s.Mode, Game: game, Cast: cast, library: l, narrator: narrator{memory: s.Narrator, script: l.books[modes[s.Mode].book], cast: cast}}
	if s.Mode == Custom {
		if run.scenario, err = l.withWords(campaign.BoardIn(run.view()).Scenario, Custom, []byte(s.Narrator.Words)); err != nil {
			return nil, fmt.Errorf("the save is damaged: %w", err)
		}
	}
	return run, nil
}
