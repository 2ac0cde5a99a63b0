package costly

import "sync"

// A Memo keeps costly answers that would come out the same again. When it is full it starts over.
type Memo[K comparable, V any] struct {
	most  int
	queue Queue
	mu    sync.Mutex
	kept  map[K]func() (V, error)
}

// NewMemo returns a memo that keeps at most so many answers, and has a queue of its own.
func NewMemo[K comparable, V any](most int) *Memo[K, V] {
	return &Memo[K, V]{most: most, queue: NewQueue(), kept: map[K]func() (V, error){}}
}

// Get does the work once, however many ask at the same time. It keeps no failure.
func (m *Memo[K, V]) Get(key K, work func() (V, error)) (V, error) {
	m.mu.Lock()
	once := m.kept[key]
	if once == nil {
		if len(m.kept) >= m.most {
			clear(m.kept)
		}
		once = sync.OnceValues(func() (value V, err error) {
			err = m.queue.Join(func() (err error) {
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
