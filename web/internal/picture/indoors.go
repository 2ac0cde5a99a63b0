package picture

import (
	"cmp"
	"slices"

	"dayone/story"
)

// This file draws a room, with the night or the dawn in its window.

const (
	wallColor      = "#5a4532"
	furnitureColor = "#241b13"

	// The wall is drawn around the window, so that the sky shows through it.
	wall        = "M0 0h672v171H0zM84 36v68h92V36z"
	windowFrame = "M84 36h92v68H84zM130 36v68M84 70h92"
	shutters    = "M78 46l104-3M78 62l104 2M78 80l104-2M78 96l104 1"
	doorway     = "M584 171V58h58v113z"
	doorknob    = "M590 116h5v5h-5z"
	steelBars   = "M578 86h70M578 142h70"
	doorBoards  = "M574 150l78-58m-78 6 78 46m-80-24h82"
	hangingLamp = "M335 0h2v22l13 12h-28l13-12z"
	lamplight   = "M324 34h24l150 137H174z"
)

// furniture has what stands in each kind of room.
var furniture = map[string]string{
	"house": "M200 171v-30q0-5 6-5v-16q0-6 6-6h84q6 0 6 6v16q6 0 6 5v30h-8v-6h-92v6zM226 56h40v30h-40z" +
		"M500 171V70h52v101h-4v-22h-44v22zM504 74v20h44V74zm0 24v22h30V98z",
	"office": "M196 171v-40h110v40h-5v-34h-100v34zM232 131v-6h-14V99h40v26h-14v6zM504 171V88h40v83zM440 40h80v36h-80z",
	"barn":   "M0 0h672v8H0zM216 8h8v163h-8zm260 0h8v163h-8zM220 52l-44-44h10l38 36zm260 0 44-44h-10l-38 36zM498 171v-24h62v24zm10-26v-22h44v22z",
	"church": "M196 171v-46h6v22h80v6h-6v18zM490 171v-46h6v22h62v6h-6v18zM470 28h6v14h12v6h-12v34h-6V48h-12v-6h12z",
	"bunks":  "M196 171V76h4v22h96V76h4v95h-4v-14h-96v14zM200 108v38h96v-38zM500 171V72h22v99zm25 0V72h22v99z",
}

// rooms gives the furniture for each place that is not a house.
var rooms = map[string]string{
	"base": "bunks", "police": "bunks", "haven-barracks": "bunks", "haven-station": "bunks",
	"refuge": "church", "haven-church": "church",
	"haven-barn": "barn", "haven-garage": "barn", "haven-island": "barn", "haven-campground": "barn",
	"haven-offices": "office", "haven-library": "office", "haven-laundromat": "office",
	"workplace": "office", "partner": "office", "job": "office", "school": "office", "bank": "office", "street": "office", "outing": "office",
	"store": "barn", "supermarket": "barn", "gas": "barn", "vehicle": "barn", "pharmacy": "office",
}

// insideImprovements are the fixtures that stand in the room once they have been put right.
var insideImprovements = map[string]string{
	"water": "M150 171v-40q16-6 32 0v40zM182 156h8v8h-3v-4h-5z",
	"stove": "M18 171v-8h4v-34h14V0h8v129h14v34h4v8z",
	"roof":  "M0 0h672v12H0zM560 12h7v159h-7zM563 44l-32-32h9l27 26z",
}

const stoveFire = "M31 156v-12h18v12z"

var wallHoles = []string{
	"M420 70l14 8 12-7-3 14 11 9-16 2-5 14-8-13-14 2 8-13z", "M262 20l13 5 13-8-2 14 10 10-15 2-6 9-6-11-15-2 10-8z",
	"M652 124l9 6 10-4-3 13 4 10-12-1-5 12-5-12-8-2 7-9z", "M112 126l11 5 10-6-2 12 10 8-13 2-5 11-6-11-13-2 8-8z",
}

func (d *Drawing) drawRoom(scene story.Scene) {
	d.fill(skylines[scene.Area], palettes["night"].near)
	d.fill(wall, wallColor)
	d.add(Shape{Path: lamplight, Color: palettes["night"].lit, Opacity: .2})
	d.add(Shape{Path: windowFrame, Color: furnitureColor, Width: 4})
	d.add(Shape{Path: furniture[cmp.Or(rooms[scene.Place], "house")], Color: furnitureColor, Opacity: .55})
	d.fill(doorway+hangingLamp, furnitureColor)
	d.fill(doorknob, timber)
	for _, fixture := range scene.Improved {
		d.fill(insideImprovements[fixture], furnitureColor)
	}
	if slices.Contains(scene.Improved, "stove") {
		d.fill(stoveFire, flame)
	}
	if slices.Contains(scene.Improved, "windows") {
		d.add(Shape{Path: shutters, Color: timber, Width: 9})
	}
	if slices.Contains(scene.Improved, "door") {
		d.add(Shape{Path: steelBars, Color: "#9aa0a4", Width: 6})
	}
	if scene.Barricaded {
		d.add(Shape{Path: doorBoards, Color: timber, Width: 8})
	}
	d.drawHoles(wallHoles, scene.Hits)
}
