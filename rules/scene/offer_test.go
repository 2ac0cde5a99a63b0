package scene_test

import (
	"testing"

	"dayone/rules"
)

var shop = tale(`
	begins at road
	=== stall
	A stall.
	* buy: Buy it
	  ~ costs coins 2 if !raining
	  ~ costs coins 5 if raining
	  It is yours.
	* swap: Swap it
	  ~ coins +3, coins -1
	  ~ coins +10 if raining
	  You do well.
	* even: Break even
	  ~ coins +1, coins -1
	  Nothing changes.
	* shelter if raining: Stand under the awning
	  You drip.`)

func TestAnOptionIsOfferedOnlyWhileItsConditionsHold(t *testing.T) {
	g := start(t, shop)
	g.reach("road")
	wantList(t, "when it is dry", g.offered(), "tale:buy", "tale:swap", "tale:even")
	g.Raining = true
	wantList(t, "in the rain", g.offered(), "tale:buy", "tale:swap", "tale:even", "tale:shelter")
}

func TestAPriceLocksAnOptionUntilItCanBePaid(t *testing.T) {
	g := start(t, shop)
	g.reach("road")
	g.Coins = 1
	want(t, "a coin short", g.offer("buy").Locked, "no-coins")
	wantList(t, "the price, shown all the same", g.offer("buy").Effects, rules.Amount{Of: "coins", N: -2})
	g.Coins = 2
	g.choose("buy")
	want(t, "coins", g.Coins, 0)
}

func TestWhatAnOptionShowsIsWhatItDoes(t *testing.T) {
	for _, c := range []struct {
		option  string
		raining bool
		change  int
	}{{"swap", false, 2}, {"swap", true, 12}, {"buy", false, -2}, {"buy", true, -5}} {
		g := start(t, shop)
		g.Coins, g.Raining = 10, c.raining
		g.reach("road")
		wantList(t, c.option, g.offer(c.option).Effects, rules.Amount{Of: "coins", N: c.change})
		g.choose(c.option)
		want(t, c.option, g.Coins-10, c.change)
	}
}

func TestEffectsThatCancelOutAreNotShown(t *testing.T) {
	g := start(t, shop)
	g.reach("road")
	wantList(t, "shown", g.offer("even").Effects)
}

func TestEachEffectSeesWhatThoseBeforeItDid(t *testing.T) {
	g := start(t, tale(`
		begins at road
		=== sky
		~ coins +1 if raining
		~ rain
		~ coins +10 if raining
		It clouds over.`))
	g.reach("road")
	want(t, "coins", g.Coins, 10)
}

var wall = tale(`
	begins at road
	=== wall
	A wall.
	-> home
	* climb: Climb it
	  ~ check die 2
	  ~ costs coins 1, coins +10
	  ** pass: you get over
	    ~ coins +30
	    You are over.
	    -> garden
	  ** fail: you land in the ditch
	    ~ rain
	    You slip.
	* shoot: Shoot the lock
	  ~ check shot 3
	  ** pass: it opens
	    It opens.
	  ** fail: a round is wasted
	    It holds.
	* leave: Leave
	  You leave.
	=== garden
	A garden.
	=== home
	You go home.`)

func atTheWall(t *testing.T, die int) *game {
	t.Helper()
	g := start(t, wall)
	g.Coins, g.Die = 1, die
	g.reach("road")
	return g
}

func TestTheOddsThatAreShownAreThoseOfTheRoll(t *testing.T) {
	const sides = 6
	rolled := map[string]int{}
	for face := 1; face <= sides; face++ {
		rolled["odds/scene/"+atTheWall(t, face).choose("climb")[0]]++
	}
	odds := atTheWall(t, 1).offer("climb").Odds
	want(t, "outcomes", len(odds), len(rolled))
	for _, chance := range odds {
		want(t, chance.Outcome, int(chance.P*sides+0.5), rolled[chance.Topic])
	}
}

func TestEachOutcomeHasTheNameThatItsWriterGaveIt(t *testing.T) {
	g := atTheWall(t, 1)
	book := g.shelf.AddProse("day", nil)
	var names []string
	for _, chance := range g.offer("climb").Odds {
		names = append(names, book[chance.Topic][0].Paragraphs[0].Line[0].Text)
	}
	wantList(t, "names", names, "you get over", "you land in the ditch")
}

func TestAnOutcomeAddsItsEffectsToTheOptionsAndGoesItsOwnWay(t *testing.T) {
	g := atTheWall(t, 2)
	wantList(t, "what is certain", g.offer("climb").Effects, rules.Amount{Of: "coins", N: 9})
	wantList(t, "a pass", g.choose("climb"), "tale/wall/climb/pass", "tale/garden")
	want(t, "coins after a pass", g.Coins, 40)
	want(t, "rain after a pass", g.Raining, false)

	g = atTheWall(t, 3)
	wantList(t, "a failure", g.choose("climb"), "tale/wall/climb/fail", "tale/home")
	want(t, "coins after a failure", g.Coins, 10)
	want(t, "rain after a failure", g.Raining, true)
}

func TestACheckWithNoOutcomeEndsTheSceneWithOnlyThePricePaid(t *testing.T) {
	g := atTheWall(t, 0)
	wantList(t, "told", g.choose("climb"))
	want(t, "coins", g.Coins, 0)
}

func TestACheckCanHaveACostAndALockOfItsOwn(t *testing.T) {
	g := atTheWall(t, 1)
	wantList(t, "its cost", g.offer("shoot").Effects, rules.Amount{Of: "rounds", N: -1})
	g.Raining = true
	want(t, "its lock", g.offer("shoot").Locked, "wet")
	wantList(t, "the odds of what cannot be tried", g.offer("shoot").Odds)
}
