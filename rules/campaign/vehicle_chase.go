package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
)

// A chase is one round of a pursuit on wheels (M31). The player is Hunting whoever has their Loot, or else is the one being chased.
type chase struct {
	Theirs  Vehicle
	Hunting bool   `json:",omitempty"`
	Gang    bool   `json:",omitempty"`
	Loot    Stock  `json:",omitzero"`
	Item    ItemID `json:",omitempty"`
	Rounds  int    `json:",omitempty"`
}

func (s chase) facts() []rules.Fact {
	return []rules.Fact{rules.Is("their-vehicle", s.Theirs.Kind), rules.If("hunting", s.Hunting), rules.Num("their-sound", s.Theirs.left())}
}

func (s chase) Run(g *Game) {
	if s.Rounds == 0 {
		g.emit("chase", "begins", s.facts()...)
	}
}

// edge returns what a vehicle's tags are worth against another's, on the ground that one tag is for (M29).
func (v Vehicle) edge(against Vehicle, ground world.VehicleTag) (edge int) {
	for _, tag := range []world.VehicleTag{world.Fast, ground} {
		if v.is(tag) && !against.is(tag) {
			edge++
		}
	}
	if v.is(world.Slow) {
		edge--
	}
	return edge
}

func (s chase) Options(g *Game) (options []option) {
	for _, ground := range []world.VehicleTag{world.Responsive, world.Rugged} {
		m := g.yourMove("car-chase", flat, g.Vehicle.edge(s.Theirs, ground))
		options = append(options, gamble("chase", string(ground), m, s.race, s.facts()...))
	}
	return append(options,
		gamble("chase", "ram", g.yourMove("ram", guts, 0), s.ram, s.facts()...),
		offer("chase", "give-up", s.giveUp, s.facts()...),
	)
}

func (s chase) giveUp(g *Game) {
	g.emit("chase", "given-up", s.facts()...)
	if !s.Hunting {
		g.Today.Haul = Stock{}
		g.loseVehicle()
		g.dealWithGang(paid)
	}
}

func (s chase) race(g *Game, m move) {
	switch g.rollMove(m, s.facts()...) {
	case hit:
		s.win(g)
	case partial:
		g.then(neckAndNeck{s})
	case miss:
		s.lose(g)
	}
}

func (s chase) win(g *Game) {
	g.Today.Haul = g.Today.Haul.plus(s.Loot)
	if s.Item != "" {
		g.obtain(s.Item)
	}
}

func (s chase) lose(g *Game) {
	if !s.Hunting {
		g.confrontGang()
	}
}

// goOn is another round, if both vehicles are up to it.
func (s chase) goOn(g *Game) {
	s.Rounds++
	switch {
	case !s.Theirs.runs():
		g.emit("chase", "crashed", s.facts()...)
		s.win(g)
		if s.Gang {
			g.dealWithGang(beaten)
		}
	case !g.Vehicle.runs():
		s.lose(g)
	default:
		g.then(s)
	}
}

// neckAndNeck asks what to do about a chase's 7–9 (M31).
type neckAndNeck struct{ Chase chase }

func (neckAndNeck) Run(*Game) {}

func (s neckAndNeck) Options(g *Game) []option {
	price, facts := Stock{Supplies: 2}, s.Chase.facts()
	return []option{
		g.costing(price, offer("chase", "floor-it", func(g *Game) {
			g.payFor(fuel, price)
			g.emit("chase", "floored", facts...)
			s.Chase.win(g)
		}, facts...)),
		offer("chase", "hold-on", func(g *Game) {
			g.emit("chase", "held", facts...)
			s.Chase.goOn(g)
		}, facts...),
	}
}

// ram rolls to drive into the other vehicle (M32).
func (s chase) ram(g *Game, m move) {
	switch g.rollMove(m, s.facts()...) {
	case hit:
		s.collide(g, g.Vehicle.base(), 0)
	case partial:
		g.then(glancing{s})
	case miss:
		s.collide(g, 0, s.Theirs.base())
	}
}

func (s chase) collide(g *Game, dealt, taken int) {
	s.Theirs.Damage += dealt
	g.dent(taken)
	s.goOn(g)
}

// glancing asks how hard to hit, after a ram's 7–9 (M32).
type glancing struct{ Chase chase }

func (glancing) Run(*Game) {}

func (s glancing) Options(g *Game) []option {
	way := func(name string, dealt, taken int) option {
		facts := append(s.Chase.facts(), rules.Num("damage", dealt), rules.Num("count", taken))
		return offer("ram", name, func(g *Game) {
			g.emit("ram", name, facts...)
			s.Chase.collide(g, dealt, taken)
		}, facts...)
	}
	return []option{way("square", g.Vehicle.base(), s.Chase.Theirs.base()), way("clip", max(g.Vehicle.base()-2, 0), 0)}
}

// runDown rolls to drive into foes who are on foot (M33).
func (g *Game) runDown(m move) {
	foes := &g.Today.Foes
	foes.Engaged, foes.Aboard = true, true
	g.Today.Noise++
	switch g.rollMove(m) {
	case hit:
		g.mowDown(g.Vehicle.base()+1, 0)
	case partial:
		g.then(swerve{})
	case miss:
		g.direct()
	}
}

func (g *Game) mowDown(damage, toVehicle int) {
	g.note(fought)
	g.Today.Foes.Rounds++
	g.emit("run-over", "", rules.Num("killed", g.plowThrough(damage)))
	g.dent(toVehicle)
	g.countTheFallen()
}

// plowThrough deals damage to the first foe, and what is left over to the next.
func (g *Game) plowThrough(damage int) (killed int) {
	for foes := &g.Today.Foes; damage > 0 && len(foes.Health) > 0; {
		life := foes.Health[0]
		if !foes.harm(0, world.Damage{N: damage, Pierce: world.Piercing}) {
			break
		}
		killed++
		damage -= life
	}
	return killed
}

// swerve asks how hard to hit, after a 7–9 at running them down (M33).
type swerve struct{}

func (swerve) Run(*Game) {}

func (swerve) Options(g *Game) []option {
	way := func(name string, damage, toVehicle int) option {
		return offer("run-down", name, func(g *Game) {
			g.emit("run-down", name)
			g.mowDown(damage, toVehicle)
		}, rules.Num("damage", damage))
	}
	return []option{way("square", g.Vehicle.base()+1, 1), way("clip", g.Vehicle.base()-1, 0)}
}
