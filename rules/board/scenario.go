package board

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"dayone/rules"
	"dayone/rules/internal/datafile"
)

// A Scenario is a data file (BH6). docs/scenarios.md describes it. Its words are in a file beside it.
type Scenario struct {
	ID   string `json:"id" yaml:"-"`
	Race bool   `json:"race,omitempty" yaml:"-"`
	// Unsettled is set by ReadWinnable if it found no way to win, and there were too many to try them all.
	Unsettled bool `json:"-" yaml:"-"`

	Settings `json:"settings" yaml:",inline"`
	Map      string `json:"map,omitempty"`
	Teaches  bool   `json:"teaches,omitempty"`
	// Decay is added to totals against its dead (B1).
	Decay      int             `json:"decay,omitempty"`
	Parts      []Part          `json:"figures,omitempty" yaml:"figures"`
	Crowds     []Crowd         `json:"crowds,omitempty"`
	Loot       []Loot          `json:"loot,omitempty"`
	Vehicles   []Vehicle       `json:"vehicles,omitempty"`
	Objectives []Objective     `json:"objectives,omitempty"`
	Fires      []Blaze         `json:"fires,omitempty"`
	Signs      map[string]Cell `json:"signs,omitempty"`

	// It is won when everything in Win is done, and at Least so many of the wanted have reached the Exit, or without one are alive.
	Win   []Needed `json:"win,omitempty"`
	Exit  []Cell   `json:"exit,omitempty"`
	Least int      `json:"least,omitempty"`
}

// Settings are what can be changed before a game begins.
type Settings struct {
	Kind ZombieKind `json:"kind" yaml:"zombies"`
	Ammo Ammo       `json:"ammo"`
	// Limit is the last turn, if there is one.
	Limit  int `json:"limit,omitempty" yaml:"turns"`
	Racing int `json:"racing,omitempty" yaml:"-"`
}

// Ammo is the setting for how many rounds the figures have (B7).
type Ammo string

// The settings of ammunition.
const (
	Plenty Ammo = "plenty"
	Clips  Ammo = "clips"
	Scarce Ammo = "scarce"
)

var ammoSettings = []Ammo{Plenty, Clips, Scarce}

// A Part is a figure as the file has it. Its Rounds are for when ammunition is scarce.
type Part struct {
	ID      string  `json:"id"`
	Is      string  `json:"is,omitempty"`
	At      Cell    `json:"at"`
	Quality Quality `json:"quality"`
	Arms    `yaml:",inline"`
	Waiting bool `json:"waiting,omitempty"`
	Wanted  bool `json:"wanted,omitempty"`
	// Cut is having been hurt by one of them already, which is rolled as a bite.
	Cut bool `json:"cut,omitempty"`
	// Complains is set for one who holds the others up with talk, until handed a gun.
	Complains bool `json:"complains,omitempty"`
}

// A Crowd is some of the dead who are not scattered at random.
type Crowd struct {
	At    Cell `json:"at"`
	Count int  `json:"count"`
}

// A Blaze starts at the end of a turn.
type Blaze struct {
	At   Cell `json:"at"`
	Turn int  `json:"turn"`
}

// Needed is an objective, or several with | between of which any one will do.
type Needed string

func (n Needed) either() []string { return strings.Split(string(n), "|") }

// An Objective is something to be done from a square next to At (B10).
type Objective struct {
	ID    string   `json:"id"`
	At    Cell     `json:"at"`
	AP    int      `json:"ap"`
	Needs []Needed `json:"needs,omitempty"`
	// Roll is what a d6 must show, if it may fail, and By the only figure who can do it.
	Roll int    `json:"roll,omitempty"`
	By   string `json:"by,omitempty"`
	// A thing to Carry is needed in the hands of whoever does what follows from it.
	Carry    bool     `json:"carry,omitempty"`
	Opens    []Cell   `json:"opens,omitempty"`
	Joins    []string `json:"joins,omitempty"`
	Gives    Arms     `json:"gives,omitzero"`
	Optional bool     `json:"optional,omitempty"`
}

func (s *Scenario) rows() []string { return strings.Fields(s.Map) }

func (s *Scenario) ground() Ground {
	return Ground{Width: len(s.rows()[0]), Squares: strings.Join(s.rows(), "")}
}

func (s *Scenario) objective(id string) Objective {
	if i := slices.IndexFunc(s.Objectives, func(o Objective) bool { return o.ID == id }); i >= 0 {
		return s.Objectives[i]
	}
	return Objective{}
}

// LargestScenario is the most bytes in either of a scenario's files.
const LargestScenario = 32 << 10

// ReadScenario reads and checks a file. Its errors name the line of each mistake.
func ReadScenario(id string, raw []byte) (*Scenario, error) {
	file := id + ".yaml"
	if len(raw) > LargestScenario {
		return nil, fmt.Errorf("%s: it is larger than %d KB", file, LargestScenario>>10)
	}
	if !datafile.IsID(id) {
		return nil, fmt.Errorf("%s: its name should be lowercase words with hyphens", file)
	}
	s := &Scenario{ID: id}
	if err := datafile.Load(file, raw, s); err != nil {
		return nil, err
	}
	s.Map = strings.Join(s.rows(), "\n")
	return s, datafile.Locate(file, raw, s.mistakes())
}

//go:embed scenarios
var scenarioFiles embed.FS

// SetPieces are the built-in scenarios, in the order that they are best played.
var SetPieces = []string{"mall", "gunshop", "clinic", "marina"}

// RaceID is the race's name among the scenarios.
const RaceID = "race"

var builtin = sync.OnceValues(func() (map[string]*Scenario, error) {
	all := map[string]*Scenario{RaceID: {ID: RaceID, Race: true, Settings: Settings{Kind: Walker, Ammo: Scarce, Racing: fewestTeams}}}
	for _, id := range SetPieces {
		raw, err := scenarioFiles.ReadFile("scenarios/" + id + ".yaml")
		if err == nil {
			all[id], err = ReadScenario(id, raw)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
})

// Builtin is one of the SetPieces, or the race.
func Builtin(id string) (*Scenario, error) {
	all, err := builtin()
	if err == nil {
		err = rules.OneOf("scenario", append(slices.Clip(SetPieces), RaceID), id)
	}
	return all[id], err
}
