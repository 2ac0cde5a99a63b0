package presenter

import (
	"dayone/rules/dice"
	"dayone/story/internal/pages"
)

const (
	avenues = 5
	streets = 6
)

// HomeTown is what the seed of the first day's streets is derived by, so that a campaign can draw the same ones.
const HomeTown = "map"

// LayOutStreets draws an empty town, and gives each of its lots a corner of its own.
func LayOutStreets(seed dice.Seed) (town pages.Town, lots []pages.Point) {
	r := seed.Rand()
	for i := range avenues {
		town.Avenues = append(town.Avenues, 32+60*i+r.IntN(7)-3)
	}
	for i := range streets {
		town.Streets = append(town.Streets, 26+41*i+r.IntN(9)-4)
	}
	for i := range town.River {
		town.River[i] = 30 + r.IntN(pages.TownHeight-60)
	}
	for _, corner := range r.Perm(avenues * streets) {
		lots = append(lots, pages.Point{X: town.Avenues[corner%avenues], Y: town.Streets[corner/avenues]})
	}
	return town, lots
}
