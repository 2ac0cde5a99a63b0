package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// frightenedAt is the Fear at which it shows.
const frightenedAt = 2

// Stage returns where the player is, and who is there. The place is empty at the Haven and on the road.
func (c *Camp) Stage() scene.Stage {
	stage := scene.Stage{Place: string(c.Today.At), Gravity: c.Story.Gravity}
	for _, p := range c.People {
		if c.withThePlayer(p) {
			stage.Present = append(stage.Present,
				scene.Presence{ID: p.ID, Kind: p.kind(), Hurt: p.Wounds > 0, Frightened: p.Fear >= frightenedAt})
		}
	}
	for _, id := range c.Story.Guests {
		if !stage.Has(id) {
			stage.Present = append(stage.Present, scene.Presence{ID: id, Kind: scene.Adult, Guest: true})
		}
	}
	if foes := c.Today.Foes; foes.Kind != "" {
		identity := cmp.Or(string(foes.Boss), string(foes.Rest), string(foes.Kind))
		stage.Foes = scene.Foes{Identity: identity, Count: foes.Count, Living: foes.Kind == hostile}
	}
	return stage
}

// withThePlayer reports whether one of the group is in the same place as the player, and awake.
func (c *Camp) withThePlayer(p Person) bool {
	if c.outCold(p) {
		return false
	}
	if c.allTogether() {
		return p.ally() || p.follower() || p.Is == isPet
	}
	return p.along() || c.carries(p) || p.ally() && c.Rules == Classic
}

func (c *Camp) allTogether() bool { return c.Today.At == "" || c.did(evacuating) || c.Ending != "" }

func (p Person) kind() scene.Kind {
	switch {
	case p.child():
		return scene.Child
	case p.pet():
		return scene.Pet
	}
	return scene.Adult
}

// personFacts states what a storyline can ask about someone in its cast.
func (c *Camp) personFacts(id rules.PersonID) rules.Facts {
	p, allies := *c.person(id), c.ids(Person.ally)
	return append(p.life().Details(),
		rules.Is("kin", p.life().Kinship()),
		rules.If("far", p.Is == isFarAway),
		rules.If("present", c.withThePlayer(p) || slices.Contains(c.Story.Guests, id)),
		rules.If("missing", p.missing()),
		rules.If("friendly", p.acquainted()),
		rules.If("hurt", p.Wounds > 0),
		rules.Num("fear", p.Fear),
		rules.Is("standing", p.Is),
		rules.Is("fate", c.fateOf(id)),
		rules.Is("role", p.Role),
		rules.Num("ties", p.Ties),
		rules.Num("infection", p.Infection),
		rules.If("along", p.along()),
		rules.If("known", p.known()),
		rules.If("seen-today", c.did(saw(id))),
		rules.If("recruit", p.recruit()),
		rules.If("visitor", scene.IsVisitor(id)),
		rules.If("newcomer", p.recruit() && len(allies) > 1 && id == allies[len(allies)-1]),
	)
}
