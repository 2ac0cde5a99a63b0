package data

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrator refuses a database that is from a later version.
func migrator(ctx context.Context, dialect goose.Dialect, db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithGoMigrations(moveDrafts()))
	if err != nil {
		return nil, err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err == nil && current > latest {
		err = fmt.Errorf("it has schema %d, from a newer Day One, and this one reads up to %d", current, latest)
	}
	return provider, err
}

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	provider, err := migrator(ctx, dialect, db)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}
