package campaign

import (
	"fmt"
	"testing"

	"dayone/rules"
)

func (tb *table) drivingA(kind VehicleKind) *table {
	tb.Vehicle, tb.Stock.Supplies = Vehicle{Kind: kind, Taken: true}, 5
	tb.note(drove)
	return tb.inTown("repo-men", "altos")
}

func TestDriveBurnsFuelByTag(t *testing.T) {
	for kind, expected := range map[VehicleKind]string{"hatchback": "4 4 0", "sedan": "3 4 0", "camper": "2 4 0", "pickup": "3 4 1"} {
		tb := sit(t, Story).drivingA(kind).do(act((*Game).drive))
		want(t, string(kind), fmt.Sprint(tb.Stock.Supplies, tb.Today.Light, tb.Today.Noise), expected)
	}
	var started []bool
	for face := 1; face <= 6; face++ {
		started = append(started, sit(t, Story).drivingA("muscle-car").script("ignition", face).do(act((*Game).drive)).saw("drive/goes"))
	}
	want(t, "an undependable one fails half the time", started, []bool{false, false, false, true, true, true})

	tb := sit(t, Story).drivingA("sedan")
	tb.nameNeed(fanBelt)
	want(t, "only a fan belt will do", tb.do(act((*Game).drive)).saw("drive/goes"), false)
	want(t, "a dependable one never breaks down", []bool{
		tb.couldBegin("breakdown", goingHome), tb.drivingA("pickup").couldBegin("breakdown", goingHome),
	}, []bool{false, true})
}

func TestWhatAVehicleStops(t *testing.T) {
	for kind, expected := range map[VehicleKind]string{"motorcycle": "2/0 2/2 ", "sedan": "1/0 2/2 ", "bank-truck": "0/0 0/0 "} {
		got := ""
		for _, gun := range []ItemID{"pistol", "revolver"} {
			tb := sit(t, Story).drivingA(kind)
			tb.struckInside(items[gun].Damage, true)
			got += fmt.Sprint(tb.you().Wounds, "/", tb.Vehicle.Damage, " ")
		}
		want(t, "wounds and damage in a "+string(kind), got, expected)
	}
	tb := sit(t, Story).drivingA("sedan")
	tb.dent(vehicles["sedan"].Durability - 1)
	want(t, "short of its durability", tb.driving(), true)
	tb.dent(1)
	want(t, "at it", fmt.Sprint(tb.driving(), tb.Vehicle), "false { 0 false}")
}

func TestWorkingVehiclesGrowRarer(t *testing.T) {
	for day, runs := range map[int]bool{3: true, 25: false} {
		tb := sit(t, Story).script("ignition", 3)
		tb.Day = day
		want(t, fmt.Sprint("on day ", day), tb.do(act(func(g *Game) { g.findVehicle("house") })).Vehicle.runs(), runs)
	}
}

func TestTagsInAChase(t *testing.T) {
	for pair, expected := range map[[2]VehicleKind]string{
		{"motorcycle", "sedan"}: "[2 1]", {"motorcycle", "muscle-car"}: "[1 0]", {"pickup", "sedan"}: "[0 1]", {"pickup", "tow-truck"}: "[0 0]",
		// The other vehicle's tags take nothing away (M31).
		{"camper", "sedan"}: "[-1 -1]", {"sedan", "muscle-car"}: "[0 0]", {"sedan", "camper"}: "[0 0]",
	} {
		var modifiers []rules.Value
		for _, ground := range []rules.ChoiceID{"chase:responsive", "chase:rugged"} {
			tb := sit(t, Story).drivingA(pair[0]).do(chase{Theirs: Vehicle{Kind: pair[1]}}).choose(ground)
			modifiers = append(modifiers, tb.events[1].Facts.Get("modifier"))
		}
		want(t, fmt.Sprint(pair), fmt.Sprint(modifiers), expected)
	}
}

