package dice

// AtMost is the chance that one die shows limit or less.
func AtMost(limit int) float64 { return float64(min(max(limit, 0), 6)) / 6 }

// Counts gives, for each k, the chance that exactly k of n dice are at or under
// limit. The caller must not change it.
func Counts(n, limit int) []float64 {
	limit = min(max(limit, 0), 6)
	if n < len(commonCounts) {
		return commonCounts[n][limit]
	}
	return workOutCounts(n, limit)
}

var commonCounts = func() (table [12][7][]float64) {
	for n := range table {
		for limit := range table[n] {
			table[n][limit] = workOutCounts(n, limit)
		}
	}
	return table
}()

func workOutCounts(n, limit int) []float64 {
	p := AtMost(limit)
	chances := make([]float64, n+1)
	chances[0] = 1
	for die := 1; die <= n; die++ {
		for k := die; k > 0; k-- {
			chances[k] = chances[k]*(1-p) + chances[k-1]*p
		}
		chances[0] *= 1 - p
	}
	return chances
}

// Passes gives the chances of 0, 1 and 2 passes in a test with n dice.
func Passes(n, rep int) [3]float64 {
	var passes [3]float64
	for k, chance := range Counts(n, rep) {
		passes[min(k, 2)] += chance
	}
	return passes
}

// EveryTest yields the 36 equally likely two-dice tests against rep.
func EveryTest(rep int) func(yield func(Test) bool) {
	return func(yield func(Test) bool) {
		for i := range everyPair {
			if !yield(NewTest(rep, everyPair[i][:])) {
				return
			}
		}
	}
}

var everyPair = func() (pairs [36][2]int) {
	for i := range pairs {
		pairs[i] = [2]int{i/6 + 1, i%6 + 1}
	}
	return pairs
}()
