package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

const overrunEffect = "overrun"

// fightMayKill is the warning on an option that can end in an overrun.
const fightMayKill rules.Warning = "fight-may-kill"

// readOverrun reads how many of the night's attackers reach the player.
func readOverrun(args *scene.Args) action {
	stopped := 0
	if scene.OneOf(args, "how many", []string{"all", "all-but-one"}) == "all-but-one" {
		stopped = 1
	}
	return action{Do: func(h host, _ scene.Cue) { h.then(overrun{Count: h.attackers() - stopped}) }}
}

// overrun is a melee that the player did not choose.
type overrun struct{ Count int }

func (s overrun) Run(g *Game) {
	if s.Count > 0 && g.fightZombies(caught, s.Count).outcome != mauledDead {
		g.emit("overrun", "")
	}
}

// mayBeOverrun reports whether an option can end in such a melee. Its odds stop at the door's giving way, so it needs a warning.
func mayBeOverrun(option *scene.Option) bool {
	effects := option.Effects(gamble.good, hurtOutcome, gamble.bad)
	return slices.ContainsFunc(effects, func(c scene.Command) bool { return c.Name == overrunEffect })
}
