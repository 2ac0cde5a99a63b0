package gallery

import (
	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/sim"
	"dayone/story"
	"dayone/web/internal/card"
	"dayone/web/internal/views"
)

// boards shows each scenario a few turns in, and the first before it begins and after it ends.
func boards(library *story.Library, exhibits map[string]views.Screen) error {
	exhibits["board-invite"] = views.Invite("gallery", "https://example.org/join/gallery")
	exhibits["board-join"] = views.Join(views.Offer{Invitation: "gallery", Host: longName, Game: "The Mall"})
	guestsCard := card.Card{Name: longName, Game: "The Last Helicopter", Title: "Window Seat"}
	exhibits["board-guest-card"] = views.GuestCard(views.Preview{Card: guestsCard, Slug: "gallery", URL: "https://example.org/r/gallery"}, true)
	for i, scenario := range library.Scenarios() {
		trial := sim.Trial{Policy: sim.Careful, Seed: "gallery", Scenario: scenario.Rules}
		setup, err := trial.Setup(1)
		if err != nil {
			return err
		}
		run, page, err := library.Rehearse(trial, setup, story.Cast{board.You: {Name: longName}})
		for turns := 0; err == nil; turns++ {
			turn := views.TurnOf("gallery", turns, page, run, run.Table(rules.Owner, ""))
			switch name := "board-" + scenario.Rules.ID; {
			case i == 0 && turns == 0:
				turn.CanInvite = true
				exhibits["board-lobby"] = views.Play(turn)
			case i == 0 && turn.Over:
				exhibits["board-ending"] = views.Play(turn)
			case turn.Table.Turn >= 3 && exhibits[name].Body == nil:
				exhibits[name] = views.Play(turn)
			}
			if turn.Over || i > 0 && turn.Table.Turn >= 3 {
				break
			}
			choice, _ := sim.Decide(run.Game, setup.Bot) // Choose refuses what a failure gives
			page, err = run.Choose(choice.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
