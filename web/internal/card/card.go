// Package card draws the picture that a chat shows for a link.
package card

import (
	_ "embed" // the font
	"fmt"
	"hash/crc32"
	"image/png"
	"io"
	"strings"
	"sync"
	"unicode"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"

	"dayone/rules/dayone"
	"dayone/story"
	"dayone/web/internal/picture"
)

// The size that Open Graph asks for.
const (
	Width  = 1200
	Height = 630
)

// A Card is what a chat shows for a link.
type Card struct {
	Name string
	// Day is set for a campaign, which shows it in place of Rep.
	Rep, Day int
	// Game is set for one on the board, and likewise.
	Game string
	// Title is empty while the run is still going.
	Title string
	// Question and Stakes are set for a link that opens on a choice, and the Picture is then that choice's.
	Question, Stakes string
	Picture          story.Scene
}

// Rank is the figure beside the name.
func (c Card) Rank() string {
	if c.Game != "" {
		return c.Game
	}
	if c.Day > 0 {
		return fmt.Sprint("Day ", c.Day)
	}
	return fmt.Sprint("Rep ", c.Rep)
}

// The site's own copy is WOFF2, which Go cannot read. Its license is static/licenses/oswald.txt.
//
//go:embed oswald.ttf
var oswaldTTF []byte

var oswald = sync.OnceValues(func() (*sfnt.Font, error) { return opentype.Parse(oswaldTTF) })

const (
	margin = 64
	ink    = "#ece4d4"
	hot    = "#f0a030"
	paper  = "#14120f"
	dim    = "#a99f8c"
)

// WritePNG draws the card.
func (c Card) WritePNG(w io.Writer) error {
	font, err := oswald()
	if err != nil {
		return err
	}
	dc := gg.NewContext(Width, Height)
	scene, lines := c.street(), c.titleLines(font)
	if c.Question != "" {
		scene = c.Picture
		if lines, err = c.questionLines(dc, font); err != nil {
			return err
		}
	}
	if err := paint(dc, picture.Draw(scene)); err != nil {
		return err
	}
	for _, l := range append(lines, line{"DAY ONE", "#fff6e2", 50, 36}) {
		if err := l.draw(dc, font); err != nil {
			return err
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, dc.Image())
}

// street is the same for every player, so that a card with no choice on it gives nothing away.
func (c Card) street() story.Scene {
	scene := story.Scene{
		Place: "street", Area: "suburban", DayPart: "day", Clock: 2,
		Paces: 14, Crowd: dayone.Group{Count: 4, At: 6}, Dead: dayone.Group{Count: 2, At: 1},
	}
	if c.Title != "" {
		scene.DayPart = "evening"
	}
	return scene
}

func (c Card) titleLines(font *sfnt.Font) []line {
	byline, title := strings.ToUpper(c.Rank()), strings.ToUpper(c.Title)
	if !canDraw(font, byline) {
		byline = "ON THE BOARD"
	}
	if c.Name != "" && canDraw(font, c.Name) {
		byline = c.Name + "  ·  " + byline
	}
	if title == "" {
		title = "STILL OUT THERE"
	} else if !canDraw(font, title) {
		title = "THE DAY IS OVER"
	}
	return []line{{byline, hot, 420, 46}, {title, ink, 516, 80}, {"THE SAME OUTBREAK IS WAITING FOR YOU", dim, 584, 26}}
}

// The stakes are wrapped at this size, onto at most so many lines.
const (
	stakesSize  = 35
	stakesLines = 3
)

func (c Card) questionLines(dc *gg.Context, font *sfnt.Font) ([]line, error) {
	question, byline := strings.ToUpper(c.Question), "Choose, and see what your friend did"
	if !canDraw(font, question) {
		question = "WHAT WOULD YOU HAVE DONE?"
	}
	if c.Name != "" && canDraw(font, c.Name) {
		byline = "Choose, and see what " + c.Name + " did"
	}
	lines := []line{{question, hot, 392, 62}, {byline, dim, 600, 26}}
	if !canDraw(font, c.Stakes) {
		return lines, nil
	}
	if err := setType(dc, font, stakesSize); err != nil {
		return nil, err
	}
	wrapped := dc.WordWrap(c.Stakes, Width-2*margin)
	if len(wrapped) > stakesLines { // The last line takes the rest, and shrinks to fit.
		wrapped = append(wrapped[:stakesLines-1], strings.Join(wrapped[stakesLines-1:], " "))
	}
	for i, text := range wrapped {
		lines = append(lines, line{text, ink, 450 + 47*float64(i), stakesSize})
	}
	return lines, nil
}

func setType(dc *gg.Context, font *sfnt.Font, size float64) error {
	face, err := opentype.NewFace(font, &opentype.FaceOptions{Size: size, DPI: 72})
	if err == nil {
		dc.SetFontFace(face)
	}
	return err
}

type line struct {
	text, color    string
	baseline, size float64
}

// draw shrinks the line until all of it fits.
func (l line) draw(dc *gg.Context, font *sfnt.Font) error {
	for size := l.size; ; size *= 0.92 {
		if err := setType(dc, font, size); err != nil {
			return err
		}
		if width, _ := dc.MeasureString(l.text); width <= Width-2*margin || size < 4 {
			break
		}
	}
	dc.SetHexColor(l.color)
	dc.DrawString(l.text, margin, l.baseline)
	return nil
}

// canDraw also refuses loose accents, which nothing here could put in their place.
func canDraw(font *sfnt.Font, text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := font.GlyphIndex(nil, r)
		return glyph == 0 || err != nil || unicode.In(r, unicode.M, unicode.Cf)
	})
}

// Version changes when the card does. Chats keep a picture for as long as its address is the same.
func (c Card) Version() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, c)))
}
