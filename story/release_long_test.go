//go:build long

package story

import "testing"

func TestLongTheFirstReleasesSavesPlayOnForDays(t *testing.T) { playReleasedPauses(t, 150) }
