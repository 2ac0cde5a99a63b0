-- +goose Up
-- A campaign's ledger, written with each turn, so that its chart need not read the pages.
CREATE TABLE days (
    run_id    TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    resources INTEGER NOT NULL,
    supplies  INTEGER NOT NULL,
    health    INTEGER NOT NULL,
    allies    INTEGER NOT NULL,
    PRIMARY KEY (run_id, day)
);
