package data

import (
	"context"
	"database/sql"
	"slices"
	"sync"
)

// A committer shares one transaction, and so one wait for the disk, among all the writes that arrived during the last.
type committer struct {
	db   *sql.DB
	news *grapevine

	mu      sync.Mutex
	waiting []job
	busy    bool
}

type job struct {
	// ctx holds the deadline of the write.
	ctx  context.Context
	do   work
	done chan error
}

func newCommitter(db *sql.DB, news *grapevine) *committer { return &committer{db: db, news: news} }

// transact leaves the line if its context ends. Once its group has begun it waits for the answer, which is then never in doubt.
func (c *committer) transact(ctx context.Context, do work) error {
	mine := job{ctx, do, make(chan error, 1)}
	c.mu.Lock()
	if c.waiting = append(c.waiting, mine); !c.busy {
		c.busy = true
		go c.drain()
	}
	c.mu.Unlock()
	select {
	case err := <-mine.done:
		return err
	case <-ctx.Done():
	}
	if c.withdraw(mine) {
		return ctx.Err()
	}
	return <-mine.done
}

// withdraw takes a job out of the line, and reports whether it was still there.
func (c *committer) withdraw(mine job) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := len(c.waiting)
	c.waiting = slices.DeleteFunc(c.waiting, func(other job) bool { return other.done == mine.done })
	return len(c.waiting) < before
}

func (c *committer) drain() {
	for {
		c.mu.Lock()
		group := c.waiting
		c.waiting, c.busy = nil, len(group) > 0
		c.mu.Unlock()
		if len(group) == 0 {
			return
		}
		c.settle(group)
	}
}

// settle answers every job. When a group fails, each half is tried again by itself, so that in the end a job fails only for a fault of its own.
func (c *committer) settle(group []job) {
	begun, err := c.db.BeginTx(context.Background(), nil) // The busy timeout bounds this.
	if err == nil {
		tx := &transaction{Tx: begun}
		if err = together(tx, group); err == nil {
			c.news.spread(tx.news...)
		} else if half := len(group) / 2; half > 0 {
			c.settle(group[:half])
			c.settle(group[half:])
			return
		}
	}
	for _, job := range group {
		job.done <- err
	}
}

func together(tx *transaction, group []job) error {
	for _, job := range group {
		if err := job.do.attempt(job.ctx, tx); err != nil {
			_ = tx.Rollback() // the work's error is the one to report
			return err
		}
	}
	return tx.Commit()
}
