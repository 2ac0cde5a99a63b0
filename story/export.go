package story

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"dayone/rules"
	"dayone/rules/dice"
)

const (
	exportFormat = "dayone-run"
	// exportVersion rises whenever an older binary would misread an export.
	exportVersion = 1
)

// An Entry is a page, and the choice that led to it.
type Entry struct {
	Choice rules.ChoiceID `json:"choice"`
	Page   Page           `json:"page"`
}

type exportHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type export struct {
	exportHead
	Cast Cast `json:"cast"`
	// A Snapshot whose seed is all zeros has had it left out.
	Snapshot json.RawMessage `json:"snapshot"`
	Journal  []Entry         `json:"journal"`
}

// Export writes a stored run as one file. It need not be one that this version can play, unless the seed is to be left out.
func (l *Library) Export(snapshot []byte, cast Cast, journal []Entry, withSeed bool) ([]byte, error) {
	if !withSeed {
		run, err := l.Resume(snapshot, cast)
		if err != nil {
			return nil, err
		}
		run.Game.Reseed(dice.Seed{})
		if snapshot, err = run.Snapshot(); err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false) // A name should read as it was typed.
	if err := encoder.Encode(export{exportHead{exportFormat, exportVersion}, cast, snapshot, journal}); err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return file.Bytes(), nil
}

// An Import is a run read from a file.
type Import struct {
	Run     *Run
	Journal []Entry
	// NewDice is set when the file had no seed.
	NewDice bool
}

// Import reads what Export wrote, and trusts none of it. Its errors are fit to show a player.
func (l *Library) Import(raw []byte, spare dice.Seed) (Import, error) {
	e, err := readExport(raw)
	if err != nil {
		return Import{}, err
	}
	if err := e.Cast.tidy(); err != nil {
		return Import{}, err
	}
	run, err := l.Resume(e.Snapshot, e.Cast)
	if err != nil {
		return Import{}, err
	}
	in := Import{Run: run, Journal: e.Journal, NewDice: run.Game.Seed() == dice.Seed{}}
	if in.NewDice {
		run.Game.Reseed(spare)
	}
	if err := in.check(); err != nil {
		return Import{}, fmt.Errorf("it holds something that cannot happen in the game (%w)", err)
	}
	return in, nil
}

func readExport(raw []byte) (e export, err error) {
	file, err := openJSON(raw)
	if err != nil {
		return e, err
	}
	// The head goes first, so that a newer file is named as that, whatever else has changed in it.
	switch err := decode(file, &e.exportHead, loosely); {
	case err != nil:
		return e, err
	case e.Format != exportFormat || e.Version < 1:
		return e, errors.New("it is JSON, but not a run exported from Day One")
	case e.Version > exportVersion:
		return e, fmt.Errorf("it is from a newer Day One: its format is %d, and this version reads up to %d", e.Version, exportVersion)
	}
	if err := decode(file, &e, strictly); err != nil {
		return e, err
	}
	if len(e.Snapshot) == 0 || len(e.Journal) == 0 {
		return e, errors.New("its snapshot or its journal is missing")
	}
	return e, nil
}
