// Package gallery makes one of every kind of screen, for looking over a change
// of style and for the accessibility tests.
package gallery

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/sim"
	"dayone/story"
	"dayone/web/internal/questionnaire"
	"dayone/web/internal/views"
)

// turns names the kinds of play screen by how their first choice begins, or by their ending.
var turns = map[string]string{
	"thread": "roll-call:", "crossroads": "go:school", "at-home": "home:", "crowd": "school-gate:", "feeding": "seized:",
	"shop": "shop:", "carjacking": "carjacking:", "police": "gunpoint:", "missed": "last-bus:", "last-act": "doors:",
	"ending-home": "home", "ending-leave": "leave", "ending-shelter": "shelter", "ending-duty": "duty", "ending-jail": "jail", "ending-dead": "dead",
}

// The longest name that a player can give, with nowhere to break it.
var longName = strings.Repeat("Wolfe", 8)

// Exhibits plays games until it has seen every kind of turn, and adds the other screens.
func Exhibits(ctx context.Context, library *story.Library) (map[string]views.Screen, error) {
	back := views.Link{Label: "Back to the gallery", URL: "/gallery"}
	exhibits := map[string]views.Screen{
		"pictures": views.Pictures(), "display": views.Display(back), "privacy": views.Privacy(back, 90), "front": views.Front(nil, nil, "", library.Scenarios()),
		"rules": views.Rulebook(library.Rulebook(true), back), "rules-sealed": views.Rulebook(library.Rulebook(false), back),
		"problem": views.Problem("Nothing here", "There is no page at this address.", back),
	}
	draft := questionnaire.Draft{}
	for _, kind := range []string{"partner", "child", "child", "parent", "dog"} {
		draft.Add(kind)
	}
	for i, screen := range questionnaire.Screens {
		form := views.Form{Step: i + 1, Draft: draft}
		if screen.Reviews {
			form.Appraisal = library.Appraise(draft.Survivor().Answers)
		}
		exhibits["questions-"+strconv.Itoa(i+1)] = views.Questions(form)
	}
	mistaken := questionnaire.Draft{"name": {longName + "!"}, "start": {"work"}, "job": {"none"}}
	exhibits["questions-mistake"] = views.Questions(views.Form{
		Step: 1, Draft: mistaken, Mistakes: mistaken.Check(questionnaire.Screens[0]), Sitting: views.Sitting{Outbreak: views.Today},
	})

	const mostGames = 2000
	for number := 1; number <= mostGames; number++ {
		if err := collect(ctx, library, number, exhibits); err != nil {
			return nil, err
		}
		if complete(exhibits) {
			return exhibits, errors.Join(campaigns(library, exhibits), boards(library, exhibits))
		}
	}
	return nil, fmt.Errorf("%d games did not show every kind of turn", mostGames)
}

func complete(exhibits map[string]views.Screen) bool {
	for name := range turns {
		if exhibits[name].Body == nil {
			return false
		}
	}
	return exhibits["look-back"].Body != nil
}

func collect(ctx context.Context, library *story.Library, number int, exhibits map[string]views.Screen) error {
	setup, err := sim.Trial{Policy: sim.Careful, Seed: "gallery"}.Setup(number)
	if err != nil {
		return err
	}
	bot := sim.Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
	run, page, err := library.Start(story.DayOne, story.Survivor{Answers: setup.Answers, Cast: story.Cast{dayone.Partner: {Name: longName}}}, story.NewOutbreak(setup.Seed))
	var pages []story.Entry
	var chosen rules.ChoiceID
	for err == nil {
		pages = append(pages, story.Entry{Choice: chosen, Page: page})
		turn := views.TurnOf("gallery", len(pages)-1, page, run, nil)
		for name, begins := range turns {
			asks := len(turn.Menus) > 0 && strings.HasPrefix(string(turn.Menus[0].Options[0].ID), begins) && !strings.HasPrefix(name, "ending")
			if exhibits[name].Body == nil && (asks || page.Scene.Ending == begins) {
				exhibits[name] = views.Play(turn)
				turn.Note = "That page was out of date, so nothing was changed."
				exhibits["stale"] = views.Play(turn)
			}
		}
		if run.Game.Over() {
			return afterward(ctx, library, run, pages, exhibits)
		}
		choice, decideErr := sim.Decide(run.Game, bot)
		if decideErr != nil {
			return decideErr
		}
		chosen = choice.ID
		page, err = run.Choose(chosen)
	}
	return err
}
