package dayone

import "math/rand/v2"

// RandomAnswers invents a plausible survivor. Any answer can come up, the common ones most.
func RandomAnswers(r *rand.Rand) Answers {
	a := Answers{
		Age:        weighted(r, ages, 2, 4, 8, 6, 3),
		Trade:      weighted(r, trades, 3, 1, 1, 1, 1, 1, 2, 1, 0, 0),
		Fitness:    weighted(r, fitnesses, 4, 4, 2),
		Job:        weighted(r, jobs, 2, 6, 2),
		Experience: weighted(r, experiences, 14, 2, 2, 2),
		Mobility:   weighted(r, mobilities, 22, 1, 1),
		Units:      weighted(r, []Units{Imperial, Metric}, 2, 1),
		Area:       weighted(r, areas, 3, 5, 2),
		Dwelling:   weighted(r, dwellings, 3, 2),
		Transport:  weighted(r, transports, 2, 3, 2, 9, 5, 1, 1, 1),
		Start:      weighted(r, starts, 3, 5, 2),
		DayPart:    weighted(r, dayParts, 7, 2, 1),
		Knows:      some(r, skills, 15),
		Luxuries:   some(r, luxuryKinds, 35),
		Tank:       weighted(r, []int{0, 1, 2, 3, 4}, 1, 5, 6, 5, 3),
		Cash:       r.IntN(maxCash + 1),
		KeepAlive:  byChance(r, 85),
		Food:       byChance(r, 50),
		Medicine:   byChance(r, 40),
		FirstAid:   byChance(r, 60),
		Barricade:  byChance(r, 35),
		Generator:  byChance(r, 15),
		ParkedAway: byChance(r, 20),
		Trailer:    byChance(r, 6),
		Boat:       byChance(r, 6),
	}
	a.randomCareer(r)
	a.randomHousehold(r)
	a.randomWeapons(r)
	return a
}

func (a *Answers) randomCareer(r *rand.Rand) {
	switch {
	case a.Age == teenage:
		a.Trade, a.Job, a.Experience = student, worker, untrained
	case a.serving():
		a.Elite = byChance(r, 20)
		a.Job = worker
	case a.Age == youngAdult && byChance(r, 60):
		a.Trade = student
	case a.Age == senior && byChance(r, 80):
		a.Trade, a.Job = retired, noJob
	}
	if a.Job == noJob && a.Start == startAtWork {
		a.Start = startAtHome
	}
}

func (a *Answers) randomWeapons(r *rand.Rand) {
	for _, weapon := range some(r, weapons, 11) {
		if byChance(r, 30) {
			a.Carried = append(a.Carried, weapon)
		} else {
			a.Stored = append(a.Stored, weapon)
		}
	}
	if a.Experience == servingPolice && bestGun(a.Carried) == "" {
		a.Carried = append(a.Carried, handgun)
	}
	ownsGun := bestGun(a.Carried) != "" || bestGun(a.Stored) != ""
	if ownsGun {
		a.Rounds = weighted(r, []int{0, 6, 20, 50}, 1, 4, 4, 2)
	}
	a.HasFired = a.Experience != untrained || ownsGun && byChance(r, 85) || byChance(r, 20)
}

func byChance(r *rand.Rand, chance int) bool { return r.IntN(100) < chance }

func weighted[T comparable](r *rand.Rand, values []T, weights ...int) T {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	draw, i := r.IntN(total), 0
	for ; draw >= weights[i]; i++ {
		draw -= weights[i]
	}
	return values[i]
}

func some[T comparable](r *rand.Rand, values []T, chance int) []T {
	var picked []T
	for _, value := range values {
		if byChance(r, chance) {
			picked = append(picked, value)
		}
	}
	return picked
}
