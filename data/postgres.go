package data

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// PostgreSQL groups commits by itself, so each write has a transaction of its own.
type postgres struct {
	db   *sql.DB
	news *grapevine
	// name marks this server's notices, which it need not hear twice.
	name          string
	stopListening func()
}

// defaultConnections lets two servers, each with one more to listen on, share PgBouncer's default pool of 20.
const defaultConnections = 8

// takePoolSize reads pgx's name for the size of a pool from the URL, and removes it, since PostgreSQL would refuse it as a setting.
func takePoolSize(config *pgx.ConnConfig) (int, error) {
	const name = "pool_max_conns"
	value, given := config.RuntimeParams[name]
	if !given {
		return defaultConnections, nil
	}
	delete(config.RuntimeParams, name)
	size, err := strconv.Atoi(value)
	if err != nil || size < 1 {
		return 0, errors.New(name + " must be a whole number, and at least 1")
	}
	return size, nil
}

func openPostgres(ctx context.Context, address string) (*Store, error) {
	if scheme, _, _ := strings.Cut(address, "://"); scheme != "postgres" && scheme != "postgresql" {
		return nil, errors.New("a database URL must begin with postgres://")
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, errors.New("its URL cannot be read") // the cause could quote the password
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	connections, err := takePoolSize(config)
	if err != nil {
		return nil, err
	}
	p := &postgres{news: &grapevine{}, name: NewID()}
	if err := migrateAlone(ctx, config); err != nil {
		return nil, err
	}
	if p.stopListening, err = p.listen(ctx, config); err != nil {
		return nil, err
	}
	p.db = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, fmt.Sprint("SET lock_timeout = ", patience.Milliseconds()))
		return err
	}))
	p.db.SetMaxOpenConns(connections)
	p.db.SetMaxIdleConns(connections)
	p.db.SetConnMaxIdleTime(time.Minute)
	return &Store{engine: p, reader: readPool{p.db, callDeadline}, news: p.news}, nil
}

// migrateAlone holds a lock for as long as its one connection lasts, since several servers may start at once.
func migrateAlone(ctx context.Context, config *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(1)
	_, err := db.ExecContext(ctx, `SELECT pg_advisory_lock(hashtext('dayone migrations'))`)
	if err == nil {
		err = migrate(ctx, goose.DialectPostgres, db)
	}
	return errors.Join(err, db.Close())
}

// A deadlock costs one of its two transactions, which then has the way clear.
const triesAtADeadlock = 3

func (p *postgres) transact(ctx context.Context, do work) (err error) {
	for range triesAtADeadlock {
		if err = p.try(ctx, do); sqlState(err) != deadlock {
			break
		}
	}
	return err
}

func (p *postgres) try(ctx context.Context, do work) error {
	begun, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	tx := &transaction{Tx: begun}
	if err := together(tx, []job{{ctx: ctx, do: do}, {ctx: ctx, do: p.notify}}); err != nil {
		return err
	}
	p.news.spread(tx.news...)
	return nil
}

const channel = "dayone"

type notice struct {
	News
	From string `json:"from"`
}

func (p *postgres) notify(ctx context.Context, tx *transaction) error {
	for _, news := range tx.news {
		if _, err := tx.ExecContext(ctx, `SELECT pg_notify($1, $2)`, channel, asJSON(&notice{news, p.name})); err != nil {
			return err
		}
	}
	return nil
}

// listen keeps a connection open for the other servers' news. After losing it, it cannot know what it missed, so every watcher is made to ask again.
func (p *postgres) listen(ctx context.Context, config *pgx.ConnConfig) (stop func(), err error) {
	conn, err := subscribe(ctx, config)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			if conn != nil {
				p.relay(ctx, conn)
				_ = conn.Close(ctx) // it is of no more use either way
			}
			select {
			case <-ctx.Done():
			case <-time.After(time.Second):
			}
			if conn, _ = subscribe(ctx, config); conn != nil {
				p.news.spread(News{Withdrawn: true})
			}
		}
	}()
	return func() {
		cancel()
		<-stopped
	}, nil
}

func subscribe(ctx context.Context, config *pgx.ConnConfig) (*pgx.Conn, error) {
	ctx, release := context.WithTimeout(ctx, callDeadline)
	defer release()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

func (p *postgres) relay(ctx context.Context, conn *pgx.Conn) {
	for {
		heard, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		var n notice
		if json.Unmarshal([]byte(heard.Payload), &n) == nil && n.From != p.name {
			p.news.spread(n.News)
		}
	}
}

// scrub can do nothing: deleted rows stay on disk until the database vacuums them.
func (*postgres) scrub(context.Context) error { return nil }

func (p *postgres) close() error {
	p.stopListening()
	return nil
}

// The errors that matter, by their SQLSTATE.
const (
	deadlock    = "40P01"
	lockTimeout = "55P03"
	diskFull    = "53100"
	notText     = "22021"
)

func sqlState(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}

// Redacted is a database's address without any password, for printing.
func Redacted(address string) string {
	if !isURL(address) {
		return address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return "that URL"
	}
	return parsed.Scheme + "://" + parsed.Host + parsed.Path
}
