//go:build long

package campaign_test

import "testing"

func TestLongAStorylineCanBeSavedAfterAnyEffectOrCheckAtAnyMoment(t *testing.T) { probes().Run(t) }
