package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/campaign/world"
	"dayone/rules/dice"
)

// BoardIn is the board that a view shows, whether by itself or inside a campaign. There may be none.
func BoardIn(view rules.View) *board.Board {
	if camp, ok := view.(*Camp); ok {
		return camp.Board
	}
	b, _ := view.(*board.Board)
	return b
}

// onTheBoard holds the agenda while a child game answers the prompts. Its one option is taken for the player, when that game is over.
type onTheBoard struct{ Scenario string }

const leaveTheBoard rules.ChoiceID = "board:over"

func (s onTheBoard) Run(g *Game) {
	scenario, _ := board.Builtin(s.Scenario) // New has read them
	var events []rules.Event
	g.child, events = board.New(scenario, g.seedFor(s.Scenario), g.roster()...)
	g.log.Events = append(g.log.Events, events...)
}

func (onTheBoard) Options(*Game) []option {
	return []option{offer("board", "over", (*Game).comeOffTheBoard)}
}

// seedFor gives each set piece dice of its own.
func (g *Game) seedFor(scenario string) dice.Seed { return g.cup.Seed.Derive("board/" + scenario) }

// These turn a campaign's Resources into a board's rounds (BH5).
const (
	roundsInAResource = 5
	mostRoundsCarried = 30
)

var boardWeapons = map[ItemID]board.Weapon{
	"pistol": board.Pistol, "revolver": board.Revolver, "smg": board.SMG, "shotgun": board.Shotgun,
	"hunting-rifle": board.Rifle, "varmint-rifle": board.Rifle, "assault-rifle": board.Rifle, "sniper-rifle": board.Rifle,
}

// quality returns how good a figure someone makes: it goes by Body and Grit, and is a step worse if they are badly hurt.
func (p Person) quality() board.Quality {
	rank := (p.Stat(body) + p.Stat(grit) + 3) / 2
	if p.badlyHurt() {
		rank--
	}
	return board.Qualities[min(max(rank, 0), len(board.Qualities)-1)]
}

// roster lists the player and whoever is along, each with their own arms, and the group's Resources shared out for rounds.
// Children are never figures.
func (c *Camp) roster() (visitors []board.Visitor) {
	shooters := 0
	for _, id := range append([]rules.PersonID{You}, c.ids(Person.along)...) {
		p := c.person(id)
		gun, blade := p.Weapon, p.Weapon
		if id == You {
			gun, blade = c.best(func(s world.Item) bool { return s.Is(world.Firearm) }), c.meleeWeapon()
		}
		v := board.Visitor{Who: id, Quality: p.quality()}
		v.Weapon = boardWeapons[gun.ID]
		v.Blade = handWeapon(blade.spec()) && blade.damage() > 2
		if c.armor(p) > world.Unarmored {
			v.Armor = 1
		}
		if v.Weapon != "" {
			shooters++
		}
		visitors = append(visitors, v)
	}
	for i, v := range visitors {
		if v.Weapon != "" {
			visitors[i].Rounds = min(roundsInAResource*c.Stock.Resources/shooters, mostRoundsCarried)
		}
	}
	return visitors
}

// comeOffTheBoard brings back what became of everyone: a kill is Dying Breath, a bite is Infection, and a scrape a fleshwound.
func (g *Game) comeOffTheBoard() {
	played := &g.child.Board
	g.child = nil
	g.emit("set-piece", "after", rules.If("won", played.Ending == board.Won))
	fired := 0
	for _, f := range slices.Backward(played.Figures) { // the player's own comes last, since it may end the game
		if !f.Visitor {
			continue
		}
		fired += f.Fired
		g.keepGun(f.Weapon)
		if f.Infected {
			g.bite(g.person(f.Who))
		}
		if p := g.person(f.Who); f.Is == board.Lost {
			g.hurt(p, world.Damage{N: p.limit() - p.Wounds + 1, Pierce: world.Ignoring}, "carried-off")
		} else if f.Scrapes > 0 {
			g.hurt(p, world.Damage{N: min(f.Scrapes, p.limit()-p.Wounds), Pierce: world.Ignoring}, "quietly")
		}
	}
	g.payFor(ammunition, Stock{Resources: (fired + roundsInAResource - 1) / roundsInAResource})
	switch won := played.Ending == board.Won; {
	case g.Over():
	case played.Scenario.Race:
		g.afterTheRace(played)
	case won:
		g.reward(played)
	}
}

// keepGun adds one that was found on the board, unless the group has its like.
func (g *Game) keepGun(weapon board.Weapon) {
	hasItsLike := slices.ContainsFunc(everyItem, func(id ItemID) bool { return boardWeapons[id] == weapon && g.owns(id) })
	if weapon == "" || hasItsLike {
		return
	}
	id := ItemID(weapon)
	if weapon == board.Rifle {
		id = "hunting-rifle"
	}
	g.pickUp(id)
}
