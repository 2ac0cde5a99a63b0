package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"dayone/rules"
	"dayone/rules/internal/datafile"
)

// CheckWorld lists the mistakes in the data files, each with its file and line. With no way to read them it checks the built-in ones.
func CheckWorld(read func(name string) ([]byte, error)) []error {
	w := builtin
	if read != nil {
		w = readWorld(read)
	}
	if len(w.problems) > 0 {
		return w.problems
	}
	c := worldCheck{world: w, stated: map[string]bool{}, words: w.words()}
	for _, fact := range (&Camp{People: []Person{{}}}).Facts() {
		c.stated[fact.Name] = true
	}
	return slices.Concat(w.items.check(c.item), w.vehicles.check(c.vehicle), w.foes.check(c.foe), w.groups.check(c.group),
		w.threats.check(c.threat), w.situations.check(c.situation), c.whole())
}

func (c catalog[ID, T]) check(faults func(T) []error) (problems []error) {
	for _, id := range c.ids {
		for _, fault := range faults(c.rows[id]) {
			if fault != nil {
				problems = append(problems, fmt.Errorf("%s: %s: %w", c.at[id], id, fault))
			}
		}
	}
	return problems
}

func (c catalog[ID, T]) has(what string, id ID) error {
	return rules.Unless(slices.Contains(c.ids, id), fmt.Sprintf("there is no %s called %q", what, id))
}

type worldCheck struct {
	*world
	stated map[string]bool
	words  map[string][]string
}

func (worldCheck) item(s spec) []error {
	return []error{
		rules.OneOf("special", orNone(knacks...), s.knack), rules.OneOf("found", append(locations(), pockets), s.found...), rules.UpTo("uses", s.uses, mostInAList),
		rules.Unless(s.innate || len(s.found) > 0, "it is not found anywhere"), rules.Unless(s.reach > 0 == (s.damage.N > 0), "a weapon needs both damage and a range"),
		rules.Unless(s.reach > 0 || s.armor > 0 || s.knack != "", "it does nothing"),
	}
}

func (worldCheck) vehicle(m model) []error {
	return []error{rules.OneOf("tags", vehicleTags, m.Tags...), rules.Unless(m.Durability > 0 && m.Base > 1, "it needs a durability, and a base of 2 or more")}
}

func (c worldCheck) foe(f foe) []error {
	faults := []error{
		rules.OneOf("side", []side{theDead, badGuys, goodGuys}, f.Side), rules.Unless(f.Life > 0 && f.Motive != "" && len(f.Moves) > 0, "it needs life, a motive and a move"),
		c.foes.has("foe", f.Leads), rules.UpTo("common", *f.Common, mostInAList),
		rules.Unless(f.Side == theDead && f.Attack.N > 0 || c.items.rows[f.Weapon].reach > 0, "the dead need an attack, and the living a weapon"),
	}
	if block := c.foes.rows[f.Like]; f.Like != "" { // M37
		faults = append(faults, rules.Unless(block.ID != "" && block.Like == "", "it must be like a stat block that stands before it"),
			rules.Unless(max(f.Life-block.Life, block.Life-f.Life) <= 2, "a re-skin's life is within 2 of its block's"),
			rules.Unless(f.Side != theDead || f.Motive == block.Motive, "the dead have one motive"), rules.Unless(len(f.Moves) == 1, "a re-skin has one new move"))
	}
	return faults
}

func (c worldCheck) group(g group) []error {
	if c.foes.rows[g.Leader].Side == badGuys {
		return []error{c.vehicles.has("vehicle", g.Drives), rules.Unless(g.Goal != "", "it needs a goal")}
	}
	return []error{rules.Unless(c.foes.rows[g.Leader].Side == goodGuys, "its leader must be one of the living"), rules.Unless(g.Asks != nil && g.Goal != "", "neighbors need a goal, and something to ask")}
}

func (c worldCheck) threat(k threatKind) []error {
	solved := slices.ContainsFunc(k.HeadOff.Ways, func(w way) bool { return slices.ContainsFunc(w.effects(), effect.solves) })
	return append(c.conditions(k.When), rules.OneOf("fronts", reasons, k.Fronts...), rules.OneOf("side", []string{"", "gang", "neighbors"}, k.Side),
		rules.Unless(k.Pace > 0, "it needs a pace"), rules.Unless(solved, "no way heads it off"), rules.Unless(len(k.Crisis.Ways) > 0, "its crisis leaves no choice"))
}

func (c worldCheck) conditions(list conditions) (faults []error) {
	for _, condition := range list {
		for _, fault := range condition.Faults(c.stated, c.words) {
			faults = append(faults, errors.New(fault))
		}
	}
	return faults
}

