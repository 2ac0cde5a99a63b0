package dayone

// Reaction is how someone behaves under stress (D2, DH8).
type Reaction string

const (
	citizen  Reaction = "citizen"
	survivor Reaction = "survivor"
	police   Reaction = "police"
	army     Reaction = "army"
)

// These give the Rep that each answer suggests, and the reaction type (D2).
// "Active" and "none" suggest nothing, so they are absent.
var (
	fitnessSuggests    = map[Fitness]int{sedentary: 3, peak: 4}
	experienceSuggests = map[Experience]int{former: 3, servingPolice: 4, servingMilitary: 4}
	reactions          = map[Experience]Reaction{
		untrained: citizen, former: survivor, servingPolice: police, servingMilitary: army,
	}
)

const ordinaryRep = 3

// highestTestedRep keeps a house rule from raising Rep to where no die can fail.
const highestTestedRep = 5

// rep works out Rep from the answers: the lower suggestion holds, and elite or SWAT adds 1 (D2).
func (a Answers) rep() int {
	rep := ordinaryRep
	byFitness, byExperience := fitnessSuggests[a.Fitness], experienceSuggests[a.Experience]
	switch {
	case byFitness > 0 && byExperience > 0:
		rep = min(byFitness, byExperience)
	case byFitness > 0 || byExperience > 0:
		rep = max(byFitness, byExperience)
	}
	if a.Elite {
		rep++
	}
	return rep
}

// nerveDice returns the dice for a test of nerve. Anyone with training rolls three, and keeps the best two (DH8).
func (d *Day) nerveDice() int {
	if d.Reaction == citizen {
		return 2
	}
	return 3
}

// repFor is Rep for a test that one trade knows something about (DH3).
func (d *Day) repFor(knack Trade) int {
	if knack == d.Answers.Trade {
		return d.Rep + 1
	}
	return d.Rep
}
