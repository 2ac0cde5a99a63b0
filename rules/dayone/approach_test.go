package dayone

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
)

func TestEveryCellOfD9(t *testing.T) {
	type cell struct {
		contact  string
		modifier int
	}
	c1, c0, z1, z0 := cell{"citizens", +1}, cell{"citizens", 0}, cell{"zombies", -1}, cell{"zombies", 0}
	for part, row := range map[DayPart][6]cell{
		"day":     {c1, c1, c1, c0, c0, z1},
		"evening": {c1, c0, c0, z1, z1, z0},
		"night":   {c0, c0, z1, z1, z0, z0},
	} {
		for i, c := range row {
			for area, more := range map[Area]int{"rural": 0, "suburban": 1, "urban": 2} {
				for face, d3 := range map[int]int{2: 1, 3: 2, 6: 3} {
					tb := sit(t, func(a *Answers) { a.DayPart, a.Area = part, area })
					tb.At = Site{Kind: bank}
					tb.script("contact", i+1).script("how-many", face).script("activation", noMoreContacts...).do(enter{})
					name := fmt.Sprint(part, i+1, area, d3)
					want[rules.Value](t, name, tb.event("contact").Facts.Get("contact"), rules.Word(c.contact))
					got := map[string]int{"citizens": tb.Approach.Crowd.Count, "zombies": tb.Approach.Dead.Count}
					want(t, name, got[c.contact], max(d3+more+c.modifier, 1))
				}
			}
		}
	}
}

func TestOnlyASevenBringsAnotherContact(t *testing.T) {
	for throw := range 36 {
		yours, theirs := throw/6+1, throw%6+1
		tb := sit(t).script("activation", yours, theirs)
		youAct := tb.rollTurn()
		want(t, fmt.Sprint("contact on ", yours, theirs), tb.Approach.NewCrowd.Count+tb.Approach.NewDead > 0, yours+theirs == 7)
		want(t, "acts", youAct, yours <= 3)
	}
}

func TestSchoolsAndShopsHoldADieMoreCitizens(t *testing.T) {
	for kind := range objectives {
		tb := sit(t)
		tb.At = Site{Kind: kind}
		tb.script("contact", 4).script("how-many", 1).script("crowd", 5).script("distance", 4).script("activation", noMoreContacts...).do(enter{})
		crowded := kind == "school" || kind == "store" || kind == "supermarket"
		want(t, string(kind), tb.Approach.Crowd, Group{Count: 2 + 5*one(crowded), At: 4})
	}
}

func crowdOf(n int) Approach   { return Approach{NewCrowd: Group{Count: n, At: 3}} }
func zombiesOf(n int) Approach { return Approach{NewDead: n} }

var (
	allScore  = []int{1, 1, 1}
	noneScore = []int{6, 6, 6}
	// noMoreContacts is the activation dice of two turns in which the player crosses a site.
	noMoreContacts = []int{1, 1, 1, 1}
)

func TestACitizenRunsPastAfterAWinOrALossAndATieIsFoughtAgain(t *testing.T) {
	tb := sit(t).face(bank, crowdOf(2), "push")
	tb.script("melee", slices.Concat(allScore, allScore, []int{1, 1, 6})...).script("foe", slices.Concat(allScore, noneScore, allScore)...)
	tb.script("you-fall", 2).choose("crowd:push")
	want(t, "exchanges", len(tb.rolled("melee")), 3)
	want(t, "reached the objective", tb.told("objective/bank/cash"), true)
	want(t, "wounds", tb.Wounds, 0)
}

func TestBeingKnockedOutLosesTheSiteAndNothingElse(t *testing.T) {
	tb := sit(t, family).face(school, crowdOf(3), "push")
	tb.Tried = []Site{tb.At}
	tb.script("melee", noneScore...).script("foe", allScore...).script("you-fall", 3).script("get-up", 4, 6).choose("crowd:push")
	want(t, "knocked out", tb.told("crowd/out"), true)
	want(t, "objective rolls", len(tb.rolled("objective")), 0)
	want(t, "clock", tb.Clock, 1)
	want(t, "the day goes on, but not here", tb.offers("go:partner") && !tb.offers("go:school"), true)
}

