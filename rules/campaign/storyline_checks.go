package campaign

import (
	"cmp"

	"dayone/rules"
	"dayone/rules/scene"
)

// bands are the outcomes of a move, as a storyline names them.
var bands = []string{string(hit), string(partial), string(miss)}

// storyChecks lists the rolls that an option can call for. docs/storylines.md describes them.
func storyChecks() map[string]scene.Check[host] {
	checks := map[string]scene.Check[host]{
		"flat": moveCheck(flat),
		"leap": {OwnOdds: true, Needs: beingOut, Read: func(*scene.Args) func(host, scene.Beat) scene.Attempt { return tryLeap }},
	}
	for _, stat := range Stats {
		checks[string(stat)] = moveCheck(stat)
	}
	return checks
}

// moveCheck is a move with a stat. It is at +1 when the conditions after "plus" hold, and at −2 in a crisis.
func moveCheck(stat Stat) scene.Check[host] {
	return scene.Check[host]{Outcomes: bands, Read: func(args *scene.Args) func(host, scene.Beat) scene.Attempt {
		var plus rules.Conditions
		if args.Keyword("plus") {
			plus = args.Conditions()
		}
		return func(h host, b scene.Beat) scene.Attempt {
			bonus := 0
			if len(plus) > 0 && plus.Hold(scene.Lookup(h, b.Cue)) {
				bonus++
			}
			if h.isCrisis(b.Cue) {
				bonus -= crisisPenalty
			}
			//vocabulary:data
			m := h.yourMove(wayKey(b.Scene, b.Option), stat, bonus)
			m.purpose = cmp.Or(string(stat), "flat")
			return h.tryMove(b, m)
		}
	}}
}

func (g *Game) tryMove(b scene.Beat, m move) scene.Attempt {
	return scene.Attempt{Odds: m.odds(), Facts: rules.Facts{rules.Is("move", m.name)}, Roll: func() string {
		band := g.rollMove(m, g.cueFacts(b.Cue)...)
		g.tellAs(b, string(band))
		if band == miss {
			g.noteRecent(m.name)
		}
		return string(band)
	}}
}

// tryLeap is the check for a jump, which tells itself and has costs of its own (M18).
func tryLeap(h host, _ scene.Beat) scene.Attempt {
	m := h.hazardMove(leap)
	return scene.Attempt{Odds: m.odds(), Facts: rules.Facts{rules.Is("move", m.name)}, Roll: func() string {
		h.leap(m)
		return ""
	}}
}
