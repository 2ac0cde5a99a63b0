package dayone

// This file has what the player's own body and company change about the day (DH3).

// These are the ranges of someone who leaves town without a vehicle, in miles.
const (
	milesOnFoot    = 12
	milesWithACane = 8
	milesByBicycle = 36
)

func (d *Day) inAWheelchair() bool { return d.Answers.Mobility == Wheelchair }
func (d *Day) withACane() bool     { return d.Answers.Mobility == Slow }

// cycling reports whether the player is riding. With company they push the bicycle, and with a vehicle they have no need of it.
func (d *Day) cycling() bool {
	return d.Answers.Transport == bicycle && !d.inAWheelchair() && d.Vehicle.Is != atHand && !d.anyone(Person.presentHuman)
}

func (d *Day) milesWithoutAVehicle() int {
	switch {
	case d.cycling():
		return milesByBicycle
	case d.withACane():
		return milesWithACane
	}
	return milesOnFoot
}

// stanceDice returns what a stance adds to a melee (DH6). A chair with its brakes on is hard to knock over, and a rider has no hand free.
func (d *Day) stanceDice(s stance) int {
	switch {
	case s == braced && d.inAWheelchair():
		return 2
	case s == braced:
		return 1
	case s == running && d.cycling():
		return -2
	case s == running, s == cornered:
		return -1
	}
	return 0
}

// runRep is Rep for the test of how far a run goes.
func (d *Day) runRep() int {
	if d.cycling() {
		return min(d.Rep+1, highestTestedRep)
	}
	return d.Rep
}

// whyNoRun is why the player or their company cannot be hurried, or empty.
func (d *Day) whyNoRun() string {
	switch {
	case d.withACane():
		return "cane"
	case d.anyone(presentAnd(Life.Young)):
		return "children"
	case d.anyone(presentAnd(Life.slow)):
		return "slow-company"
	}
	return ""
}

func (l Life) slow() bool { return l.Age == Elder || l.Mobility == Slow }

// detourRep is Rep for finding another way in. An elder knows the old ones, and most of them have steps.
func (d *Day) detourRep() int {
	rep := d.Rep
	if d.anyone(presentAged(Elder)) {
		rep++
	}
	if d.inAWheelchair() || d.anyone(func(p Person) bool { return p.present() && p.Mobility == Wheelchair }) {
		rep--
	}
	return min(rep, highestTestedRep)
}

// givenRoom reports whether a crowd is readier than usual to make way for the player.
func (d *Day) givenRoom() bool {
	return d.inAWheelchair() || d.withACane() || d.anyone(presentAged(Baby))
}

// helped reports whether anyone is here who can lend a hand.
func (d *Day) helped() bool { return d.anyone(Person.presentAdult) || d.anyone(presentAged(Teenager)) }

// companyDice is what those who are with the player add against zombies (DH7). With nobody to help, a baby takes up an arm.
func (d *Day) companyDice() int {
	switch {
	case d.anyone(func(p Person) bool { return p.present() && p.Armed }):
		return 2
	case d.helped():
		return 1
	case d.anyone(presentAged(Baby)):
		return -1
	}
	return 0
}

// whyNotLeftAtHome is why the player cannot go out alone, or empty.
func (d *Day) whyNotLeftAtHome() string {
	if d.anyone(presentAnd(Life.NeedsMinding)) && !d.helped() {
		return "no-sitter"
	}
	return ""
}

// A baby cries at a site on this die or under, and one of the dead comes to see.
const criesOn = 1

func (g *Game) babyMayCry() {
	if g.anyone(presentAged(Baby)) && g.roll("cry", 1, atLeast(criesOn+1))[0] <= criesOn {
		g.Approach.NewDead++
		g.emit("cry", "")
	}
}

// stayingWithKin reports whether the player is indoors at the home of one of their people, where the day can end.
func (d *Day) stayingWithKin() bool { return d.At.Kind == theirHome && d.Inside }