func TestMeleeDiceAgainstZombies(t *testing.T) {
	partner := func(a *Answers) { a.Partner = beganWithYou }
	child := func(a *Answers) { a.Children = []Whereabouts{beganWithYou} }
	for name, c := range map[string]struct {
		answers func(*Answers)
		zed     []int
		wounds  int
		plan    string
		dice    int
	}{
		"bare hands":           {carrying(), allScore, 0, "push", 3},
		"a gun is no club":     {carrying(rifle), allScore, 0, "push", 3},
		"improvised":           {carrying(bat), allScore, 0, "push", 4},
		"two-handed and edged": {carrying(knife, ax), allScore, 0, "push", 5},
		"an adult":             {partner, allScore, 0, "push", 4},
		"a child":              {child, allScore, 0, "push", 3},
		"a Survivor":           {func(a *Answers) { a.Experience = former }, allScore, 0, "push", 4},
		"braced":               {carrying(), allScore, 0, "brace", 4},
		"running":              {carrying(), allScore, 0, "run", 2},
		"two wounds":           {carrying(), allScore, 2, "push", 3},
		"three wounds":         {carrying(), allScore, 3, "push", 2},
		"hesitant":             {carrying(), []int{1, 6}, 0, "push", 2},
		"fooled":               {carrying(), []int{6, 6}, 0, "push", 1},
		"fooled but practiced": {func(a *Answers) { a.Carried, a.Knows = []Weapon{bat}, []Skill{clubs} }, []int{6, 6}, 0, "push", 3},
	} {
		tb := sit(t, c.answers).script("zed", c.zed...).script("run", 6, 6)
		tb.Wounds = c.wounds
		tb.meetDead(1, c.plan)
		want(t, name, len(tb.rolled("melee")[0]), c.dice)
	}
}

func TestLosingToAZombie(t *testing.T) {
	lose := func(fall int, nerve ...int) *table {
		tb := sit(t).script("zed", 1, 1)
		return tb.script("melee", 1, 6, 6).script("foe", allScore...).script("you-fall", fall).script("tear-free", nerve...).meetDead(1, "push")
	}
	standing := lose(3)
	want(t, "on your feet: wounded, and past", standing.Wounds == 1 && !standing.Bitten && standing.told("objective/bank/cash"), true)
	down := lose(2, 3, 6)
	want(t, "down: bitten, and not past", down.Bitten && down.offers("dead:push"), true)
	want(t, "down with no passes", lose(2, 4, 6).Ending, died)
}

func TestAtMostThreeZombiesReachThePlayer(t *testing.T) {
	tb := sit(t).script("zed", 1, 1)
	tb.script("melee", slices.Repeat(allScore, 5)...).meetDead(5, "push")
	want(t, "exchanges", len(tb.rolled("melee")), 3)
}

func TestZedOrNoZedComesOnceAndTrainingKeepsTheBestTwo(t *testing.T) {
	tb := sit(t, carrying(handgun)).script("zed", 3, 4).face(bank, zombiesOf(1), "shoot")
	want(t, "hesitant", tb.told("zed/hesitant") && !tb.offers("dead:shoot"), true)
	tb.choose("approach:leave").face(gasStation, zombiesOf(1), "shoot")
	want(t, "a second test", len(tb.rolled("zed")), 0)
	want(t, "can shoot now", tb.offers("dead:shoot"), true)

	veteran := sit(t, func(a *Answers) { a.Experience = former }).script("zed", 1, 6, 2).face(bank, zombiesOf(1))
	want(t, "a Survivor", veteran.told("zed/certain"), true)
}

