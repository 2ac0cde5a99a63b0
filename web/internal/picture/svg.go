package picture

import (
	"html"
	"slices"
	"strconv"
	"strings"
)

// SVG returns the drawing as markup, with a caption for those who cannot see it. The number keeps apart the ids of pictures that share a page.
func (d Drawing) SVG(number int, caption string) string {
	var out svg
	out.Grow(usualSize)
	id := "p" + strconv.Itoa(number) + "-"
	out.write(`<svg class="scene" viewBox="0 0 672 200" role="img" aria-label="`, html.EscapeString(caption), `"><defs>`,
		`<linearGradient id="`, id, `sky" x2="0" y2="1"><stop stop-color="`, d.High, `"/><stop stop-color="`, d.Low, `" offset=".9"/></linearGradient>`)
	var used []string
	for _, f := range d.Figures {
		if !slices.Contains(used, f.Pose) {
			out.pose(id+strconv.Itoa(len(used)), f.Pose)
			used = append(used, f.Pose)
		}
	}
	out.write(`</defs><rect width="672" height="200" fill="url(#`, id, `sky)"/>`)
	for _, shape := range d.Shapes {
		out.shape(shape)
	}
	for _, f := range d.Figures {
		out.figure(id+strconv.Itoa(slices.Index(used, f.Pose)), f)
	}
	for _, label := range d.Labels {
		out.write(`<text x="`, strconv.Itoa(label.X), `" y="191">`, label.Text, `</text>`)
	}
	out.write(`</svg>`)
	return out.String()
}

const usualSize = 4 << 10

type svg struct{ strings.Builder }

func (s *svg) write(parts ...string) {
	for _, part := range parts {
		s.WriteString(part)
	}
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'g', 3, 32) }

func (s *svg) pose(id, pose string) {
	s.write(`<g id="`, id, `" fill="none" stroke-linecap="round" stroke-linejoin="round">`)
	s.strokes(pose)
	s.write(`</g>`)
}

func (s *svg) strokes(pose string) {
	for _, stroke := range Strokes(pose) {
		s.write(`<path d="`, stroke.Path, `" stroke-width="`, decimal(stroke.Width), `"/>`)
	}
}

func (s *svg) shape(shape Shape) {
	s.write(`<path d="`, shape.Path)
	if shape.Width > 0 {
		s.write(`" fill="none" stroke-width="`, decimal(shape.Width), `" stroke="`, shape.Color)
	} else {
		s.write(`" fill="`, shape.Color)
	}
	if shape.Opacity > 0 {
		s.write(`" opacity="`, decimal(shape.Opacity))
	}
	if shape.X != 0 {
		s.write(`" transform="translate(`, strconv.Itoa(shape.X), `)`)
	}
	s.write(`"/>`)
}

func (s *svg) figure(id string, f Figure) {
	across := decimal(f.Scale)
	if f.Flipped {
		across = "-" + across
	}
	s.write(`<use href="#`, id, `" transform="translate(`, strconv.Itoa(f.X), ` 171)scale(`, across, ` `, decimal(f.Scale), `)" stroke="`, f.Color, `"/>`)
}

// Portrait returns the markup of one figure by itself. It is an ornament beside a name.
func Portrait(look string) string {
	var out svg
	out.write(`<svg class="portrait" viewBox="-17 -56 34 58" aria-hidden="true" fill="none" stroke="currentcolor" stroke-linecap="round" stroke-linejoin="round">`)
	out.strokes(look)
	out.write(`</svg>`)
	return out.String()
}
