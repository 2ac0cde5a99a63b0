package campaign

import (
	"dayone/rules"
	"dayone/rules/campaign/world"
)

// Rulebook lists the chapters in order.
func Rulebook() []rules.Chapter {
	return []rules.Chapter{
		{Name: "day", Table: discoveryTable(), Facts: rules.Facts{
			rules.Num("most", hitsThatCompromise), rules.Num("count", alliesToWin),
			rules.Num("village", visitsByArea[village]), rules.Num("town", visitsByArea[town]), rules.Num("city", visitsByArea[city]),
		}},
		{Name: "friends", Table: regardTable()},
		{Name: "classic", Facts: rules.Facts{rules.Num("most", mostDaysAClick)}},
		{Name: "moves", Table: oddsTable(), Facts: rules.Facts{rules.Num("count", Daylight)}},
		{Name: "routine"},
		{Name: "harm", Facts: rules.Facts{
			rules.Num("limit", baseLimit),
			rules.Num("infection", infectionLimit),
			rules.Num("fear", fearLimit),
			rules.Num("hungry", daysThatStarve),
			rules.Num("count", restHeals),
		}},
		{
			Name:  "archetypes",
			Table: archetypeTable(),
			Facts: rules.Facts{rules.Num("count", daysInChapter), rules.Num("xp", xpToAdvance), rules.Num("ties", tiesForXP)},
		},
		{Name: "items", Table: itemTable()},
		{Name: "trouble", Facts: rules.Facts{rules.Num("count", SignsBeforeACrisis), rules.Num("noise", noiseThatCarries)}},
		{Name: "foes", Table: foeTable()},
		{Name: "vehicles", Table: vehicleTable()},
	}
}

func discoveryTable() [][]rules.Entry {
	table := [][]rules.Entry{{rules.Cell("dice")}}
	for i, finds := range discoveryChart {
		table[0] = append(table[0], rules.Figure(i+1))
		row := []rules.Entry{rules.Figure(i + 1)}
		for _, find := range finds {
			row = append(row, rules.Cell("find", rules.Is("found", find.Kind), rules.Num("count", find.Count), rules.Is("row", find.Row)))
		}
		table = append(table, row)
	}
	return table
}

func percent(chance float64) rules.Entry {
	return rules.Cell("percent", rules.Num("n", int(100*chance+0.5)))
}

func regardTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("standing", "closer", "closer-with-reroll", "back", "back-with-reroll")}
	for _, is := range []Standing{isFriendly, isFriend} {
		plain, helped := new(Camp).regardOdds(is, false), new(Camp).regardOdds(is, true)
		table = append(table, []rules.Entry{
			rules.Cell(is),
			percent(plain.Of(rules.Good)),
			percent(helped.Of(rules.Good)),
			percent(plain.Of(rules.Bad)),
			percent(helped.Of(rules.Bad)),
		})
	}
	return table
}

func oddsTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("modifier", hit, partial, miss)}
	for modifier := -2; modifier <= 3; modifier++ {
		odds := move{modifier: modifier}.odds()
		table = append(table, []rules.Entry{
			rules.Figure(modifier), percent(odds.Of(rules.Good)), percent(odds.Of(rules.Mixed)), percent(odds.Of(rules.Bad)),
		})
	}
	return table
}

func archetypeTable() [][]rules.Entry {
	table := [][]rules.Entry{append(rules.Headings("archetype", Stats...), rules.Cell("signature"))}
	for _, archetype := range Archetypes {
		row := []rules.Entry{rules.Cell("word", rules.Is("word", archetype))}
		for _, n := range archetypes[archetype].stats {
			row = append(row, rules.Figure(n))
		}
		table = append(table, append(row, rules.Cell("word", rules.Is("word", "does-"+archetypes[archetype].signature))))
	}
	return table
}

func itemTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("item", "load", "use")}
	for _, id := range everyItem {
		item := Item{ID: id}
		table = append(table, []rules.Entry{
			rules.Cell("word", rules.Is("word", id)), rules.Figure(item.Load()), rules.Cell("about", item.Facts()...),
		})
	}
	return table
}

func foeTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("foe", "life", "damage", "armor")}
	for _, id := range foesWhere(world.Foe.IsBlock) {
		f := foeKinds[id]
		table = append(table, []rules.Entry{
			rules.Cell(id),
			rules.Figure(f.Life),
			rules.Figure(f.Attack.N + items[ItemID(f.Weapon)].Damage.N),
			rules.Cell("grade", rules.Num("armor", int(f.Armor))),
		})
	}
	return table
}

func vehicleTable() [][]rules.Entry {
	table := [][]rules.Entry{rules.Headings("vehicle", "durability", "damage", "fuel", "tags")}
	for _, id := range everyVehicle {
		m := vehicles[id]
		tags := rules.Fact{Name: "vehicle-tags", Value: rules.WordsOf(m.Tags)}
		table = append(table, []rules.Entry{
			rules.Cell("word", rules.Is("word", id)),
			rules.Figure(m.Durability),
			rules.Figure(m.Base),
			rules.Figure(Vehicle{Kind: id}.fuel()),
			rules.Cell("handling", tags),
		})
	}
	return table
}
