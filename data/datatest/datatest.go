// Package datatest gives tests an empty database of either kind.
package datatest

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"dayone/data"
)

// SQLite is the path of a file that is not there yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "dayone.db") }

const variable = "DAYONE_TEST_POSTGRES"

// Postgres is the URL of a new database, which is dropped after the test. With no server to make it on, the test is skipped.
func Postgres(t testing.TB) string {
	t.Helper()
	server, err := url.Parse(os.Getenv(variable))
	if err != nil || server.Scheme == "" {
		const advice = "Set " + variable + " to the URL of a PostgreSQL server on which the tests may create databases"
		if os.Getenv("CI") == "true" {
			t.Fatal(advice)
		}
		t.Skip("skipping a PostgreSQL test. " + advice)
	}
	name := "dayone_test_" + data.NewID()
	Exec(t, server.String(), "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server.String(), "DROP DATABASE "+name+" WITH (FORCE)") })
	own := *server
	own.Path = "/" + name
	return own.String()
}

// Exec runs a statement on PostgreSQL, behind any store's back.
func Exec(t testing.TB, address, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // it is also for cleaning up
	conn, err := pgx.Connect(ctx, address)
	if err == nil {
		_, err = conn.Exec(ctx, statement)
		err = errors.Join(err, conn.Close(ctx))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// OnBoth runs a test on each kind.
func OnBoth(t *testing.T, test func(t *testing.T, address string)) {
	t.Helper()
	for name, database := range map[string]func(testing.TB) string{"sqlite": SQLite, "postgres": Postgres} {
		t.Run(name, func(t *testing.T) { test(t, database(t)) })
	}
}