func TestCarChase(t *testing.T) {
	racing := func(tb *table, hunting bool) *table {
		return tb.drivingA("sedan").do(chase{Theirs: Vehicle{Kind: "minivan"}, Hunting: hunting, Loot: Stock{Resources: 7 * one(hunting)}}).choose("chase:rugged")
	}
	eachBand(t, "car-chase", func(tb *table) string { return fmt.Sprint(racing(tb, false).beset(), tb.offered()) },
		"false []", "false [chase:floor-it chase:hold-on]", "true []")
	eachBand(t, "car-chase", func(tb *table) string { return fmt.Sprint(racing(tb, true).beset(), tb.Today.Haul.Resources) }, "false 7", "false 0", "false 0")
	for choice, expected := range map[rules.ChoiceID]string{"chase:floor-it": "3 7 0", "chase:hold-on": "5 0 4"} {
		tb := racing(sit(t, Story).rolls("car-chase", partial), true).choose(choice)
		want(t, string(choice), fmt.Sprint(tb.Stock.Supplies, tb.Today.Haul.Resources, len(tb.offered())), expected)
	}
}

func TestRam(t *testing.T) {
	// A pickup deals 4, and a camper 5.
	ramming := func(tb *table) *table {
		return tb.drivingA("pickup").do(chase{Theirs: Vehicle{Kind: "camper"}}).choose("chase:ram")
	}
	state := func(tb *table) string {
		next, _ := tb.agenda.Waiting()[0].(chase)
		return fmt.Sprint("theirs ", next.Theirs.Damage, ", yours ", tb.Vehicle.Damage, ", ", tb.offered()[0])
	}
	eachBand(t, "ram", func(tb *table) string { return state(ramming(tb)) },
		"theirs 4, yours 0, chase:responsive", "theirs 0, yours 0, ram:square", "theirs 0, yours 5, chase:responsive")
	for choice, expected := range map[rules.ChoiceID]string{"ram:square": "theirs 4, yours 5, chase:responsive", "ram:clip": "theirs 2, yours 0, chase:responsive"} {
		want(t, string(choice), state(ramming(sit(t, Story).rolls("ram", partial)).choose(choice)), expected)
	}
	want(t, "theirs stops at its durability", ramming(sit(t, Story).rolls("ram", hit).rolls("ram", hit)).choose("chase:ram").saw("chase/crashed"), true)
}

func TestRunDown(t *testing.T) {
	running := func(tb *table) *table {
		tb.drivingA("sedan").facing(3, false).Today.Foes.Health[0] = 9
		return tb.do(standoff{}).choose("foes:run-down")
	}
	state := func(tb *table) string {
		return fmt.Sprint("dealt ", 9-tb.Today.Foes.Health[0], ", dented ", tb.Vehicle.Damage, ", took ", tb.you().Wounds)
	}
	// Three deal 3, and the car is light armor.
	eachBand(t, "run-down", func(tb *table) string { return state(running(tb.inTown("", "").strikes())) },
		"dealt 4, dented 0, took 0", "dealt 0, dented 0, took 0", "dealt 0, dented 0, took 2")
	for choice, expected := range map[rules.ChoiceID]string{"run-down:square": "dealt 4, dented 1, took 0", "run-down:clip": "dealt 2, dented 0, took 0"} {
		want(t, string(choice), state(running(sit(t, Story).rolls("run-down", partial)).choose(choice)), expected)
	}
}

func TestHoldingOnInAChaseChangesNothing(t *testing.T) {
	tb := sit(t, Story).drivingA("sedan").rolls("car-chase", partial).do(chase{Theirs: Vehicle{Kind: "minivan"}}).choose("chase:rugged", "chase:hold-on")
	want(t, "wounds, damage and noise", []int{tb.you().Wounds, tb.Vehicle.Damage, tb.Today.Noise}, []int{0, 0, 0})
}

func TestThePlayerSaysWhichOfTwoVehiclesToKeep(t *testing.T) {
	for choice, kept := range map[rules.ChoiceID]bool{"vehicle:keep": true, "vehicle:take": false} {
		tb := sit(t, Story).drivingA("sedan").script("ignition", 6).do(act(func(g *Game) { g.findVehicle("house") })).choose(choice)
		want(t, string(choice), fmt.Sprint(tb.Vehicle.Kind == "sedan", tb.Vehicle.runs(), tb.Today.Haul.Supplies), fmt.Sprint(kept, true, 3))
	}
}
