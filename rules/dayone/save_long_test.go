//go:build long

package dayone_test

import "testing"

func TestLongAStorylineCanBeSavedAfterAnyEffectOrCheckAtAnyMoment(t *testing.T) { probes().Run(t) }