// met returns how many citizens had to be met in melee in the last turn.
func (tb *table) met() (count int) {
	for _, event := range tb.last {
		if n, ok := event.Facts.Get("count").(rules.Number); ok && event.Kind == "crowd" {
			count += int(n)
		}
	}
	return count
}

func TestTalkClearsTwoAPassOrThreeForPolice(t *testing.T) {
	for experience, each := range map[Experience]int{"none": 2, "police": 3} {
		for passes, faces := range [][]int{{6, 6, 6}, {1, 6, 6}, {1, 1, 1}} {
			tb := sit(t, func(a *Answers) { a.Experience = experience }).script("talk", faces...).meetCrowd(8, "talk")
			want(t, fmt.Sprint(experience, passes), tb.met(), 8-each*passes)
		}
	}
}

func TestAnotherWayIn(t *testing.T) {
	try := func(faces ...int) *table {
		tb := sit(t).script("melee", slices.Repeat(allScore, 20)...)
		return tb.script("go-round", faces...).meetCrowd(6, "go-round")
	}
	clean, half, slow := try(1, 1), try(1, 6), try(6, 6)
	want(t, "two passes", [2]int{clean.met(), clean.Clock}, [2]int{0, 1})
	want(t, "one pass", [2]int{half.met(), half.Clock}, [2]int{3, 1})
	want(t, "in time", half.told("objective/bank/cash"), true)
	want(t, "no passes", [2]int{slow.met(), slow.Clock}, [2]int{3, 2})
	want(t, "the hour counts inside", slow.told("objective/bank/shut"), true)
}

func TestWaitingRollsThreeTurnsAndWhoeverTheyBringIsMet(t *testing.T) {
	tb := sit(t).script("melee", slices.Repeat([]int{1}, 40)...).script("activation", 3, 4).script("contact", 4).script("how-many", 1)
	tb.meetCrowd(2, "brace")
	want(t, "turns", len(tb.rolled("activation")), 3)
	want(t, "citizens", tb.met(), 2+2)
}

func TestAZombieMayTakeACitizenWhoCanThenBeSaved(t *testing.T) {
	tb := sit(t).script("victim", 3).script("zed", 1, 1).face(bank, Approach{HadCrowd: true, NewDead: 1})
	want(t, "options", fmt.Sprint(tb.offered()), "[seized:rescue seized:slip approach:leave]")
	tb.script("melee", allScore...).choose("seized:rescue")
	want(t, "friendlies", len(tb.Friendlies), 1)
}

func TestAShotDropsAZombieOnEight(t *testing.T) {
	for name, c := range map[string]struct {
		answers func(*Answers)
		needs   int
	}{
		"Rep 3":       {func(*Answers) {}, 5},
		"a long gun":  {carrying(shotgun), 4},
		"never fired": {func(a *Answers) { a.HasFired = false }, 6},
		"Police":      {func(a *Answers) { a.Experience = servingPolice }, 4},
		"Army":        {func(a *Answers) { a.Experience = servingMilitary }, 3},
	} {
		for die := 1; die <= 6; die++ {
			tb := sit(t, carrying(handgun), c.answers).script("zed", allScore...)
			tb.script("shot", die, 1).script("heard", 1, 1).script("police", 6).script("melee", slices.Repeat([]int{1}, 20)...).meetDead(2, "shoot")
			want(t, fmt.Sprint(name, die), len(tb.rolled("melee")), 2-one(die >= c.needs))
			want(t, "rounds", tb.Pack[rounds], 4)
		}
	}
}

