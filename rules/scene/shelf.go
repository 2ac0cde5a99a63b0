package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"dayone/rules/script"
)

// These are the limits on what is read.
const (
	largestFile    = 256 << 10
	mostFiles      = 2_000
	mostScenes     = 200
	mostOptions    = 20
	mostRoles      = 6
	longestName    = 24
	mostComplaints = 20
)

// A Shelf is a set of storylines. It never changes, so it is safe for concurrent use.
type Shelf struct {
	// all is sorted by Order and then by ID, so that a draw never depends on how the files are arranged.
	all       []*Storyline
	byID      map[ID]*Storyline
	beginning map[modeMoment][]*Storyline
}

type modeMoment struct {
	mode   ModeName
	moment Moment
}

// Read parses every .txt file in a folder and the folders under it. Each mistake names its file and line.
func Read(folder fs.FS) (*Shelf, error) {
	names, err := storylineFiles(folder)
	if err != nil {
		return nil, err
	}
	byID := map[ID]*Storyline{}
	var problems []error
	for _, name := range names {
		storyline, err := readFile(folder, name)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		if first := byID[storyline.ID]; first != nil {
			problems = append(problems, fmt.Errorf("%s: there is already a storyline called %q, at %s", storyline.At, storyline.ID, first.At))
		}
		byID[storyline.ID] = storyline
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return newShelf(byID), nil
}

// storylineFiles leaves out hidden files, which editors and archivers leave beside the real ones.
func storylineFiles(folder fs.FS) ([]string, error) {
	var names []string
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".txt"):
		case len(names) == mostFiles:
			return fmt.Errorf("there are more than %d storylines in it", mostFiles)
		default:
			names = append(names, name)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		return nil, errors.New("there is no .txt file in it")
	}
	return names, err
}

func readFile(folder fs.FS, name string) (*Storyline, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: it is not an ordinary file", name)
	case info.Size() > largestFile:
		return nil, fmt.Errorf("%s: it is larger than %d KB", name, largestFile>>10)
	}
	raw, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	return parse(name, raw)
}

func newShelf(byID map[ID]*Storyline) *Shelf {
	shelf := &Shelf{all: slices.SortedFunc(maps.Values(byID), inOrder), byID: byID, beginning: map[modeMoment][]*Storyline{}}
	for _, s := range shelf.all {
		for _, timing := range s.Begins {
			when := modeMoment{s.Mode, timing.Moment}
			if !slices.Contains(shelf.beginning[when], s) {
				shelf.beginning[when] = append(shelf.beginning[when], s)
			}
		}
	}
	return shelf
}

func inOrder(a, b *Storyline) int {
	return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
}

// With returns a shelf that has the storylines of both. Where two have one ID, the added one takes the other's place.
func (s *Shelf) With(added *Shelf) *Shelf {
	byID := maps.Clone(s.byID)
	maps.Copy(byID, added.byID)
	return newShelf(byID)
}

// All lists every storyline in order. The caller must not change it.
func (s *Shelf) All() []*Storyline { return s.all }

// Storyline finds one by name. It is nil if there is none.
func (s *Shelf) Storyline(id ID) *Storyline { return s.byID[id] }

// Keyed finds the storyline of a mode that goes by a key. It is nil if there is none.
func (s *Shelf) Keyed(mode ModeName, key string) *Storyline {
	for _, storyline := range s.all {
		if storyline.Mode == mode && storyline.Key == key {
			return storyline
		}
	}
	return nil
}

// Scene finds the one that a cue names. It is nil if the storyline or the scene has gone.
func (s *Shelf) Scene(cue Cue) *Scene {
	storyline := s.byID[cue.Storyline]
	if storyline != nil && cue.Scene == "" {
		return storyline.Scenes[0]
	}
	return storyline.Scene(cue.Scene)
}

// Beginning lists in order the storylines that can begin at a moment of a mode. The caller must not change it.
func (s *Shelf) Beginning(mode ModeName, moment Moment) []*Storyline {
	return s.beginning[modeMoment{mode, moment}]
}

// Scenes lists those that a mode plays.
func (s *Shelf) Scenes(mode ModeName) []*Scene {
	var scenes []*Scene
	for _, storyline := range s.all {
		for _, scene := range storyline.Scenes {
			if scene.Mode == mode {
				scenes = append(scenes, scene)
			}
		}
	}
	return scenes
}

// AddProse returns a mode's book with the passages of every storyline added to it.
func (s *Shelf) AddProse(mode ModeName, book script.Script) script.Script {
	whole := script.Script{}
	maps.Copy(whole, book)
	for _, storyline := range s.all {
		for topic, passages := range storyline.prose[mode] {
			whole[topic] = slices.Concat(whole[topic], passages)
		}
	}
	return whole
}

// Topics lists what a mode's scenes can tell, and the labels of their options.
func (s *Shelf) Topics(mode ModeName) (told, choices []string) {
	for _, scene := range s.Scenes(mode) {
		told = append(told, scene.wholeTopic())
		if scene.labeled() {
			choices = append(choices, scene.topic)
		}
		if scene.Hardness > 0 {
			choices = append(choices, scene.HardTopic())
		}
		for _, option := range scene.Options {
			choices = append(choices, option.topic)
			if option.check == nil {
				told = append(told, option.wholeTopic())
			}
			for _, result := range option.outcomes {
				told = append(told, result.wholeTopic())
			}
		}
	}
	return told, append(choices, goOnTopic)
}

// Choices lists the deeds that a mode's options leave behind: "knock/open", and after a check "knock/open/good" as well.
func (s *Shelf) Choices(mode ModeName) []string {
	var deeds []string
	for _, scene := range s.Scenes(mode) {
		deeds = append(deeds, scene.deeds()...)
	}
	return deeds
}

func (s *Scene) deeds() []string {
	var deeds []string
	for _, option := range s.Options {
		deed := s.Key() + "/" + option.Name
		deeds = append(deeds, deed)
		for _, result := range option.outcomes {
			deeds = append(deeds, deed+"/"+result.name)
		}
	}
	return deeds
}

// Memories lists everything that playing these storylines can leave in a Memory.
func (s *Shelf) Memories() []string {
	memories := []string{Parted}
	for _, storyline := range s.all {
		for _, scene := range storyline.Scenes {
			if storyline.remembersChoices() {
				memories = append(memories, scene.deeds()...)
			}
			for _, effect := range scene.Effects() {
				memories = append(memories, storyline.remembered(effect)...)
			}
		}
	}
	return memories
}

// CastFacts lists the facts that the prose of a mode's scenes may state about their casts.
func (s *Shelf) CastFacts(mode ModeName, aboutPeople []string) []string {
	var facts []string
	for _, scene := range s.Scenes(mode) {
		facts = append(facts, scene.storyline.castFactNames(aboutPeople)...)
	}
	slices.Sort(facts)
	return slices.Compact(facts)
}
