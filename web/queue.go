package web

import (
	"runtime"
)

// A queue lets only a few costly jobs run at once, whoever asks, so that they leave room for turns.
type queue struct{ inLine, atWork chan struct{} }

const longestQueue = 64

func newQueue() queue {
	return queue{make(chan struct{}, longestQueue), make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))}
}

// join waits its turn, unless the line is full.
func (q queue) join(job func() error) error {
	select {
	case q.inLine <- struct{}{}:
		defer func() { <-q.inLine }()
	default:
		return tooMany("This page takes the server some work, and too many people are waiting for it.")
	}
	q.atWork <- struct{}{}
	defer func() { <-q.atWork }()
	return job()
}
