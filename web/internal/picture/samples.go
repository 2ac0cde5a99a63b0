package picture

import (
	"maps"
	"slices"
	"strings"

	"dayone/rules/dayone"
	"dayone/story"
)

// Samples returns scenes that among them show every place, room, prop and kind of figure, for the gallery.
func Samples() []story.Scene {
	return slices.Concat(sampleStreets(), sampleCampaignPlaces(), sampleRooms(), sampleProps())
}

var (
	sampleAreas    = []string{"urban", "suburban", "rural"}
	sampleDayParts = []string{"day", "evening", "night", "dawn"}
	sampleParties  = [][]string{
		{"adult"}, {"adult", "baby", "child", "dog"}, {"wheelchair", "teen", "cat"}, {"cyclist"}, {"cane", "adult", "elder", "small", "pet"},
		{"wheelchair", "baby"}, {"adult", "veil-plain", "headset-pack", "cap-toolbox"},
	}
	sampleFixtures = []string{"water", "stove", "windows", "door", "roof"}
)

func nth[T any](list []T, n int) T { return list[n%len(list)] }

func sample(place string, n int) story.Scene {
	return story.Scene{Place: place, Area: nth(sampleAreas, n), DayPart: nth(sampleDayParts, n), Clock: n % 6, Party: nth(sampleParties, n)}
}

func sampleStreets() (scenes []story.Scene) {
	for i, place := range slices.Sorted(maps.Keys(buildings)) {
		scene := sample(place, i)
		scene.Paces, scene.Feeding = 15-3*(i%3), i%4 == 0
		scene.Crowd, scene.Dead = dayone.Group{Count: i % 9, At: 6}, dayone.Group{Count: i % 3, At: 2}
		scene.Vehicle = nth([]string{"car", "truck", "rv", "motorcycle", "atv", ""}, i)
		scenes = append(scenes, scene)
	}
	for i, kind := range slices.Sorted(maps.Keys(workplaces)) {
		scene := sample("workplace", i)
		scene.Workplace = kind
		scenes = append(scenes, scene)
	}
	return scenes
}

func sampleCampaignPlaces() (scenes []story.Scene) {
	for i, place := range slices.Sorted(maps.Keys(campaignBuildings)) {
		scene := sample(place, i)
		if strings.HasPrefix(place, "haven-") {
			scene.Hits, scene.Barricaded, scene.Improved = i%5, i%2 == 0, sampleFixtures[:i%6]
		} else {
			scene.Paces, scene.Hostile = 13, true
			scene.Crowd, scene.Dead = dayone.Group{Count: i % 2 * 2, At: 3}, dayone.Group{Count: (i + 1) % 2 * 3, At: 3}
		}
		scenes = append(scenes, scene)
	}
	return scenes
}

func sampleRooms() (scenes []story.Scene) {
	for i, place := range []string{"home", "haven-offices", "haven-barn", "haven-church", "haven-barracks", "haven-own-house"} {
		scene := sample(place, i+1)
		scene.Indoors, scene.DayPart = true, "night"
		scene.Hits, scene.Barricaded, scene.Improved = i%5, i%2 == 1, sampleFixtures[:i]
		scenes = append(scenes, scene)
	}
	return scenes
}

func sampleProps() (scenes []story.Scene) {
	for i, name := range slices.Sorted(maps.Keys(props)) {
		scene := sample("school", i)
		scene.Prop, scene.Strangers = name, []string{nth(story.Headgear(), i) + "-" + nth(story.Trappings(), i/2)}
		scenes = append(scenes, scene)
	}
	return scenes
}
