package campaign

import (
	"encoding/json"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// olderSteps reads the steps of format 1, in which a "moment" was the question of a situation that had been told.
func (c *Camp) olderSteps(format int) rules.Upgrades[*Game] {
	upgrades := rules.Upgrades[*Game]{"moment": func(args json.RawMessage, _ bool) (step, error) {
		var moment struct {
			ID, Threat scene.ID
			Who        rules.PersonID
			Front      string
		}
		if err := json.Unmarshal(args, &moment); err != nil {
			return nil, err
		}
		cue := scene.Cue{Storyline: moment.ID, Cast: aboutSomeone(moment.Who), Began: c.Day, Place: moment.Front}
		switch moment.ID {
		case moment.Threat:
			cue.Scene = headOffScene
		case moment.Threat + "-crisis":
			cue.Storyline, cue.Scene = moment.Threat, crisisScene
		}
		for _, t := range c.Threats {
			if t.Kind == ThreatID(moment.Threat) {
				cue.Began = t.Began
			}
		}
		return sceneQuestion{cue}, nil
	}}
	if format < saveFormat {
		// A morning used to show every trip, and the player may be looking at any of them.
		//nolint:unparam // Every upgrade has the same shape.
		upgrades["where-to"] = func(json.RawMessage, bool) (step, error) { return whereTo{All: true}, nil }
	}
	return upgrades
}

// restOrForage is found only in older saves, in which staying in asked which.
type restOrForage struct{}

func (restOrForage) Run(*Game) {}

func (restOrForage) Options(g *Game) []option {
	rest := offer("day", "stay-in", (*Game).stayIn)
	rest.ID = "stay:rest"
	options := []option{rest}
	for _, o := range g.waysToForage() {
		o.ID = "stay:forage-" + o.ID[len("forage:"):]
		o.Then = append(o.Then, explore{})
		options = append(options, o)
	}
	return options
}

// A wayOut is found only in older saves, in which foes waited for someone who had sneaked past them on a 7–9.
type wayOut struct{}

func (wayOut) Run(g *Game) {
	if g.beset() {
		g.emit("foes", "waiting")
	}
}

// dateOlderThreats works out from its countdown when each threat began, which format 1 did not keep.
func (c *Camp) dateOlderThreats() {
	for i, t := range c.Threats {
		daysOfSigns := max(t.Signs-1, 0) * c.paceOf(t)
		c.Threats[i].Began = max(c.Day-daysOfSigns-t.Fuse, 1)
	}
}

// dropWhatHasGone forgets the threats and leads whose storylines the game no longer has, as when a host's folder is taken away.
func (c *Camp) dropWhatHasGone() {
	shelf := c.storylines()
	c.Threats = slices.DeleteFunc(c.Threats, func(t Threat) bool { return c.threatStoryline(t.Kind) == nil })
	c.Errands = slices.DeleteFunc(c.Errands, func(e Errand) bool {
		return e.Kind == followLead && shelf.Storyline(leadStoryline(e.Lead)) == nil
	})
}
