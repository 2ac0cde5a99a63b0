package dayone

import (
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
)

// Encounters are the short storylines of the road and the sites. None of the game's own costs
// an hour or touches an objective, so the fixed tables read as they would without them.
const (
	fewestEncounters = 1
	mostEncounters   = 2
)

// meet begins one encounter, preferring those that fit this player in particular. It reports whether there was one.
func (g *Game) meet(moment scene.Moment) bool {
	if g.Encounters >= mostEncounters {
		return false
	}
	drawn := g.draw(scene.Fresh(host{g}, scene.Occasion{Moment: moment}), 1)
	g.Encounters += len(drawn)
	host{g}.Queue(drawn...)
	return len(drawn) > 0
}

// followUp plays whatever has been waiting for a moment, and reports whether anything had.
func (g *Game) followUp(moment scene.Moment) bool {
	due := scene.Due(host{g}, scene.Occasion{Moment: moment})
	host{g}.Queue(due...)
	return len(due) > 0
}

// meetOnTheWay has the player's first sight of the dead on the first trip, and something new on the next that is free.
func (g *Game) meetOnTheWay() {
	switch {
	case len(g.Route) == 1 && !g.MetZombie:
		g.then(oneScene{firstSight})
		g.followUp(onTheWay)
	case g.followUp(onTheWay), g.hasMet(onTheWay):
	default:
		g.meet(onTheWay)
	}
}

// meetAtSite waits until the site's own business is done.
type meetAtSite struct{}

func (meetAtSite) Run(g *Game) {
	if !g.followUp(atASite) && !g.hasMet(atASite) && len(g.Whose(g.At)) == 0 {
		g.meet(atASite)
	}
}

// meetInTheStreet makes up the number for someone who stops early: the street comes to them.
type meetInTheStreet struct{}

func (meetInTheStreet) Run(g *Game) {
	if g.Encounters >= fewestEncounters {
		g.followUp(inTheStreet)
		return
	}
	g.emit("street", "", rules.If("again", g.hasMet(inTheStreet)))
	g.then(meetInTheStreet{})
	if !g.meet(inTheStreet) {
		g.Encounters = fewestEncounters // there are none left to make up the number with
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
