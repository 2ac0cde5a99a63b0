package main

import (
	"context"
	"errors"
	"time"

	"dayone/data"
	"dayone/web"
)

// keepHouse clears out what has expired, now and then daily. A failure is tried again the next day.
func keepHouse(ctx context.Context, site web.Config) {
	for ctx.Err() == nil {
		if err := sweep(ctx, site); err != nil && ctx.Err() == nil {
			site.Log.Warn("clearing out what has expired", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(24 * time.Hour):
		}
	}
}

func sweep(ctx context.Context, site web.Config) error {
	if err := site.Store.ForgetExpiredSessions(ctx); err != nil {
		return err
	}
	if site.ExpireDays > 0 {
		erased, err := site.Store.Expire(ctx, time.Now().AddDate(0, 0, -site.ExpireDays))
		if err != nil {
			return err
		}
		if erased > 0 {
			site.Log.Info("erased abandoned runs", "count", erased)
		}
	}
	if err := site.Store.Scrub(ctx); !errors.Is(err, data.ErrWipePending) {
		return err
	}
	return nil
}
