//go:build long

package campaign_test

import (
	"strings"
	"testing"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/sim"
)

// tryer plays as its Bot does, except that it uses whatever it finds. The careful bot alone keeps its best weapon,
// seldom shoots and saves its fuel, so it says little about whether a thing can be found and put to use.
type tryer struct {
	sim.Bot
	// newest is the last thing that it was asked about on bringing it home.
	newest rules.Word
}

// fuelToSpare is the least Supplies with which the careful bot lets the vehicle stay out.
const fuelToSpare = 6

func (b *tryer) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	usual := b.Bot.Pick(view, open)
	wants := []string{"find:swap:", "find:carry"}
	if strings.HasPrefix(string(usual), "find:") {
		b.newest, _ = open[0].Facts.Get("item").(rules.Word)
	}
	if usual == "foes:fight" || strings.HasPrefix(string(usual), "foes:shoot:") {
		wants = append(wants, "foes:shoot:"+string(b.newest), "foes:fight")
	}
	if c, inCamp := view.(*campaign.Camp); inCamp && c.Roadworthy() && !c.Vehicle.Taken && c.Stock.Supplies >= fuelToSpare {
		wants = append(wants, "orders:drive", "day:orders")
	}
	for _, want := range wants {
		for _, choice := range open {
			if strings.HasPrefix(string(choice.ID), want) {
				return choice.ID
			}
		}
	}
	return usual
}

func gearUsedIn(t *testing.T, number int) map[string]bool {
	t.Helper()
	setup, err := sim.Trial{Policy: sim.Careful, Seed: "gear", Campaign: campaign.Story, Length: campaign.Apocalypse}.Setup(number)
	if err != nil {
		t.Fatal(err)
	}
	game, _, err := campaign.New(campaign.Story, setup.Legacy, setup.Seed)
	if err != nil {
		t.Fatal(err)
	}
	used := map[string]bool{}
	err = sim.Play(game, &tryer{Bot: setup.Bot}, func(_ rules.Choice, events []rules.Event) {
		for _, e := range events {
			campaign.Uses(e, used)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return used
}

func TestLongEveryItemAndVehicleIsUsed(t *testing.T) {
	t.Parallel()
	const runs, fewest = 1000, 30
	campaigns := map[string]int{}
	for number := 1; number <= runs; number++ {
		for thing := range gearUsedIn(t, number) {
			campaigns[thing]++
		}
	}
	for _, thing := range campaign.Gear() {
		t.Logf("%s: %d", thing, campaigns[thing])
		if campaigns[thing] < fewest {
			t.Errorf("%s was used in %d of %d campaigns", thing, campaigns[thing], runs)
		}
	}
}
