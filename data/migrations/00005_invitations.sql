-- +goose Up
-- Whoever has the secret can take a free seat in the run.
CREATE TABLE invitations (
    secret TEXT PRIMARY KEY,
    run_id TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE
);
