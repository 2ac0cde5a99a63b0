package views

import (
	"fmt"
	"slices"
	"strings"

	"dayone/story"
)

// A stage is a scene laid out on the picture's 672 by 200 canvas.
type stage struct {
	sun         struct{ x, y, r int }
	smoke       []int
	skyline     string
	wires, glow string
	holes       string
	building    building
	vehicle     string
	vehicleAt   int
	figures     []figure
	labels      []label
}

type figure struct {
	pose, color string
	x           int
	scale       float64
}

type label struct {
	x    int
	text string
}

const (
	ownColor    = "#fff6e2"
	livingColor = "#0d0b09"
	deadColor   = "#f0654a"

	// From these hours the street is littered, and then the power is failing.
	late, tooLate = 3, 5

	// Paces are drawn up to the front of the building, where a silhouette still shows against the sky.
	frontX       = 450
	pixelsInPace = 24
	// Figures crowd together rather than leave the picture.
	widestGroup = 130
)

func arrange(scene story.Scene) stage {
	s := stage{skyline: skylines[scene.Area], building: buildings[scene.Place], vehicle: vehicles[scene.Vehicle]}
	if building, ok := campaignBuildings[scene.Place]; ok {
		s.building = building
	}
	s.holes = strings.Join(holes[:min(scene.Hits, len(holes))], "")
	if scene.Place == "outing" {
		s.building = buildings["street"]
	}
	if scene.Place == "home" {
		s.building = buildings[scene.Dwelling]
	}
	s.sun.x, s.sun.y, s.sun.r = 120+14*min(scene.Clock, 8), 44+9*min(scene.Clock, 5), 21
	switch scene.DayPart {
	case "night":
		s.sun.y, s.sun.r = 40, 11
	case "evening", "dawn":
		s.sun.y, s.sun.r = 118, 27
	}
	s.wires, s.glow = wires, ".8"
	if scene.Clock >= tooLate {
		s.wires, s.glow = fallenWires, ".3"
	}
	plumes := []int{270, 60, 400, 160, 520}
	s.smoke = plumes[:min(1+scene.Clock/2, len(plumes))]

	you := frontX - pixelsInPace*scene.Paces
	if scene.Paces == 0 {
		you = 380
	}
	you = max(you, 30+min(17*(scene.Adults+scene.Children), 100))
	s.vehicleAt = 130
	if you > 200 {
		s.vehicleAt = 24
	}
	if scene.Ending != "dead" {
		s.addParty(scene, you)
	}
	if scene.Paces > 0 {
		s.addOpposition(scene, you)
	}
	return s
}

func (s *stage) addParty(scene story.Scene, you int) {
	gap := min(17, 100/max(scene.Adults+scene.Children, 1))
	for i := range scene.Adults + scene.Children {
		scale := 0.95
		if i < scene.Children {
			scale = 0.66 - 0.06*float64(i%2)
		}
		s.figures = append(s.figures, figure{"stand", ownColor, you - gap*(i+1) - 2, scale})
	}
	s.figures = append(s.figures, figure{"stand", ownColor, you, 1})
	s.labels = append(s.labels, label{you, "you"})
}

func (s *stage) addOpposition(scene story.Scene, you int) {
	dead := scene.Dead.Count
	if scene.Feeding {
		dead++
	}
	crowdWidth, deadWidth := min(19*scene.Crowd.Count, widestGroup), min(24*dead, widestGroup)
	next := you + 30
	place := func(at, width, roomAfter int) (left int) {
		left = min(max(frontX-pixelsInPace*at-width+20, next), 660-width-roomAfter)
		next = left + width + 20
		return left
	}
	if count := scene.Crowd.Count; count > 0 {
		left := place(scene.Crowd.At, crowdWidth, deadWidth+20*min(dead, 1))
		pose, doing := "run", "running"
		if scene.Hostile {
			pose, doing = "armed", "armed"
		}
		for i := range count {
			s.figures = append(s.figures, figure{pose, livingColor, left + crowdWidth*i/count + i*7%5, 0.92 + 0.04*float64(i*5%4)})
		}
		s.label(left+crowdWidth/2, fmt.Sprint(count, " ", doing))
	}
	if dead > 0 {
		left := place(scene.Dead.At, deadWidth, 0)
		for i := range dead {
			pose := "shamble"
			if scene.Feeding && i == dead-1 {
				pose = "crouch"
				s.figures = append(s.figures, figure{"fallen", livingColor, left + deadWidth*i/dead, 1})
			}
			s.figures = append(s.figures, figure{pose, deadColor, left + 10 + deadWidth*i/dead, 1})
		}
		s.label(left+deadWidth/2, fmt.Sprintf("%d walking", dead))
	}
}

// label leaves out any that would overprint the one before, at the size that a phone draws them.
func (s *stage) label(x int, text string) {
	const halfLetter = 6
	if n := len(s.labels); n == 0 || x-s.labels[n-1].x > halfLetter*(len(text)+len(s.labels[n-1].text)+1) {
		s.labels = append(s.labels, label{min(x, 672-halfLetter*len(text)), text})
	}
}

// poses lists the shapes that this picture needs.
func (s *stage) poses() []string {
	var used []string
	for _, f := range s.figures {
		if !slices.Contains(used, f.pose) {
			used = append(used, f.pose)
		}
	}
	return used
}
