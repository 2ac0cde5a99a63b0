// Package costly rations the work that takes the server a while, such as a look back or a link's picture.
// A Queue limits how much of it runs at once, and a Memo keeps it from being done twice.
package costly

import (
	"errors"
	"runtime"
)

// ErrBusy is the answer to a job that finds the line full.
var ErrBusy = errors.New("too many jobs are waiting")

// A Queue lets only a few jobs run at once, whoever asks, so that they leave room for turns.
type Queue struct {
	inLine chan struct{}
	atWork chan struct{}
}

const longestQueue = 64

// NewQueue returns a queue that gives its jobs up to half of the processors.
func NewQueue() Queue {
	workers := max(runtime.GOMAXPROCS(0)/2, 1)
	return Queue{inLine: make(chan struct{}, longestQueue), atWork: make(chan struct{}, workers)}
}

// Join runs a job when its turn comes. If the line is full, it returns ErrBusy at once.
func (q Queue) Join(job func() error) error {
	select {
	case q.inLine <- struct{}{}:
		defer func() { <-q.inLine }()
	default:
		return ErrBusy
	}
	q.atWork <- struct{}{}
	defer func() { <-q.atWork }()
	return job()
}
