package daysafter

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// These tables say which of the picture's backdrops stands for each kind of area and each part of the day.
var (
	areasShown    = map[campaign.AreaKind]string{"village": "rural", "town": "suburban", "city": "urban"}
	dayPartsShown = map[campaign.DayPart]string{
		"": "dawn", "morning": "dawn", "afternoon": "day", "road": "day", "dark": "night", "evening": "night",
	}
)

// Scene implements presenter.Presenter.
func (*Presenter) Scene(n *narrator.Narrator, view rules.View) pages.Scene {
	camp, facts := campOf(view), n.Standing(view)
	today := camp.Today
	scene := pages.Scene{
		Area:     areasShown[camp.Area.Kind],
		DayPart:  dayPartsShown[today.Part],
		Time:     n.Word("time", facts),
		Ending:   string(camp.Ending),
		Adults:   presenter.Headcount(facts, "company"),
		Children: presenter.Headcount(facts, "kids"),
		Caption:  n.Sentence("caption", facts),
	}
	if today.At == "" || slices.Contains(today.Deeds, "drove") {
		scene.Vehicle = n.Word("shape", facts)
	}
	showPlace(&scene, camp)
	showDaylight(&scene, camp)
	showFoes(&scene, camp)
	if camp.Ending == campaign.Won {
		scene.DayPart = "dawn"
	}
	return scene
}

func showPlace(scene *pages.Scene, camp *campaign.Camp) {
	switch {
	case camp.Today.Part == "road":
		scene.Place = "leave"
	case camp.Today.At == "":
		scene.Place = "haven-" + camp.Haven.Kind
		scene.Hits = camp.Haven.Hits
		scene.Barricaded = camp.Haven.Barricade > 0
	default:
		scene.Place = "at-" + string(camp.Today.At)
	}
}

// showDaylight sets the clock, which only Story has.
func showDaylight(scene *pages.Scene, camp *campaign.Camp) {
	today := camp.Today
	if camp.Rules != campaign.Story || today.Part == "" {
		return
	}
	scene.Steps = max(campaign.Daylight, today.Light)
	scene.Clock = scene.Steps - today.Light
	if today.Part == "evening" {
		scene.Clock = scene.Steps
	}
	if scene.DayPart == "day" && today.Light == 0 {
		scene.DayPart = "evening"
	}
}

// A campaign counts no paces, so the picture puts its foes at one of two fixed distances.
const (
	foesAt       = 3
	pacesApart   = 13
	pacesEngaged = 8
)

func showFoes(scene *pages.Scene, camp *campaign.Camp) {
	foes := camp.Today.Foes
	if len(foes.Health) == 0 {
		return
	}
	scene.Paces = pacesApart
	if foes.Engaged {
		scene.Paces = pacesEngaged
	}
	group := dayone.Group{Count: len(foes.Health), At: foesAt}
	scene.Hostile = foes.Kind == "hostile"
	if scene.Hostile {
		scene.Crowd = group
	} else {
		scene.Dead = group
	}
}
