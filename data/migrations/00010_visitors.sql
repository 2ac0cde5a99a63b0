-- +goose Up
-- A link can open on one of its run's choices, named by the turn that answered it. With 0, it opens on the card.
ALTER TABLE links ADD COLUMN answered INTEGER NOT NULL DEFAULT 0;
-- This is the owner's tick, which lets friends meet their survivor.
ALTER TABLE links ADD COLUMN meet BOOLEAN NOT NULL DEFAULT FALSE;
-- This is when the owner last looked at who had played from the link.
ALTER TABLE links ADD COLUMN looked_at BIGINT NOT NULL DEFAULT 0;

-- A row says whose survivor a person in a run is. The name is looked up at each visit, so it goes when the link does.
CREATE TABLE visitors (
    run_id TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    person TEXT NOT NULL,
    slug   TEXT NOT NULL REFERENCES links (slug) ON DELETE CASCADE,
    PRIMARY KEY (run_id, person)
);
CREATE INDEX visitors_by_slug ON visitors (slug);
