-- +goose Up
-- An import is stored a few pages at a time. Until the last of them its run is listed here, has no seat, and so is nobody's.
CREATE TABLE imports (
    run_id   TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    begun_at BIGINT NOT NULL
);

-- A run that was imported without its seed has played its earlier pages with other dice than it has now.
ALTER TABLE runs ADD COLUMN new_dice BOOLEAN NOT NULL DEFAULT FALSE;
