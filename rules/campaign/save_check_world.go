package campaign

import (
	"cmp"
	"slices"

	"dayone/rules"
	"dayone/rules/board"
)

func (c *Camp) checkWorld() error {
	a := c.Area
	problem := cmp.Or(
		rules.OneOf("pace", rules.OrNone(quiet, warning, heavily), c.Pace),
		rules.UpTo("directed", c.Directed, c.Day),
		rules.UpTo("since", a.Since, c.Day),
		rules.UpTo("set pieces", c.PiecesHeard, len(board.SetPieces)),
		rules.UpTo("a list", max(len(c.Threats), len(a.Fronts), len(a.Past), len(a.Gang.Dealings), len(a.Neighbors.Dealings)), mostInAList),
		rules.UpTo("recent", len(c.Recent), 10*mostInAList),
		rules.OneOf("groups", rules.OrNone(everyGroup...), a.Gang.ID, a.Neighbors.ID),
		rules.OneOf("dealings", dealings, slices.Concat(a.Gang.Dealings, a.Neighbors.Dealings)...),
		rules.OneOf("last trip", rules.OrNone(locations()...), a.LastTrip),
		a.Gang.check(c.Day),
		a.Neighbors.check(c.Day),
	)
	for _, site := range a.Sites {
		problem = cmp.Or(
			problem,
			rules.UpTo("pack", site.Dead, largestPack),
			rules.UpTo("stripped", site.Stripped, visitsByArea[a.Kind]),
			rules.OneOf("mark", rules.OrNone(marks...), site.Mark),
			rules.UpTo("marked", site.MarkedOn, c.Day),
		)
	}
	for _, f := range a.Fronts {
		problem = cmp.Or(problem, rules.OneOf("front", reasons, f.Reason), rules.OneOf("front", rules.OrNone(locations()...), f.At))
	}
	for _, t := range c.Threats {
		problem = cmp.Or(
			problem,
			rules.UpTo("signs", t.Signs, SignsBeforeACrisis),
			rules.UpTo("fuse", t.Fuse, mostInAList),
			rules.OneOf("threat", rules.OrNone(locations()...), t.At),
		)
	}
	return problem
}

func (g Group) check(day int) error {
	return cmp.Or(
		rules.UpTo("a group's step", g.Step, mostInAList),
		rules.UpTo("a group's next act", g.Due, day+daysBetweenActs),
		rules.UpTo("a group's stores", g.Stores, mostLaidBy),
		rules.UpTo("a group's walls", g.Walls, mostWalls),
	)
}
