package picture

// The campaign's places and Havens. Those that Day One has already are drawn the same way.

var (
	barn  = building{"M488 172v-62l22-34 50-20 50 20 22 34v62zM636 172V70a15 15 0 0 1 30 0v102z", "M552 82h16v16h-16zM536 172v-46h48v46z"}
	lodge = building{
		"M500 172v-44h-10l72-46 72 46h-10v44zM596 104V76h14v37zM640 172v-20h-12l18-30h-10l16-34 16 34h-10l14 30h-22v20z",
		"M516 136h24v18h-24zM556 172v-38h20v38zM588 136h24v18h-24z",
	}
	garage = building{"M484 172v-66h-8V96h168v10h-8v66zM644 172v-12h22v12zm2-14v-12h18v12z", "M500 122h76v8h-76zm0 14h76v8h-76zm0 14h76v8h-76zM596 172v-44h22v44z"}

	campaignBuildings = map[string]building{
		"at-base": buildings["base"], "at-house": buildings["house"], "at-gas": buildings["gas"], "at-apartments": buildings["apartment"],
		"at-convenience": buildings["job"], "at-school": buildings["school"], "at-doctor": buildings["pharmacy"], "at-pumps": garage,
		"at-mall": {
			"M446 172v-60h84V92a44 30 0 0 1 88 0v20h54v60z",
			"M540 92a34 21 0 0 1 68 0zM458 126h60v8h-60zM550 172v-42h22v42zm26 0v-42h22v42zM628 126h36v8h-36z",
		},
		"at-motel": {
			"M492 172v-64h-6v-8h186v72zM456 172V86h-14V50h34v36h-14v86z",
			"M448 56h22v10h-22zm0 14h22v4h-22zM504 112h12v20h-12zm34 0h12v20h-12zm68 0h12v20h-12zM504 172v-26h12v26zm68 0v-26h12v26zm68 0v-26h12v26z",
		},
		"at-hardware": {
			"M500 172V96h30V84h100v12h30v76zM452 172v-8h42v8zm4-10v-8h38v8zm-2-10v-8h34v8zM662 172l-2-70h3l9 70z",
			"M540 92h80v12h-80zM514 124h62v30h-62zM596 172v-48h30v48z",
		},
		"at-warehouse": {"M450 172V88l111-26 111 26v84z", "M468 98h186v5H468zM472 160v-38h44v38zm62 0v-20h44v20zM604 172v-44h20v44z"},
		"at-hospital": {
			"M470 172v-58h50V40h110v74h42v58z",
			"M569 48h12v10h10v12h-10v10h-12V70h-10V58h10zM532 92h18v10h-18zm34 0h18v10h-18zm34 0h18v10h-18zM482 128h26v10h-26zM556 172v-40h44v40z",
		},
		"at-farmhouse": {cottage.walls + "M446 172l10-84h3l10 84h-3l-8-66-9 66zM440 72l34 28-2 3-34-28zm34 0-34 28 2 3 34-28z", cottage.lights},
		"at-general": {
			"M506 172v-40h-16v40h-3v-44l19-8V84h34V72h60v12h34v88zM640 172v-24h20v24z",
			"M528 92h84v14h-84zM520 130h38v24h-38zM578 172v-44h24v44z",
		},
		"at-schoolhouse": {
			"M506 172v-54h-8l54-32V58l16-14 16 14v28l54 32h-8v54z",
			"M561 62h14v16h-14zM520 128h18v24h-18zm78 0h18v24h-18zM556 172v-44h24v44z",
		},
		"at-firehouse": {"M480 172V92h140V48l18-12 18 12v124z", "M494 172v-44a24 14 0 0 1 48 0v44zm62-30v-14a24 14 0 0 1 48 0v14zM632 58h12v16h-12z"},

		"haven-own-house": buildings["house"], "haven-kin-house": cottage, "haven-apartment": buildings["apartment"], "haven-offices": buildings["street"],
		"haven-church": buildings["refuge"], "haven-library": buildings["bank"], "haven-barracks": buildings["workplace"], "haven-station": buildings["police"],
		"haven-garage": garage, "haven-barn": barn, "haven-hills": lodge, "haven-cabins": cottage,
		"haven-laundromat": {
			"M486 172v-64h-6V96h176v12h-6v64z",
			"M500 140a12 12 0 1 0 0-.1zm30 0a12 12 0 1 0 0-.1zm30 0a12 12 0 1 0 0-.1zM604 172v-46h28v46z",
		},
		"haven-island": {"M510 172v-50h-8l64-30 64 30h-8v50zM446 172v-12h64v4h-8v8h-4v-8h-44v8z", "M536 172v-34a30 12 0 0 1 60 0v34z"},
		"haven-campground": {
			"M506 172l56-68 56 68zM634 172v-24h-14l20-34h-12l18-40 18 40h-12l20 34h-26v24z",
			"M548 172l14-40 14 40zM476 172c-8-10 2-14 2-24 8 8 12 16 6 24z",
		},
	}
)

// workplaces gives each trade its own kind of building.
var workplaces = map[string]building{
	"office": office, "hospital": campaignBuildings["at-hospital"], "classroom": buildings["school"], "high-school": buildings["school"],
	"counter": buildings["job"], "kitchen": campaignBuildings["at-general"], "workshop": garage, "campus": buildings["bank"],
	"substation": buildings["police"],
}

// outsideImprovements are what can be seen from the street of a fixture that has been put right.
var outsideImprovements = map[string]string{
	"water":   "M462 172v-24q10-4 20 0v24zM470 146v-22h22v2h-20v20z",
	"stove":   "M646 172V96h-3v-5h11v5h-3v76z",
	"windows": "M436 172v-22l3-5 3 5v22zm9 0v-22l3-5 3 5v22zm9 0v-22l3-5 3 5v22z",
	"door":    "M652 172v-34h4v4h12v-4h4v34h-4v-8h-12v8z",
	"roof":    "M486 172l16-76h3l-16 76zm9 0 16-76h3l-16 76zM489 156h12v2h-12zm4-18h12v2h-12zm4-18h12v2h-12z",
}

// holes are a Haven's hits, one a shape, where every outline has wall. boards are its barricade.
var holes = []string{
	"M572 128l9 5 7-4-2 9 7 6-10 1-3 9-5-8-9 1 5-8z", "M528 152l8 3 8-5-1 9 6 6-9 1-4 6-4-7-9-1 6-5z",
	"M598 146l7 4 8-3-3 8 6 7-9-1-4 8-4-8-8-1 6-6z", "M552 112l7 3 6-4-1 8 6 5-8 1-3 7-4-7-8-1 5-5z",
}

const boards = "M532 168l86-26m-86 0 86 26m-88-13h90"
