-- +goose Up
-- Times are Unix milliseconds, which every database compares alike.
CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    private_key TEXT NOT NULL UNIQUE, -- the secret in their private link
    created_at  BIGINT NOT NULL
);

-- A device is a browser's session. It is signed in as each player that it holds.
CREATE TABLE holdings (
    device_id TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    position  INTEGER NOT NULL, -- new runs go to the lowest
    PRIMARY KEY (device_id, player_id)
);

CREATE INDEX holdings_by_player ON holdings (player_id);

CREATE TABLE runs (
    id          TEXT PRIMARY KEY,
    mode        TEXT NOT NULL,
    turn        INTEGER NOT NULL,
    finished    BOOLEAN NOT NULL,
    ending      TEXT NOT NULL, -- this and the title are empty until it is finished
    title       TEXT NOT NULL,
    daily       TEXT NOT NULL, -- the date, for an outbreak of the day
    follows     TEXT UNIQUE REFERENCES runs (id) ON DELETE SET NULL, -- the Day One that a campaign came from
    dice_shared BOOLEAN NOT NULL,
    counted     BOOLEAN NOT NULL, -- whether it is, or will be, in the statistics
    votes       TEXT NOT NULL,
    snapshot    TEXT NOT NULL,
    people      TEXT NOT NULL, -- the cast: the only place that a run keeps names
    created_at  BIGINT NOT NULL,
    played_at   BIGINT NOT NULL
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
