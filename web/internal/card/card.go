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
)

// The size that Open Graph asks for.
const (
	Width  = 1200
	Height = 630
)

// A Card is all that a link shows without its owner's tick.
type Card struct {
	Name string
	// Day is set for a campaign, which shows it in place of Rep.
	Rep, Day int
	// Game is set for one on the board, and likewise.
	Game string
	// Title is empty while the run is still going.
	Title string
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
)

// WritePNG draws the card.
func (c Card) WritePNG(w io.Writer) error {
	font, err := oswald()
	if err != nil {
		return err
	}
	dc := gg.NewContext(Width, Height)
	drawStreet(dc, c.Title != "")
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
	for _, l := range []line{
		{"DAY ONE", "#fff6e2", 84, 44},
		{byline, hot, 446, 46},
		{title, ink, 536, 80},
		{"THE SAME OUTBREAK IS WAITING FOR YOU", "#a99f8c", 594, 26},
	} {
		if err := l.draw(dc, font); err != nil {
			return err
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, dc.Image())
}

type line struct {
	text, color    string
	baseline, size float64
}

// draw shrinks the line until all of it fits.
func (l line) draw(dc *gg.Context, font *sfnt.Font) error {
	for size := l.size; ; size *= 0.92 {
		face, err := opentype.NewFace(font, &opentype.FaceOptions{Size: size, DPI: 72})
		if err != nil {
			return err
		}
		dc.SetFontFace(face)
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
