// Package costly rations the work that takes the server a while, such as a look back or a link's picture.
// A Queue limits how much of it runs at once, and a Memo keeps it from being done twice.
package costly

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// ErrBusy is the answer to a job that finds the line full.
var ErrBusy = errors.New("too many jobs are waiting")

// longestLine is as many cards as can be drawn before the last one's request would time out.
const longestLine = 500

// A Queue runs jobs in the order that they came, and only a few at once, so that they leave room for turns.
// A job must keep to one core, and must never wait for a client.
type Queue struct {
	workers *semaphore.Weighted
	waiting atomic.Int64
}

// NewQueue returns a queue that gives its jobs up to half of the processors.
func NewQueue() *Queue {
	return &Queue{workers: semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/2, 1)))}
}

// Waiting is the number of jobs that have not begun.
func (q *Queue) Waiting() int { return int(q.waiting.Load()) }

// Join runs a job when its turn comes, unless the context ends first. If the line is full, it returns ErrBusy at once.
func (q *Queue) Join(ctx context.Context, job func() error) error {
	if q.Waiting() >= longestLine {
		return ErrBusy
	}
	return q.Rejoin(ctx, job)
}

// Rejoin is Join for the next part of work that is under way, which a full line does not turn away.
func (q *Queue) Rejoin(ctx context.Context, job func() error) error {
	q.waiting.Add(1)
	err := q.workers.Acquire(ctx, 1)
	q.waiting.Add(-1)
	if err != nil {
		return err
	}
	defer q.workers.Release(1)
	return job()
}