func TestShotsDrawZombiesAndPolice(t *testing.T) {
	for area, c := range map[Area]struct{ drawsFrom, policeOn int }{"urban": {5, 3}, "suburban": {6, 1}, "rural": {6, 0}} {
		for die := 1; die <= 6; die++ {
			tb := sit(t, carrying(handgun), func(a *Answers) { a.Area = area }).script("victim", 6)
			tb.script("heard", die).script("police", die).meetCrowd(3, "warn")
			want(t, fmt.Sprint("drawn ", area, die), tb.Approach.NewDead+tb.Approach.Dead.Count > 0, die >= c.drawsFrom)
			want(t, fmt.Sprint("police ", area, die), tb.offers("patrol:"), die <= c.policeOn)
		}
	}
}

func TestThePolice(t *testing.T) {
	stopped := func(changes ...func(*Answers)) *table {
		return sit(t, append(changes, carrying(handgun))...).script("police", 1).meetCrowd(3, "warn")
	}
	want(t, "gun given up", stopped().choose("patrol:surrender").hasGun(), false)
	want(t, "explained", stopped().script("explain", 1, 1).choose("patrol:explain").hasGun(), true)
	want(t, "no passes explaining", stopped().script("explain", 6, 6).choose("patrol:explain").Act, jailed)
	want(t, "no passes running", stopped().script("flee", 6, 6).choose("patrol:run").Act, jailed)
	want(t, "Police are not stopped", stopped(func(a *Answers) { a.Experience = servingPolice }).offers("patrol:"), false)
}

func TestNoShotAtASchoolWithTheLivingInViewAndNoRunningWithChildren(t *testing.T) {
	armed := func(changes ...func(*Answers)) *table {
		return sit(t, append(changes, carrying(handgun))...).script("zed", 1, 1)
	}
	withChild := func(a *Answers) { a.Children = []Whereabouts{beganWithYou} }
	want(t, "over a crowd", armed().face(school, crowdOf(6), "warn").offers("crowd:warn"), false)
	want(t, "beside a child", armed(withChild).face(school, zombiesOf(1), "shoot").offers("dead:shoot"), false)
	want(t, "with nobody about", armed().face(school, zombiesOf(1), "shoot").offers("dead:shoot"), true)
	want(t, "running", sit(t, withChild).face(bank, crowdOf(1), "run").choice("crowd:run").Locked, "children")
}

func TestPushingThroughACrowdedSiteKnocksOutTwelveToThirtyPercent(t *testing.T) {
	const trials = 4000
	out := 0
	shelf := sit(t).planning("push").shelf
	for trial := range trials {
		tb := sit(t)
		tb.shelf = shelf
		tb.cup.Seed = tb.cup.Seed.Derive(fmt.Sprint(trial))
		tb.choose("go:supermarket:drive")
		if tb.offers("crowd:push") {
			out += one(tb.choose("crowd:push").told("crowd/out"))
		}
	}
	share := float64(out) / trials
	t.Logf("knocked out: %.1f%%", 100*share)
	if share < 0.12 || share > 0.30 {
		t.Errorf("knocked out in %.1f%% of sites", 100*share)
	}
}

func TestTheDeadWaitBehindACrowdAndASiteAsksThreeTimesAtMost(t *testing.T) {
	tb := sit(t).script("victim", 1).script("zed", 1, 1).face(bank, Approach{NewCrowd: Group{Count: 1}, NewDead: 2}, "push")
	want(t, "zombies in view", tb.Stage().Foes.Count, 0)
	tb.script("melee", allScore...).script("foe", noneScore...).choose("crowd:push").choose("seized:slip")
	tb.script("melee", noneScore...).script("foe", allScore...).script("you-fall", 1).script("tear-free", 1, 1).choose("dead:push")
	want(t, "bitten, and asked no more", tb.Bitten && tb.told("objective/bank/cash"), true)
}

func TestAnObstacleThatIsLeftUnsettledIsMetInMelee(t *testing.T) {
	want(t, "citizens", sit(t).face(bank, crowdOf(2)).choose("crowd:wait").met(), 2)
	want(t, "zombies", len(sit(t).face(bank, zombiesOf(1)).choose("dead:wait").rolled("melee")), 1)
}
