package data

import (
	"context"
	"database/sql"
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
	do   work
	done chan error
}

func newCommitter(db *sql.DB, news *grapevine) *committer { return &committer{db: db, news: news} }

// commit goes on even if the player stops waiting: to interrupt one statement would undo the whole group.
func (c *committer) commit(_ context.Context, do work) error {
	mine := job{do, make(chan error, 1)}
	c.mu.Lock()
	if c.waiting = append(c.waiting, mine); !c.busy {
		c.busy = true
		go c.drain()
	}
	c.mu.Unlock()
	return <-mine.done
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
	ctx := context.Background()
	begun, err := c.db.BeginTx(ctx, nil)
	if err == nil {
		tx := &transaction{Tx: begun}
		if err = together(ctx, tx, group); err == nil {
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

func together(ctx context.Context, tx *transaction, group []job) error {
	for _, job := range group {
		if err := job.do.attempt(ctx, tx); err != nil {
			_ = tx.Rollback() // the work's error is the one to report
			return err
		}
	}
	return tx.Commit()
}
