package board

import (
	"errors"
	"path"
	"strings"

	"dayone/rules/internal/datafile"
)

// ReadWinnable is ReadScenario for a host's file, such as "bakery.yml". It also refuses a scenario that cannot be won.
func ReadWinnable(file string, raw []byte) (*Scenario, error) {
	id := strings.TrimSuffix(file, path.Ext(file))
	s, err := ReadScenario(id, raw)
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), id+".yaml:", file+":"))
	}
	if err := datafile.Locate(file, raw, s.obstacles()); err != nil {
		return nil, err
	}
	found := s.winnableIn(s.Limit)
	if found == noWay {
		return nil, datafile.Locate(file, raw, []datafile.Mistake{{Path: "turns", Err: s.tooFewTurns()}})
	}
	s.Unsettled = found == unsettled
	return s, nil
}
