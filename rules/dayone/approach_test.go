package dayone

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/scene"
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
					tb.script("contact", i+1).script("how-many", face).do(enter{})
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
		turn := tb.rollTurn()
		want(t, fmt.Sprint("contact on ", yours, theirs), tb.Approach.newcomers(), yours+theirs == 7)
		want(t, "first", turn.youFirst, yours >= theirs)
		want(t, "acts", turn.youAct, yours <= 3)
	}
}

func TestSchoolsAndShopsHoldADieMoreCitizens(t *testing.T) {
	for kind := range objectives {
		tb := sit(t)
		tb.At = Site{Kind: kind}
		tb.script("contact", 4).script("how-many", 1).script("crowd", 5).script("distance", 4).do(enter{})
		crowded := kind == "school" || kind == "store" || kind == "supermarket"
		want(t, string(kind), tb.Approach.Crowd, Group{Count: 2 + 5*one(crowded), At: 4})
	}
}

func crowdOf(n int) Approach   { return Approach{NewCrowd: Group{Count: n, At: 3}} }
func zombiesOf(n int) Approach { return Approach{NewDead: n} }

var (
	allScore  = []int{1, 1, 1}
	noneScore = []int{6, 6, 6}
)

func TestACitizenRunsPastAfterAWinOrALossAndATieIsFoughtAgain(t *testing.T) {
	tb := sit(t).face(bank, crowdOf(2))
	tb.script("melee", slices.Concat(allScore, allScore, []int{1, 1, 6})...).script("foe", slices.Concat(allScore, noneScore, allScore)...)
	tb.script("you-fall", 2).choose("approach:push")
	want(t, "exchanges", len(tb.rolled("melee")), 3)
	want(t, "reached the objective", tb.told("objective/bank/cash"), true)
	want(t, "wounds", tb.Wounds, 0)
}

func TestBeingKnockedOutLosesTheSiteAndNothingElse(t *testing.T) {
	tb := sit(t, family).face(school, crowdOf(3))
	tb.Tried = []Site{tb.At}
	tb.script("melee", noneScore...).script("foe", allScore...).script("you-fall", 3).script("get-up", 4, 6).choose("approach:push")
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
		order   rules.ChoiceID
		dice    int
	}{
		"bare hands":           {carrying(), allScore, 0, "approach:push", 3},
		"a gun is no club":     {carrying(rifle), allScore, 0, "approach:push", 3},
		"improvised":           {carrying(bat), allScore, 0, "approach:push", 4},
		"two-handed and edged": {carrying(knife, ax), allScore, 0, "approach:push", 5},
		"an adult":             {partner, allScore, 0, "approach:push", 4},
		"a child":              {child, allScore, 0, "approach:push", 3},
		"a Survivor":           {func(a *Answers) { a.Experience = former }, allScore, 0, "approach:push", 4},
		"braced":               {carrying(), allScore, 0, "approach:brace", 4},
		"running":              {carrying(), allScore, 0, "approach:run", 2},
		"two wounds":           {carrying(), allScore, 2, "approach:push", 3},
		"three wounds":         {carrying(), allScore, 3, "approach:push", 2},
		"hesitant":             {carrying(), []int{1, 6}, 0, "approach:push", 2},
		"fooled":               {carrying(), []int{6, 6}, 0, "approach:push", 1},
		"fooled but practiced": {func(a *Answers) { a.Carried, a.Knows = []Weapon{bat}, []Skill{clubs} }, []int{6, 6}, 0, "approach:push", 3},
	} {
		tb := sit(t, c.answers).script("zed", c.zed...).script("run", 6, 6)
		tb.Wounds = c.wounds
		tb.face(bank, zombiesOf(1)).choose(c.order)
		want(t, name, len(tb.rolled("melee")[0]), c.dice)
	}
}

func TestLosingToAZombie(t *testing.T) {
	lose := func(fall int, nerve ...int) *table {
		tb := sit(t).script("zed", 1, 1).face(bank, zombiesOf(1))
		return tb.script("melee", 1, 6, 6).script("foe", allScore...).script("you-fall", fall).script("tear-free", nerve...).choose("approach:push")
	}
	standing := lose(3)
	want(t, "on your feet: wounded, and past", standing.Wounds == 1 && !standing.Bitten && standing.told("objective/bank/cash"), true)
	down := lose(2, 3, 6)
	want(t, "down: bitten, and not past", down.Bitten && down.offers("approach:"), true)
	want(t, "down with no passes", lose(2, 4, 6).Ending, died)
}

func TestAtMostThreeZombiesReachThePlayer(t *testing.T) {
	tb := sit(t).script("zed", 1, 1).face(bank, zombiesOf(5))
	tb.script("melee", slices.Repeat(allScore, 5)...).choose("approach:push")
	want(t, "exchanges", len(tb.rolled("melee")), 3)
}

func TestZedOrNoZedComesOnceAndTrainingKeepsTheBestTwo(t *testing.T) {
	tb := sit(t, carrying(handgun)).script("zed", 3, 4).face(bank, zombiesOf(1))
	want(t, "hesitant", tb.told("zed/hesitant") && !tb.offers("approach:shoot"), true)
	tb.choose("approach:leave").face(gasStation, zombiesOf(1))
	want(t, "a second test", len(tb.rolled("zed")), 0)
	want(t, "can shoot now", tb.offers("approach:shoot"), true)

	veteran := sit(t, func(a *Answers) { a.Experience = former }).script("zed", 1, 6, 2).face(bank, zombiesOf(1))
	want(t, "a Survivor", veteran.told("zed/certain"), true)
}

