package data

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"
)

// A Device is a browser, by the random id in its session. The empty one holds nothing.
type Device string

// A Key is the secret in a player's private link, with the number of runs that it opens.
type Key struct {
	Secret string
	Runs   int
}

func newSecret() string { return strings.ToLower(rand.Text()) }

// ownerOf keeps a campaign with the player whose Day One it follows, so that their other devices have it too.
func ownerOf(ctx context.Context, tx *transaction, device Device, run Run) (player string, err error) {
	if run.Follows == "" {
		return ownPlayer(ctx, tx, device)
	}
	err = tx.QueryRowContext(ctx, `SELECT player_id FROM seats WHERE run_id = $1 AND seat = 0`, run.Follows).Scan(&player)
	return player, orNotFound(err)
}

// ownPlayer is who gets the device's new runs. It is made if there is none.
func ownPlayer(ctx context.Context, tx *transaction, device Device) (player string, err error) {
	if device == "" {
		return "", errors.New("a run needs a device")
	}
	err = tx.QueryRowContext(ctx, `SELECT player_id FROM holdings WHERE device_id = $1 ORDER BY position LIMIT 1`, device).Scan(&player)
	if !errors.Is(err, sql.ErrNoRows) {
		return player, err
	}
	player = NewID()
	if _, err := tx.ExecContext(ctx, `INSERT INTO players (id, private_key, created_at) VALUES ($1, $2, $3)`,
		player, newSecret(), time.Now().UnixMilli()); err != nil {
		return "", err
	}
	return player, hold(ctx, tx, device, player)
}

func hold(ctx context.Context, tx *transaction, device Device, player string) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO holdings (device_id, player_id, position)
		SELECT $1, $2, COALESCE(MAX(position), 0) + 1 FROM holdings WHERE device_id = $1
		ON CONFLICT DO NOTHING`, device, player)
	return err
}

const keyColumns = `private_key, (SELECT COUNT(*) FROM seats WHERE seats.player_id = players.id)`

// Keys lists the private links of the players that a device holds, its own first.
func (s *Store) Keys(ctx context.Context, device Device) ([]Key, error) {
	rows, err := s.reader.QueryContext(ctx, `
		SELECT `+keyColumns+` FROM holdings JOIN players ON players.id = player_id WHERE device_id = $1 ORDER BY position`, device)
	return collect(rows, err, func(k *Key) error { return rows.Scan(&k.Secret, &k.Runs) })
}

// Key looks up a private link.
func (s *Store) Key(ctx context.Context, secret string) (key Key, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT `+keyColumns+` FROM players WHERE private_key = $1`, secret).Scan(&key.Secret, &key.Runs)
	return key, orNotFound(err)
}

// Adopt signs a device in as the player with this key. Whoever it held before stays first, and apart.
func (s *Store) Adopt(ctx context.Context, device Device, secret string) error {
	return s.AdoptAs(ctx, device, device, secret)
}

// AdoptAs is Adopt for a browser that goes on as another device, which gets all that it held and its drafts.
// The old device keeps its runs and gains nothing, so it is harmless if the browser never hears of the change.
// If it had no runs, the key's player comes first, and so gets the new ones.
func (s *Store) AdoptAs(ctx context.Context, old, device Device, secret string) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		var adopted string
		if err := tx.QueryRowContext(ctx, `SELECT id FROM players WHERE private_key = $1`, secret).Scan(&adopted); err != nil {
			return orNotFound(err)
		}
		rows, err := tx.QueryContext(ctx, `SELECT player_id FROM holdings WHERE device_id = $1 ORDER BY position`, old)
		held, err := collect(rows, err, func(player *string) error { return rows.Scan(player) })
		if err != nil {
			return err
		}
		var hasRuns bool
		if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+heldRuns+` WHERE device_id = $1)`, old).Scan(&hasRuns); err != nil {
			return err
		}
		if !hasRuns {
			held = slices.Insert(held, 0, adopted)
		}
		for _, player := range append(held, adopted) {
			if err := hold(ctx, tx, device, player); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `
			UPDATE drafts SET device_id = $1 WHERE device_id = $2 AND tab NOT IN (SELECT tab FROM drafts WHERE device_id = $1)`, device, old)
		return err
	})
}

// ReplaceKey gives one of the device's players a new private link, and signs every other device out of it.
func (s *Store) ReplaceKey(ctx context.Context, device Device, old string) error {
	return s.commit(ctx, func(ctx context.Context, tx *transaction) error {
		var player string
		if err := tx.QueryRowContext(ctx, `
			UPDATE players SET private_key = $1
			WHERE private_key = $2 AND id IN (SELECT player_id FROM holdings WHERE device_id = $3) RETURNING id`,
			newSecret(), old, device).Scan(&player); err != nil {
			return orNotFound(err)
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM holdings WHERE player_id = $1 AND device_id <> $2`, player, device)
		return err
	})
}
