-- +goose Up
-- Times are Unix milliseconds, which every database compares alike.
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL
);

CREATE TABLE runs (
    id         TEXT PRIMARY KEY,
    mode       TEXT NOT NULL,
    turn       INTEGER NOT NULL,
    finished   BOOLEAN NOT NULL,
    snapshot   TEXT NOT NULL,
    people     TEXT NOT NULL, -- the cast: the only place that a run keeps names
    created_at BIGINT NOT NULL,
    played_at  BIGINT NOT NULL
);

CREATE TABLE seats (
    run_id    TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (run_id, seat)
);

CREATE INDEX seats_by_player ON seats (player_id);

CREATE TABLE pages (
    run_id TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    turn   INTEGER NOT NULL,
    choice TEXT NOT NULL, -- the one that led here; empty on the first page
    page   TEXT NOT NULL,
    PRIMARY KEY (run_id, turn)
);
