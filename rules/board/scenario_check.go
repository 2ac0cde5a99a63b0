package board

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/internal/datafile"
)

// The limits on a scenario.
const (
	smallestMap = 8
	widestMap   = 26
	tallestMap  = 40
	mostParts   = 20
	mostInAList = 30
	mostTurns   = 99
	mostRounds  = 999
)

type checker struct {
	*Scenario
	ground   Ground
	mistakes []datafile.Mistake
}

// note takes the path of a field, such as "figures/2".
func (c *checker) note(path string, faults ...error) {
	for _, fault := range faults {
		if fault != nil {
			c.mistakes = append(c.mistakes, datafile.Mistake{Path: path, Err: fault})
		}
	}
}

// mistakes lists whatever would keep a scenario from being played at all. A save is held to this, and to no more.
func (s *Scenario) mistakes() []datafile.Mistake {
	c := &checker{Scenario: s}
	c.checkMap()
	if len(c.mistakes) > 0 {
		return c.mistakes
	}
	c.ground = s.ground()
	c.note("zombies", rules.OneOf("zombies", zombieKinds, s.Kind))
	c.note("ammo", rules.OneOf("ammo", ammoSettings, s.Ammo))
	c.note("turns", rules.Unless(s.Limit > 0 && s.Limit <= mostTurns, fmt.Sprintf("turns: it needs a limit, from 1 to %d", mostTurns)))
	c.note("decay", rules.UpTo("decay", s.Decay, 2))
	longestList := max(len(s.Crowds), len(s.Loot), len(s.Vehicles), len(s.Objectives), len(s.Fires), len(s.Signs), len(s.Win), len(s.Exit))
	c.note("", rules.UpTo("the longest list", longestList, mostInAList))
	c.note("figures", rules.UpTo("figures", len(s.Parts), mostParts))
	if len(c.mistakes) > 0 {
		return c.mistakes
	}
	c.checkPieces()
	c.checkObjectives()
	c.checkAim()
	return c.mistakes
}

func (c *checker) checkMap() {
	rows := c.rows()
	if len(rows) < smallestMap || len(rows) > tallestMap || len(rows[0]) < smallestMap || len(rows[0]) > widestMap {
		c.note("map",
			fmt.Errorf("map: it must be %d to %d squares wide, and %d to %d tall", smallestMap, widestMap, smallestMap, tallestMap))
		return
	}
	for i, row := range rows {
		path := fmt.Sprint("map/", i)
		if odd := strings.Trim(row, strings.TrimSuffix(terrains, string(Helicopter))); odd != "" {
			c.note(path, fmt.Errorf("map: %.1q is not a kind of ground", odd))
		} else {
			c.note(path,
				rules.Unless(len(row) == len(rows[0]),
					fmt.Sprintf("map: this row has %d squares, and the first has %d", len(row), len(rows[0]))))
		}
	}
}

func (c *checker) onMap(at Cell) error {
	return rules.Unless(c.ground.onMap(at), at.String()+" is off the map")
}

func (c *checker) standable(at Cell) error {
	return cmp.Or(c.onMap(at), rules.Unless(!c.ground.At(at).solid(), "nobody can stand on "+at.String()))
}

func (a Arms) check() error {
	return cmp.Or(
		rules.OneOf("weapon", rules.OrNone(weapons...), a.Weapon),
		rules.UpTo("rounds", a.Rounds, mostRounds),
		rules.UpTo("smoke", a.Smoke, mostInAList),
		rules.UpTo("armor", a.Armor, 3),
	)
}

