package picture

// A prop is the one thing that a storyline's scene is about. rules/scene lists their names.
type prop struct {
	// dark is its silhouette, and lit is whatever shows against that, in the color glow if it has one.
	dark, lit, glow string
	setting         setting
}

// A setting says where a prop puts the scene.
type setting int

const (
	// outside is in front of the building where the player is.
	outside setting = iota
	inside
	// elsewhere is out of doors, and the prop takes the place of the building.
	elsewhere
)

const (
	van   = "M468 165v-40q0-4 4-4h72l20 20 12 4v20h-8a8 8 0 0 1-16 0h-56a8 8 0 0 1-16 0z"
	blaze = "M470 171c-14-30 8-44 4-76 18 14 14 30 24 40 6-14 4-40 18-66 10 28 26 40 22 66 8-8 8-20 16-30 8 24 20 44 6 66z"
)

var props = map[string]prop{
	// These stand in front of whatever place it is.
	"street":    {dark: "M430 171V96h-12v-4h16v79z", lit: "M410 96h14v5h-14z"},
	"gate":      {dark: "M430 171v-62h4v8h64v-8h4v62h-4v-8h-64v8zM438 121v38h7v-38zm10 0v38h7v-38zm10 0v38h7v-38zm11 0v38h7v-38zm10 0v38h7v-38zm10 0v38h6v-38z", lit: "M460 134h12v10h-12z"},
	"wire":      {dark: "M416 171v-54h3v54zm40 0v-54h3v54zm40 0v-54h3v54zM416 122h83v2h-83zm0 16h83v2h-83zm0 16h83v2h-83zM416 117l10-9 10 9 10-9 10 9 10-9 10 9 10-9 10 9v2h-80z"},
	"barrier":   {dark: "M420 171l8-34h4l8 34h-4l-6-24-6 24zm52 0 8-34h4l8 34h-4l-6-24-6 24zM414 138h84v10h-84z", lit: "M422 139h10l-6 8h-10zm22 0h10l-6 8h-10zm22 0h10l-6 8h-10zm22 0h9l-6 8h-9z"},
	"carts":     {dark: "M408 140h8l5 5h34l-5 17h-27zM424 165h5v6h-5zm20 0h5v6h-5zM452 140h8l5 5h34l-5 17h-27zM468 165h5v6h-5zm20 0h5v6h-5z"},
	"crates":    {dark: "M420 171v-22h30v22zm33 0v-22h30v22zM436 147v-22h30v22z", lit: "M444 133h14v5h-14z"},
	"ladder":    {dark: "M468 171l34-104h3l-34 104zm14 0 34-104h3l-34 104zM474 154h16v2h-16zm6-18h16v2h-16zm6-18h16v2h-16zm6-18h16v2h-16zm6-18h16v2h-16z"},
	"stretcher": {dark: "M420 150h70v4h-70zM426 154h3l26 17h-4zm58 0h-3l-26 17h4z", lit: "M424 150q2-12 12-8 20-5 40 1l8-4 3 11z"},
	"bench":     {dark: "M420 171v-34h4v4h56v-4h4v34h-4v-12h-56v12zM424 145v9h56v-9z"},
	"car":       {dark: "M408 166v-10l16-3 14-15h42l15 15 19 4v9h-8a7 7 0 0 1-14 0h-58a7 7 0 0 1-14 0z", lit: "M442 141h15v11h-25zm19 0h17l11 11h-28z"},
	"van":       {dark: van, lit: "M536 127h7l13 14h-20zM476 128h22v12h-22z"},
	"bus": {
		dark: "M404 164v-46q0-5 5-5h150q5 0 5 5v22l16 4v20h-8a9 9 0 0 1-18 0H446a9 9 0 0 1-18 0z",
		lit:  "M412 120h16v15h-16zm21 0h16v15h-16zm21 0h16v15h-16zm21 0h16v15h-16zm21 0h16v15h-16zm21 0h16v15h-16zm24 0h16v38h-16z",
	},
	"flames": {lit: "M452 171c-8-18 4-26 2-46 12 8 8 18 14 24 4-8 3-22 11-34 6 18 16 34 6 56z", glow: flame},

	// These are scenes indoors.
	"knock": {lit: "M584 169h58v2h-58zM604 74h20v24h-20z", dark: "M566 171v-30h10v30z", setting: inside},
	"breach": {
		dark: "M584 171V58l-34 14v99z", glow: deadColor, setting: inside,
		lit: "M642 84l-46 6-14-6-1 3 8 5-10 1v3l10 1-7 6 2 2 12-7 46-5zM642 122l-40-2-12-9-2 3 6 7-10-1-1 3 10 3-8 4 2 3 14-5 41 3zM622 66a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
	},
	"sickbed": {dark: "M430 171v-46h5v22h110v-12h5v36h-5v-10H435v10z", lit: "M438 146q0-14 13-13 6 0 8 5 40-6 66 2l12-5 5 11z", glow: "#c9bba0", setting: inside},
	"table":   {dark: "M428 171v-40h-8v-6h112v6h-8v40h-5v-40h-86v40z", lit: "M436 124q11-7 22 0zm56 0q11-7 22 0zM468 124v-14h14v14z", glow: "#c9bba0", setting: inside},
	"candle":  {dark: "M440 171v-28h44v28z", lit: "M459 143v-14h6v14zM462 127q-6-6 0-15 6 9 0 15z", setting: inside},

	// These are places of their own.
	"barn":    {dark: barn.walls, lit: barn.lights, setting: elsewhere},
	"grave":   {dark: "M470 171q44-22 92 0zM556 171v-40h-12v-5h12v-13h5v13h12v5h-12v40zM618 171v-62a34 34 0 1 1 9 0v62zM470 171l-14-46 3-1 15 46z", setting: elsewhere},
	"inferno": {lit: blaze + "M570 171c-10-24 6-36 4-60 14 10 12 24 20 32 6-12 4-30 14-50 10 26 28 50 14 78z", glow: flame, dark: "M450 171v-60l60-30 50 24 40-20 62 30v56z", setting: elsewhere},
	"helicopter": {
		dark:    "M470 150q-4-34 40-38h26q16 2 24 14l84-6 10-22h7l-4 34-96 14q-8 14-30 14h-46q-14 0-15-10zM519 112v-10h5v10zM420 99h204v3H420zM472 168h84v3h-84zM488 160h3v9h-3zm48 0h3v9h-3z",
		lit:     "M476 142q2-20 26-24v24zM510 119h22v34h-22z",
		setting: elsewhere,
	},
	"wall": {
		dark:    "M440 171V96h12v8h14v-8h14v8h14v-8h14v8h20V60h-8l26-20 26 20h-8v44h24v-8h14v8h14v-8h14v8h14v-8h28v75z",
		lit:     "M536 66h20v12h-20zM528 171v-36a18 18 0 0 1 36 0v36z",
		setting: elsewhere,
	},
	"well": {dark: "M490 171v-30h6v-44h-12l42-24 42 24h-12v44h6v30zM501 97v44h50V97zM525 97h2v22h6v12h-14v-12h6z", setting: elsewhere},
	"tow-truck": {
		dark:    "M470 164v-22h26l-30-56 4-3 40 59h66v-26h36l14 24 22 4v20h-10a10 10 0 0 1-20 0H516a10 10 0 0 1-20 0zM466 86h2v30l5 5-2 3-5-6z",
		lit:     "M584 122h24l10 18h-34zM590 110h12v6h-12z",
		setting: elsewhere,
	},
	"water": {
		dark:    "M486 150h170l-18 16H504zM530 150v-24h62v24zM570 126V96h5v30zM420 171v-14h62v4h-8v10h-4v-10h-42v10z",
		lit:     "M538 132h12v10h-12zm20 0h12v10h-12zM490 168h60v2h-60zm80 0h90v2h-90z",
		setting: elsewhere,
	},
	"checkpoint": {
		dark:    "M590 171v-58h-8v-6h76v6h-8v58zM580 171v-34h-4v-4H440v-5h136v-3h10v46zM480 171q0-12 14-12 0-10 14-10t14 10q14 0 14 12zM636 107V50h3v57z",
		lit:     "M600 120h38v20h-38zM628 44h18v9h-18z",
		setting: elsewhere,
	},
	"meeting": {
		dark: "M440 171v-8h14v-8h206v16zM540 155v-32l-6-8h34l-6 8v32zM460 155V70h3v85zm186 0V70h3v85z",
		lit:  "M463 74h183v22H463z", glow: "#c9bba0", setting: elsewhere,
	},
	"herd": {
		lit: "M440 171v-30a5 5 0 1 1 9-4l9 6a5 5 0 1 1 10-6l10 5a5 5 0 1 1 10-3l8 1a5 5 0 1 1 10-4l12 6a5 5 0 1 1 10-3l9-2a5 5 0 1 1 10-2l11 4a5 5 0 1 1 10-4" +
			"l10 3a5 5 0 1 1 10-3l12 2a5 5 0 1 1 10-4l10 4a5 5 0 1 1 10-4l12 3a5 5 0 1 1 10-3l10 2v36z",
		glow: deadColor, setting: elsewhere,
	},
}

// color returns that of the silhouette. What stands in front of a building is paler than it, so that it shows.
func (p prop) color(indoors bool, colors palette) string {
	switch {
	case indoors:
		return furnitureColor
	case p.setting == elsewhere:
		return colors.near
	}
	return "#6f675c"
}
