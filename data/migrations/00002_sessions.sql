-- +goose Up
CREATE TABLE sessions (
    token      TEXT PRIMARY KEY, -- a hash of the cookie
    data       BYTEA NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE INDEX sessions_by_expiry ON sessions (expires_at);
