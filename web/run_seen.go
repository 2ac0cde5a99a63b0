package web

import (
	"context"
	"errors"
	"slices"

	"dayone/data"
	"dayone/story"
)

const (
	// runsRecalled is enough for a Day One and its campaign. Each run carries what was seen in those before it.
	runsRecalled = 2
	// runsSearched allows for games on the board in between, which have no storylines.
	runsSearched = 6
)

// spareWhatWasSeen has a new outbreak hold back the storylines of this browser's last runs.
// A shared or daily outbreak never does, so that it is the same for everyone.
func (s *server) spareWhatWasSeen(ctx context.Context, terms *terms) error {
	device := s.device(ctx)
	bookmarks, err := s.Store.Bookmarks(ctx, device, 0, runsSearched)
	if err != nil {
		return storeTrouble(err)
	}
	bookmarks = slices.DeleteFunc(bookmarks, func(b data.Bookmark) bool { return b.Mode != story.DayOne && b.Mode != story.Story })
	var earlier []*story.Run
	for _, bookmark := range slices.Backward(bookmarks[:min(len(bookmarks), runsRecalled)]) {
		stored, err := s.Store.Run(ctx, bookmark.RunID, device)
		if errors.Is(err, data.ErrNotFound) {
			continue // It has just been deleted.
		}
		if err != nil {
			return storeTrouble(err)
		}
		// A run that will not open must not keep the player from starting another.
		if run, err := s.resume(stored); err == nil {
			earlier = append(earlier, run)
		}
	}
	terms.outbreak = terms.outbreak.After(earlier...)
	return nil
}
