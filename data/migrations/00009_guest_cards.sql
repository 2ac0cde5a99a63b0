-- +goose Up
-- A guest's own link shows how the game ended for their seat, and goes when the seat does.
ALTER TABLE seats ADD COLUMN card TEXT;
CREATE UNIQUE INDEX seats_by_card ON seats (card);