func TestTalkClearsTwoAPassOrThreeForPolice(t *testing.T) {
	for experience, each := range map[Experience]int{"none": 2, "police": 3} {
		for passes, faces := range [][]int{{6, 6, 6}, {1, 6, 6}, {1, 1, 1}} {
			tb := sit(t, func(a *Answers) { a.Experience = experience }).face(bank, crowdOf(8))
			tb.script("talk", faces...).choose("approach:talk")
			want(t, fmt.Sprint(experience, passes), tb.Approach.Crowd.Count, 8-each*passes)
		}
	}
}

func TestAnotherWayIn(t *testing.T) {
	try := func(faces ...int) *table {
		return sit(t).face(bank, crowdOf(6)).script("go-round", faces...).choose("approach:go-round")
	}
	want(t, "two passes", try(1, 1).told("objective/bank/cash"), true)
	half := try(1, 6)
	want(t, "one pass", [2]int{half.Approach.Crowd.Count, half.Clock}, [2]int{3, 1})
	want(t, "a second try", half.offers("approach:go-round"), false)
	slow := try(6, 6)
	want(t, "no passes", [2]int{slow.Approach.Crowd.Count, slow.Clock}, [2]int{3, 2})
	slow.script("melee", slices.Repeat(allScore, 20)...).choose("approach:push")
	want(t, "the hour counts inside", slow.told("objective/bank/shut"), true)
}

func TestAZombieMayTakeACitizenWhoCanThenBeSaved(t *testing.T) {
	tb := sit(t).script("victim", 3).script("zed", 1, 1).face(bank, Approach{NewCrowd: Group{Count: 1}, NewDead: 1})
	want(t, "options", fmt.Sprint(tb.offered()), "[approach:rescue approach:slip approach:leave]")
	tb.script("melee", allScore...).choose("approach:rescue")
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
			tb := sit(t, carrying(handgun), c.answers).script("zed", allScore...).face(bank, zombiesOf(2))
			tb.script("shot", die).script("heard", 1).script("police", 6).choose("approach:shoot")
			want(t, fmt.Sprint(name, die), tb.Approach.Dead.Count, 2-one(die >= c.needs))
			want(t, "rounds", tb.Pack[rounds], 5)
		}
	}
}

func TestShotsDrawZombiesAndPolice(t *testing.T) {
	for area, c := range map[Area]struct{ drawsFrom, policeOn int }{"urban": {5, 3}, "suburban": {6, 1}, "rural": {6, 0}} {
		for die := 1; die <= 6; die++ {
			tb := sit(t, carrying(handgun), func(a *Answers) { a.Area = area }).face(bank, crowdOf(12))
			tb.script("heard", die).script("police", die).choose("approach:warn")
			want(t, fmt.Sprint("drawn ", area, die), tb.told("drawn"), die >= c.drawsFrom)
			want(t, fmt.Sprint("police ", area, die), tb.offers("patrol:"), die <= c.policeOn)
		}
	}
}

func TestThePolice(t *testing.T) {
	stopped := func(changes ...func(*Answers)) *table {
		return sit(t, append(changes, carrying(handgun))...).face(bank, crowdOf(12)).script("police", 1).choose("approach:warn")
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
	want(t, "over a crowd", armed().face(school, crowdOf(6)).offers("approach:warn"), false)
	want(t, "beside a child", armed(withChild).face(school, zombiesOf(1)).offers("approach:shoot"), false)
	want(t, "with nobody about", armed().face(school, zombiesOf(1)).offers("approach:shoot"), true)
	want(t, "running", sit(t, withChild).face(bank, crowdOf(1)).choice("approach:run").Locked, "children")
}

func TestPushingThroughACrowdedSiteKnocksOutTwelveToThirtyPercent(t *testing.T) {
	const trials = 4000
	out := 0
	for trial := range trials {
		tb := sit(t)
		tb.cup.Seed = tb.cup.Seed.Derive(fmt.Sprint(trial))
		tb.choose("go:supermarket:drive")
		for tb.offers("approach:") {
			tb.choose(map[bool]rules.ChoiceID{true: "approach:push", false: "approach:slip"}[tb.offers("approach:push")])
			out += one(tb.told("crowd/out"))
		}
	}
	share := float64(out) / trials
	t.Logf("knocked out: %.1f%%", 100*share)
	if share < 0.12 || share > 0.30 {
		t.Errorf("knocked out in %.1f%% of sites", 100*share)
	}
}

func TestAPackThatOthersJoinIsNotIntroducedAgain(t *testing.T) {
	joined := sit(t).face(bank, Approach{Paces: 12, Dead: Group{Count: 3, At: 4}, Packs: 1})
	before := joined.Stage().Foes.Identity
	joined.Approach.NewDead, joined.log.Events = 2, nil
	joined.do(takeStock{})
	want[rules.Value](t, "described afresh", joined.event("standoff").Facts.Get("fresh"), rules.Flag(false))
	want(t, "the pack", joined.Stage().Foes, scene.Foes{Identity: before, Count: 5})

	joined.Approach.Dead, joined.Approach.NewDead, joined.log.Events = Group{}, 2, nil
	joined.do(takeStock{})
	want[rules.Value](t, "a second pack is described", joined.event("standoff").Facts.Get("fresh"), rules.Flag(true))
	want(t, "it is the same pack", joined.Stage().Foes.Identity == before, false)
}
