package dayone

import (
	"slices"
	"testing"
	"testing/fstest"

	"dayone/rules"
	"dayone/rules/scene"
)

// neverLosing scripts every melee as a win that puts the other side down.
func (tb *table) neverLosing() *table {
	return tb.script("melee", slices.Repeat([]int{1}, 30)...).script("foe", slices.Repeat([]int{6}, 30)...).script("foe-falls", 1, 1, 1, 1)
}

func TestShotsInACarjackingDrawTheDeadAndThePolice(t *testing.T) {
	fight := func(heard, police int) *table {
		tb := sit(t, carrying(handgun)).planning().neverLosing().script("shot", 6).script("heard", heard).script("police", police)
		return tb.do(carjacking{Robbers: 1}, moveOn{}).choose("carjacking:fight")
	}
	quiet := fight(5, 2)
	want(t, "unheard", quiet.told("shot-heard") || quiet.offers("patrol:"), false)
	want(t, "a 6 draws one", len(fight(6, 2).rolled("foe")), 1)
	stopped := fight(5, 1)
	want(t, "a 1 brings the police", stopped.offers("patrol:"), true)
	stopped.choose("patrol:surrender")
	want(t, "the day goes on, with no second objective", stopped.offers("go:") && len(stopped.rolled("objective")) == 0 && !stopped.hasGun(), true)
}

func TestAShotAtNightDrawsTheDeadAndThePolice(t *testing.T) {
	shelf, err := scene.Read(fstest.MapFS{"night.txt": {Data: []byte("storyline night\nmode dayone\nbegins at centerpiece\n=== night\n* fire: Fire\n~ check shot\n")}})
	if err != nil {
		t.Fatal(err)
	}
	fire := func(ending Ending, heard, police int) *table {
		tb := sit(t, carrying(handgun), atHomeToBegin).neverLosing().script("heard", heard).script("police", police)
		tb.shelf = shelf
		return tb.do(lastAct{ending}).choose("night:fire")
	}
	quiet := fire(barredDoor, 5, 2)
	want(t, "unheard", quiet.Over() && !quiet.told("shot-heard"), true)
	want(t, "a 6 draws one", len(fire(barredDoor, 6, 2).rolled("foe")), 1)
	want(t, "no police out of town", fire(leftTown, 5, 1).Over(), true)
	for passes, faces := range [][]int{{6, 6}, {1, 6}, {1, 1}} {
		tb := fire(barredDoor, 5, 1).script("explain", faces...).choose("night-patrol:explain")
		want(t, "keeps the gun", tb.hasGun(), passes == 2)
		want(t, "wounds", tb.Wounds, one(passes == 0))
		want(t, "ending", tb.Ending, barredDoor)
	}
}

func TestACorneredPlayerHasADieLess(t *testing.T) {
	shelf, err := scene.Read(fstest.MapFS{"night.txt": {Data: []byte(
		"storyline night\nmode dayone\nbegins at centerpiece\n=== night\n* free: Fight\n~ check zombie\n* tight: Fight\n~ check zombie cornered\n")}})
	if err != nil {
		t.Fatal(err)
	}
	for id, dice := range map[rules.ChoiceID]int{"night:free": 3, "night:tight": 2} {
		tb := sit(t).neverLosing()
		tb.shelf = shelf
		tb.do(lastAct{barredDoor})
		want(t, "the odds of death", tb.choice(id).Odds.Of(rules.Fatal), tb.maulOdds(dice-tb.Rep, 1).odds().Of(rules.Fatal))
		want(t, "dice", len(tb.choose(id).rolled("melee")[0]), dice)
	}
}
