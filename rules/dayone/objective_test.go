package dayone

import (
	"fmt"
	"testing"

	"dayone/rules"
)

var (
	firstSchool = Site{Kind: school, N: 1}
	partnersJob = Site{Kind: partnerWork}
)

// everyCell runs a check for each face at each arrival, and for two beyond D14's last column.
func everyCell(t *testing.T, check func(t *testing.T, arrival, die int)) {
	t.Helper()
	for arrival := 1; arrival <= 6; arrival++ {
		for die := 1; die <= 6; die++ {
			t.Run(fmt.Sprintf("arrival %d die %d", arrival, die), func(t *testing.T) { check(t, arrival, die) })
		}
	}
}

func (tb *table) succeeded() bool { return tb.event("objective").Facts.Get("success").Holds() }

func TestD14Bank(t *testing.T) {
	everyCell(t, func(t *testing.T, arrival, _ int) {
		tb := sit(t).reach(Site{Kind: bank}, arrival)
		want(t, "luxuries", tb.Pack.valuables(), 3*one(arrival == 1))
		want(t, "success", tb.succeeded(), arrival == 1)
	})
}

func TestD14School(t *testing.T) {
	foundOn, collected := []int{0, 5, 3, 1, 0, 0, 0}, []int{0, 4, 3, 2, 1, 1, 1}
	everyCell(t, func(t *testing.T, arrival, die int) {
		tb := sit(t, family).script("objective", die).reach(firstSchool, arrival)
		want(t, "success", tb.succeeded(), die <= foundOn[arrival])
		want(t, "both children", len(tb.ids(presentAnd(Life.Minor))), 2*one(die <= foundOn[arrival]))
		want(t, "dice rolled", len(tb.rolled("objective")), one(arrival < 4))

		tb = sit(t, family).script("objective", 6).script("witness", die).reach(firstSchool, arrival)
		want(t, "collected", tb.told("witness/collected"), die <= collected[arrival])
		want(t, "already left", tb.told("witness/left"), die > collected[arrival])
	})
}

func TestEachSchoolIsItsOwnSite(t *testing.T) {
	tb := sit(t, func(a *Answers) { a.Children = []Whereabouts{"school-1", "school-3", "school-1"} }).planning()
	tb.script("objective", 1).reach(firstSchool, 1)
	want(t, "found", fmt.Sprint(tb.ids(presentAnd(Life.Minor))), "[child-1 child-3]")
	want(t, "still to go", tb.offers("go:school-3") && !tb.offers("go:school-2"), true)
}

func TestD14GasStation(t *testing.T) {
	everyCell(t, func(t *testing.T, arrival, _ int) {
		for _, transport := range []Transport{car, noTransport} {
			tb := sit(t, func(a *Answers) { a.Transport = transport }).reach(Site{Kind: gasStation}, arrival)
			filled := arrival == 1 || arrival == 3
			want(t, "tank or can filled", tb.Vehicle.Drives == 16 || tb.Pack[fuel] == 1, filled)
			want(t, "success", tb.succeeded(), filled)
			want(t, "a queue", tb.offers("queue:"), arrival == 2)
			want(t, "a carjacking", tb.offers("carjacking:"), arrival == 3)
		}
	})
	left := sit(t).reach(Site{Kind: gasStation}, 2).choose("queue:leave")
	want(t, "leaving the queue", [2]int{left.Clock, left.Vehicle.Drives}, [2]int{2, 8})
	waited := sit(t).reach(Site{Kind: gasStation}, 2)
	want(t, "odds on waiting", len(waited.choice("queue:wait").Odds), 0)
	waited.choose("queue:wait")
	want(t, "waiting", [2]int{waited.Clock, waited.Vehicle.Drives}, [2]int{3, 16})
	want(t, "then a carjacking", waited.offers("carjacking:"), true)
}

func TestD14Home(t *testing.T) {
	everyCell(t, func(t *testing.T, arrival, _ int) {
		tb := sit(t, func(a *Answers) {
			a.Partner, a.Children, a.Other = beganAtWork, []Whereabouts{beganAtHome, "school-2", beganAtWork}, "friend"
		}).planning().reach(Site{Kind: home}, arrival)
		there := "[child-1]"
		if arrival >= 4 {
			there = "[partner child-1 child-2 child-3]"
		}
		want(t, "at home", fmt.Sprint(tb.ids(Person.present)), there)
	})
}

