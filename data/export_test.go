package data

import (
	"context"
	"database/sql"
	"runtime"
	"time"

	"github.com/pressly/goose/v3"
)

func (s *Store) Exec(ctx context.Context, statement string) error { return s.exec(ctx, statement) }

func (s *Store) Panic(ctx context.Context) error {
	return s.commit(ctx, func(context.Context, *transaction) error { panic("on purpose") })
}

// Holding makes so many writes, which begin starts, go in one group.
func (s *Store) Holding(writes int, begin func()) {
	engine, groups := s.engine.(sqlite)
	if !groups {
		begin()
		return
	}
	_ = s.commit(context.Background(), func(context.Context, *transaction) error { // it writes nothing
		begin()
		for waiting := 0; waiting < writes; runtime.Gosched() {
			engine.mu.Lock()
			waiting = len(engine.waiting)
			engine.mu.Unlock()
		}
		return nil
	})
}

func (s *Store) Reader() *sql.DB { return s.reader.db }

func (s *Store) SetDeadline(deadline time.Duration) { s.reader.deadline = deadline }

func Tables() (names []string) {
	for _, table := range tables {
		names = append(names, table.name)
	}
	return names
}

func (s *Store) WriterSetting(ctx context.Context, pragma string) (value int, err error) {
	err = s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		return tx.QueryRowContext(ctx, "PRAGMA "+pragma).Scan(&value)
	})
	return value, err
}

// MigrateTo gives a SQLite database the schema of an earlier version.
func MigrateTo(ctx context.Context, db *sql.DB, version int64) error {
	provider, err := migrator(ctx, goose.DialectSQLite3, db)
	if err == nil {
		_, err = provider.UpTo(ctx, version)
	}
	return err
}
