package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"dayone/rules/scene"
)

// here marks the line of a file at which a mistake must be reported.
const here = " <<<"

// road is a storyline that has only its heading so far, and door has its first scene as well.
const (
	road = "storyline tale\nmode day\nbegins at road\ncast walker = ann\n"
	door = road + "=== door\nSomeone knocks.\n"
	// leave is an option that anyone can take, and force is the beginning of one with a check.
	leave = "* leave: Leave\nYou leave.\n"
	force = door + leave + "* force: Force it\n"
	// outcomes are those of the check "die".
	outcomes = "** pass: it opens\nIt opens.\n** fail: it holds\nIt holds.\n"
)

// mistakesIn reads and checks some files, and returns a line for each mistake.
func mistakesIn(files ...string) []string {
	shelf, err := scene.Read(folder(files...))
	if err == nil {
		err = mistakesOn(shelf)
	}
	if err == nil {
		return nil
	}
	return strings.Split(err.Error(), "\n")
}

type mistake struct{ file, says string }

// wantMistakes wants each file to have one mistake, at the line that is marked.
func wantMistakes(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		before, after, _ := strings.Cut(m.file, here)
		expected := fmt.Sprintf("1.txt:%d: %s", strings.Count(before, "\n")+1, m.says)
		if found := mistakesIn(before + after); len(found) != 1 || !strings.HasPrefix(found[0], expected) {
			t.Errorf("%s\n got: %s\nwant: %s", m.file, strings.Join(found, "\n      "), expected)
		}
	}
}

func TestAnUnknownFactIsNamedWhereverItIsAskedAbout(t *testing.T) {
	const unknown = `unknown fact "snowing"`
	wantMistakes(t, []mistake{
		{road + "begins at night if snowing <<<\n=== door\nKnock.", unknown},
		{road + "cast other = anyone if snowing <<<\n=== door\nKnock.", unknown},
		{door + "== if snowing <<<\nIt is white.", unknown},
		{door + "--\n== if snowing <<<\nIt is white.", unknown},
		{road + "=== door\nIt is {snowing}. <<<", unknown},
		{door + "~ rain if snowing <<<", unknown},
		{door + "-> end if snowing <<<", unknown},
		{door + leave + "* sled if snowing: Sled <<<\nYou do.", unknown},
		{door + "* sled: Sled\n>> if snowing: Sled fast <<<\nYou do.", unknown},
		{door + "-> later thaw\n=== thaw\n~ comes at dawn if snowing <<<\nIt drips.", unknown},
		{door + "~ rain if walker.height>2 <<<", `unknown fact "walker.height"`},
		{door + "~ rain if driver.age=child <<<", `unknown fact "driver.age"`},
		{door + "~ rain if dice>2 <<<", `unknown fact "dice"`},
		{door + "~ rain if walker.age=ancient <<<", `walker.age is never "ancient"`},
		{door + "~ rain if coins>2 coins<2 <<<", `the conditions on "coins" cannot all hold`},
	})
}

func TestADeadEndIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{door + "* wait: Wait <<<", "this is a dead end: it needs text"},
		{force + "~ check die 3\n** pass: it opens <<<\n** fail: it holds\nIt holds.", "this is a dead end: it needs text"},
		{road + "=== door <<<\nKnock.\n* pay: Pay\n~ costs coins 1\nYou pay.", `the scene "door" can be a dead end`},
		{road + "=== door <<<\nKnock.\n* hide if raining: Hide\nYou hide.", `the scene "door" can be a dead end`},
		{road + "=== door <<<\nKnock.\n* shoot: Shoot\n~ check shot 3\n" + outcomes, `the scene "door" can be a dead end`},
		{road + "=== door <<<\nKnock.\n* wait: Wait\n-> door", `the scene "door" is a dead end: every way from it leads round again`},
		{road + "=== door <<<\nKnock.\n-> door if raining", `the scene "door" leads back to itself with no choice on the way`},
		{door + "-> cellar <<<", `there is no scene called "cellar"`},
		{door + "-> later cellar <<<", `there is no scene called "cellar"`},
		{door + "-> begin sequel <<<", `there is no storyline called "sequel"`},
		{door + "-> hall if raining\n-> later hall <<<\n=== hall\nA hall.", `this is a dead end: the scene "hall" needs a "~ comes at" line`},
		{door + "-> later camp\n-> camp <<<\n=== camp in week\n~ comes at dawn\nA camp.", `that scene is in another mode`},
		{
			door + "-> later camp\n=== camp in week\n~ comes at dawn\nA camp.\n-> later hall <<<\n=== hall\n~ comes at dawn\nA hall.",
			`this is a dead end: the scene "hall" is in a mode that is over by then`,
		},
	})
}

func TestWhatNothingReachesIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{door + "=== cellar <<<\nIt is damp.", `nothing reaches the scene "cellar"`},
		{door + "=== cellar <<<\n~ comes at night\nIt is damp.", `nothing reaches the scene "cellar"`},
		{door + "=== cellar in week <<<\n~ comes at night\nIt is damp.", `nothing reaches the scene "cellar"`},
		{"storyline tale\nmode day\n=== door <<<\nKnock.", `nothing reaches the scene "door"`},
		{door + "-> end\n-> later hall <<<\n=== hall\n~ comes at dawn\nA hall.", `this line is never reached, because the -> on line 7 always goes first`},
		{door + leave + "-> hall\n-> end <<<\n=== hall\nA hall.", `this line is never reached, because the -> on line 9 always goes first`},
	})
}

func TestARoleThatIsUnfilledIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{road + "cast driver = zed <<<\n=== door\nKnock.", `the role can never be filled: "zed" is not one of "new", "anyone", "ann", "bob"`},
		{road + "cast driver = ann <<<\n=== door\nKnock.", `the role can never be filled: ann has another`},
		{road + "cast driver = anyone if age=child age=adult <<<\n=== door\nKnock.", `the conditions on "age" cannot all hold`},
		{road + "cast driver = new if age=child <<<\n=== door\nKnock.", "someone new has no past"},
		{road + "cast walker = bob <<<\n=== door\nKnock.", `there is already a role called "walker"`},
		{road + "begins at meeting with driver <<<\n=== door\nKnock.", `nobody is cast as "driver"`},
		{road + "=== door\n{driver} knocks. <<<", `unknown fact "driver": the mode has none of that name, and nobody is cast as it`},
		{door + "~ regard driver +1 <<<", `regard: nobody is cast as "driver"`},
		{road + "without driver -> door <<<\n=== door\nKnock.", `a way out reads "without ROLE -> SCENE", below the line that casts the role`},
		{road + "without walker -> grave <<<\n=== door\nKnock.", `this role's way out is "grave", and there is no such scene`},
	})
}

func TestAMemoryThatIsOnlySetOrOnlyReadIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{door + "~ remember walker refused <<<", `"refused" is remembered, and no condition ever reads it`},
		{door + "~ remember wlaker refused <<<\n-> end if remembered=refused", `"wlaker" is remembered, and no condition ever reads it`},
		{door + "-> end if walker.remembers=refused <<<", `walker.remembers is never "refused"`},
		{door + "== if remembered=refused <<<\nAgain.", `remembered is never "refused"`},
		{door + leave + "-> end if walker.remembers=tale/stay <<<", `walker.remembers is never "tale/stay"`},
		{road + "cast cook = anyone if remembers=refused <<<\n=== door\nKnock.", `remembers is never "refused"`},
		{door + "~ forget walker refused <<<", `remembered is never "refused"`},
	})
	wantList(t, "one that another file reads", mistakesIn(door+"~ remember walker refused", brief("grudge", "begins at night if remembered=refused")))
}

func TestAWordThatTheModeDoesNotHaveIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{door + "~ rain, snow <<<", `there is no effect called "snow"`},
		{force + "~ check muscle <<<\n" + outcomes, `check: "muscle" is not one of "die", "shot"`},
		{road + "begins at noon <<<\n=== door\nKnock.", `moment: "noon" is not one of "bite", "dawn", "death", "fight", "meeting", "night", "road"`},
		{door + "-> later hall\n=== hall\n~ comes at noon <<<\nA hall.", `moment: "noon" is not one of`},
		{"storyline tale\nmode year\nbegins at road\n=== door <<<\nKnock.", `mode: "year" is not one of "day", "week"`},
		{road + "part epic <<<\n=== door\nKnock.", `part: "epic" is not one of "thread"`},
		{road + "height 2 <<<\n=== door\nKnock.", `a heading has no line called "height"`},
		{door + "~ shove <<<", `"shove" needs foes, and this scene can come without that`},
		{
			"storyline tale\nmode day\nbegins at fight\n=== brawl\n~ shove\nA brawl.\n-> later calm\n=== calm\n~ comes at dawn\n~ shove <<<\nCalm.",
			`"shove" needs foes`,
		},
	})
}

func TestBadArgumentsAreNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{door + "~ coins <<<", "coins: a number is missing"},
		{door + "~ coins lots <<<", `coins: "lots" is not a whole number from -50 to 50`},
		{door + "~ coins 51 <<<", `coins: "51" is not a whole number from -50 to 50`},
		{door + "~ coins 1 rain <<<", `coins: "rain" is more than it takes`},
		{door + "~ remember walker <<<", "remember: the name of a memory is missing"},
		{door + "~ regard <<<", "regard: a role is missing"},
		{force + "~ costs coins 0 <<<\nYou do.", `costs: "0" is not a whole number from 1 to 50`},
		{force + "~ costs beans 1 <<<\nYou do.", `costs: what it costs: "beans" is not one of "coins"`},
		{force + "~ check die 6 <<<\n" + outcomes, `die: "6" is not a whole number from 1 to 5`},
		{road + "weight heavy <<<\n=== door\nKnock.", `weight: "heavy" is not a whole number`},
		{force + "~ costs coins 1\n~ costs coins 2 <<<\nYou do.", "this option already has a price in coins"},
		{door + "~ costs coins 1 <<<", `"costs" goes under an option, above any outcomes`},
		{force + "~ check die 3\n" + outcomes + "~ costs coins 1 <<<", `"costs" goes under an option, above any outcomes`},
	})
}

func TestAnOutcomeThatIsMissingOrMisplacedIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{force + "~ check die 3 <<<\n** pass: it opens\nIt opens.", `this check needs a "** fail" outcome`},
		{force + "~ check die 3\n" + outcomes + "** jam: it jams <<<\nIt jams.", `outcome: "jam" is not one of "pass", "fail"`},
		{force + "~ check die 3\n" + outcomes + "** fail: again <<<\nAgain.", `this option already has an outcome called "fail"`},
		{force + "~ check die 3\n** pass: it opens\nIt opens.\n** fail <<<\nIt holds.", "the odds need a name for this outcome that says what it costs"},
		{force + "** pass: it opens <<<\nIt opens.", `an outcome goes under an option that has a "~ check" line`},
		{door + leave + "* force: Force it <<<\n~ check die 3\nYou heave.\n" + outcomes, `the option "force" has a check, so its text goes under the outcomes`},
		{force + "~ check die 3\n~ check die 2 <<<\n" + outcomes, `an option may have one "~ check NAME" line`},
	})
}

