package board

import "slices"

// fixStuckVehicles puts a fire in place of each vehicle that can never be driven off, since both can be passed at a corner and never crossed.
func (b *Board) fixStuckVehicles() {
	for _, v := range b.Vehicles {
		if !b.beside(v.At, Street) && !b.beside(v.At, Grass) {
			b.set(v.At, Fire)
		}
	}
}

// drive adds to a rehearsal everywhere that a vehicle could go this turn, and everywhere that it could set each figure down.
// It errs toward haste: the vehicle is taken to be wherever it could have been left, with its engine running and a seat for all.
func (r rehearsal) drive(vehicle int, before []player) {
	roads := anyStepOnto(r.outdoors)
	var starts []Cell
	// One driver can leave it for the next within a turn, so there may be a leg for each figure.
	for range before {
		starts = slices.DeleteFunc(r.squaresOf(r.parked[vehicle]), func(at Cell) bool {
			return !slices.ContainsFunc(before, func(p player) bool { return r.anyNear(p.at, at, 1, apToDrive) })
		})
		driven := r.parked[vehicle].or(r.onward(r.allOf(starts, squaresOfDrive), roads))
		if driven.count() == r.parked[vehicle].count() {
			break
		}
		r.parked[vehicle] = driven
	}
	for i, p := range before {
		boarded := slices.DeleteFunc(slices.Clone(starts), func(at Cell) bool { return !r.anyNear(p.at, at, squaresToBoard, 1) })
		if len(boarded) > 0 {
			ends := r.onward(r.allOf(boarded, squaresOfDrive), roads)
			// Each other figure could push a rider one more square from the vehicle.
			landings := r.onward(ends.with(len(before)), anyStepOnto(func(c Cell) bool { return r.At(c).walkingCost() > 0 }))
			r.players[i].at = r.players[i].at.or(landings)
		}
	}
}
