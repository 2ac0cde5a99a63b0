package dayone

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// ModeName is what storylines call Day One.
const ModeName scene.ModeName = "dayone"

// These are the moments at which a scene can come. docs/storylines.md describes them.
const (
	beforeItAll      scene.Moment = "before"
	aThread          scene.Moment = "thread"
	firstSight       scene.Moment = "first-sight"
	aCrowd           scene.Moment = "crowd"
	theDead          scene.Moment = "dead"
	someoneSeized    scene.Moment = "seized"
	beatenBack       scene.Moment = "beaten-back"
	missedThem       scene.Moment = "missed"
	atHomecoming     scene.Moment = "homecoming"
	afterTurningBack scene.Moment = "turned-back"
	afterComingTo    scene.Moment = "coming-to"
	afterFirstKill   scene.Moment = "first-kill"
	atOpening        scene.Moment = "opening"
	atCrossroads     scene.Moment = "crossroads"
	onTheWay         scene.Moment = "road"
	inTheStreet      scene.Moment = "street"
	atASite          scene.Moment = "site"
	tooLate          scene.Moment = "too-late"
	onAnErrand       scene.Moment = "errand"
	turnedAway       scene.Moment = "turned-away"
	atDusk           scene.Moment = "dusk"
	anyNight         scene.Moment = "night"
	homeNight        scene.Moment = "home-night"
	shelterNight     scene.Moment = "shelter-night"
	kinNight         scene.Moment = "kin-night"
	roadNight        scene.Moment = "road-night"
	jailNight        scene.Moment = "jail-night"
	dutyNight        scene.Moment = "duty-night"
	lightsOut        scene.Moment = "lights-out"
	centerpiece      scene.Moment = "centerpiece"
	atDawn           scene.Moment = "dawn"
	afterABite       scene.Moment = "bite"
	afterReunion     scene.Moment = "reunion"
	afterADeath                   = scene.AfterADeath
)

const (
	// owed is the trait of a storyline that the story has promised, so that it is drawn before others.
	owed = "owed"
	// foremost is the trait of one that is drawn before even those, since the night could be about nothing else.
	foremost = "foremost"
	// seldom is the trait of one that fits so many days that it would otherwise crowd out the rest.
	seldom = "seldom"
)

var storyMode = scene.Mode[host]{
	Name: ModeName,
	Moments: map[scene.Moment][]scene.Need{
		atOpening:        nil,
		atCrossroads:     nil,
		onTheWay:         nil,
		inTheStreet:      nil,
		atASite:          nil,
		tooLate:          nil,
		onAnErrand:       nil,
		turnedAway:       nil,
		atDusk:           nil,
		anyNight:         nil,
		homeNight:        nil,
		shelterNight:     nil,
		kinNight:         nil,
		roadNight:        nil,
		jailNight:        nil,
		dutyNight:        nil,
		lightsOut:        nil,
		centerpiece:      nil,
		beforeItAll:      nil,
		aThread:          nil,
		firstSight:       nil,
		aCrowd:           nil,
		theDead:          nil,
		someoneSeized:    nil,
		beatenBack:       nil,
		missedThem:       nil,
		atHomecoming:     nil,
		afterTurningBack: nil,
		afterComingTo:    nil,
		afterFirstKill:   nil,
		atDawn:           nil,
		afterABite:       nil,
		afterReunion:     nil,
		afterADeath:      nil,
		faceToFace:       nil,
		theirWake:        nil,
		theirDeath:       nil,
		byHearsay:        nil,
	},
	Effects: storyEffects(),
	Checks:  storyChecks,
	Traits:  map[string]func(*scene.Args){foremost: func(*scene.Args) {}, owed: func(*scene.Args) {}, seldom: func(*scene.Args) {}},
}

// A host is the game as the storyline engine sees it. It implements scene.Host.
type host struct{ *Game }

func (host) Mode() *scene.Mode[host] { return &storyMode }
func (h host) Shelf() *scene.Shelf   { return h.storylines() }
func (h host) State() *scene.State   { return &h.Story }
func (host) Departed() int           { return 0 }
func (h host) Now() scene.Time       { return scene.Time{Day: 1, Hour: h.Clock} }

func (h host) Lookup() rules.Lookup { return factGroups.Lookup(&h.Day) }

func (h host) Everyone() []rules.PersonID {
	everyone := h.ids(func(Person) bool { return true })
	for _, id := range slices.Concat(h.Friends, h.Friendlies, h.Story.Guests) {
		everyone = appendOnce(everyone, id)
	}
	for _, visitor := range h.Visitors {
		everyone = appendOnce(everyone, visitor.ID)
	}
	// Whoever has something to remember the player by can come back.
	for _, deed := range h.Story.Memory.Deeds {
		if deed.Whom != "" && deed.Whom != You {
			everyone = appendOnce(everyone, deed.Whom)
		}
	}
	return everyone
}

func (h host) About(id rules.PersonID) rules.Facts { return h.personFacts(id) }

