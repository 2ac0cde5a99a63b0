package web

import (
	"bytes"
	"maps"
	"sync"

	"dayone/data"
	"dayone/story"
)

// recentRuns keeps runs as their last turn left them, which saves decoding them for the next. The database still has the last word:
// one is used only if it is exactly what is stored. Taking one removes it, so no two requests ever share it.
type recentRuns struct {
	mu   sync.Mutex
	kept map[string]recentRun
}

type recentRun struct {
	run      *story.Run
	snapshot []byte
}

const mostRecentRuns = 300

// recall is resume, for a handler that will call remember when it has finished with the run.
func (s *server) recall(stored data.Run) (*story.Run, error) {
	s.recent.mu.Lock()
	recent := s.recent.kept[stored.ID]
	delete(s.recent.kept, stored.ID)
	s.recent.mu.Unlock()
	if recent.run != nil && bytes.Equal(recent.snapshot, stored.Snapshot) && maps.Equal(recent.run.Cast, stored.Cast) {
		return recent.run, nil
	}
	return s.resume(stored)
}

func (s *server) remember(stored data.Run, run *story.Run) {
	s.recent.mu.Lock()
	defer s.recent.mu.Unlock()
	for id := range s.recent.kept {
		if len(s.recent.kept) < mostRecentRuns {
			break
		}
		delete(s.recent.kept, id)
	}
	if !stored.Finished {
		s.recent.kept[stored.ID] = recentRun{run, stored.Snapshot}
	}
}
