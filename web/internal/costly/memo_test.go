package costly

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"testing/synctest"
)

// occupy takes every worker, until the function that it returns is called.
func occupy(t *testing.T, q *Queue) (release func()) {
	done := make(chan struct{})
	for range max(runtime.GOMAXPROCS(0)/2, 1) {
		go func() {
			if err := q.Join(t.Context(), func() error { <-done; return nil }); err != nil {
				t.Error(err)
			}
		}()
	}
	synctest.Wait()
	return func() {
		close(done)
		synctest.Wait()
	}
}

// ask waits for a run's answer in the background.
func ask(ctx context.Context, m *Memo[int], work func() (int, error)) <-chan error {
	result := make(chan error, 1)
	go func() {
		_, err := m.Get(ctx, "run", "", work)
		result <- err
	}()
	synctest.Wait()
	return result
}

func TestAFullLineRefusesNewWorkUntilItsVisitorsLeave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		release := occupy(t, q)
		ctx, leave := context.WithCancel(t.Context())
		for range longestLine {
			go func() {
				if err := q.Join(ctx, func() error { return nil }); !errors.Is(err, context.Canceled) {
					t.Errorf("a visitor who left got %v", err)
				}
			}()
		}
		synctest.Wait()
		if err := q.Join(t.Context(), nil); !errors.Is(err, ErrBusy) {
			t.Errorf("a full line answered %v", err)
		}
		underWay := make(chan error, 1)
		go func() { underWay <- q.Rejoin(t.Context(), func() error { return nil }) }()
		synctest.Wait()
		leave()
		synctest.Wait()
		if q.Waiting() != 1 {
			t.Errorf("%d are waiting", q.Waiting())
		}
		release()
		if err := <-underWay; err != nil {
			t.Errorf("work that was under way got %v", err)
		}
	})
}

func TestWorkIsDoneOnceForThoseWhoStay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, done := NewQueue(), 0
		m, release := NewMemo[int](q, 10), occupy(t, q)
		work := func() (int, error) { done++; return done, nil }
		ctx, leave := context.WithCancel(t.Context())
		first, second, third := ask(ctx, m, work), ask(t.Context(), m, work), ask(t.Context(), m, work)
		leave()
		if err := <-first; !errors.Is(err, context.Canceled) {
			t.Errorf("the one who left got %v", err)
		}
		release()
		if err := errors.Join(<-second, <-third, <-ask(t.Context(), m, work)); err != nil || done != 1 {
			t.Errorf("the work was done %d times: %v", done, err)
		}
		if got, _ := m.Get(t.Context(), "run", "changed", work); got != 2 {
			t.Errorf("a new version got answer %d", got)
		}
	})
}

func TestARunThatIsForgottenWhileItWaitsIsNotKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue()
		m, release := NewMemo[int](q, 10), occupy(t, q)
		result := ask(t.Context(), m, func() (int, error) { return 1, nil })
		m.Forget("run")
		release()
		if err := <-result; err != nil || m.Len() != 0 {
			t.Errorf("%d are kept: %v", m.Len(), err)
		}
	})
}

func TestNeitherAFailureNorAPanicIsKept(t *testing.T) {
	m, broken := NewMemo[int](NewQueue(), 10), errors.New("broken")
	if _, err := m.Get(t.Context(), "run", "", func() (int, error) { return 0, broken }); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	func() {
		defer func() {
			if recover() == nil {
				t.Error("the panic was hidden")
			}
		}()
		_, _ = m.Get(t.Context(), "run", "", func() (int, error) { panic(broken) })
	}()
	if got, err := m.Get(t.Context(), "run", "", func() (int, error) { return 7, nil }); got != 7 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}