func TestD14BoxStoreAndSupermarket(t *testing.T) {
	pickedOverOn := []int{0, 0, 5, 2, 0, 0, 0}
	everyCell(t, func(t *testing.T, arrival, die int) {
		for _, kind := range []SiteKind{boxStore, supermarket} {
			for _, driven := range []bool{true, false} {
				for rep := 3; rep <= 5; rep++ {
					tb := sit(t).script("objective", die)
					tb.Rep, tb.Driven = rep, driven
					tb.reach(Site{Kind: kind}, arrival)
					items := rep*one(arrival == 1) + (rep-2)*one(die <= pickedOverOn[arrival])
					want(t, "success", tb.succeeded(), items > 0)
					want(t, "burning", tb.told("objective/"+string(kind)+"/burning"), items == 0 && arrival <= 3)
					want(t, "food only", tb.offers("shop:water"), items > 0 && kind == boxStore)
					for tb.offers("shop:") {
						tb.choose("shop:food")
					}
					want(t, "items", tb.Pack[food], items)
					if items == 0 {
						tb.choose(tb.offered()[0]) // the too-late scene
					}
					want(t, "a carjacking", tb.offers("carjacking:"), driven && arrival >= 3)
				}
			}
		}
	})
}

func TestCashBuysOneMoreItemEachWhileAStoreStands(t *testing.T) {
	rich := func(a *Answers) { a.Cash = 2 }
	tb := sit(t, rich).reach(Site{Kind: supermarket}, 1).choose("shop:food")
	want(t, "food and cash", [2]int{tb.Pack[food], tb.Pack[cash]}, [2]int{5, 0})
	want(t, "in a burning store", sit(t, rich).script("objective", 6).reach(Site{Kind: boxStore}, 2).offers("shop:"), false)
}

func TestD14PartnersWorkplace(t *testing.T) {
	everyCell(t, func(t *testing.T, arrival, die int) {
		isFound := die == 1 || arrival == 1 && die <= 3
		for id, site := range map[rules.PersonID]Site{Partner: partnersJob, Other: {Kind: theirHome}, Child(1): {Kind: theirWork, N: 1}} {
			tb := sit(t, func(a *Answers) { a.Partner, a.Other, a.Children = beganAtWork, "parent", []Whereabouts{beganAtWork} })
			tb.script("objective", die).reach(site, arrival)
			want(t, string(id), tb.person(id).present(), isFound)
			want(t, "success", tb.succeeded(), isFound)
			want(t, "ties", tb.person(id).Ties, 2*one(isFound))
		}
		tb := sit(t, family).script("objective", 6).script("witness", die).reach(partnersJob, arrival)
		want(t, "went home", tb.person(Partner).Is == onTheRoad, die <= 3)
		want(t, "went to the school", tb.person(Partner).Site == firstSchool, die >= 4)

		tb = sit(t, func(a *Answers) { a.Partner = beganAtWork }).script("objective", 6).script("witness", die).reach(partnersJob, arrival)
		want(t, "with no child at school", tb.told("witness/went-home"), true)
	})
}

func TestAPartnerWhoWentToTheSchoolIsThereIfTheChildrenAre(t *testing.T) {
	for die, status := range map[int]Status{3: withYou, 4: onTheRoad} {
		tb := sit(t, family).script("objective", 6, die).script("witness", 4).reach(partnersJob, 1).reach(firstSchool, 2)
		want(t, "partner", tb.person(Partner).Is, status)
		want(t, "child", tb.person(Child(1)).Is, status)
	}
}

func TestD14Vehicle(t *testing.T) {
	parked := func(a *Answers) { a.ParkedAway = true }
	everyCell(t, func(t *testing.T, arrival, _ int) {
		tb := sit(t, parked).reach(Site{Kind: parkingLot}, arrival)
		want(t, "found", tb.Vehicle.Is == atHand, arrival <= 3)
		want(t, "to be hot-wired", tb.offers("hot-wire:"), arrival == 4)
		want(t, "gone", tb.Vehicle.Is == gone, arrival >= 5)
	})
	tb := sit(t, parked).reach(Site{Kind: parkingLot}, 4).script("hot-wire", 6, 6, 6, 6, 3, 6)
	want(t, "the first try is free", tb.choose("hot-wire:try").Clock, 4)
	want(t, "two retries", tb.choose("hot-wire:try").choose("hot-wire:try").Clock, 6)
	want(t, "started", tb.Vehicle.Is, atHand)
}