func (c *checker) checkPieces() {
	ids, taken := map[string]bool{}, map[Cell]bool{}
	piece := func(path, id string, at Cell) {
		usable := datafile.IsID(id) && !ids[id] && !isZombie(id)
		c.note(path,
			rules.Unless(usable, fmt.Sprintf("%.40q will not do for an id: it must be lowercase words with hyphens, and used once", id)),
			c.standable(at),
			rules.Unless(!taken[at], "two things are on "+at.String()))
		ids[id], taken[at] = true, true
	}
	for i, p := range c.Parts {
		path := fmt.Sprint("figures/", i)
		piece(path, p.ID, p.At)
		c.note(path, rules.OneOf("quality", Qualities, p.Quality), rules.OneOf("is", []string{"", "man", "woman"}, p.Is), p.check())
	}
	c.note("figures",
		rules.Unless(len(c.Parts) > 0 && !c.Parts[0].Waiting,
			"figures: the first is the player's own, so there must be one, and not waiting"))
	for i, v := range c.Vehicles {
		piece(fmt.Sprint("vehicles/", i), v.ID, v.At)
		c.note(fmt.Sprint("vehicles/", i), rules.UpTo("seats", v.Seats-1, mostParts), rules.UpTo("starts", v.Starts, 6))
	}
	for i, crowd := range c.Crowds {
		c.note(fmt.Sprint("crowds/", i), c.standable(crowd.At), rules.UpTo("count", crowd.Count, mostAtOnce))
	}
	for i, loot := range c.Loot {
		c.note(fmt.Sprint("loot/", i), c.onMap(loot.At), loot.check())
	}
	for i, blaze := range c.Fires {
		c.note(fmt.Sprint("fires/", i), c.standable(blaze.At), rules.UpTo("turn", blaze.Turn-1, c.Limit))
	}
	for _, id := range slices.Sorted(maps.Keys(c.Signs)) {
		c.note("signs/"+id, c.onMap(c.Signs[id]), rules.Unless(datafile.IsID(id), "a sign's id must be lowercase words with hyphens"))
	}
}

func (c *checker) hasPart(id string) error {
	found := slices.ContainsFunc(c.Parts, func(p Part) bool { return p.ID == id })
	return rules.Unless(found, fmt.Sprintf("there is no figure called %.40q", id))
}

// needs takes only the objectives that stand before, so that none can wait on itself.
func (c *checker) needs(path string, needs []Needed, before []Objective) {
	for _, needed := range needs {
		for _, id := range needed.either() {
			found := slices.ContainsFunc(before, func(o Objective) bool { return o.ID == id })
			c.note(path, rules.Unless(found, fmt.Sprintf("there is no objective called %.40q before this", id)))
		}
	}
}

func (c *checker) checkObjectives() {
	for i, o := range c.Objectives {
		path := fmt.Sprint("objectives/", i)
		fresh := datafile.IsID(o.ID) && slices.IndexFunc(c.Objectives, func(other Objective) bool { return other.ID == o.ID }) == i
		c.note(path,
			rules.Unless(fresh, fmt.Sprintf("%.40q will not do for an id", o.ID)),
			c.onMap(o.At),
			o.Gives.check(),
			rules.Unless(o.AP > 0 && o.AP <= apInAPanic, fmt.Sprintf("ap: it must be from 1 to %d", apInAPanic)),
			rules.UpTo("roll", o.Roll, 6))
		c.needs(path, o.Needs, c.Objectives[:i])
		for _, at := range o.Opens {
			c.note(path, c.onMap(at))
		}
		for _, id := range o.Joins {
			c.note(path, c.hasPart(id))
		}
		if o.By != "" {
			c.note(path, c.hasPart(o.By))
		}
	}
}

// canBeAnExit allows a square that is solid only until somebody opens it.
func (c *checker) canBeAnExit(at Cell) error {
	opened := slices.ContainsFunc(c.Objectives, func(o Objective) bool { return slices.Contains(o.Opens, at) })
	if opened || c.ground.At(at).shut() {
		return nil
	}
	return c.standable(at)
}

func (c *checker) checkAim() {
	c.needs("win", c.Win, c.Objectives)
	c.note("win", rules.Unless(len(c.Win)+len(c.Exit) > 0, "it needs something to win, or an exit"))
	for i, at := range c.Exit {
		c.note(fmt.Sprint("exit/", i), c.canBeAnExit(at))
	}
	wanted := len(slices.DeleteFunc(slices.Clone(c.Parts), func(p Part) bool { return !p.Wanted }))
	possible := c.Least > 0 && c.Least <= cmp.Or(wanted, len(c.Parts))
	c.note("least", rules.Unless(possible, "least: it must be from 1 to the number of figures that are wanted"))
}
