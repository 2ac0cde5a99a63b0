package board

import (
	"fmt"

	"dayone/rules"
)

// Rulebook lists the chapters in order.
func Rulebook() []rules.Chapter {
	dice := func(h handful) rules.Entry { return rules.Cell(fmt.Sprint("d", h.sides), rules.Num("n", h.n)) }
	figures := [][]rules.Entry{rules.Headings("quality", "ap", "skill", "toughness", "melee")}
	for _, q := range Qualities {
		p := profiles[q]
		figures = append(figures, []rules.Entry{
			rules.Cell("quality", rules.Is("quality", q)),
			rules.Figure(p.ap),
			rules.Figure(p.skill),
			rules.Figure(p.toughness),
			dice(p.melee),
		})
	}
	arms := [][]rules.Entry{rules.Headings("weapon", "wound", "shots", "range")}
	for _, w := range weapons {
		arms = append(arms, []rules.Entry{
			rules.Cell("weapon", rules.Is("item", w)), dice(guns[w].wound), rules.Figure(guns[w].shots), rules.Figure(guns[w].reach),
		})
	}
	dead := [][]rules.Entry{rules.Headings("kind", "ap", "melee")}
	for _, k := range zombieKinds {
		dead = append(dead, []rules.Entry{rules.Cell(k), rules.Figure(k.ap(&Zombie{Fresh: true})), dice(k.melee())})
	}
	return []rules.Chapter{
		{Name: "board", Table: figures, Facts: rules.Facts{rules.Num("ap", apToShoot)}},
		{
			Name:  "guns",
			Table: arms,
			Facts: rules.Facts{rules.Num("n", hitsOn), rules.Num("count", headShot), rules.Num("armor", zombieToughness)},
		},
		{Name: "dead", Table: dead, Facts: rules.Facts{rules.Num("count", pressThatBreaks), rules.Num("range", walkersSense)}},
		{Name: "gear", Facts: rules.Facts{
			rules.Num("range", launcherRange), rules.Num("turns", turnsOfCloud), rules.Num("ap", apInAPanic), rules.Num("count", squaresOfDrive),
		}},
		{Name: "race", Facts: rules.Facts{rules.Num("count", Seats), rules.Num("range", TrapReach), rules.Num("n", actsAtOnce)}},
	}
}
