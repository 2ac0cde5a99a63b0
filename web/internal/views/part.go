package views

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"dayone/rules/board"
	"dayone/story"
	"dayone/web/internal/picture"
)

// ShownField is the form field in which a page lists its parts, so that the next need not send them again.
const ShownField = "shown"

// A part is a piece of the play screen that often outlasts a turn, such as the map. Its id is a hash of what it shows.
// One that the browser is showing already goes out as an empty element, in whose place htmx keeps the old one.
// The zero value is always drawn, and has no id.
type part struct {
	id    string
	shown bool
}

func (p part) attributes() templ.OrderedAttributes {
	if p.id == "" {
		return nil
	}
	return templ.OrderedAttributes{{Key: "id", Value: p.id}, {Key: "hx-preserve", Value: p.shown}}
}

// parts are those of one turn. A page on a board has only the terrain and the panels.
type parts struct {
	picture, town, terrain part
	panels                 []part
	// drawing is the picture's markup.
	drawing string
}

// partSeed differs each time that the server starts, so that a new version draws everything afresh.
var partSeed = maphash.MakeSeed()

// partsOf names a turn's parts, and marks those that its browser is showing.
func partsOf(t Turn) (all parts) {
	shown := strings.Fields(t.Shown)
	name := func(hash uint64) part {
		id := "part-" + strconv.FormatUint(hash, 36)
		return part{id: id, shown: slices.Contains(shown, id)}
	}
	for _, panel := range t.Sheet {
		all.panels = append(all.panels, name(hashPanel(t.Cast, panel)))
	}
	if t.Table != nil {
		all.terrain = name(maphash.Comparable[board.Ground](partSeed, t.Table.Ground))
		return all
	}
	all.drawing = picture.Draw(t.Page.Scene).SVG(0, t.Cast.Plain(t.Page.Scene.Caption))
	all.picture = name(maphash.String(partSeed, all.drawing))
	if t.hasMap() {
		all.town = name(hashTown(t.Cast, t.Town))
	}
	return all
}

// list is the value of ShownField.
func (all parts) list() string {
	var ids []string
	for _, p := range append([]part{all.picture, all.town, all.terrain}, all.panels...) {
		if p.id != "" {
			ids = append(ids, p.id)
		}
	}
	return strings.Join(ids, " ")
}

func hashPanel(cast story.Cast, panel story.Panel) uint64 {
	var hash maphash.Hash
	hash.SetSeed(partSeed)
	maphash.WriteComparable(&hash, markup(cast, panel.Title))
	for _, row := range panel.Rows {
		maphash.WriteComparable(&hash, [2]string{markup(cast, row.Label), markup(cast, row.Note)})
	}
	return hash.Sum64()
}

func hashTown(cast story.Cast, town story.Town) uint64 {
	var hash maphash.Hash
	hash.SetSeed(partSeed)
	maphash.WriteComparable(&hash, cast.Plain(town.Caption))
	maphash.WriteComparable(&hash, town.River)
	hashEach(&hash, town.Avenues)
	hashEach(&hash, town.Streets)
	hashEach(&hash, town.Trips)
	hashEach(&hash, town.Places)
	return hash.Sum64()
}

func hashEach[T comparable](hash *maphash.Hash, list []T) {
	for _, item := range list {
		maphash.WriteComparable(hash, item)
	}
}
