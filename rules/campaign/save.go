package campaign

import (
	"encoding/json"
	"errors"
	"fmt"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// stepKinds names every step that can be waiting when the game pauses.
var stepKinds = rules.StepKinds[*Game]{
	"dawn":      dawn{},
	"maintain":  maintain{},
	"nightfall": nightfall{},
	"dusk":      dusk{},
	"move-on":   moveOn{},
	"settle-in": settleIn{},

	"classic-morning": classicMorning{},
	"standing-orders": standingOrders{},
	"next-discovery":  nextDiscovery{},
	"greeting":        greeting{},
	"partys-turn":     partysTurn{},

	"choose-age":        chooseAge{},
	"choose-length":     chooseLength{},
	"choose-archetype":  chooseArchetype{},
	"choose-move":       chooseMove{},
	"move-in":           moveIn{},
	"advance":           advance{},
	"where-to":          whereTo{},
	"give-orders":       giveOrders{},
	"repack":            repack{},
	"choose-look":       chooseLook{},
	"choose-background": chooseBackground{},
	"equip":             equip{},
	"forage-at-dawn":    forageAtDawn{},
	"other-arms":        otherArms{},
	"breaking-point":    breakingPoint{},
	"risen":             risen{},
	"a-fever":           aFever{},
	"sort-finds":        sortFinds{},
	"new-find":          newFind{},
	"two-vehicles":      twoVehicles{},
	"last-look":         lastLook{},
	"what-to-take":      whatToTake{},
	"take-to-the-road":  takeToTheRoad{},
	"pick-runners":      pickRunners{},
	"who-drops-out":     whoDropsOut{},
	"explore":           explore{},
	"meeting":           meeting{},
	"how-much":          howMuch{},
	"sunset":            sunset{},
	"overloaded":        overloaded{},
	"temptation":        temptation{},
	"landing":           landing{},
	"standoff":          standoff{},
	"lie-low":           lieLow{},
	"way-out":           wayOut{},
	"price-of-running":  priceOfRunning{},
	"rescue":            rescue{},
	"half-saved":        halfSaved{},
	"chores":            chores{},
	"evenings-work":     eveningsWork{},
	"catch":             catch{},
	"night":             night{},
	"road-scene":        roadScene{},
	"evacuation":        evacuation{},

	"on-the-board":    onTheBoard{},
	"leave-set-piece": leaveSetPiece{},
	"come-home":       comeHome{},
	"to-the-fence":    toTheFence{},
	"four-seats":      fourSeats{},
	"who-stays":       whoStays{},
	"scene":           sceneStep{},
	"scene-question":  sceneQuestion{},
	"stay-in":         restOrForage{},
	"late-evening":    lateEvening{},
	"late-supper":     lateSupper{},
	"way-back":        wayBack{},
	"start-the-day":   startTheDay{},
	"what-to-improve": whatToImprove{},
	"quiet-moment":    quietMoment{},
	"scavenge":        scavenge{},
	"foes-attack":     foesAttack{},
	"drive-home":      driveHome{},
	"aftermath":       aftermath{},
	"directors-turn":  directorsTurn{},
	"chase":           chase{},
	"neck-and-neck":   neckAndNeck{},
	"glancing":        glancing{},
	"swerve":          swerve{},
}

// saveFormat is 2 since storylines. A save of format 1 does not say what it is.
const saveFormat = 2

type save struct {
	Format int               `json:"format"`
	Camp   Camp              `json:"camp"`
	Dice   dice.Cup          `json:"dice"`
	Agenda rules.SavedAgenda `json:"agenda"`
	Board  json.RawMessage   `json:"board,omitempty"`
}

// Save implements rules.Game. What it returns holds the seed, so it is secret.
func (g *Game) Save() ([]byte, error) {
	agenda, err := stepKinds.Save(&g.agenda)
	if err != nil {
		return nil, err
	}
	s := save{Format: saveFormat, Camp: g.Camp, Dice: g.cup, Agenda: agenda}
	if g.child != nil {
		if s.Board, err = g.child.Save(); err != nil {
			return nil, err
		}
	}
	return json.Marshal(s)
}

// Load resumes a saved game, with the game's own storylines.
func Load(saved []byte) (*Game, error) { return LoadWith(nil, saved) }

// LoadWith is Load with a shelf of storylines, which need not be the one that the game was saved with.
func LoadWith(shelf *scene.Shelf, saved []byte) (*Game, error) {
	shelf, err := storylines.OrBuiltin(shelf)
	if err := errors.Join(err, builtin.Err()); err != nil {
		return nil, err
	}
	var s save
	if err := json.Unmarshal(saved, &s); err != nil {
		return nil, fmt.Errorf("reading the game: %w", err)
	}
	s.Camp.shelf = shelf
	s.Camp.dropWhatHasGone()
	if s.Format < saveFormat {
		s.Camp.dateOlderThreats()
	}
	agenda, err := stepKinds.LoadOlder(s.Agenda, s.Camp.olderSteps(s.Format))
	if err != nil {
		return nil, err
	}
	g := &Game{Camp: s.Camp, cup: s.Dice, agenda: agenda}
	if s.Board != nil {
		if g.child, err = board.Load(s.Board); err != nil {
			return nil, fmt.Errorf("board: %w", err)
		}
	}
	if err := g.checkShape(); err != nil {
		return nil, err
	}
	waiting := len(g.Prompt(rules.Owner).Open()) > 0
	if g.Over() == waiting {
		return nil, errors.New("the game is neither over nor waiting on a choice")
	}
	return g, nil
}