func TestD14Workplace(t *testing.T) {
	everyCell(t, func(t *testing.T, arrival, _ int) {
		for _, job := range []Job{worker, manager} {
			tb := sit(t, func(a *Answers) { a.Job = job }).reach(Site{Kind: workplace}, arrival)
			want(t, "belongings", tb.Pack[equipment] > 0, arrival <= 2)
			want(t, "success", tb.succeeded(), arrival <= 2)
			want(t, "luxuries", tb.Pack.valuables(), 3*one(job == manager && arrival == 1))
		}
	})
}

func TestD14BaseAndPoliceStation(t *testing.T) {
	everyCell(t, func(t *testing.T, arrival, _ int) {
		for kind, admits := range map[SiteKind]Experience{"base": "military", "police": "police"} {
			for _, experience := range experiences {
				tb := sit(t, func(a *Answers) { a.Experience = experience }).reach(Site{Kind: kind}, arrival)
				want(t, "success", tb.succeeded(), experience == admits)
				want(t, "turned away", tb.offers("turned-away"), experience != admits)
				if experience == admits {
					want(t, "act", tb.choose("report:in").Act, onDuty)
				}
			}
		}
	})
}

func TestTheVisiblyArmedAreStoppedAtThePoliceStation(t *testing.T) {
	arrive := func(changes ...func(*Answers)) *table { return sit(t, changes...).reach(Site{Kind: station}, 2) }
	want(t, "a pocketed gun", arrive(carrying(handgun, knife)).offers("gunpoint:"), false)
	want(t, "an officer", arrive(carrying(rifle), func(a *Answers) { a.Experience = servingPolice }).offers("report:"), true)
	want(t, "giving it up", fmt.Sprint(arrive(carrying(rifle, knife)).choose("gunpoint:comply").Weapons), "[knife]")
	want(t, "out of the fight", arrive(carrying(bat)).script("their-shot", 6).script("get-up", 6, 6).choose("gunpoint:fight").Act, jailed)
}

func TestEveryEmptyObjectiveIsStillAScene(t *testing.T) {
	for kind, row := range objectives {
		for i, cell := range row {
			if !cell.read(6).empty() {
				continue
			}
			site := Site{Kind: kind, N: one(kind == school)}
			tb := sit(t, family).script("objective", 6).reach(site, i+1)
			want(t, fmt.Sprint(kind, i+1), len(tb.offered()) >= 2 && tb.event("dilemma").Detail != "", true)
		}
	}
}

func TestThePlayerLearnsHowMuchSoonerWouldHaveDone(t *testing.T) {
	for _, c := range []struct{ arrival, die, hours int }{{2, 4, 1}, {3, 2, 1}, {3, 5, 2}, {3, 6, 0}, {6, 6, 3}} {
		tb := sit(t, family).script("objective", c.die).reach(firstSchool, c.arrival)
		want[rules.Value](t, fmt.Sprint(c), tb.event("objective").Facts.Get("missed-by"), rules.Number(c.hours))
	}
}

func TestEachWayThroughACarjackingCanGoWellOrBadly(t *testing.T) {
	for _, c := range []struct {
		choice  rules.ChoiceID
		purpose string
		faces   []int
		keeps   bool
		food    int
	}{
		{"hand-over", "robbers-mood", []int{4}, false, 2},
		{"hand-over", "robbers-mood", []int{5}, false, 0},
		{"pay", "robbers-mood", []int{5}, true, 2},
		{"pay", "robbers-mood", []int{6}, false, 2},
		{"talk", "parley", []int{1, 1}, true, 2},
		{"talk", "parley", []int{6, 6}, false, 2},
		{"flee", "getaway", []int{1, 1}, true, 2},
		{"flee", "getaway", []int{6, 6}, false, 0},
		{"fight", "their-shot", []int{4}, true, 2},
		{"fight", "their-shot", []int{5}, false, 0},
	} {
		tb := sit(t, func(a *Answers) { a.Cash = 1 }).script("robbers", 1).script("get-up", 6, 6).script("melee", allScore...).script("foe", noneScore...)
		tb.Pack[food] = 2
		tb.do(ambush{}, moveOn{}).script(c.purpose, c.faces...).choose("carjacking:" + c.choice)
		want(t, fmt.Sprint("the car, ", c), tb.Vehicle.Is == atHand, c.keeps)
		want(t, fmt.Sprint("the food, ", c), tb.Pack[food], c.food)
	}
}
