package dayone

import (
	"encoding/json"
	"errors"
	"fmt"

	"dayone/rules"
	"dayone/rules/dice"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// stepKinds names every step that can be waiting when the game pauses.
var stepKinds = rules.StepKinds[*Game]{
	"ambush":             ambush{},
	"carjacking":         carjacking{},
	"cross-paths":        crossPaths{},
	"crossroads":         crossroads{},
	"scene":              sceneStep{},
	"scene-question":     sceneQuestion{},
	"every-scene":        everyScene{},
	"overrun":            overrun{},
	"enter":              enter{},
	"last-act":           lastAct{},
	"late-in-the-night":  lateInTheNight{},
	"meet-at-site":       meetAtSite{},
	"meet-in-the-street": meetInTheStreet{},
	"end":                end{},
	"fuel-queue":         fuelQueue{},
	"gunpoint":           gunpoint{},
	"hearth":             hearth{},
	"hot-wire":           hotWire{},
	"move-on":            moveOn{},
	"patrol":             patrol{},
	"report":             report{},
	"shop":               shop{},
	"standoff":           olderStandoff{},
	"one-scene":          oneScene{},
	"scene-with":         sceneWith{},
	"phones-die":         phonesDie{},
	"press-on":           pressOn{},
	"spent-school":       spentSchool{},
	"parting":            parting{},
	"armload":            armload{},
	"nights-shots":       answerTheNightsShots{},
	"homecoming":         homecoming{},
}

// saveFormat is 2 since storylines. A save of format 1 does not say what it is.
const saveFormat = 2

type save struct {
	Format int               `json:"format"`
	Day    Day               `json:"day"`
	Dice   dice.Cup          `json:"dice"`
	Agenda rules.SavedAgenda `json:"agenda"`
}

// Save implements rules.Game. What it returns holds the seed, so it is secret.
func (g *Game) Save() ([]byte, error) {
	agenda, err := stepKinds.Save(&g.agenda)
	if err != nil {
		return nil, err
	}
	return json.Marshal(save{Format: saveFormat, Day: g.Day, Dice: g.cup, Agenda: agenda})
}

// Load resumes a saved game, with the game's own storylines.
func Load(saved []byte) (*Game, error) { return LoadWith(nil, saved) }

// LoadWith is Load with a shelf of storylines, which need not be the one that the game was saved with.
func LoadWith(shelf *scene.Shelf, saved []byte) (*Game, error) {
	shelf, err := storylines.OrBuiltin(shelf)
	if err != nil {
		return nil, err
	}
	var s save
	if err := json.Unmarshal(saved, &s); err != nil {
		return nil, fmt.Errorf("reading the game: %w", err)
	}
	if s.Day.Answers == nil {
		return nil, errors.New("the game has no survivor")
	}
	if err := s.Day.Answers.Check(); err != nil {
		return nil, err
	}
	s.Day.shelf = shelf
	if err := s.Day.checkListSizes(); err != nil {
		return nil, err
	}
	s.Day.recallLives()
	if s.Format < saveFormat {
		s.Day.recallOlderDeeds()
		s.Day.faceOlderObstacle(s.Agenda)
	}
	agenda, err := stepKinds.LoadOlder(s.Agenda, s.Day.olderSteps())
	if err != nil {
		return nil, err
	}
	g := &Game{Day: s.Day, cup: s.Dice, agenda: agenda}
	// Asking for the choices works out their odds, which wild numbers would make endless.
	if err := g.checkSizes(); err != nil {
		return nil, err
	}
	waiting := len(g.Prompt(rules.Owner).Open()) > 0
	if g.Over() == waiting {
		return nil, errors.New("the game is neither over nor waiting on a choice")
	}
	return g, nil
}
