package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// An Ending is how the day closes (DH12).
type Ending string

const (
	barredDoor Ending = "home"
	leftTown   Ending = "leave"
	sheltered  Ending = "shelter"
	onDuty     Ending = "duty"
	jailed     Ending = "jail"
	died       Ending = "dead"
)

// Endings lists them all.
func Endings() []Ending { return []Ending{barredDoor, leftTown, sheltered, onDuty, jailed, died} }

// nights gives each last act the moment at which its own storylines begin.
var nights = map[Ending]scene.Moment{
	barredDoor: homeNight,
	sheltered:  shelterNight,
	leftTown:   roadNight,
	jailed:     jailNight,
	onDuty:     dutyNight,
}

// nightOf gives a night under the roof of one of the player's people its own storylines.
func (d *Day) nightOf(ending Ending) scene.Moment {
	if ending == sheltered && d.stayingWithKin() {
		return kinNight
	}
	return nights[ending]
}

// lastAct begins the end of the day.
type lastAct struct{ Ending Ending }

func (s lastAct) Run(g *Game) {
	g.agenda.Clear()
	g.Approach, g.Doubt = Approach{}, 0
	g.Act, g.NightFell = s.Ending, g.Decisions
	g.closeLodgings()
	g.prepare(s.Ending)
	g.emit("act", string(s.Ending))

	// Dusk comes first, then the small scenes, lights out and the centerpiece (DH15).
	// What the player did earlier has first claim on the night.
	h := host{g}
	occasions := []scene.Occasion{{Moment: anyNight}, {Moment: g.nightOf(s.Ending)}}
	due := scene.Due(h, occasions...)
	drawn := g.draw(scene.Fresh(h, occasions...), smallScenesInTheNight-len(due))
	g.then(lateInTheNight(s), everyScene{lightsOut}, oneScene{centerpiece}, answerTheNightsShots{}, end(s))
	h.Queue(append(due, drawn...)...)
	g.then(everyScene{atDusk})
}

// lateInTheNight plays the scenes that began to wait for the night only at dusk, or in the night itself.
type lateInTheNight struct{ Ending Ending }

func (s lateInTheNight) Run(g *Game) {
	h := host{g}
	h.Queue(scene.Due(h, scene.Occasion{Moment: anyNight}, scene.Occasion{Moment: g.nightOf(s.Ending)})...)
}

const (
	smallScenesInTheNight = 2
	milesPerDrive         = 10
	// foodAtAKins is what is in the cupboards of one of the player's people.
	foodAtAKins  = 2
	roundsIssued = 10
)

func (d *Day) prepare(ending Ending) {
	switch ending {
	case barredDoor, sheltered:
		d.change(func(p Person) bool { return p.Is == atHome && ending == barredDoor }, func(p *Person) { p.Is = withYou })
		d.Noise = howManyByArea[d.Answers.Area]
		d.Noise += d.noiseOfTheRoad()
		if d.anyone(presentAged(Baby)) {
			d.Noise++
		}
		if ending == barredDoor {
			d.Larder.moveTo(&d.Pack, goods...)
		} else if d.stayingWithKin() {
			d.Pack.gain(food, foodAtAKins)
		}
	case leftTown:
		if d.indoorsAtHome() {
			d.comeIndoors()
			d.note(leftFromHome)
		}
		d.Miles = d.milesWithoutAVehicle()
		if d.Vehicle.drivable() {
			d.Miles = max(d.Vehicle.Drives*milesPerDrive, d.Miles)
		} else if d.Vehicle.Is == atHand {
			d.Vehicle.Is = parkedAway
		}
	case jailed:
		d.keepCompanyOut()
		d.Weapons = nil
		d.Pack.lose(rounds)
	case onDuty:
		d.keepCompanyOut()
		d.Friends = append(d.Friends, comrade, rookie)
		d.Story.Enter(comrade)
		d.Story.Enter(rookie)
		if d.At.Kind == base {
			d.arm(rifle)
		} else {
			d.arm(shotgun)
		}
		d.Pack.add(Stock{rounds: roundsIssued})
		d.Noise = 2
	case died:
	}
}

func (d *Day) keepCompanyOut() { d.change(Person.present, func(p *Person) { p.Is = nearby }) }

// attackers is how many the night's noise has drawn.
func (d *Day) attackers() int { return min(1+d.Noise/2, mostZombiesAtOnce) }

// destination returns where leaving town ends: as far as the fuel goes, unless a boat, an RV or a trailer changes where (DH12).
func (d *Day) destination() string {
	switch {
	case d.Act != leftTown:
		return ""
	case d.did("route/river"):
		return "island"
	case d.did("route/campground"):
		return "campground"
	case d.Miles >= 100:
		return "hills"
	case d.Miles >= 30:
		return "motel"
	}
	return "barn"
}

// end closes the day.
type end struct{ Ending Ending }

func (s end) Run(g *Game) {
	if s.Ending != died && !g.Dawn {
		g.Dawn = true
		g.Story.Happened = nil // Whatever happened in the night has been told there.
		g.emit("sunrise", "")
		steps := scene.Reach(host{g}, scene.Occasion{Moment: atDawn})
		slices.Reverse(steps) // What has waited longest has the last word.
		g.then(s)
		host{g}.Queue(steps...)
		g.lookForVisitors()
		return
	}
	if s.Ending == died {
		g.sightedDying()
	}
	g.closeLodgings()
	g.Ending = s.Ending
	g.Approach = Approach{}
	if s.Ending == leftTown && g.Vehicle.Is == atHand {
		g.Vehicle.Drives = 0
	}
	g.emit("end", string(s.Ending), rules.Is("ending", s.Ending), rules.Num("decisions", g.Decisions), rules.Num("day", 1),
		rules.Who("guardian", g.guardian()))
}

// guardian returns who takes the children in if the player dies (DH13).
func (d *Day) guardian() rules.PersonID {
	if adults := d.ids(func(p Person) bool { return p.Grown() && p.Is != killed && p.Is != farAway }); len(adults) > 0 {
		return adults[0]
	}
	return neighbor
}
