package dayone

import (
	"math"

	"dayone/rules"
	"dayone/rules/dice"
)

// Rulebook lists the chapters in order.
func Rulebook() []rules.Chapter {
	return []rules.Chapter{
		{Name: "rep", Table: repTable()},
		{Name: "travel", Table: delayTable(), Facts: rules.Facts{
			rules.Num("urban", encounterRatings[urban]),
			rules.Num("suburban", encounterRatings[suburban]),
			rules.Num("rural", encounterRatings[rural]),
		}},
		{Name: "punctuality", Table: punctualityTable()},
		{Name: "contact", Table: contactOddsTable(), Facts: rules.Facts{
			rules.Num("paces", sitePaces), rules.Num("stride", humanPace),
		}},
		{Name: "melee", Table: weaponTable(), Facts: rules.Facts{
			rules.Num("scores", scoresOn),
			rules.Num("theirs", zombieDice),
			rules.Num("most", mostZombiesAtOnce),
			rules.Num("slow", woundsThatSlow),
		}},
		{Name: "shooting", Facts: rules.Facts{rules.Num("hits", hitsOn)}},
		{Name: "night", Facts: rules.Facts{rules.Num("most", mostZombiesAtOnce)}},
		{Name: "objectives", Table: objectiveTable(), Secret: true},
	}
}

func repTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("experience", fitnesses...)}
	for _, a := range []Answers{
		{Experience: untrained}, {Experience: former}, {Experience: servingPolice}, {Experience: servingMilitary},
		{Experience: servingMilitary, Elite: true},
	} {
		row := []rules.Entry{rules.Cell("served-"+a.Experience, rules.If("elite", a.Elite))}
		for _, a.Fitness = range fitnesses {
			row = append(row, rules.Figure(a.rep()))
		}
		table = append(table, row)
	}
	return table
}

func delayTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("passes", "on-foot", "driving-early", "driving-later")}
	for _, faces := range [][]int{{1, 2}, {1, 6}, {5, 6}} {
		roll := dice.NewTest(ordinaryRep, faces)
		row := []rules.Entry{rules.Figure(roll.Passes)}
		for _, t := range []trip{{by: byFoot}, {by: byVehicle, due: 1}, {by: byVehicle, due: ordinaryRep}} {
			row = append(row, rules.Cell("delay", rules.Num("n", t.delay(roll))))
		}
		table = append(table, row)
	}
	return table
}

func percentage(p float64) rules.Fact { return rules.Num("n", int(math.Round(100*p))) }

func punctualityTable() [][]rules.Entry {
	table := [][]rules.Entry{append(rules.Headings("rep", "on-foot"), rules.Headings("", areas...)[1:]...)}
	for rep := ordinaryRep; rep <= 5; rep++ {
		row := []rules.Entry{rules.Figure(rep), rules.Cell("percent", percentage(trip{by: byFoot}.odds(rep).Of(rules.Good)))}
		for _, area := range areas {
			row = append(row, rules.Cell("percent", percentage(trip{by: byVehicle, area: area, due: 1}.odds(rep).Of(rules.Good))))
		}
		table = append(table, row)
	}
	return table
}

func contactOddsTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("die", dayParts...)}
	for die := 1; die <= 6; die++ {
		row := []rules.Entry{rules.Figure(die)}
		for _, part := range dayParts {
			row = append(row, rules.Cell(readContact(die, part).kind))
		}
		table = append(table, row)
	}
	return table
}

func weaponTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("weapon", "extra-dice")}
	for _, weapon := range weapons {
		if weapon.MeleeDice() > 0 {
			table = append(table, []rules.Entry{rules.Cell("item", rules.Is("item", weapon)), rules.Figure(weapon.MeleeDice())})
		}
	}
	return table
}

func objectiveTable() [][]rules.Entry {
	const columns = 5
	table := [][]rules.Entry{{rules.Cell("site")}}
	for arrival := 1; arrival <= columns; arrival++ {
		table[0] = append(table[0], rules.Cell("arrival", rules.Num("n", arrival), rules.If("last", arrival == columns)))
	}
	for _, kind := range siteKinds {
		if objectives[kind] == nil {
			continue
		}
		row := []rules.Entry{rules.Cell("place", rules.Is("place", kind))}
		for arrival := 1; arrival <= columns; arrival++ {
			c := column(objectives[kind], arrival)
			row = append(row,
				rules.Cell("holds", rules.Is("hit", "holds-"+c.hit), rules.Is("miss", "holds-"+c.read(6)), rules.Num("on", c.on),
					rules.If("robbers", c.robbers != noRobbers), rules.If("driven", c.robbers == ifDriven)))
		}
		table = append(table, row)
	}
	return table
}
