package dayone

import "dayone/rules"

// Units are what the player measures distance in. The rules count in miles.
type Units string

// The units. Empty means Imperial.
const (
	Imperial Units = "imperial"
	Metric   Units = "metric"
)

// distance is so many miles in the player's units.
func (u Units) distance(miles int) rules.Amount {
	if u == Metric {
		return rules.Amount{Of: "kilometers", N: miles * 8 / 5}
	}
	return rules.Amount{Of: "miles", N: miles}
}
