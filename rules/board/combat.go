package board

import (
	"slices"

	"dayone/rules"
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
	facts := rules.Facts{rules.Num("range", from.At.Distance(t.at())), rules.Is("bearing", Bearing(from.At, t.at())), rules.If("prone", t.zombie != nil && t.zombie.Down)}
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
		if o != f && !o.Refugee && (rival || o.Is == Active && o.Infected && !o.Visitor) {
			enemies = append(enemies, target{figure: o})
		}
	}
	slices.SortStableFunc(enemies, func(x, y target) int { return x.at().crow(f.At) - y.at().crow(f.At) })
	return enemies
}

// shots is BH2: a round for each die.
func (b *Board) shots(f *Figure) int {
	if b.Ammo == Plenty && !f.Visitor {
		return guns[f.Weapon].shots
	}
	return min(guns[f.Weapon].shots, f.Rounds)
}

func (b *Board) targets(f *Figure) []target {
	if b.shots(f) == 0 || f.AP < apToShoot {
		return nil
	}
	return slices.DeleteFunc(b.enemies(f), func(t target) bool { return t.at().Distance(f.At) > guns[f.Weapon].reach || !b.sees(f.At, t.at()) })
}

// smokeTargets is the nearest who is far enough off for a cloud to fit between.
func (b *Board) smokeTargets(f *Figure) []*Zombie {
	if f.Smoke == 0 {
		return nil
	}
	for _, t := range b.enemies(f) {
		if d := t.at().Distance(f.At); t.zombie != nil && d >= 4 && d <= guns[Pistol].reach && b.sees(f.At, t.at()) {
			return []*Zombie{t.zombie}
		}
	}
	return nil
}

const (
	hitsOn     = 4
	pointBlank = 2
	// B1.
	headShot        = 6
	zombieToughness = 7
	// B5.
	infectsOn = 7
)

// toHit is what the die must show. A 1 always misses, and a 6 always hits.
func (b *Board) toHit(skill int, weapon Weapon, from, to Cell) int {
	distance := from.Distance(to)
	return min(max(hitsOn-skill-one(distance <= pointBlank)+one(2*distance > guns[weapon].reach)+one(b.covered(from, to)), 2), 6)
}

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

// harm is B1 and BH2, and B5 as far as the d8.
func (b *Board) harm(t target, faces []int) string {
	if z := t.zombie; z != nil {
		switch {
		case slices.Max(faces) >= headShot:
			return killed
		case sum(faces)+b.Scenario.Decay-z.Armor >= zombieToughness:
			return downed
		}
		return unhurt
	}
	switch short := profiles[t.figure.Quality].toughness - (sum(faces) - t.figure.Armor); {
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
	g.emit("wound", "", rules.Is("target", map[bool]string{true: "zombie", false: "living"}[t.zombie != nil]), rules.Fact{Name: "dice", Value: rules.Faces(faces)}, rules.If("killed", result == killed))
	return result
}

func (g *Game) suffer(t target, result string, by *Figure) {
	switch z := t.zombie; {
	case result == killed && z != nil:
		g.Zombies = slices.DeleteFunc(g.Zombies, func(other *Zombie) bool { return other == z })
		if by != nil {
			if by.Kills++; g.FirstKill == "" {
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

// kill is B4. A visitor is dragged clear, for the campaign to roll their Dying Breath.
func (g *Game) kill(f, by *Figure) {
	if f.Is = Lost; !f.Visitor {
		f.Is, f.Rises = Dead, g.roll("rising", d6, rules.Roll{Minor: true})[0]+1 // this turn's compulsory phase does not count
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
		loot.Weapon, loot.Rounds, f.Weapon, f.Rounds = f.Weapon, f.Rounds, "", 0
	}
	if f.Holds = nil; loot.Weapon != "" || len(loot.Holds) > 0 {
		g.Loot = append(g.Loot, loot)
	}
}

// volley is some shots at one target, which stop mattering once it is dead.
func (g *Game) volley(t target, weapon Weapon, shots, needed int) string {
	best := missed
	for _, face := range g.roll("to-hit", handful{shots, 6}, rules.Roll{AtLeast: needed}) {
		if face >= needed && best != killed {
			if result := g.wound(t, guns[weapon].wound, false); result != unhurt || best == missed {
				best = result
			}
		}
	}
	return best
}

func (g *Game) shoot(f *Figure, t target) {
	defer g.speakUp(t.figure != nil && g.watched(t.figure))()
	shots := g.shots(f)
	if f.Fired += shots; g.Ammo != Plenty || f.Visitor {
		f.Rounds -= shots
	}
	result := g.volley(t, f.Weapon, shots, g.toHit(f.skill(), f.Weapon, f.At, t.at()))
	g.settle("shot", result, append(t.facts(f), who(f), rules.Is("item", f.Weapon), rules.If("empty", g.shots(f) == 0))...)
	g.suffer(t, result, f)
	if t.figure != nil && t.figure.Is == Waiting {
		g.provoked(t.figure, f)
	}
}

// A fighter is one side of a melee.
type fighter struct {
	dice handful
	plus int
}

func (b *Board) fighter(t target) fighter {
	if z := t.zombie; z != nil {
		return fighter{b.Kind.melee(), z.skill() - 2*one(z.Down)}
	}
	return fighter{t.figure.meleeDice(), t.figure.skill()}
}

// melee is BH3. It says who was wounded, and how. A tie hurts nobody.
func (g *Game) melee(attacker, defender target, extra int) (loser target, result string) {
	a, d := g.fighter(attacker), g.fighter(defender)
	total := func(purpose string, f fighter) int {
		return sum(g.roll(purpose, f.dice, rules.Roll{Sum: true, Plus: f.plus})) + f.plus
	}
	a.plus += extra
	switch margin := total("attack", a) - total("defense", d); {
	case margin > 0:
		return defender, g.wound(defender, a.dice, attacker.zombie != nil)
	case margin < 0:
		return attacker, g.wound(attacker, d.dice, defender.zombie != nil)
	}
	return defender, unhurt
}

// helpers are a figure's friends who are also in contact with its target.
func (b *Board) helpers(f *Figure, t target) int {
	return len(b.figures(func(o *Figure) bool {
		return o != f && o != t.figure && o.commanded() && b.allied(f.Team, o.Team) && b.touching(o.At, t.at())
	}))
}

func (g *Game) charge(f *Figure, t target) {
	loser, result := g.melee(target{figure: f}, t, g.helpers(f, t))
	outcome, by := result, f
	if loser.figure == f {
		if by = t.figure; result == killed {
			outcome = falls
		}
	}
	defer g.speakUp(outcome == bitten && g.watched(f))()
	g.settle("melee", outcome, append(t.facts(f), who(f))...)
	g.suffer(loser, result, by)
}

// maul is B3.
func (g *Game) maul(f *Figure, pack []*Zombie) {
	loser, result := g.melee(target{zombie: pack[0]}, target{figure: f}, len(pack)-1)
	outcome, by := result, f
	if loser.figure == f {
		if by = nil; result == killed {
			outcome = falls
		}
	}
	g.emit("mauled", outcome, who(f), rules.Num("count", len(pack)), rules.If("routine", !g.watched(f) && outcome != falls))
	g.teach("melee")
	if g.suffer(loser, result, by); outcome == falls {
		for _, z := range pack {
			z.Feeding = g.quietlyOn(feedsOn, "feeding")
		}
	}
}
