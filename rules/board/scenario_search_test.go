package board

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// vault has a room in the northeast, whose only way in is the square marked ?, at F3.
const vault = `zombies: shambler
ammo: plenty
turns: 20
map: |
  .....#____
  .....#____
  .....?____
  .....#____
  .....#####
  ..........
  ..........
  ..........
figures:
  - {id: ann, at: A8, quality: average}
  - {id: bob, at: B8, quality: average}
objectives:
  - {id: lever, at: A1, ap: 1}
  - {id: safe, at: J1, ap: 1}
win: [safe]
exit: [J8]
least: 2
`

func readVault(changes ...string) (*Scenario, error) {
	return ReadWinnable("vault.yml", []byte(strings.NewReplacer(changes...).Replace(vault)))
}

func TestBH6TheCheckerKnowsEveryKindOfGround(t *testing.T) {
	const passable, impassable = ".,_p:-^x+/bGg", "*#=SoT~r"
	for _, ground := range strings.TrimSuffix(terrains, string(Helicopter)) {
		_, err := readVault("?", string(ground))
		switch {
		case strings.ContainsRune(passable, ground):
			is(t, "a way in by "+string(ground), err, nil)
		case strings.ContainsRune(impassable, ground):
			is(t, "refused, behind "+string(ground), err != nil, true)
		default:
			t.Errorf("nothing says whether %c can be crossed", ground)
		}
	}
}

func TestBH6OnlyAScenarioThatCanBeWonIsAccepted(t *testing.T) {
	const lever, safe, bob = "A1, ap: 1", "J1, ap: 1", "B8, quality: average"
	for name, c := range map[string]struct {
		changes []string
		says    string
	}{
		"a shutter that a lever opens":     {[]string{"?", "S", lever, lever + ", opens: [F3]"}, ""},
		"a wall that a lever opens":        {[]string{"?", "#", lever, lever + ", opens: [F3]"}, ""},
		"a shutter that nothing opens":     {[]string{"?", "S"}, "vault.yml:7: the shutter at F3 bars the way to J1"},
		"a shutter with its lever inside":  {[]string{"?", "S", lever, "J2, ap: 1, opens: [F3]"}, "vault.yml:7: the shutter at F3"},
		"a shutter before the exit":        {[]string{"?", "S", "[safe]", "[lever]", "[J8]", "[J3]"}, "vault.yml:7: the shutter at F3 bars the way to J3"},
		"a sealed room that is not needed": {[]string{"?", "#", "[safe]", "[lever|safe]"}, ""},
		"a sealed room that is":            {[]string{"?", "#"}, "vault.yml:18: there is no way from A8 to J1"},
		"someone already inside":           {[]string{"?", "#", "at: B8", "at: H2", "least: 2", "least: 1"}, ""},
		"someone inside who must get out":  {[]string{"?", "#", "at: B8", "at: H2"}, "vault.yml:20: there is no way from H2 to J8"},
		"someone who is joined":            {[]string{"?", "+", bob, bob + ", waiting: true", lever, lever + ", joins: [bob]"}, ""},
		"too few who can ever move":        {[]string{"?", "+", bob, bob + ", waiting: true"}, "vault.yml:21: least: 2 must get out and only 1 can"},
		"too few altogether":               {[]string{"?", "+", "least: 2", "least: 3"}, "vault.yml:21: least"},
		"a job for one who never joins":    {[]string{"?", "+", bob, bob + ", waiting: true", safe, safe + ", by: bob"}, `vault.yml:18: only "bob" can do "safe"`},
		"a thing to carry":                 {[]string{"?", "+", lever, lever + ", carry: true", safe, safe + ", needs: [lever]"}, ""},
		"a thing in the wrong hands":       {[]string{"?", "+", lever, lever + ", carry: true, by: ann", safe, safe + ", needs: [lever], by: bob"}, "vault.yml:"},
		"an exit on wire":                  {[]string{"?", "x", "[J8]", "[F3]"}, "vault.yml:20: exit: nobody can leave by wire"},
		"a roof with stairs":               {[]string{"?", "^", "_", "r"}, ""},
		"a roof with none":                 {[]string{"?", ".", "_", "r"}, "vault.yml:18: there is no way from A8 to J1"},
		"a roof's edge, from the ground":   {[]string{"?", ".", "_", "r", "J1", "G3"}, "vault.yml:18: there is no way from A8 to G3"},
		"too little time":                  {[]string{"?", "+", "turns: 20", "turns: 2"}, "vault.yml:3: turns: it cannot be won in fewer than 4,"},
		"just enough time":                 {[]string{"?", "+", "turns: 20", "turns: 4"}, ""},
		"a fire that comes too soon":       {[]string{"?", ".", "least: 2", "least: 2\nfires: [{at: F3, turn: 1}]"}, "vault.yml:3: turns: no number is enough"},
		"a fire that can be beaten":        {[]string{"?", ".", "least: 2", "least: 2\nfires: [{at: F3, turn: 3}]"}, ""},
	} {
		_, err := readVault(c.changes...)
		if c.says == "" && err != nil || c.says != "" && !strings.HasPrefix(fmt.Sprint(err), c.says) {
			t.Errorf("%s: want %q, got %v", name, c.says, err)
		}
	}
}

func TestBH6TheBuiltInScenariosCanBeWon(t *testing.T) {
	for _, id := range SetPieces {
		_, err := ReadWinnable(id+".yaml", []byte(file(t, id)))
		is(t, id, err, nil)
	}
}

func TestBH6ANumberReadsHoweverItIsTypedOrIsRefusedInPlainWords(t *testing.T) {
	want, err := readVault("?", "+")
	is(t, "plain", err, nil)
	for _, typed := range []string{`"20"`, `'20'`, `020`} {
		if got, err := readVault("?", "+", "20", typed); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", typed, err)
		}
	}
	for _, c := range [][3]string{
		{"turns: 20", "turns: twenty", `vault.yml:3: "twenty" should be a whole number, such as 3`},
		{"turns: 20", "turns: 20.5", `vault.yml:3: "20.5" should be a whole number, such as 3`},
		{"win: [safe]", "win: safe", `vault.yml:19: "safe" should be a list, such as [a, b]`},
		{"A1, ap: 1", `A1, ap: 1, carry: "true"`, `vault.yml:17: "true" should be true or false, without quotation marks`},
	} {
		_, err := readVault("?", "+", c[0], c[1])
		is(t, c[1], fmt.Sprint(err), c[2])
	}
	_, err = readVault(vault, "")
	is(t, "an empty file", fmt.Sprint(err), "vault.yml:1: the file is empty")
	_, err = readVault("?", "+", "  - {id: bob", "\t- {id: bob")
	is(t, "a tab", strings.HasPrefix(fmt.Sprint(err), "vault.yml:15: this line or the one before is not laid out as YAML"), true)
}

func TestBH6ASearchThatGivesUpSaysSo(t *testing.T) {
	t.Parallel()
	s, err := readVault("?", "+")
	is(t, "a small scenario", err == nil && !s.Unsettled, true)
	// Two figures have 24 AP in two turns, which is one too few, in whichever order they go.
	var chores, names []string
	for i := range 25 {
		chores = append(chores, fmt.Sprintf("  - {id: chore-%d, at: A7, ap: 1}", i))
		names = append(names, fmt.Sprint("chore-", i))
	}
	s, err = readVault("?", "+", "turns: 20", "turns: 2", "exit: [J8]\n", "",
		"win: [safe]", strings.Join(chores, "\n")+"\nwin: ["+strings.Join(names, ", ")+"]")
	is(t, "25 chores", err == nil && s.Unsettled, true)
}
