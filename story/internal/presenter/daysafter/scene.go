package daysafter

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/scene"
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
func (p *Presenter) Scene(n *narrator.Narrator, view rules.View) pages.Scene {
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
	picture.Party = []string{presenter.PlayersFigure(facts)}
	for _, person := range camp.People {
		switch {
		case !stage.Has(person.ID) || person.Is == "friend" || person.Is == "friendly":
		case person.Life != dayone.Life{}:
			picture.Party = append(picture.Party, presenter.FigureOf(person.Life))
		default:
			picture.Party = append(picture.Party, cmp.Or(p.Costume(view, person.ID), presenter.LookOf(n.Seed, person.ID)))
		}
	}
	if stage.Place == "" && camp.Today.Part != "road" {
		picture.Improved, _ = facts.Get("improved").(rules.Words)
		picture.Indoors = camp.Today.Part == "evening" && camp.Ending != campaign.Won
	}
	showPlace(&picture, camp, stage)
	showDaylight(&picture, camp)
	showFoes(&picture, camp, stage)
	if camp.Ending == campaign.Won {
		picture.DayPart = "dawn"
	}
	if camp.Cause == "evacuated" {
		picture.Prop = "helicopter"
	}
	return picture
}

// costumes gives each companion a silhouette of their own.
var costumes = map[campaign.Role]string{
	"nurse": "bun-satchel", "plumber": "cap-toolbox", "judge": "bare-coat", "parolee": "hood-plain", "chaplain": "bare-book", "actuary": "brim-book",
	"beekeeper": "veil-plain", "disc-jockey": "bobble-aerial", "mail-carrier": "cap-satchel", "lifeguard": "braid-staff", "cadet": "helmet-pack", "gamer": "headset-pack",
}

// Costume implements presenter.Costumer.
func (*Presenter) Costume(view rules.View, id rules.PersonID) string {
	people := campOf(view).People
	if i := slices.IndexFunc(people, func(p campaign.Person) bool { return p.ID == id }); i >= 0 {
		return costumes[people[i].Role]
	}
	return ""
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
