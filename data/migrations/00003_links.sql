-- +goose Up
CREATE TABLE links (
    slug       TEXT PRIMARY KEY,
    run_id     TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE,
    alias      TEXT NOT NULL, -- names the run on a table of friends, who may not have the slug
    story      BOOLEAN NOT NULL,
    nickname   TEXT NOT NULL,
    real_names BOOLEAN NOT NULL
);

-- The runs that were begun from a link.
CREATE TABLE challenges (
    run_id TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    slug   TEXT NOT NULL REFERENCES links (slug) ON DELETE CASCADE
);

CREATE INDEX challenges_by_slug ON challenges (slug);

CREATE TABLE daily_outbreaks (
    day  TEXT PRIMARY KEY,
    seed TEXT NOT NULL
);

-- Running totals, so that reading them costs the same however many runs there are.
CREATE TABLE returns (
    daily    TEXT NOT NULL, -- a date, or empty for every run on the server
    question TEXT NOT NULL,
    answer   TEXT NOT NULL,
    votes    INTEGER NOT NULL,
    PRIMARY KEY (daily, question, answer)
);
