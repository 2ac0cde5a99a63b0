package picture

import (
	"cmp"
	"fmt"
	"slices"

	"dayone/story"
)

// This file places everyone who is in a scene.

const (
	ownColor  = "#fff6e2"
	deadColor = "#f0654a"

	// Paces are drawn up to the front of the building, where a silhouette still shows against the sky.
	frontX       = 450
	pixelsInPace = 24
	// Figures crowd together rather than leave the picture.
	widestGroup = 130

	// With nothing in the way, people are drawn nearer, and in a room nearer still.
	nearby    = 1.35
	inTheRoom = 2.0
)

// ownPeople gives the pose and the height of each kind of person or animal in a household.
var ownPeople = map[string]struct {
	pose  string
	scale float64
}{
	"adult": {"stand", .97}, "elder": {"stooped", .95}, "teen": {"stand", .86}, "child": {"stand", .66}, "small": {"stand", .5},
	"wheelchair": {"seated", 1}, "cane": {"cane", .97}, "cyclist": {"cycling", 1}, "dog": {"dog", 1}, "cat": {"cat", 1}, "pet": {"carrier", 1},
}

// party lists the player and then their company. A baby is in the arms of the first grown person who is standing, or else on the player's lap.
func party(scene story.Scene) []Figure {
	kinds := scene.Party
	if len(kinds) == 0 { // A page from before parties were listed has only their number.
		kinds = slices.Concat([]string{"adult"}, slices.Repeat([]string{"child"}, scene.Children), slices.Repeat([]string{"adult"}, scene.Adults))
	}
	var figures []Figure
	babies := 0
	for _, kind := range kinds {
		if kind == "baby" {
			babies++
			continue
		}
		own := ownPeople[kind]
		figures = append(figures, Figure{Pose: cmp.Or(own.pose, kind), Color: ownColor, Scale: cmp.Or(own.scale, .97)})
	}
	for i, f := range figures {
		if babies > 0 && f.Pose == "stand" && f.Scale >= ownPeople["teen"].scale {
			figures[i].Pose = "carrying"
			babies--
		}
	}
	if babies > 0 {
		figures = append(figures, Figure{Pose: "bundle", Color: ownColor, Scale: 1})
	}
	return figures
}

// addParty lines the party up behind the player, within so much room.
func (d *Drawing) addParty(scene story.Scene, you, room int, scale float64) {
	if scene.Ending == "dead" {
		return
	}
	figures := party(scene)
	gap := min(int(21*scale), room/len(figures))
	for i, f := range slices.Backward(figures) {
		f.X, f.Scale = you-gap*i, f.Scale*scale
		if f.Pose == "bundle" {
			f.X = you
		}
		d.Figures = append(d.Figures, f)
	}
	d.label(you, "you")
}

// addStrangers has those who are speaking face the player.
func (d *Drawing) addStrangers(scene story.Scene, from int, scale float64) {
	for i, look := range scene.Strangers {
		d.Figures = append(d.Figures, Figure{Pose: look, Color: blackness, X: from + int(24*scale)*i, Scale: scale, Flipped: true})
	}
}

func (d *Drawing) gatherIndoors(scene story.Scene) {
	d.addParty(scene, 322, 250, inTheRoom)
	for i, f := range d.Figures {
		if f.Pose == "cycling" { // Nobody rides in a room.
			d.Figures[i].Pose = "stand"
		}
	}
	d.addStrangers(scene, 390, inTheRoom)
}

func (d *Drawing) gatherOutdoors(scene story.Scene, colors palette) {
	you, scale, room := 300, nearby, 170
	if scene.Paces > 0 {
		you, scale, room = max(frontX-pixelsInPace*scene.Paces, 30+min(17*(len(party(scene))-1), 100)), 1, 110
	}
	vehicleAt := 130
	if you > 200 {
		vehicleAt = 14
	}
	d.add(Shape{Path: vehicles[scene.Vehicle], Color: colors.near, X: vehicleAt})
	d.addParty(scene, you, room, scale)
	d.addStrangers(scene, you+int(38*scale), scale)
	if scene.Paces > 0 {
		d.addOpposition(scene, you+30+26*len(scene.Strangers))
	}
}

func (d *Drawing) addOpposition(scene story.Scene, next int) {
	dead := scene.Dead.Count
	if scene.Feeding {
		dead++
	}
	crowdWidth, deadWidth := min(19*scene.Crowd.Count, widestGroup), min(24*dead, widestGroup)
	place := func(at, width, roomAfter int) (left int) {
		left = min(max(frontX-pixelsInPace*at-width+20, next), 660-width-roomAfter)
		next = left + width + 20
		return left
	}
	if count := scene.Crowd.Count; count > 0 {
		left := place(scene.Crowd.At, crowdWidth, deadWidth+20*min(dead, 1))
		pose, doing := "run", "people"
		if scene.Hostile {
			pose, doing = "armed", "armed"
		} else if count == 1 {
			doing = "person"
		}
		for i := range count {
			d.Figures = append(d.Figures, Figure{Pose: pose, Color: blackness, X: left + crowdWidth*i/count + i*7%5, Scale: 0.92 + 0.04*float64(i*5%4)})
		}
		d.label(left+crowdWidth/2, fmt.Sprint(count, " ", doing))
	}
	if dead > 0 {
		left := place(scene.Dead.At, deadWidth, 0)
		for i := range dead {
			pose, x := "shamble", left+deadWidth*i/dead
			if scene.Feeding && i == dead-1 {
				pose = "crouch"
				d.Figures = append(d.Figures, Figure{Pose: "fallen", Color: blackness, X: x, Scale: 1})
			}
			d.Figures = append(d.Figures, Figure{Pose: pose, Color: deadColor, X: x + 10, Scale: 1})
		}
		d.label(left+deadWidth/2, fmt.Sprintf("%d dead", dead))
	}
}

// label leaves out any that would overprint the one before, at the size that a phone draws them.
func (d *Drawing) label(x int, text string) {
	const halfLetter = 6
	if n := len(d.Labels); n == 0 || x-d.Labels[n-1].X > halfLetter*(len(text)+len(d.Labels[n-1].Text)+1) {
		d.Labels = append(d.Labels, Label{min(x, Width-halfLetter*len(text)), text})
	}
}
