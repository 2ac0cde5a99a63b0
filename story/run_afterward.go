package story

import (
	"context"
	"fmt"
	"maps"

	"dayone/story/internal/presenter"
)

// OtherOutbreaks is how many days a full look back plays.
const OtherOutbreaks = 1000

// LookBack goes over a finished Day One. It plays a thousand more, so it is worth keeping. For any other mode it returns an error.
func (r *Run) LookBack(ctx context.Context) (LookBack, error) {
	return r.LookBackOver(ctx, OtherOutbreaks)
}

// LookBackOver is LookBack with so many other outbreaks, which it plays on one core. With none it is quick, and has no Fates.
func (r *Run) LookBackOver(ctx context.Context, outbreaks int) (LookBack, error) {
	reviewer, ok := r.presenter.(presenter.Reviewer)
	if !ok {
		return LookBack{}, fmt.Errorf("a run of %q has no look back", r.Mode)
	}
	return reviewer.LookBack(ctx, r.narratorFor(r.presenter), r.view(), outbreaks)
}

// Compare sets another run of the same outbreak beside this one. It is empty unless both are a Day One.
func (r *Run) Compare(other *Run) Comparison {
	comparer, ok := r.presenter.(presenter.Comparer)
	if !ok || other.Mode != r.Mode {
		return Comparison{}
	}
	return comparer.Compare(r.telling(), other.telling())
}

// Votes has none until the run is over. It then has the mode's own questions, and the way taken through each storyline's scene.
func (r *Run) Votes() Votes {
	if !r.Game.Over() {
		return nil
	}
	votes := Votes(maps.Clone(r.narrator.Answers))
	if pollster, ok := r.presenter.(presenter.Pollster); ok {
		votes = pollster.Votes(r.view())
		maps.Copy(votes, r.narrator.Answers)
	}
	return votes
}

// Polls reports each of this run's questions that has a quorum. Only a Day One has any.
func (r *Run) Polls(others Returns) []Poll {
	if pollster, ok := r.presenter.(presenter.Pollster); ok {
		return pollster.Polls(r.narratorFor(r.presenter), r.view(), others)
	}
	return nil
}

func (r *Run) telling() presenter.Telling {
	return presenter.Telling{Narrator: r.narratorFor(r.presenter), View: r.view()}
}
