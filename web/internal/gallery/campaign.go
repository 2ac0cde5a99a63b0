package gallery

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/sim"
	"dayone/story"
	"dayone/web/internal/views"
)

// campaignTurns names the campaign's kinds of play screen by a choice that they offer.
var campaignTurns = map[string]string{
	"story-archetype": "archetype:another", "story-morning": "go:favor", "story-orders": "order:", "story-pack": "pack:take", "story-foes": "foes:sneak",
	"story-hostiles": "foes:parley", "story-crisis": "way:horde-crisis", "story-trouble": "go:head-off", "story-parley": "way:parley-truce",
	"story-meeting": "meet:gift", "story-evening": "fix:haven", "story-advance": "learn:old-hand",
	"classic-morning": "day:play-on", "classic-fight": "fight:attack", "classic-orders": "orders:shield",
}

// campaigns plays until it has seen every kind of turn, and a win.
func campaigns(library *story.Library, exhibits map[string]views.Screen) error {
	const mostGames = 200
	missing := append(slices.Sorted(maps.Keys(campaignTurns)), "chart")
	for number := 1; number <= mostGames; number++ {
		if err := playCampaign(library, number, exhibits); err != nil {
			return err
		}
		missing = slices.DeleteFunc(missing, func(name string) bool { return exhibits[name].Body != nil })
		if len(missing) == 0 {
			return nil
		}
	}
	return fmt.Errorf("%d campaigns did not show %s", mostGames, strings.Join(missing, " or "))
}

func playCampaign(library *story.Library, number int, exhibits map[string]views.Screen) error {
	trial := sim.Trial{Policy: sim.Careful, Seed: "gallery", Campaign: []campaign.RuleSet{campaign.Story, campaign.Story, campaign.Classic}[number%3], Length: campaign.Apocalypse}
	setup, err := trial.Setup(number)
	if err != nil {
		return err
	}
	if number > 1 {
		setup.Bot = sim.Wanderer(setup.Bot, setup.Seed)
	}
	run, page, err := library.Rehearse(trial, setup, story.Cast{dayone.Partner: {Name: longName}})
	var ledger []story.LedgerLine
	for turns := 0; err == nil; turns++ {
		ledger = append(ledger, page.Ledger...)
		turn := views.TurnOf("gallery", turns, page, run, run.Table(rules.Owner, ""))
		for name, begins := range campaignTurns {
			if exhibits[name].Body == nil && offers(turn, begins) {
				if name == "story-morning" {
					turn.Previously = run.Previously()
				}
				exhibits[name] = views.Play(turn)
			}
		}
		if run.Game.Over() {
			if page.Scene.Ending == "won" && exhibits["chart"].Body == nil {
				exhibits["story-won"], exhibits["chart"] = views.Play(turn), views.Chart("gallery", ledger)
			}
			return nil
		}
		choice, _ := sim.Decide(run.Game, setup.Bot) // Choose refuses what a failure gives
		page, err = run.Choose(choice.ID)
	}
	return err
}

func offers(turn views.Turn, begins string) bool {
	return slices.ContainsFunc(turn.Menus, func(menu story.Menu) bool {
		return slices.ContainsFunc(menu.Options, func(o story.Option) bool { return strings.HasPrefix(string(o.ID), begins) })
	})
}
