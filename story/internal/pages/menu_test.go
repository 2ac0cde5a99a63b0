package pages

import "testing"

func TestChancesAreNeverRoundedToCertainty(t *testing.T) {
	for p, want := range map[float64]string{0.001: "<1%", 0.25: "25%", 2.0 / 3: "67%", 0.999: ">99%", 1: "100%"} {
		if got := (Chance{P: p}).Percent(); got != want {
			t.Errorf("%v: got %s, want %s", p, got, want)
		}
	}
}
