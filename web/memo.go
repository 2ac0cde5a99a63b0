package web

import "sync"

// A memo keeps costly answers that would come out the same again. When it is full it starts over.
type memo[K comparable, V any] struct {
	most int
	mu   sync.Mutex
	kept map[K]func() (V, error)
}

// get does the work once, however many ask at the same time.
func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	m.mu.Lock()
	once := m.kept[key]
	if once == nil {
		if m.kept == nil || len(m.kept) >= m.most {
			m.kept = map[K]func() (V, error){}
		}
		once = sync.OnceValues(work)
		m.kept[key] = once
	}
	m.mu.Unlock()
	return once()
}
