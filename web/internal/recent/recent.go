// Package recent keeps runs as their last turn left them, which saves decoding them for the next.
package recent

import (
	"bytes"
	"maps"
	"sync"

	"dayone/data"
	"dayone/story"
)

const mostKept = 300

// Runs is the cache. Its zero value is ready to use, and it is safe for concurrent use.
type Runs struct {
	mu   sync.Mutex
	kept map[string]entry
}

type entry struct {
	run      *story.Run
	snapshot []byte
}

// Take removes a run from the cache, so that no two requests ever share it.
// The database has the last word: the result is nil unless it is exactly what is stored.
func (r *Runs) Take(stored data.Run) *story.Run {
	r.mu.Lock()
	found, ok := r.kept[stored.ID]
	delete(r.kept, stored.ID)
	r.mu.Unlock()
	if !ok || !bytes.Equal(found.snapshot, stored.Snapshot) || !maps.Equal(found.run.Cast, stored.Cast) {
		return nil
	}
	return found.run
}

// Keep adds a run, unless it is finished. When the cache is full, any other makes room for it.
func (r *Runs) Keep(stored data.Run, run *story.Run) {
	if stored.Finished {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.kept == nil {
		r.kept = map[string]entry{}
	}
	for id := range r.kept {
		if len(r.kept) < mostKept {
			break
		}
		delete(r.kept, id)
	}
	r.kept[stored.ID] = entry{run: run, snapshot: stored.Snapshot}
}