func (c worldCheck) situation(s *situation) []error {
	free := slices.ContainsFunc(s.Ways, func(w way) bool { return len(w.When) == 0 && w.Cost == Stock{} })
	faults := append(c.conditions(s.When),
		rules.OneOf("scene", []scene{inAFight, outside, atTheWheel, goingHome, atHaven}, s.Scene), rules.OneOf("move", orNone(directorMoves...), string(s.Move)),
		rules.OneOf("who", orNone(slices.Sorted(maps.Keys(subjects))...), s.Who), rules.OneOf("stake", slices.Sorted(maps.Keys(stakes)), s.Stake), rules.UpTo("weight", s.Weight, mostInAList),
		rules.Unless(len(s.Does)+len(s.Ways) > 0, "nothing comes of it"), rules.Unless(free || s.Optional || len(s.Ways) == 0, "it needs a way with no cost and no condition"))
	if s.Move != "" {
		faults = append(faults, rules.OneOf("force", []force{quiet, warning, heavily}, s.Force))
	}
	effects, names := s.Does, map[string]bool{}
	for _, w := range s.Ways {
		effects = slices.Concat(effects, w.effects())
		faults = append(slices.Concat(faults, c.conditions(w.When), c.conditions(w.Plus)), w.Cost.check(),
			rules.Unless(datafile.IsID(w.Name) && !names[w.Name], fmt.Sprintf("the way %q needs a name of its own", w.Name)),
			rules.OneOf("roll", append(rules.WordsOf(orNone(Stats...)), "flat"), w.Roll),
			rules.Unless(w.Roll != "" == (len(w.Hit)+len(w.Partial)+len(w.Miss) > 0), fmt.Sprintf("the way %q needs both a roll and results, or neither", w.Name)))
		names[w.Name] = true
	}
	for _, e := range effects {
		faults = append(faults, c.effect(s, e))
	}
	return faults
}

func (c worldCheck) effect(s *situation, e effect) error {
	v, known := verbs[e.verb]
	if !known {
		return fmt.Errorf("there is no effect called %q", e.verb)
	}
	_, ofAThreat := c.threats.rows[ThreatID(s.ID)]
	possible := map[requirement]bool{anything: true, someone: s.Who != "", foesThere: s.Scene == inAFight || s.Scene == atTheWheel, beingOut: s.Scene != atHaven, theThreat: ofAThreat}
	return cmp.Or(rules.Unless(possible[v.needs], fmt.Sprintf("%q cannot happen in it", e.verb)), c.argument(v.takes, e))
}

func (c worldCheck) argument(takes argument, e effect) error {
	_, notANumber := strconv.Atoi(e.rest)
	switch takes {
	case aNumber, aNumberOrNone:
		return rules.Unless(notANumber == nil || takes == aNumberOrNone && e.rest == "", fmt.Sprintf("%q takes a number", e.verb))
	case someDamage:
		_, err := parseDamage(e.rest)
		return err
	case anInjury:
		return rules.OneOf(e.verb, []Injury{ankle, shoulder}, Injury(e.rest))
	case aNeed:
		return rules.OneOf(e.verb, neededThings, e.rest)
	case aThreat:
		return c.threats.has("threat", ThreatID(e.rest))
	case aSituation:
		return c.situations.has("situation", SituationID(e.rest))
	case aDealing:
		return rules.OneOf(e.verb, dealings, Dealing(e.rest))
	case aDeed:
		return rules.Unless(datafile.IsID(e.rest), `"deed" takes a name`)
	default:
		return rules.Unless(e.rest == "", fmt.Sprintf("%q takes nothing after it", e.verb))
	}
}

const situationsAMove = 3

// whole is what the rules name, and what MH4 asks for.
func (c worldCheck) whole() []error {
	var faults []error
	for _, id := range []SituationID{parley, truceMet, marketDay, favorReturned, wayIn} {
		faults = append(faults, c.situations.has("situation", id))
	}
	for _, why := range append(slices.Clip(prospects), gangsCamp) {
		faults = append(faults, c.situations.has("situation", SituationID(why)))
	}
	for _, id := range []ThreatID{horde, vendetta, desperation} {
		faults = append(faults, c.threats.has("threat", id))
	}
	for _, id := range []ItemID{fists, pistolButt, rifleButt, brick, "tire-iron", "pistol", "revolver"} {
		faults = append(faults, c.items.has("item", id))
	}
	for _, move := range directorMoves {
		written := c.situations.where(func(s *situation) bool { return string(s.Move) == move })
		faults = append(faults, rules.Unless(len(written) >= situationsAMove, fmt.Sprintf("situations.yaml: %q has fewer than %d situations", move, situationsAMove)))
	}
	for _, of := range []side{badGuys, goodGuys} { // a new area never has the last one's
		enough := len(c.groups.where(func(g group) bool { return c.foes.rows[g.Leader].Side == of })) > 1
		faults = append(faults, rules.Unless(enough, fmt.Sprintf("groups.yaml: it needs two groups whose side is %q", of)))
	}
	return slices.DeleteFunc(append(faults, c.foes.has("foe", plainDead)), func(err error) bool { return err == nil })
}
