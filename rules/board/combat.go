package board

import (
	"slices"

	"dayone/rules"
	"dayone/rules/dice"
)

// A target is one of the dead or one of the living.
type target struct {
	zombie *Zombie
	figure *Figure
}

func (t target) id() string {
	if t.zombie != nil {
		return t.zombie.id()
	}
	return t.figure.ID
}

func (t target) at() Cell {
	if t.zombie != nil {
		return t.zombie.At
	}
	return t.figure.At
}

func (t target) facts(from *Figure) rules.Facts {
	facts := rules.Facts{
		rules.Num("range", from.At.Distance(t.at())),
		rules.Is("bearing", Bearing(from.At, t.at())),
		rules.If("prone", t.zombie != nil && t.zombie.Down),
	}
	if f := t.figure; f != nil {
		facts = append(facts, rules.Who("other", f.Who), rules.If("comrade", f.Team == from.Team && f.Is == Active))
	}
	return facts
}

func (b *Board) target(id string) target {
	if i := slices.IndexFunc(b.Zombies, func(z *Zombie) bool { return z.id() == id }); i >= 0 {
		return target{zombie: b.Zombies[i]}
	}
	return target{figure: b.Figure(id)}
}

// enemies are nearest first. They include an infected comrade (B5), and never a refugee (B22).
func (b *Board) enemies(f *Figure) (enemies []target) {
	for _, z := range b.Zombies {
		enemies = append(enemies, target{zombie: z})
	}
	for _, o := range b.Figures {
		rival := o.Is == Active && !b.allied(f.Team, o.Team) || o.Is == Waiting && b.Scenario.Race
		turning := o.Is == Active && o.Infected && !o.Visitor
		if o != f && !o.Refugee && (rival || turning) {
			enemies = append(enemies, target{figure: o})
		}
	}
	slices.SortStableFunc(enemies, func(x, y target) int { return x.at().squaredDistance(f.At) - y.at().squaredDistance(f.At) })
	return enemies
}

const (
	hitsOn     = 4
	pointBlank = 2
	// A zombie is killed by any die of headShot or more, and knocked down by a total of zombieToughness (B1).
	headShot        = 6
	zombieToughness = 7
	// A bite infects on this much or more of a d8 (B5).
	infectsOn = 7
)

// What comes of an attack.
const (
	killed = "killed"
	downed = "down"
	unhurt = "unhurt"
	missed = "missed"
	bitten = "bitten"
	// falls is the attacker's own death.
	falls = "falls"
)

// harm reads wound dice against a zombie (B1) or one of the living (BH2). A result of bitten has still to be rolled for (B5).
func (b *Board) harm(t target, faces []int) string {
	if z := t.zombie; z != nil {
		switch {
		case slices.Max(faces) >= headShot:
			return killed
		case dice.Sum(faces)+b.Scenario.Decay-z.Armor >= zombieToughness:
			return downed
		}
		return unhurt
	}
	switch short := profiles[t.figure.Quality].toughness - (dice.Sum(faces) - t.figure.Armor); {
	case short <= 0:
		return killed
	case short <= 2:
		return bitten
	}
	return unhurt
}

func (g *Game) infects() bool {
	return g.roll("bite", d8, rules.Roll{AtLeast: infectsOn})[0] >= infectsOn
}

// wound rolls wound dice. The result is suffered afterward, so that the blow can be told first.
func (g *Game) wound(t target, h handful, teeth bool) string {
	faces := g.roll("wound", h, rules.Roll{Sum: true})
	result := g.harm(t, faces)
	if result == bitten && (!teeth || !g.infects()) {
		result = unhurt
	}
	if result == unhurt && t.figure != nil {
		t.figure.Scrapes++
	}
	whom := "living"
	if t.zombie != nil {
		whom = "zombie"
	}
	g.emit("wound", "", rules.Is("target", whom), rules.Fact{Name: "dice", Value: rules.Faces(faces)}, rules.If("killed", result == killed))
	return result
}

func (g *Game) suffer(t target, result string, by *Figure) {
	switch z := t.zombie; {
	case result == killed && z != nil:
		g.Zombies = slices.DeleteFunc(g.Zombies, func(other *Zombie) bool { return other == z })
		if by != nil {
			by.Kills++
			if g.FirstKill == "" {
				g.FirstKill = by.ID
			}
		}
	case result == killed:
		g.kill(t.figure, by)
	case result == downed:
		z.Down = true
		g.teach("knocked-down")
	case result == bitten:
		t.figure.Infected = true
		g.teach("bitten")
	}
}

// kill leaves a body that will rise (B4). A visitor is dragged clear, for the campaign to roll their Dying Breath.
func (g *Game) kill(f, by *Figure) {
	if f.Visitor {
		f.Is = Lost
	} else {
		f.Is = Dead
		f.Rises = g.roll("rising", d6, rules.Roll{Minor: true})[0] + 1 // this turn's compulsory phase does not count
	}
	g.dropEverything(f)
	facts := []rules.Fact{who(f), rules.If("visitor", f.Visitor), rules.If("refugee", f.Refugee)}
	if by != nil {
		facts = append(facts, rules.Who("other", by.Who))
	}
	g.emit("death", "", facts...)
	g.testMorale(f)
	g.teach("rising")
}

func (g *Game) dropEverything(f *Figure) {
	loot := Loot{At: f.At, Holds: f.Holds, OnTheDead: true}
	if !f.Visitor {
		loot.Weapon, loot.Rounds = f.Weapon, f.Rounds
		f.Weapon, f.Rounds = "", 0
	}
	f.Holds = nil
	if loot.Weapon != "" || len(loot.Holds) > 0 {
		g.Loot = append(g.Loot, loot)
	}
}
