package card

import (
	"math"

	"github.com/fogleman/gg"
	"github.com/srwiley/oksvg"
	"golang.org/x/image/math/fixed"

	"dayone/web/internal/picture"
)

// The picture is as wide as the card, and ends at the ground.
const (
	zoom   = float64(Width) / picture.Width
	ground = picture.Ground*Width/picture.Width + 8
)

// paint draws a page's picture across the top of the card, without its labels.
func paint(dc *gg.Context, d picture.Drawing) error {
	if err := paintSky(dc, d); err != nil {
		return err
	}
	dc.SetLineCapButt()
	for _, shape := range d.Shapes {
		color, err := oksvg.ParseSVGColor(shape.Color)
		if err != nil {
			return err
		}
		r, g, b, _ := color.RGBA()
		opacity := 1.0
		if shape.Opacity > 0 {
			opacity = shape.Opacity
		}
		dc.SetRGBA(float64(r)/math.MaxUint16, float64(g)/math.MaxUint16, float64(b)/math.MaxUint16, opacity)
		if err := (pen{dc, float64(shape.X), 0, 1, 1}).draw(shape.Path, shape.Width); err != nil {
			return err
		}
	}
	dc.SetLineCapRound()
	for _, f := range d.Figures {
		p := pen{dc, float64(f.X), picture.Ground, f.Scale, f.Scale}
		if f.Flipped {
			p.across = -f.Scale
		}
		dc.SetHexColor(f.Color)
		for _, stroke := range picture.Strokes(f.Pose) {
			if err := p.draw(stroke.Path, stroke.Width); err != nil {
				return err
			}
		}
	}
	dc.SetHexColor(paper)
	dc.DrawRectangle(0, ground, Width, Height-ground)
	dc.Fill()
	return nil
}

func paintSky(dc *gg.Context, d picture.Drawing) error {
	sky := gg.NewLinearGradient(0, 0, 0, ground)
	for stop, hex := range []string{d.High, d.Low} {
		color, err := oksvg.ParseSVGColor(hex)
		if err != nil {
			return err
		}
		sky.AddColorStop(float64(stop), color)
	}
	dc.SetFillStyle(sky)
	dc.DrawRectangle(0, 0, Width, ground)
	dc.Fill()
	return nil
}

// A pen moves and scales the points of an SVG path onto the card. It implements rasterx.Adder.
type pen struct {
	dc                 *gg.Context
	x, y, across, down float64
}

// draw strokes a path at a width, or with none fills it.
func (p pen) draw(path string, width float64) error {
	var cursor oksvg.PathCursor
	if err := cursor.CompilePath(path); err != nil {
		return err
	}
	cursor.AddTo(p)
	if width == 0 {
		p.dc.Fill()
	} else {
		p.dc.SetLineWidth(width * p.down * zoom)
		p.dc.Stroke()
	}
	return nil
}

func (p pen) at(point fixed.Point26_6) (x, y float64) {
	const unit = 64
	return zoom * (p.x + p.across*float64(point.X)/unit), zoom * (p.y + p.down*float64(point.Y)/unit)
}

// Start begins a part of the path.
func (p pen) Start(a fixed.Point26_6) { p.dc.MoveTo(p.at(a)) }

// Line adds a straight line.
func (p pen) Line(b fixed.Point26_6) { p.dc.LineTo(p.at(b)) }

// QuadBezier adds a curve with one control point.
func (p pen) QuadBezier(b, c fixed.Point26_6) {
	x1, y1 := p.at(b)
	x2, y2 := p.at(c)
	p.dc.QuadraticTo(x1, y1, x2, y2)
}

// CubeBezier adds a curve with two.
func (p pen) CubeBezier(b, c, d fixed.Point26_6) {
	x1, y1 := p.at(b)
	x2, y2 := p.at(c)
	x3, y3 := p.at(d)
	p.dc.CubicTo(x1, y1, x2, y2, x3, y3)
}

// Stop ends a part of the path.
func (p pen) Stop(closeLoop bool) {
	if closeLoop {
		p.dc.ClosePath()
	}
}
