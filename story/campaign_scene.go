package story

import (
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
)

func campaignScene(n *narrator, view rules.View) Scene {
	camp, _ := view.(*campaign.Camp)
	today, facts := camp.Today, n.standing(camp)
	size := func(role string) int {
		people, _ := facts.Get(role).(rules.People)
		return len(people)
	}
	scene := Scene{
		Place: "at-" + string(today.At), Area: map[campaign.AreaKind]string{"village": "rural", "town": "suburban", "city": "urban"}[camp.Area.Kind],
		DayPart: map[campaign.DayPart]string{"": "dawn", "morning": "dawn", "afternoon": "day", "road": "day", "dark": "night", "evening": "night"}[today.Part],
		Time:    n.word("time", facts), Ending: string(camp.Ending), Adults: size("company"), Children: size("kids"),
		Caption: n.label("caption", facts).capitalized(),
	}
	switch {
	case today.Part == "road":
		scene.Place = "leave"
	case today.At == "":
		scene.Place, scene.Hits, scene.Barricaded = "haven-"+camp.Haven.Kind, camp.Haven.Hits, camp.Haven.Barricade > 0
	}
	if today.At == "" || slices.Contains(today.Deeds, "drove") {
		scene.Vehicle = n.word("shape", facts)
	}
	if camp.Rules == campaign.Story && today.Part != "" {
		scene.Steps = max(campaign.Daylight, today.Light)
		if scene.Clock = scene.Steps - today.Light; today.Part == "evening" {
			scene.Clock = scene.Steps
		}
		if scene.DayPart == "day" && today.Light == 0 {
			scene.DayPart = "evening"
		}
	}
	if near := len(today.Foes.Health); near > 0 {
		group := dayone.Group{Count: near, At: 3}
		if scene.Paces, scene.Hostile = 13, today.Foes.Kind == "hostile"; today.Foes.Engaged {
			scene.Paces = 8
		}
		if scene.Dead = group; scene.Hostile {
			scene.Crowd, scene.Dead = group, dayone.Group{}
		}
	}
	if camp.Ending == campaign.Won {
		scene.DayPart = "dawn"
	}
	return scene
}

// campaignTown is the area map: each place with its visits left, and who haunts it.
func campaignTown(n *narrator, view rules.View) Town {
	camp, _ := view.(*campaign.Camp)
	facts := n.standing(camp)
	town, locate := layOut(n.Seed.Derive(fmt.Sprint("area/", camp.Area.Number)))
	haven := Place{Point: locate(0), Label: n.word("map/haven", facts), Visited: true, Here: camp.Today.At == "", Signs: camp.ThreatAt("").Signs}
	town.Places, town.Caption = []Place{haven}, n.label("map/area", facts)
	for i, site := range camp.Area.Sites {
		var known []rules.PersonID
		for _, p := range camp.People {
			if p.Haunt == site.At {
				known = append(known, p.ID)
			}
		}
		about := rules.Facts{rules.Is("place", site.At), rules.Num("left", site.Left), rules.Who("locals", known...), rules.Is("threat", camp.ThreatAt(site.At).Kind), camp.FrontFact(site.At)}
		place := Place{Point: locate(i + 1), Label: n.word("word/map-"+string(site.At), nil), Visited: site.Left == 0, Here: site.At == camp.Today.At, Visits: site.Left, Known: len(known)}
		place.Front, place.Signs = camp.FrontFact(site.At).Value.Holds(), camp.ThreatAt(site.At).Signs
		if place.Here {
			town.Trips = []Trip{{From: haven.Point, To: place.Point, Driven: slices.Contains(camp.Today.Deeds, "drove")}}
		}
		town.Places, town.Caption = append(town.Places, place), town.Caption.literal(" ").join(n.label("map/site", about.Over(facts)).capitalized())
	}
	return town
}

func campaignSummary(n *narrator, view rules.View) Summary {
	camp, _ := view.(*campaign.Camp)
	return Summary{Rep: camp.Origin.Rep, Day: max(camp.Day, 1), Emoji: n.word("summary/sign", n.standing(camp)), Ending: n.ending(string(camp.Ending))}
}
