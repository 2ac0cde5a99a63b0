package web

import (
	"context"
	"maps"

	"dayone/data"
	"dayone/story"
	"dayone/web/internal/views"
)

// This file is the only way in which one player's name gets into another's story.

// inviteVisitors puts the survivors who can be met from a link into the outbreak that is about to be played.
func (s *server) inviteVisitors(ctx context.Context, t *terms) error {
	others, err := s.Store.Meetable(ctx, s.device(ctx), t.Challenge, story.MostVisitors)
	if err != nil {
		return storeTrouble(err)
	}
	for _, other := range others {
		// One save that will not load should not keep a friend from playing.
		if run, err := s.resumeLinked(other); err == nil {
			visitor := data.Visitor{Slug: other.Link.Slug}
			t.outbreak, visitor.Person = t.outbreak.Meeting(run)
			t.visitors = append(t.visitors, visitor)
		}
	}
	return nil
}

// greetVisitors has a run's visitors shown under their players' names, for as long as those players allow it.
func (s *server) greetVisitors(ctx context.Context, stored data.Run) error {
	if !stored.Cast.HasVisitors() {
		return nil
	}
	visitors, err := s.Store.Visitors(ctx, stored.ID)
	for _, visitor := range visitors {
		stored.Cast.Greet(visitor.Person, visitor.Name)
	}
	return err
}

// withoutGuests is a cast for a file, which outlasts any withdrawal and so has only stand-ins for other players.
func withoutGuests(cast story.Cast) story.Cast {
	kept := maps.Clone(cast)
	for id := range kept {
		kept.Greet(id, "")
	}
	return kept
}

// crossings lists the times that one run's survivor came upon the one behind a link.
func (s *server) crossings(ctx context.Context, stored data.Run, run *story.Run, slug string) ([]views.Crossed, error) {
	all := run.Crossings()
	if len(all) == 0 || slug == "" {
		return nil, nil
	}
	visitors, err := s.Store.Visitors(ctx, stored.ID)
	if err != nil {
		return nil, storeTrouble(err)
	}
	var crossed []views.Crossed
	for _, visitor := range visitors {
		for _, crossing := range all {
			if visitor.Slug == slug && crossing.Who == visitor.Person {
				cast := maps.Clone(run.Cast)
				cast.Greet(visitor.Person, visitor.Name)
				crossed = append(crossed, views.Crossed{Cast: cast, Crossing: crossing})
			}
		}
	}
	return crossed, nil
}

// crossingsBetween lists those of the player's own run, and then those of a friend's if the friend has agreed to be seen.
func (s *server) crossingsBetween(ctx context.Context, own data.Run, ownRun *story.Run, friend data.Run, friendsRun *story.Run) ([]views.Crossed, error) {
	mine, err := s.crossings(ctx, own, ownRun, friend.Link.Slug)
	if err != nil || !friend.Link.Story {
		return mine, err
	}
	theirs, err := s.crossings(ctx, friend, friendsRun, own.Link.Slug)
	return append(mine, theirs...), err
}
