-- +goose Up
-- Whoever has the secret can take a free seat in the run.
CREATE TABLE invitations (
    secret TEXT PRIMARY KEY,
    run_id TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE
);

-- A bit for each row in seats, so that a turn can tell in its own update that nobody has come or gone.
ALTER TABLE runs ADD COLUMN held INTEGER NOT NULL DEFAULT 1;
