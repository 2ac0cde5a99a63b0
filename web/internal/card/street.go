package card

import (
	"image/color"

	"github.com/fogleman/gg"
)

const ground = 372

// drawStreet is the same for every player, so that it gives nothing away.
func drawStreet(dc *gg.Context, finished bool) {
	high, low, far := color.RGBA{0x4b, 0x41, 0x36, 0xff}, color.RGBA{0xe0, 0xa5, 0x52, 0xff}, "#8a6538"
	if finished {
		high, low, far = color.RGBA{0x2b, 0x21, 0x33, 0xff}, color.RGBA{0xcf, 0x63, 0x38, 0xff}, "#6d3a2e"
	}
	sky := gg.NewLinearGradient(0, 0, 0, ground-30)
	sky.AddColorStop(0, high)
	sky.AddColorStop(1, low)
	dc.SetFillStyle(sky)
	dc.DrawRectangle(0, 0, Width, ground)
	dc.Fill()

	dc.SetHexColor("#f6d9a099")
	dc.DrawCircle(400, 210, 58)
	dc.Fill()
	for _, x := range []float64{560, 900} {
		dc.MoveTo(x, ground)
		dc.CubicTo(x-30, 250, x+50, 220, x+20, 140)
		dc.CubicTo(x, 80, x+70, 50, x+60, 0)
		dc.LineTo(x+220, 0)
		dc.CubicTo(x+190, 70, x+100, 70, x+96, 150)
		dc.CubicTo(x+90, 230, x+24, 250, x+24, ground)
	}
	dc.SetHexColor("#1c171355")
	dc.Fill()

	for i := range 10 {
		house(dc, float64(i*128-20), 96+float64(i*3%4*8), 48+float64(i*5%3*14))
	}
	dc.SetHexColor(far)
	dc.Fill()
	drawWires(dc)

	stand.draw(dc, 220, "#fff6e2")
	for _, x := range []float64{600, 655, 690, 760} {
		run.draw(dc, x, "#0d0b09")
	}
	for _, x := range []float64{940, 1070} {
		shamble.draw(dc, x, "#f0654a")
	}
	dc.SetHexColor("#14120f")
	dc.DrawRectangle(0, ground, Width, Height-ground)
	dc.Fill()
}

func house(dc *gg.Context, x, width, eaves float64) {
	dc.MoveTo(x, ground)
	dc.LineTo(x, ground-eaves)
	dc.LineTo(x+width/2, ground-eaves-32)
	dc.LineTo(x+width, ground-eaves)
	dc.LineTo(x+width, ground-26)
	dc.LineTo(x+132, ground-26)
	dc.LineTo(x+132, ground)
	dc.ClosePath()
}

func drawWires(dc *gg.Context) {
	const top, span = 150, 370
	for x := float64(110 - span); x < Width; x += span {
		dc.DrawLine(x, ground, x, top-18)
		dc.DrawLine(x-24, top, x+24, top)
		dc.MoveTo(x, top)
		dc.QuadraticTo(x+span/2, top+70, x+span, top)
	}
	dc.SetHexColor("#241818")
	dc.SetLineWidth(3)
	dc.Stroke()
}

// A figure stands on 0,0. Its body and each limb are a run of x, y pairs.
type figure struct {
	head, body []float64
	limbs      [][]float64
}

var (
	stand   = figure{[]float64{1, -40}, []float64{0, -31, 0, -19}, [][]float64{{-2, -18, -4, -1}, {2, -18, 5, -1}, {-4, -31, -7, -19}, {4, -31, 8, -20}}}
	shamble = figure{[]float64{-8, -35}, []float64{-3, -29, 0, -18}, [][]float64{{-1, -17, -4, -9, -3, -1}, {1, -17, 5, -9, 10, -1}, {-5, -28, -19, -26}, {-4, -26, -16, -20}}}
	run     = figure{[]float64{-7, -37}, []float64{-4, -29, 1, -18},
		[][]float64{{0, -17, -9, -11, -7, -1}, {2, -17, 7, -8, 15, -9}, {-5, -29, -11, -22, -16, -27}, {-2, -30, 6, -28, 9, -21}}}
)

func (f figure) draw(dc *gg.Context, x float64, shade string) {
	const scale = 2.8
	stroke := func(points []float64, width float64) {
		for i := 0; i < len(points); i += 2 {
			dc.LineTo(x+scale*points[i], ground+scale*points[i+1])
		}
		dc.SetLineWidth(scale * width)
		dc.Stroke()
	}
	dc.SetHexColor(shade)
	dc.DrawCircle(x+scale*f.head[0], ground+scale*f.head[1], scale*4.5)
	dc.Fill()
	stroke(f.body, 7.5)
	for _, limb := range f.limbs {
		stroke(limb, 3.4)
	}
}
