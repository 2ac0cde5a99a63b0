package dayone

import (
	"slices"
	"strings"
)

// These say when a dilemma, or a way through one, fits the run.

func driving(d *Day) bool     { return d.Vehicle.drivable() }
func noVehicle(d *Day) bool   { return d.Vehicle.Is == "" || d.Vehicle.Is == gone }
func armed(d *Day) bool       { return d.hasGun() }
func bitten(d *Day) bool      { return d.Bitten }
func wounded(d *Day) bool     { return d.Wounds > 0 && !d.Bitten }
func someoneOut(d *Day) bool  { return d.anyone(Person.out) }
func withChild(d *Day) bool   { return d.anyone(Person.presentChild) }
func withAdult(d *Day) bool   { return d.anyone(Person.presentAdult) }
func inCompany(d *Day) bool   { return d.anyone(Person.presentHuman) }
func inHouse(d *Day) bool     { return d.Answers.Dwelling == house }
func inApartment(d *Day) bool { return d.Answers.Dwelling == apartment }

func withPet(d *Day) bool {
	return d.anyone(func(p Person) bool { return p.present() && !p.human() })
}

// SomeoneMissing reports whether any of the player's people is still out there.
func (d *Day) SomeoneMissing() bool { return someoneOut(d) }

func after(deed string) func(*Day) bool { return func(d *Day) bool { return d.did(deed) } }

// faced reports whether the player has already been through a dilemma.
func (d *Day) faced(id string) bool {
	return slices.ContainsFunc(d.Deeds, func(deed string) bool { return strings.HasPrefix(deed, id+"/") })
}

func driven(d *Day) bool { return d.Driven && d.Vehicle.Is == atHand }
func inCab(d *Day) bool {
	return d.Vehicle.Is == atHand && bashValues[d.Vehicle.Kind] >= bashValues[car]
}

type condition = func(*Day) bool

func at(kind SiteKind) condition  { return func(d *Day) bool { return d.At.Kind == kind } }
func lives(area Area) condition   { return func(d *Day) bool { return d.Answers.Area == area } }
func began(start Start) condition { return func(d *Day) bool { return d.Answers.Start == start } }
func before(clock int) condition  { return func(d *Day) bool { return d.Clock < clock } }
func not(c condition) condition   { return func(d *Day) bool { return !c(d) } }

func works(trades ...Trade) condition {
	return func(d *Day) bool { return slices.Contains(trades, d.Answers.Trade) }
}

func all(conditions ...condition) condition {
	return func(d *Day) bool {
		return !slices.ContainsFunc(conditions, func(c condition) bool { return !c(d) })
	}
}
