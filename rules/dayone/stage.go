package dayone

import (
	"strconv"

	"dayone/rules/scene"
)

// frightenedAt is the Fear at which it shows.
const frightenedAt = 2

// Stage returns where the day is, and who is there.
func (d *Day) Stage() scene.Stage {
	stage := scene.Stage{Place: d.stagePlace(), Gravity: d.Story.Gravity}
	for _, p := range d.People {
		if p.present() {
			stage.Present = append(stage.Present,
				scene.Presence{ID: p.ID, Kind: p.kind(), Hurt: p.Hurt, Frightened: p.Fear >= frightenedAt})
		}
	}
	for _, id := range d.Story.Guests {
		if d.person(id).ID == "" {
			stage.Present = append(stage.Present, scene.Presence{ID: id, Kind: scene.Adult, Guest: true})
		}
	}
	if dead := d.Approach.Dead.Count; dead > 0 {
		stage.Foes = scene.Foes{Identity: d.At.String() + "-pack-" + strconv.Itoa(d.Approach.Packs), Count: dead}
	}
	return stage
}

// stagePlace returns a kind of site, or the last act if it has left the town's sites behind.
func (d *Day) stagePlace() string {
	switch {
	case d.Act == leftTown || d.Act == jailed:
		return string(d.Act)
	case d.OnTheWay:
		return string(street)
	}
	return string(d.At.Kind)
}

func (p Person) kind() scene.Kind {
	switch {
	case p.Minor():
		return scene.Child
	case p.human():
		return scene.Adult
	}
	return scene.Pet
}
