-- +goose Up
-- Questionnaires that are being answered, one for each browser tab.
CREATE TABLE drafts (
    device_id TEXT NOT NULL,
    tab       TEXT NOT NULL,
    run_id    TEXT NOT NULL, -- the id that its run will have
    answers   TEXT NOT NULL, -- empty once the run has begun
    saved_at  BIGINT NOT NULL,
    PRIMARY KEY (device_id, tab)
);

CREATE INDEX drafts_by_age ON drafts (saved_at);

-- Where each request that must not be done twice led.
CREATE TABLE receipts (
    request  TEXT PRIMARY KEY, -- a hash of the device, the address and the form
    location TEXT NOT NULL,
    given_at BIGINT NOT NULL
);

CREATE INDEX receipts_by_age ON receipts (given_at);
