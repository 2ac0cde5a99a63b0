package campaign

import (
	"fmt"
	"slices"
	"testing"

	"dayone/rules"
	"dayone/rules/board"
)

// atTheMall sets out with one Ally and a child at home, a pistol, and four Resources.
func atTheMall(t *testing.T, how rules.ChoiceID) *table {
	t.Helper()
	tb := atHome(sit(t, Story)).carry("pistol")
	tb.Stock.Resources, tb.SetPiece = 4, "mall"
	tb.ally("ann", along).Archetype = Archetypes[0]
	tb.People = append(tb.People, Person{ID: "child-1", Is: isFollower})
	for _, o := range tb.setPieceTrips() {
		if o.ID == how {
			tb.then(o.Then...)
		}
	}
	return tb.do()
}

// giveUp ends the child game, however it has been left.
func (tb *table) giveUp() *table {
	tb.t.Helper()
	tb.child.Zombies, tb.child.Limit = nil, 1
	return tb.choose("end:wait")
}

func TestASetPieceIsPlayedByThePlayersOwnPeople(t *testing.T) {
	tb := atTheMall(t, "set-piece:board")
	var squad []string
	for _, f := range tb.child.Squad(0)[:2] {
		squad = append(squad, fmt.Sprint(f.Who, " ", f.Weapon, " ", f.Rounds))
	}
	want(t, "the squad", squad, []string{"you pistol 20", "ann  0"})
	want(t, "the third is the scenario's own, and not the child", tb.child.Figures[2].Visitor, false)
	saved, err := tb.Save()
	must(t, err)
	loaded, err := Load(saved)
	must(t, err)
	want(t, "a save holds the board", loaded.Prompt(rules.Owner), tb.Prompt(rules.Owner))
}

func TestWhatHappensOnTheBoardComesBack(t *testing.T) {
	tb := atTheMall(t, "set-piece:board").script("dying-breath", 1, 1)
	you, ann := tb.child.Figures[0], tb.child.Figures[1]
	you.Infected, you.Scrapes, you.Fired, you.Weapon, ann.Is = true, 2, 6, board.Shotgun, board.Lost
	tb.giveUp()
	want(t, "a bite", tb.you().Infection > 0, true)
	want(t, "scrapes", tb.you().Wounds, 2)
	want(t, "six rounds", tb.Stock.Resources, 2)
	want(t, "a gun that was found", tb.owns("shotgun"), true)
	want(t, "an Ally who fell, and missed her Dying Breath", tb.Allies(), 0)
	want(t, "a prize", tb.saw("set-piece/won"), false)
}

func TestWinningBringsTheLootAndWhoeverCameThrough(t *testing.T) {
	for clerk, friends := range map[board.Status]int{board.Out: 1, board.Lost: 0} {
		tb := atTheMall(t, "set-piece:board")
		played := tb.child
		played.Done, played.Figures[0].Is, played.Figures[1].Is, played.Figures[2].Is = []string{"truck", "power"}, board.Out, board.Out, clerk
		tb.choose("game:leave")
		want(t, "a prize", tb.saw("set-piece/won"), true)
		want(t, "friends", len(tb.ids(func(p Person) bool { return p.ID == played.Figures[2].Who })), friends)
	}
}

func TestNobodyIsRescuedTwice(t *testing.T) {
	tb := atTheMall(t, "set-piece:board")
	clerk := tb.child.Figures[2]
	clerk.Is = board.Out
	for range 2 {
		tb.reward(&tb.child.Board)
	}
	want(t, "people who are the clerk", len(tb.ids(func(p Person) bool { return p.ID == clerk.Who })), 1)
}

func TestASetPieceCanBeSettledInAFewMoves(t *testing.T) {
	tb := atTheMall(t, "set-piece:prose")
	tb.rolls("brains", hit).rolls("grit", hit).rolls("body", hit).choose("way:way-in-creep", "way:the-job-hold-them", "way:way-out-run")
	want(t, "a prize, with no board", [2]bool{tb.saw("set-piece/won"), tb.saw("begin")}, [2]bool{true, false})
}

// evacuatingWith begins the last evening of an Outbreak with so many Allies and small children.
func evacuatingWith(t *testing.T, allies, children int) *table {
	t.Helper()
	tb := atHome(sit(t, Story))
	for i := range allies {
		tb.ally(rules.PersonID(fmt.Sprint("ally-", i)), along)
	}
	for i := range children {
		tb.People = append(tb.People, Person{ID: rules.PersonID(fmt.Sprint("child-", i+1)), Is: isFollower})
	}
	return tb
}

func TestOnlyThoseAboardFlyOut(t *testing.T) {
	race := func(aboard ...rules.PersonID) string {
		tb := evacuatingWith(t, 3, 0).do(evacuation{}).choose("evacuate:race", "team:drop:ally-2")
		played := &tb.child.Board
		for _, f := range played.Figures {
			if slices.Contains(aboard, f.Who) {
				f.Is = board.Out
			}
		}
		tb.child = nil
		tb.afterTheRace(played)
		return fmt.Sprint(tb.Cause, " with ", tb.ids(Person.ally))
	}
	want(t, "the player and one Ally", race(You, "ally-0"), "evacuated with [ally-0]")
	want(t, "one Ally and not the player", race("ally-0"), "too-late with [ally-1 ally-2]")
	want(t, "nobody", race(), "too-late with [ally-0 ally-1 ally-2]")
}

func TestThereAreFourSeats(t *testing.T) {
	boarding := func(allies, children int) *table { return evacuatingWith(t, allies, children).do(fourSeats{}) }
	want(t, "four, and children on laps", boarding(3, 2).Cause, evacuated)
	want(t, "five, leaving one", boarding(4, 0).choose("seats:leave:ally-2").Cause, evacuated)
	want(t, "five, giving up a seat", boarding(4, 0).choose("seats:stay").Cause, gaveSeat)
	want(t, "a child needs the lap", len(boarding(4, 1).offered()), 4)
}

func TestEachSetPieceHasDiceOfItsOwn(t *testing.T) {
	tb := sit(t, Story)
	want(t, "the same dice", tb.seedFor("mall") == tb.seedFor("clinic"), false)
}