func TestASlipInTheHeadingIsNamed(t *testing.T) {
	const rest = "\n=== door\nKnock."
	wantMistakes(t, []mistake{
		{" <<<", "it has no scenes"},
		{"storyline tale <<<\nmode day", "it has no scenes"},
		{"mode day <<<\nbegins at road" + rest, `a file holds one storyline, and begins with "storyline NAME"`},
		{"Storyline tale <<<\nmode day" + rest, `a file holds one storyline, and begins with "storyline NAME"`},
		{road + "storyline other <<<" + rest, "a file holds one storyline"},
		{"storyline My Tale <<<\nmode day" + rest, `"My Tale" cannot be the name of a storyline`},
		{"storyline tale\n=== door <<<\nKnock.", `the heading needs a "storyline NAME" line and a "mode NAME" line`},
		{road + "Someone knocks. <<<" + rest, "this is not a line of the heading"},
		{road + "order first <<<" + rest, `"order" takes a number`},
		{road + "begins night <<<" + rest, "this line reads: begins at MOMENT"},
		{road + "begins at night after 2 days <<<" + rest, `only a scene that is waited for can come "after" a time`},
		{road + "cast driver <<<" + rest, `a role reads "cast NAME = new"`},
		{road + "weight 1\nweight 2 <<<" + rest, `the heading already has a "weight" line`},
		{road + "mode week <<<" + rest, `the heading already has a "mode" line`},
		{road + "without walker -> door\nwithout walker -> door <<<" + rest, `"walker" already has a way out: put "or" between its scenes`},
		{road + "=== door in week <<<\nKnock.", "the first scene is in the storyline's own mode"},
	})
}

func TestASlipInASceneIsNamed(t *testing.T) {
	wantMistakes(t, []mistake{
		{road + "=== door\n# A Knock <<<\n== if walker.regard>0\nA friend knocks.\n== if walker.regard<1\nSomeone knocks.", "this title has no text under it"},
		{door + "=== The Cellar <<<\nDamp.", `"The Cellar" cannot be the name of a scene`},
		{door + "=== door <<<\nAgain.", `there is already a scene called "door"`},
		{door + "-> hall\n=== hall\n~ formerly door <<<\nA hall.", `there is already a scene called "door"`},
		{road + "=== door <<<", `the scene "door" has no text`},
		{door + "* Open the door <<<\nYou do.", "an option reads: * name if conditions: label | stakes"},
		{door + "* open <<<\nYou do.", `the option "open" has no label`},
		{door + leave + "* leave: Go <<<\nYou go.", `this scene already has an option called "leave"`},
		{door + "* open if coins >2: Open <<<\nYou do.", `">2" is not a condition`},
		{door + "~ rain if coins>few <<<", `"coins>few" compares with something that is not a number`},
		{door + "~ rain, <<<", "an effect is missing"},
		{door + "~ rain\nMore text. <<<", "this text follows a rule, and there is text before the rule too"},
		{door + "~ grave indeed <<<", `"grave" takes nothing after it`},
		{door + leave + "~ comes at night <<<", `"comes" is about a whole scene, so it goes above the options`},
		{door + "~ comes at night after a while <<<", "this line reads: comes at MOMENT"},
		{door + "-> the cellar <<<", `this line reads "-> SCENE"`},
		{door + ">> : Another label <<<", "another wording of a label goes under its * option"},
		{door + "== ending/recap: It was a day.\n~ rain <<<", "a line that begins with ~ belongs to a scene or an option"},
		{door + "== <<<\nAnother knock.", `"scene/tale/door" is already at 1.txt:6: give one of them a #name`},
		{road + "=== door\n{walker knocks. <<<", "a { with no }"},
		{road + "=== door\n{walker.she} knocks. <<<", "{walker.she} is not a slot"},
	})
}

func TestTwoFilesCannotShareAName(t *testing.T) {
	wantList(t, "one name", mistakesIn(door, door), `2.txt:1: there is already a storyline called "tale", at 1.txt:1`)
	wantList(t, "one name for their choices", mistakesIn(door+"-> hall\n=== hall\nA hall.", brief("tale-hall", "begins at road")),
		"2.txt:4: its choices would be remembered under the same name as those of the scene at 1.txt:8: rename one of them")
}

func TestEveryFilesMistakesAreReportedAtOnce(t *testing.T) {
	var places []string
	for _, line := range mistakesIn(door+"-> the cellar\n~ grave indeed", "mode day") {
		place, _, _ := strings.Cut(line, ": ")
		places = append(places, place)
	}
	wantList(t, "places", places, "1.txt:7", "1.txt:8", "2.txt:1")
}

func TestOppositeConditionsLeaveNoDeadEnd(t *testing.T) {
	wantList(t, "mistakes", mistakesIn(door+"* hide if raining: Hide\nYou hide.\n* walk if !raining: Walk\nYou walk."))
}
