// Package picture draws a page's scene. It lays out shapes once, for both the page's SVG and the card's PNG.
package picture

import (
	"cmp"
	"fmt"
	"strings"

	"dayone/story"
)

// The canvas, and the line that everything stands on.
const (
	Width  = 672
	Height = 200
	Ground = 171
)

// A Drawing is a sky with shapes in front of it, the farthest first.
type Drawing struct {
	// High and Low are the sky's colors, at the top and at the horizon.
	High, Low string
	Shapes    []Shape
	Figures   []Figure
	Labels    []Label
}

// A Shape is an SVG path, which is filled, or else stroked at a Width.
type Shape struct {
	Path, Color string
	Width       float64
	// Opacity is 0 for a shape that is solid.
	Opacity float64
	// X moves it sideways.
	X int
}

// A Label is a word or two under some figures.
type Label struct {
	X    int
	Text string
}

// A palette is the colors of one part of the day.
type palette struct{ high, low, far, near, lit string }

var palettes = map[string]palette{
	"day":     {"#4b4136", "#e0a552", "#8a6538", "#33281b", "#f6d9a0"},
	"evening": {"#2b2133", "#cf6338", "#6d3a2e", "#241818", "#f6d9a0"},
	"night":   {"#0e1424", "#65507a", "#352d4a", "#14121d", "#f0c070"},
	"dawn":    {"#4d6178", "#f3c79b", "#9a8078", "#3a3033", "#f6d9a0"},
}

const (
	blackness = "#0d0b09"
	flame     = "#f08030"
	timber    = "#8a6538"
	// From these hours the street is littered, and then the power is failing.
	late, tooLate = 3, 5
)

// Draw lays a scene out.
func Draw(scene story.Scene) Drawing {
	colors := cmp.Or(palettes[scene.DayPart], palettes["day"])
	d := Drawing{High: colors.high, Low: colors.low}
	prop := props[scene.Prop]
	indoors := prop.setting == inside || scene.Indoors && scene.Prop == ""
	if indoors {
		d.drawRoom(scene)
	} else {
		d.drawStreet(scene, colors, prop.setting != elsewhere)
	}
	d.fill(prop.dark, prop.color(indoors, colors))
	d.fill(prop.lit, cmp.Or(prop.glow, colors.lit))
	d.fill("M0 171h672v29H0z", blackness)
	if indoors {
		d.gatherIndoors(scene)
	} else {
		d.gatherOutdoors(scene, colors)
	}
	return d
}

func (d *Drawing) add(shape Shape) {
	if shape.Path != "" {
		d.Shapes = append(d.Shapes, shape)
	}
}

func (d *Drawing) fill(path, color string) { d.add(Shape{Path: path, Color: color}) }

func (d *Drawing) drawStreet(scene story.Scene, colors palette, withBuilding bool) {
	d.add(Shape{Path: sun(scene), Color: colors.lit, Opacity: .6})
	plumes := []int{270, 60, 400, 160, 520}
	for _, x := range plumes[:min(1+scene.Clock/2, len(plumes))] {
		d.add(Shape{Path: plume, Color: "#1c1713", Opacity: .33, X: x})
	}
	if scene.Clock >= tooLate || scene.DayPart == "night" {
		d.add(Shape{Path: fires, Color: flame, Opacity: .75})
	}
	d.fill(skylines[scene.Area], colors.far)
	lines, glow := wires, .8
	if scene.Clock >= tooLate {
		lines, glow = fallenWires, .3
	}
	d.add(Shape{Path: lines, Color: colors.near, Width: 1.4})
	if scene.Clock >= late {
		d.fill(litter, colors.near)
	}
	if !withBuilding {
		return
	}
	front := buildingOf(scene)
	d.fill(front.walls, colors.near)
	d.add(Shape{Path: front.lights, Color: colors.lit, Opacity: glow})
	for _, fixture := range scene.Improved {
		d.fill(outsideImprovements[fixture], colors.near)
	}
	d.drawHoles(holes, scene.Hits)
	if scene.Barricaded {
		d.add(Shape{Path: boards, Color: timber, Width: 5})
	}
}

func (d *Drawing) drawHoles(all []string, hits int) {
	path := strings.Join(all[:min(hits, len(all))], "")
	d.fill(path, "#060504")
	d.add(Shape{Path: path, Color: deadColor, Width: 1.2})
}

func buildingOf(scene story.Scene) building {
	switch scene.Place {
	case "outing":
		return buildings["street"]
	case "home":
		return buildings[scene.Dwelling]
	case "workplace":
		return cmp.Or(workplaces[scene.Workplace], buildings["workplace"])
	}
	return cmp.Or(campaignBuildings[scene.Place], buildings[scene.Place])
}

// sun is also the moon.
func sun(scene story.Scene) string {
	x := 120 + 14*min(scene.Clock, 8)
	switch scene.DayPart {
	case "night":
		return disc(x, 40, 11)
	case "evening", "dawn":
		return disc(x, 118, 27)
	}
	return disc(x, 44+9*min(scene.Clock, 5), 21)
}

func disc(x, y, radius int) string {
	return fmt.Sprintf("M%d %da%[3]d %[3]d 0 1 0 %[4]d 0a%[3]d %[3]d 0 1 0 -%[4]d 0z", x-radius, y, radius, 2*radius)
}
