package dayone

import (
	"math"

	"dayone/rules"
	"dayone/rules/dice"
)

// A Chapter of the rulebook is the numbers that its text quotes and, for most, a
// table. All are read from what the game itself plays by.
type Chapter struct {
	Name  string
	Facts rules.Facts
	// Table begins with its headings, and each row with its own.
	Table [][]Entry
	// Secret chapters would spoil a first day.
	Secret bool
}

// An Entry is one cell of a table: the topic of its words, and their facts.
type Entry struct {
	Topic string
	Facts rules.Facts
}

func entry[T ~string](topic T, facts ...rules.Fact) Entry { return Entry{string(topic), facts} }

func number(n int) Entry { return entry("number", rules.Num("n", n)) }

func headings[T ~string](first string, rest ...T) []Entry {
	row := []Entry{entry(first)}
	for _, name := range rest {
		row = append(row, entry(name))
	}
	return row
}

// Rulebook lists the chapters in order.
func Rulebook() []Chapter {
	return []Chapter{
		{Name: "rep", Table: repTable()},
		{Name: "travel", Table: delayTable(), Facts: rules.Facts{
			rules.Num("urban", encounterRatings[urban]), rules.Num("suburban", encounterRatings[suburban]), rules.Num("rural", encounterRatings[rural]),
		}},
		{Name: "punctuality", Table: punctualityTable()},
		{Name: "contact", Table: contactOddsTable(), Facts: rules.Facts{
			rules.Num("paces", sitePaces), rules.Num("stride", humanPace), rules.Num("shamble", zombiePace),
		}},
		{Name: "melee", Table: weaponTable(), Facts: rules.Facts{
			rules.Num("scores", scoresOn), rules.Num("theirs", zombieDice), rules.Num("most", mostZombiesAtOnce), rules.Num("slow", woundsThatSlow),
		}},
		{Name: "shooting", Facts: rules.Facts{rules.Num("hits", hitsOn)}},
		{Name: "night", Facts: rules.Facts{rules.Num("most", mostZombiesAtOnce)}},
		{Name: "objectives", Table: objectiveTable(), Secret: true},
	}
}

func repTable() [][]Entry {
	table := [][]Entry{headings("experience", fitnesses...)}
	for _, a := range []Answers{
		{Experience: untrained}, {Experience: former}, {Experience: servingPolice}, {Experience: servingMilitary},
		{Experience: servingMilitary, Elite: true},
	} {
		row := []Entry{entry("served-"+a.Experience, rules.If("elite", a.Elite))}
		for _, a.Fitness = range fitnesses {
			row = append(row, number(a.rep()))
		}
		table = append(table, row)
	}
	return table
}

func delayTable() [][]Entry {
	table := [][]Entry{headings("passes", "on-foot", "driving-early", "driving-later")}
	for _, faces := range [][]int{{1, 2}, {1, 6}, {5, 6}} {
		roll := dice.NewTest(ordinaryRep, faces)
		row := []Entry{number(roll.Passes)}
		for _, t := range []trip{{by: byFoot}, {by: byVehicle, due: 1}, {by: byVehicle, due: ordinaryRep}} {
			row = append(row, entry("delay", rules.Num("n", t.delay(roll))))
		}
		table = append(table, row)
	}
	return table
}

func percentage(p float64) rules.Fact { return rules.Num("n", int(math.Round(100*p))) }

func punctualityTable() [][]Entry {
	table := [][]Entry{append(headings("rep", "on-foot"), headings("", areas...)[1:]...)}
	for rep := ordinaryRep; rep <= 5; rep++ {
		row := []Entry{number(rep), entry("percent", percentage(trip{by: byFoot}.odds(rep).Of(rules.Good)))}
		for _, area := range areas {
			row = append(row, entry("percent", percentage(trip{by: byVehicle, area: area, due: 1}.odds(rep).Of(rules.Good))))
		}
		table = append(table, row)
	}
	return table
}

func contactOddsTable() [][]Entry {
	table := [][]Entry{headings("die", dayParts...)}
	for die := 1; die <= 6; die++ {
		row := []Entry{number(die)}
		for _, part := range dayParts {
			row = append(row, entry(readContact(die, part).kind))
		}
		table = append(table, row)
	}
	return table
}

func weaponTable() [][]Entry {
	table := [][]Entry{headings("weapon", "extra-dice")}
	for _, weapon := range weapons {
		if !weapon.isGun() {
			table = append(table, []Entry{entry("item", rules.Is("item", weapon)), number(weapon.MeleeDice())})
		}
	}
	return table
}

func objectiveTable() [][]Entry {
	const columns = 5
	table := [][]Entry{{entry("site")}}
	for arrival := 1; arrival <= columns; arrival++ {
		table[0] = append(table[0], entry("arrival", rules.Num("n", arrival), rules.If("last", arrival == columns)))
	}
	for _, kind := range siteKinds {
		if objectives[kind] == nil {
			continue
		}
		row := []Entry{entry("place", rules.Is("place", kind))}
		for arrival := 1; arrival <= columns; arrival++ {
			c := column(objectives[kind], arrival)
			row = append(row, entry("holds", rules.Is("hit", "holds-"+c.hit), rules.Is("miss", "holds-"+c.read(6)), rules.Num("on", c.on),
				rules.If("robbers", c.robbers != noRobbers), rules.If("driven", c.robbers == ifDriven)))
		}
		table = append(table, row)
	}
	return table
}