func (h host) Gone(id rules.PersonID) bool { return h.person(id).Is == killed }

func (h host) Pick(people []rules.PersonID) rules.PersonID {
	faces := h.cup.Roll(h.key("cast"), 2)
	return people[(6*faces[0]+faces[1])%len(people)]
}

func (h host) Tell(b scene.Beat) {
	if b.Option == nil {
		//vocabulary:data
		h.emit("dilemma", b.Scene.Key(), subjectOf(b))
	} else {
		//vocabulary:data
		h.note(b.Deed())
		//vocabulary:data
		h.emit("dilemma", b.Deed(), subjectOf(b))
	}
	h.tellAs(b, "")
}

// subjectOf states whom a "dilemma" event is about, which is the first of the cast if there is one.
func subjectOf(b scene.Beat) rules.Fact {
	if cast := b.People(); len(cast) > 0 {
		return rules.Who("stranger", cast[0])
	}
	return rules.Who("stranger", b.Scene.Storyline().Newcomer("stranger"))
}

// tellAs gives the last event the words and the gravity of a beat.
func (g *Game) tellAs(b scene.Beat, outcome string) {
	g.log.Last().Telling = b.Telling(outcome)
	g.weigh(b.Scene.Gravity())
}

func (h host) Record(facts rules.Facts) { scene.Record(&h.log, facts) }

func (h host) Queue(steps ...scene.Step) {
	for _, s := range slices.Backward(steps) {
		h.then(sceneStep{s})
	}
}

func (h host) Ask(cue scene.Cue) { h.then(sceneQuestion{cue}) }

// storylines returns those that the day is played with.
func (d *Day) storylines() *scene.Shelf {
	if d.shelf != nil {
		return d.shelf
	}
	shelf, _ := storylines.Builtin() // New and Load refuse to go on if they cannot be read
	return shelf
}

// A sceneStep is a storyline's place on the agenda.
type sceneStep struct{ scene.Step }

func (s sceneStep) Run(g *Game) { scene.Run(host{g}, s.Step) }

// A sceneQuestion waits while the player picks a way through a scene that has been told.
type sceneQuestion struct{ scene.Cue }

// Run has the player make what they can of the dead, once the scene has shown them (D13).
func (sceneQuestion) Run(g *Game) {
	if facing := g.Approach.Facing; facing != "" && facing != aCrowd {
		g.zedOrNoZed()
	}
}

func (s sceneQuestion) Options(g *Game) []option {
	offers := scene.Offers(host{g}, s.Cue)
	options := make([]option, len(offers))
	for i, o := range offers {
		if o.Option != nil && mayBeOverrun(o.Option) && o.Odds.Of(rules.Fatal) == 0 {
			o.Warnings = append(o.Warnings, fightMayKill)
		}
		take := o.Take
		options[i] = option{Choice: o.Choice, Then: []step{rules.Act[*Game](func(*Game) { take() })}}
	}
	if g.storylines().Scene(s.Cue) == nil {
		// The scene has been cut since the game was saved, and what follows may have no words of its own.
		options[0].Then = append(options[0].Then, rules.Act[*Game](func(g *Game) { g.emit("moment-passes", "") }))
	}
	if g.Approach.Facing != "" {
		return withAWayOut(options)
	}
	return options
}

// everyScene plays all that are waiting for a moment, and then all that begin at it.
type everyScene struct{ At scene.Moment }

func (s everyScene) Run(g *Game) {
	h, occasion := host{g}, scene.Occasion{Moment: s.At}
	steps := scene.Due(h, occasion)
	for _, opening := range scene.Fresh(h, occasion) {
		steps = append(steps, opening.Step())
	}
	h.Queue(steps...)
}

// oneScene plays all that are waiting for a moment, and then draws one that begins at it.
type oneScene struct{ At scene.Moment }

func (s oneScene) Run(g *Game) {
	h, occasion := host{g}, scene.Occasion{Moment: s.At}
	h.Queue(append(scene.Due(h, occasion), g.draw(scene.Fresh(h, occasion), 1)...)...)
}

// sceneWith draws one of the storylines lowest in order that can begin at a moment with one of a party, and then plays those that have waited longest for it.
type sceneWith struct {
	At    scene.Moment
	Party []rules.PersonID
}

// mostCallbacks keeps a meeting from ending in a list.
const mostCallbacks = 2

func (s sceneWith) Run(g *Game) {
	fresh, due := s.steps(g)
	host{g}.Queue(append(fresh, due...)...)
}

func (s sceneWith) steps(g *Game) (fresh, due []scene.Step) {
	var occasions []scene.Occasion
	for _, id := range s.Party {
		occasions = append(occasions, scene.Occasion{Moment: s.At, Who: id})
	}
	h := host{g}
	due = scene.Due(h, occasions...)
	due = due[:min(len(due), mostCallbacks)]
	return g.draw(lowestInOrder(scene.Fresh(h, occasions...)), 1), due
}
