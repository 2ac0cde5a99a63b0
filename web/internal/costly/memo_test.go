package costly

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

func TestCostlyWorkIsDoneOnceAFewAtATimeAndAFullLineIsRefused(t *testing.T) {
	m, release, refused := NewMemo[int, int](1000), make(chan struct{}), make(chan int, 1)
	var working, done atomic.Int32
	work := func() (int, error) {
		if int(working.Add(1)) > cap(m.queue.atWork) {
			t.Error("too many at once")
		}
		defer working.Add(-1)
		<-release
		return int(done.Add(1)), nil
	}
	var group sync.WaitGroup
	for key := range longestQueue + 1 {
		group.Go(func() {
			_, err := m.Get(key, work)
			if errors.Is(err, ErrBusy) {
				refused <- key
			}
		})
	}
	<-refused
	close(release)
	group.Wait()
	for key := range longestQueue + 1 {
		if _, err := m.Get(key, work); err != nil {
			t.Errorf("a refusal was kept: %v", err)
		}
	}
	if done.Load() != longestQueue+1 {
		t.Errorf("the work was done %d times", done.Load())
	}
}
