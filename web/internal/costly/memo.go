package costly

import (
	"context"
	"errors"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// A Memo keeps one costly answer for each of the runs that were last asked about.
type Memo[V any] struct {
	queue *Queue
	slots *lru.Cache[string, *slot[V]]
}

// A slot is put in the cache before its work begins. So the answer for a run that is forgotten meanwhile is never kept.
type slot[V any] struct {
	flights singleflight.Group
	answer  atomic.Pointer[answer[V]]
}

type answer[V any] struct {
	version string
	value   V
}

// NewMemo returns a memo that keeps at most so many answers, and works them out in the queue.
func NewMemo[V any](queue *Queue, most int) *Memo[V] {
	slots, _ := lru.New[string, *slot[V]](max(most, 1)) // Only a size below one is an error.
	return &Memo[V]{queue: queue, slots: slots}
}

// Ready returns this version of a run's answer, if it has been worked out.
func (m *Memo[V]) Ready(runID, version string) (value V, ok bool) {
	if s, found := m.slots.Get(runID); found {
		return s.ready(version)
	}
	return value, false
}

func (s *slot[V]) ready(version string) (value V, ok bool) {
	if kept := s.answer.Load(); kept != nil && kept.version == version {
		return kept.value, true
	}
	return value, false
}

// Get does the work once, however many ask at the same time. It keeps no failure, and no panic.
func (m *Memo[V]) Get(ctx context.Context, runID, version string, work func() (V, error)) (value V, err error) {
	s := &slot[V]{}
	if earlier, found, _ := m.slots.PeekOrAdd(runID, s); found {
		s = earlier
		m.slots.Get(runID) // This marks it as recently used.
	}
	for {
		shared, err, _ := s.flights.Do(version, func() (any, error) { return s.fill(ctx, m.queue, version, work) })
		if err == nil {
			return shared.(V), nil
		}
		// If whoever was in line for everyone has left, one of those who are still here takes over.
		anotherLeft := errors.Is(err, context.Canceled) && ctx.Err() == nil
		if !anotherLeft {
			return value, err
		}
	}
}

func (s *slot[V]) fill(ctx context.Context, queue *Queue, version string, work func() (V, error)) (V, error) {
	value, ok := s.ready(version)
	if ok {
		return value, nil
	}
	err := queue.Join(ctx, func() (err error) {
		value, err = work()
		return err
	})
	if err == nil {
		s.answer.Store(&answer[V]{version, value})
	}
	return value, err
}

// Forget drops a run's answer.
func (m *Memo[V]) Forget(runID string) { m.slots.Remove(runID) }

// ForgetAll drops every answer.
func (m *Memo[V]) ForgetAll() { m.slots.Purge() }

// Len is the number of runs that have an answer, or are waiting for one.
func (m *Memo[V]) Len() int { return m.slots.Len() }
