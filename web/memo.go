package web

import (
	"sync"
)

// A memo keeps costly answers that would come out the same again. When it is full it starts over.
type memo[K comparable, V any] struct {
	most  int
	queue queue
	mu    sync.Mutex
	kept  map[K]func() (V, error)
}

func newMemo[K comparable, V any](most int) *memo[K, V] {
	return &memo[K, V]{most: most, queue: newQueue(), kept: map[K]func() (V, error){}}
}

// get does the work once, however many ask at the same time. It keeps no failure.
func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	m.mu.Lock()
	once := m.kept[key]
	if once == nil {
		if len(m.kept) >= m.most {
			clear(m.kept)
		}
		once = sync.OnceValues(func() (value V, err error) {
			err = m.queue.join(func() (err error) {
				value, err = work()
				return err
			})
			return value, err
		})
		m.kept[key] = once
	}
	m.mu.Unlock()
	value, err := once()
	if err != nil {
		m.mu.Lock()
		delete(m.kept, key)
		m.mu.Unlock()
	}
	return value, err
}
