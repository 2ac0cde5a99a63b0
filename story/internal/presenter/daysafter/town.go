package daysafter

import (
	"fmt"
	"slices"

	"dayone/rules"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Town is the area map: each place with its visits left, who haunts it, and the news of it.
func (*Presenter) Town(n *narrator.Narrator, view rules.View) pages.Town {
	camp, facts := campOf(view), n.Standing(view)
	town, lots := presenter.LayOutStreets(n.Seed.Derive(mapOf(camp.Area.Number)))
	haven := pages.Place{
		Point:   lots[0],
		Label:   n.Word("map/haven", facts),
		Visited: true,
		Here:    camp.Today.At == "",
		Signs:   camp.ThreatAt("").Signs,
	}
	town.Places = []pages.Place{haven}
	town.Caption = n.Label("map/area", facts)
	for i, site := range camp.Area.Sites {
		var locals []rules.PersonID
		for _, person := range camp.People {
			if person.Haunt == site.At {
				locals = append(locals, person.ID)
			}
		}
		threat, front := camp.ThreatAt(site.At), camp.FrontFact(site.At)
		place := pages.Place{
			Point:   lots[i+1],
			Key:     pages.PlaceKey(string(site.At), 0),
			Label:   n.Word("word/map-"+string(site.At), nil),
			Visited: site.Left == 0,
			Here:    site.At == camp.Today.At,
			Visits:  site.Left,
			Known:   len(locals),
			Front:   front.Value.Holds(),
			Signs:   threat.Signs,
		}
		town.Places = append(town.Places, place)
		if place.Here {
			town.Trips = []pages.Trip{{From: haven.Point, To: place.Point, Driven: slices.Contains(camp.Today.Deeds, "drove")}}
		}
		about := rules.Facts{rules.Is("place", site.At), rules.Num("left", site.Left), rules.Who("locals", locals...), rules.Is("threat", threat.Kind), front}
		about = append(about, camp.NewsFacts(site.At)...)
		town.Caption = pages.AppendSentence(town.Caption, n.Sentence("map/site", about.Over(facts)))
	}
	return town
}

// mapOf names the streets of an area. The first is the town of Day One.
func mapOf(area int) string {
	if area == 1 {
		return presenter.HomeTown
	}
	return fmt.Sprint("area/", area)
}
