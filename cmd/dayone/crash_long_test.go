//go:build long

package main

import "testing"

func TestLongNoAcknowledgedTurnIsLostInManyCrashes(t *testing.T) {
	killDuringPlay(t, 10)
}
