-- +goose Up
-- A scrap is a run that nobody holds: a deleted one whose pages are being erased, or an import whose pages are still arriving.
CREATE TABLE scraps (
    run_id   TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    erase_at BIGINT NOT NULL
);

-- A run that was imported without its seed has played its earlier pages with other dice than it has now.
ALTER TABLE runs ADD COLUMN new_dice BOOLEAN NOT NULL DEFAULT FALSE;
