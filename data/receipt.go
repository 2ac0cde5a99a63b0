package data

import (
	"context"
	"time"
)

// receiptLifetime is how late a repeated request can come and still get its first answer.
const receiptLifetime = 24 * time.Hour

// Receipt returns where a request led when it was first made, or nothing if it is new.
func (s *Store) Receipt(ctx context.Context, request string) (location string, err error) {
	return firstID(s.reader.QueryContext(ctx, `SELECT location FROM receipts WHERE request = $1`, request))
}

// GiveReceipt records where a request led.
func (s *Store) GiveReceipt(ctx context.Context, request, location string) error {
	return s.exec(ctx, `INSERT INTO receipts (request, location, given_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		request, location, time.Now().UnixMilli())
}
