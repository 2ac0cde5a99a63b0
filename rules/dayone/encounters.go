package dayone

import (
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
)

// Encounters are the short storylines of the road and the sites. None of the game's own costs
// an hour or touches an objective, so the fixed tables read as they would without them.
const encountersInADay = 1

// meet begins the day's encounter, preferring those that fit this player in particular.
func (g *Game) meet(moment scene.Moment) {
	if g.Encounters >= encountersInADay {
		return
	}
	drawn := g.draw(scene.Fresh(host{g}, scene.Occasion{Moment: moment}), 1)
	g.Encounters += len(drawn)
	host{g}.Queue(drawn...)
}

// followUp plays whatever has been waiting for a moment, and reports whether anything had.
func (g *Game) followUp(moment scene.Moment) bool {
	due := scene.Due(host{g}, scene.Occasion{Moment: moment})
	host{g}.Queue(due...)
	return len(due) > 0
}

// meetOnTheWay has the player's first sight of the dead on the first trip. A trip to fetch someone has no encounter, since there is enough at the end of it.
func (g *Game) meetOnTheWay() {
	switch {
	case len(g.Route) == 1 && !g.MetZombie:
		g.then(oneScene{firstSight})
		g.followUp(onTheWay)
	case g.followUp(onTheWay), len(g.Whose(g.At)) > 0:
	default:
		g.meet(onTheWay)
	}
}

// meetAtSite waits until the site's own business is done.
type meetAtSite struct{}

func (meetAtSite) Run(g *Game) {
	if !g.followUp(atASite) && len(g.Whose(g.At)) == 0 {
		g.meet(atASite)
	}
}

// meetInTheStreet brings the street to someone who stops early, and so has met little.
type meetInTheStreet struct{}

// tripsInAFullDay is how many make a day that needs no more in it.
const tripsInAFullDay = 3

func (meetInTheStreet) Run(g *Game) {
	g.followUp(inTheStreet)
	if g.Encounters < encountersInADay && len(g.Route) < tripsInAFullDay {
		g.emit("street", "")
		g.meet(inTheStreet)
	}
}

// A Meeting is an encounter that the player has been through, and the way that they took.
type Meeting struct {
	ID, Way string
	Who     rules.PersonID
}

// Meetings lists the day's encounters in order.
func (d *Day) Meetings() []Meeting {
	var meetings []Meeting
	for _, deed := range d.Deeds {
		id, way, _ := strings.Cut(deed, "/")
		storyline := d.storylines().Keyed(ModeName, id)
		if !isEncounter(storyline) || strings.Contains(way, "/") {
			continue
		}
		meeting := Meeting{ID: id, Way: way, Who: storyline.Newcomer("stranger")}
		if whom := d.Story.Memory.Whom(deed); len(whom) > 0 {
			meeting.Who = whom[0]
		}
		meetings = append(meetings, meeting)
	}
	return meetings
}

func isEncounter(s *scene.Storyline) bool {
	return s != nil && s.Mode == ModeName && (s.BeginsAt(onTheWay) || s.BeginsAt(inTheStreet) || s.BeginsAt(atASite))
}
