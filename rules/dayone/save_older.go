package dayone

import (
	"encoding/json"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/scene"
)

// olderSteps reads the steps of format 1, in which each storyline was a dilemma, named by what is now its key.
func (d *Day) olderSteps() rules.Upgrades[*Game] {
	return rules.Upgrades[*Game]{"dilemma": func(args json.RawMessage, asked bool) (step, error) {
		var dilemma struct{ ID string }
		if err := json.Unmarshal(args, &dilemma); err != nil {
			return nil, err
		}
		id := scene.ID(dilemma.ID)
		if storyline := d.storylines().Keyed(ModeName, dilemma.ID); storyline != nil {
			id = storyline.ID
		}
		if !asked {
			return sceneStep{scene.Begin(id)}, nil
		}
		d.Story.MarkBegun(id)
		return sceneQuestion{scene.Cue{Storyline: id, Began: 1}}, nil
	}}
}

// recallOlderDeeds works out what format 1 did not keep: which storylines have begun, and whom each deed was for.
func (d *Day) recallOlderDeeds() {
	for _, deed := range d.Deeds {
		id, _, _ := strings.Cut(deed, "/")
		if storyline := d.storylines().Keyed(ModeName, id); storyline != nil {
			d.Story.MarkBegun(storyline.ID)
			for _, role := range storyline.Roles {
				d.Story.Memory.Remember(1, deed, storyline.NamedCast()[role.Name])
			}
		}
	}
	for _, p := range d.People {
		turnedBack := slices.ContainsFunc(d.Route, func(leg Leg) bool { return leg.To == p.Site && leg.Reached == 0 })
		switch {
		case p.Ties == tiesOfTheFetched:
			d.rememberFor(fetched, p.ID)
		case turnedBack && d.did("gave-up/"+string(p.Site.Kind)):
			d.rememberFor(turnedBackFrom, p.ID)
		}
	}
}

// An olderStandoff is format 1's question of what to do about whoever is nearest. It offers the options of the obstacle that fits anywhere.
type olderStandoff struct{}

var obstaclesAnywhere = map[scene.Moment]scene.ID{aCrowd: "in-the-way", theDead: "the-dead", someoneSeized: "seized"}

func (olderStandoff) Run(*Game) {}

func (olderStandoff) Options(g *Game) []option {
	options := sceneQuestion{scene.Cue{Storyline: obstaclesAnywhere[g.Approach.Facing], Began: 1}}.Options(g)
	for i := range options {
		options[i].Then = append(options[i].Then, pressOn{})
	}
	return options
}

// faceOlderObstacle works out whom that question was about.
func (d *Day) faceOlderObstacle(agenda rules.SavedAgenda) {
	if agenda.Asking == nil || agenda.Asking.Kind != "standoff" {
		return
	}
	d.Approach.Facing = d.Approach.nextObstacle()
	if d.Approach.Facing == someoneSeized && d.Approach.Dead.Count > 0 {
		d.Approach.Facing = theDead
	}
}
