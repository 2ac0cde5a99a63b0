// Package recent keeps runs as their last turn left them, which saves decoding them for the next.
package recent

import (
	"bytes"
	"maps"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"dayone/data"
	"dayone/story"
)

const mostKept = 300

// Runs is the cache. It is safe for concurrent use.
type Runs struct {
	kept *lru.Cache[string, *entry]
}

type entry struct {
	// run is nil once a request has taken it.
	run      atomic.Pointer[story.Run]
	snapshot []byte
}

// New returns an empty cache.
func New() Runs {
	kept, _ := lru.New[string, *entry](mostKept) // Only a size below one is an error.
	return Runs{kept}
}

// Take removes a run from the cache, so that no two requests ever share it.
// The database has the last word: the result is nil unless it is exactly what is stored.
func (r Runs) Take(stored data.Run) *story.Run {
	found, ok := r.kept.Peek(stored.ID)
	if !ok {
		return nil
	}
	r.kept.Remove(stored.ID)
	run := found.run.Swap(nil)
	if run == nil || !bytes.Equal(found.snapshot, stored.Snapshot) || !maps.Equal(run.Cast, stored.Cast) {
		return nil
	}
	return run
}

// Keep adds a run, unless it is finished. When the cache is full, the one that has waited longest makes room for it.
func (r Runs) Keep(stored data.Run, run *story.Run) {
	if stored.Finished {
		return
	}
	fresh := &entry{snapshot: stored.Snapshot}
	fresh.run.Store(run)
	r.kept.Add(stored.ID, fresh)
}

// Forget drops a run.
func (r Runs) Forget(runID string) { r.kept.Remove(runID) }

// ForgetAll drops every run.
func (r Runs) ForgetAll() { r.kept.Purge() }

// Len is the number of runs that are kept.
func (r Runs) Len() int { return r.kept.Len() }
