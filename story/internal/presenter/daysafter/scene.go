package daysafter

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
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
	today, stage := camp.Today, camp.Stage()
	picture := pages.Scene{
		Area:     areasShown[camp.Area.Kind],
		DayPart:  dayPartsShown[today.Part],
		Time:     n.Word("time", facts),
		Ending:   string(camp.Ending),
		Adults:   stage.Count(scene.Adult),
		Children: stage.Count(scene.Child),
		Caption:  n.Sentence("caption", facts),
	}
	if today.At == "" || slices.Contains(today.Deeds, "drove") {
		picture.Vehicle = n.Word("shape", facts)
	}
	showPlace(&picture, camp, stage)
	showDaylight(&picture, camp)
	showFoes(&picture, camp, stage)
	if camp.Ending == campaign.Won {
		picture.DayPart = "dawn"
	}
	return picture
}

func showPlace(picture *pages.Scene, camp *campaign.Camp, stage scene.Stage) {
	switch {
	case camp.Today.Part == "road":
		picture.Place = "leave"
	case stage.Place == "across-town":
		picture.Place = "street"
	case stage.Place == "":
		picture.Place = "haven-" + camp.Haven.Kind
		picture.Hits = camp.Haven.Hits
		picture.Barricaded = camp.Haven.Barricade > 0
	default:
		picture.Place = "at-" + stage.Place
	}
}

// showDaylight sets the clock, which only Story has.
func showDaylight(picture *pages.Scene, camp *campaign.Camp) {
	today := camp.Today
	if camp.Rules != campaign.Story || today.Part == "" {
		return
	}
	picture.Steps = max(campaign.Daylight, today.Light)
	picture.Clock = picture.Steps - today.Light
	if today.Part == "evening" {
		picture.Clock = picture.Steps
	}
	if picture.DayPart == "day" && today.Light == 0 {
		picture.DayPart = "evening"
	}
}

// A campaign counts no paces, so the picture puts its foes at one of two fixed distances.
const (
	foesAt       = 3
	pacesApart   = 13
	pacesEngaged = 8
)

func showFoes(picture *pages.Scene, camp *campaign.Camp, stage scene.Stage) {
	foes := camp.Today.Foes
	if len(foes.Health) == 0 {
		return
	}
	picture.Paces = pacesApart
	if foes.Engaged {
		picture.Paces = pacesEngaged
	}
	group := dayone.Group{Count: len(foes.Health), At: foesAt}
	picture.Hostile = stage.Foes.Living
	if picture.Hostile {
		picture.Crowd = group
	} else {
		picture.Dead = group
	}
}
