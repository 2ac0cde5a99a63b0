package picture

import (
	"slices"
	"strings"
)

// A Figure is a person or an animal, standing at X on the ground. It faces right, unless it is Flipped.
type Figure struct {
	Pose, Color string
	X           int
	Scale       float64
	Flipped     bool
}

// A Stroke is part of a figure, drawn with round ends about the point 0,0 between its feet.
type Stroke struct {
	Path  string
	Width float64
}

func body(head, trunk, limbs string, more ...Stroke) []Stroke {
	return append([]Stroke{{head + "h.3", 9}, {trunk, 7.5}, {limbs, 3.4}}, more...)
}

const standingLimbs = "M-2-18-4-1M2-18 5-1M-4-31-7-19M4-31 8-20"

// No figure has a face or a skin, so nothing is guessed about a real person.
var poses = map[string][]Stroke{
	"stand":    body("M1-40", "M0-31v12", standingLimbs),
	"carrying": body("M0-40", "M0-31v12", "M-2-18-4-1M2-18 5-1M-4-31-2-23 9-22", Stroke{"M9-33h.3", 6}, Stroke{"M8-27l-1 3", 6.5}),
	"stooped":  body("M5-36", "M2-28q-4 4-2 10", "M-2-17-3-1M2-17 4-1M3-28 10-19", Stroke{"M11-19l2 18", 1.6}),
	"cane":     body("M1-40", "M0-31v12", standingLimbs, Stroke{"M9-20l3 19", 1.6}),
	"seated":   body("M0-34", "M-1-26v9", "M0-16h10l2 12h3M1-26 4-18", Stroke{"M-12-10a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-9-27h3v12M11-2h.3", 1.8}),
	"cycling": body("M7-42", "M3-34-3-24", "M-3-23 4-16 1-8M4-33 12-25",
		Stroke{"M-20-8a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M7-8a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M-12-8-4-21 1-8 11-21 14-8M11-21v-4", 1.6}),
	"bundle":  {{"M9-29h.3", 6}, {"M8-23l-1 3", 6.5}},
	"dog":     {{"M-7-11h13", 7}, {"M9-16l5 1", 5.5}, {"M-8-9-9-1M-4-9v8M4-9v8M7-9l1 8M-10-13l-4-6M8-18l-1-3", 2.2}},
	"cat":     {{"M-4-6h8", 5}, {"M6-10h.3", 5.5}, {"M-5-5v4M4-5v4M-6-7q-5-2-3-9M4.5-12v-2M7.5-12v-2", 1.6}},
	"carrier": {{"M-4-4h8", 8}, {"M-3-8q3-6 6 0", 1.4}},
	"run":     body("M-7-37", "M-4-29 1-18", "M0-17-9-11-7-1M2-17 7-8 15-9M-5-29-11-22-16-27M-2-30 6-28 9-21"),
	"shamble": body("M-8-35", "M-3-29 0-18", "M-1-17-4-9-3-1M1-17 5-9 10-1M-5-28-19-26M-4-26-16-20"),
	"armed":   body("M-1-40", "M0-31v12", "M-2-18-6-1M2-18 6-1M-3-30-12-26-24-31M3-30-8-24"),
	"crouch":  body("M-9-19", "M-2-19 8-14", "M9-13 2-5 12-2M-3-18-11-8M-1-17-4-7"),
	"fallen":  body("M-22-6", "M-14-5h12", "M-2-5 6-10 13-2M-13-6-12-17"),
}

// An invented person's look is a standing figure with one thing on its head and one about its body, as in "cap-satchel".
var trimmings = map[string][]Stroke{
	"bare":    nil,
	"cap":     {{"M-2-43h12", 2.4}},
	"brim":    {{"M-8-43h18", 2}, {"M-1-46h4", 5}},
	"bun":     {{"M-5-44h.3", 6}},
	"hood":    {{"M-1-42l-4 7", 8}},
	"braid":   {{"M-3-41q-6 4-5 14", 3}},
	"bobble":  {{"M1-44h.3", 7}, {"M1-50h.3", 4}},
	"helmet":  {{"M-5-41q6-11 12 0z", 4}},
	"veil":    {{"M-8-45h18", 2}, {"M-6-45v11h14v-11", 1.2}},
	"headset": {{"M-6-39q7-17 14 0", 1.6}, {"M-5-40v2M7-40v2", 3.4}},
	"plain":   nil,
	"coat":    {{"M-3-28-6-10h12L3-28z", 4}},
	"stout":   {{"M1-27v6", 14}},
	"pack":    {{"M-8-31v8", 8}},
	"satchel": {{"M-10-18h4", 8}},
	"toolbox": {{"M6-13h8", 6}, {"M8-20v4", 1.5}},
	"staff":   {{"M10-46v45", 1.8}},
	"book":    {{"M9-26v5", 5.5}},
	"rifle":   {{"M-9-46 0-16", 2.2}},
	"aerial":  {{"M-8-29v6", 7}, {"M-9-32-13-54", 1}},
}

// Strokes returns what a pose is drawn with. One that is not known is a plain standing figure.
func Strokes(pose string) []Stroke {
	if strokes, isAPose := poses[pose]; isAPose {
		return strokes
	}
	head, trimming, _ := strings.Cut(pose, "-")
	return slices.Concat(poses["stand"], trimmings[head], trimmings[trimming])
}
