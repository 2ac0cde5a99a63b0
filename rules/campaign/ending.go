package campaign

import "dayone/rules"

// An Ending is how a campaign closes.
type Ending string

// The endings. Stayed is being alive, and still in town, when an Outbreak's evacuation has gone.
const (
	Won    Ending = "won"
	Stayed Ending = "stayed"
	Dead   Ending = "dead"
)

// A Cause is what brought about an ending, or a death.
type Cause string

const (
	founded   Cause = "founded"
	evacuated Cause = "evacuated"
	byChoice  Cause = "choice"
	tooLate   Cause = "too-late"
	gaveSeat  Cause = "gave-seat"
	byWounds  Cause = "wounds"
	byFever   Cause = "infection"
	byHunger  Cause = "hunger"
)

var causes = []Cause{founded, evacuated, byChoice, tooLate, gaveSeat, byWounds, byFever, byHunger}

// end tells what became of everyone (CH6), and stops the game.
func (g *Game) end(ending Ending, cause Cause) {
	if g.Over() {
		return
	}
	g.agenda.Clear()
	g.writeLedger()
	g.Ending, g.Cause = ending, cause
	g.emit("finale", string(cause))
	hadLastWord := g.tellEpilogue()
	g.emit("end", string(ending),
		rules.If("last-word", hadLastWord),
		rules.Is("ending", ending),
		rules.Num("decisions", g.Decisions),
		rules.Num("day", g.Day),
		rules.Is("cause", cause))
}

// die loses the game if it is the player's own survivor. A dead Ally only ceases to count (C1).
func (g *Game) die(p *Person, cause Cause) {
	if p.ID == You {
		g.end(Dead, cause)
		return
	}
	id, rises := p.ID, g.willRise(p)
	facts := append(who(p), rules.Is("cause", cause), rules.If("rises", rises))
	g.happen(afterADeath, p.ID)
	g.bury(p)
	g.Orders.Halt = "death"
	g.emit("person", "dies", facts...)
	g.weigh(rules.Grave)
	if rises {
		g.then(risen{id})
	}
}
