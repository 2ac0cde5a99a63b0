package questionnaire

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dayone/rules/dice"
	"dayone/rules/sim"
	"dayone/story"
)

// someone has one of everything, so that every question applies.
var someone = Draft{
	"people": {"2"}, "person-1-relation": {"sibling"}, "person-1-where": {"with-you"}, "person-2-relation": {"child"},
	"pets": {"1"}, "start": {"home"}, "rifle": {"stored"},
}

// seen is everything that a player is shown in one game. The answers themselves are no part of it.
func seen(t *testing.T, draft Draft, game int) string {
	t.Helper()
	library, err := story.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	seed := dice.NewSeed(fmt.Sprint("answers/", game))
	careful, _ := sim.NewBot(sim.Careful, seed.Derive("careful"))
	bot := sim.Wanderer(careful, seed.Derive("wanderer"))
	run, page, err := library.Start(story.DayOne, draft.Survivor(), story.NewOutbreak(seed))
	var text strings.Builder
	for err == nil {
		text.WriteString(run.Cast.Transcript(page) + run.Cast.TranscriptOfMenus(run.Menus()))
		for _, panel := range run.Sheet() {
			for _, row := range panel.Rows {
				text.WriteString(run.Cast.Plain(panel.Title) + run.Cast.Plain(row.Label) + run.Cast.Plain(row.Note))
			}
		}
		if run.Game.Over() {
			return text.String()
		}
		choice, _ := sim.Decide(run.Game, bot)
		page, err = run.Choose(choice.ID)
	}
	t.Fatal(err)
	return ""
}

// changes lists the other answers to a question; for a list of ticks, each tick turned over.
func changes(draft Draft, field Field) (answers [][]string) {
	now := draft.Values(field.Key)
	if field.Kind == Name {
		return [][]string{{"Zebedee"}}
	}
	for _, choice := range field.Choices {
		switch has := slices.Contains(now, choice.Value); {
		case field.Kind == PickAny && has:
			answers = append(answers, slices.DeleteFunc(slices.Clone(now), func(v string) bool { return v == choice.Value }))
		case field.Kind == PickAny:
			answers = append(answers, append(slices.Clone(now), choice.Value))
		case !has:
			answers = append(answers, []string{choice.Value})
		}
	}
	return answers
}

// needs is what else must be so for an answer to have a chance to matter.
var needs = map[string]Draft{
	"knows=handguns": {"handgun": {"carried"}, "rifle": {""}}, "knows=blades": {"ax": {"carried"}}, "knows=clubs": {"bat": {"carried"}},
	// At home, with you and at home are one place.
	"person-1-where=home": {"start": {"work"}}, "rifle=carried": {"start": {"work"}},
	"person-1-relation=friend": {"person-1-where": {"their-home"}}, "person-1-relation=ex": {"person-1-where": {"their-home"}},
	"trade=retired":     {"job": {"none"}},
	"person-1-lives=no": {"person-1-relation": {"roommate"}, "food": {"yes"}},
	"keep-alive=":       {"daypart": {"night"}, "start": {"out"}, "area": {"urban"}},
}

var laterEntry = regexp.MustCompile(`^(person|pet)-([2-9]|1\d)-`)

func TestChangingAnyOneAnswerChangesWhatAPlayerSees(t *testing.T) {
	const mostGames = 300
	baseline := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		// The later entries of a list share the first one's questions.
		if laterEntry.MatchString(key) || fields[key].Kind == Hidden {
			continue
		}
		for _, answer := range changes(someone, fields[key]) {
			change := key + "=" + strings.Trim(strings.Join(answer, ","), ",")
			before := maps.Clone(someone)
			maps.Copy(before, needs[change])
			after := maps.Clone(before)
			after[key] = answer
			game := 0
			for ; game < mostGames; game++ {
				id := fmt.Sprint(needs[change], game)
				if baseline[id] == "" {
					baseline[id] = seen(t, before, game)
				}
				if seen(t, after, game) != baseline[id] {
					break
				}
			}
			if game == mostGames {
				t.Errorf("%s changed nothing in %d games", change, mostGames)
			}
		}
	}
}
