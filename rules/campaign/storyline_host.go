package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
	"dayone/rules/storylines"
)

// ModeName is what storylines call a Story campaign. Classic plays none.
const ModeName scene.ModeName = "campaign"

// These are the moments at which a scene can come. docs/storylines.md describes them.
const (
	// The director draws from these five.
	inAFight   scene.Moment = "fight"
	outside    scene.Moment = "out"
	atTheWheel scene.Moment = "wheel"
	goingHome  scene.Moment = "road"
	atHaven    scene.Moment = "haven"

	asAThreat    scene.Moment = "threat"
	inTheMorning scene.Moment = "morning"
	onArrival    scene.Moment = "arrival"
	onMeeting    scene.Moment = "meeting"
	inTheEvening scene.Moment = "evening"
	afterABite   scene.Moment = "bite"
	afterHunger  scene.Moment = "hunger"
	afterReunion scene.Moment = "reunion"
	afterADeath               = scene.AfterADeath

	asAPlot        scene.Moment = "plot"
	onATrip        scene.Moment = "trip"
	onIntroduction scene.Moment = "introduced"
	inABreach      scene.Moment = "breach"
	onConfiding    scene.Moment = "confiding"
	afterSetPiece  scene.Moment = "set-piece"
	onLeavingTown  scene.Moment = "leaving"
	atTheFence     scene.Moment = "fence"
	atTheAirfield  scene.Moment = "airfield"
	atTheSeats     scene.Moment = "seats"
)

var directorsMoments = []scene.Moment{inAFight, outside, atTheWheel, goingHome, atHaven}

// These are what some effects cannot work without.
const (
	beingOut  scene.Need = "a place away from the Haven"
	foesThere scene.Need = "foes"
	theThreat scene.Need = "a threat that is being headed off"
)

var storyMode = scene.Mode[host]{
	Name: ModeName,
	Moments: map[scene.Moment][]scene.Need{
		inAFight: {beingOut, foesThere}, atTheWheel: {beingOut, foesThere}, outside: {beingOut}, goingHome: {beingOut}, atHaven: nil,
		asAThreat: {theThreat}, inTheMorning: nil, onArrival: {beingOut}, onMeeting: {beingOut}, inTheEvening: nil,
		afterABite: nil, afterHunger: nil, afterReunion: nil, afterADeath: nil,
		asAPlot: nil, onATrip: {beingOut}, onIntroduction: nil, inABreach: nil, onConfiding: nil, afterSetPiece: nil,
		onLeavingTown: nil, atTheFence: nil, atTheAirfield: {beingOut}, atTheSeats: nil,
	},
	Effects: storyEffects(),
	Checks:  storyChecks(),
	Traits:  storyTraits(),
}

// A host is the game as the storyline engine sees it. It implements scene.Host.
type host struct {
	*Game
	// kind and detail name the event that opens a scene, when it is not a "situation".
	kind, detail string
}

func (host) Mode() *scene.Mode[host] { return &storyMode }
func (h host) Shelf() *scene.Shelf   { return h.storylines() }
func (h host) State() *scene.State   { return &h.Story }
func (h host) Now() scene.Time       { return scene.Time{Day: h.Day} }

// Departed is the day of settling in, since the group travels overnight.
func (h host) Departed() int {
	if h.Area.Number == 1 {
		return 0
	}
	return h.Area.Since
}

// Lookup works the facts out only if one is asked for, since most scenes ask for none.
func (h host) Lookup() rules.Lookup { return factGroups.Lookup(&h.Camp) }

// Everyone includes strangers who have something to remember the player by.
func (h host) Everyone() []rules.PersonID {
	strangers := slices.DeleteFunc(h.Story.Memory.People(), func(id rules.PersonID) bool { return h.person(id).ID != "" })
	return append(h.ids(func(p Person) bool { return p.ID != You }), strangers...)
}

func (h host) About(id rules.PersonID) rules.Facts { return h.personFacts(id) }

func (h host) Gone(id rules.PersonID) bool { return h.person(id).dead() }

func (h host) Pick(people []rules.PersonID) rules.PersonID { return pick(h.Game, "subject", people) }

func (h host) Tell(b scene.Beat) {
	facts := slices.Concat(b.Facts, h.cueFacts(b.Cue))
	h.noteArc(b.Cue)
	h.noteScene(b)
	if b.Scene.Part() != "" || b.Scene.Storyline().Mode != ModeName {
		h.note(hadAScene(h.Today.Part))
		h.note(advanced(b.Cue.Storyline))
	}
	if b.Scene.Part() == scene.Family {
		h.note(hadAFamilyScene)
	}
	if b.Scene.Part() == scene.Finale {
		h.note(hadAFinale)
		h.Today.Chores = 0 // Nobody goes back to the dishes after one.
	}
	if b.Scene.Part() == scene.Finale || b.Scene.Gravity() == rules.Grave {
		h.note(hadAHardScene)
	}
	switch key := sceneKey(b.Scene); {
	case b.Option != nil:
		//vocabulary:data
		h.emit("way", wayKey(b.Scene, b.Option), facts...)
	case h.kind != "":
		//vocabulary:data
		h.emit(h.kind, h.detail, b.Facts...)
	case isOptional(b.Scene) && h.cameUpLately(key):
		h.emit("again", "", facts...)
		return
	default:
		//vocabulary:data
		h.emit("situation", key, facts...)
		h.noteRecent(key)
	}
	h.tellAs(b, "")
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

// storylines returns those that the campaign is played with.
func (c *Camp) storylines() *scene.Shelf {
	if c.shelf != nil {
		return c.shelf
	}
	shelf, _ := storylines.Builtin() // New and Load refuse to go on if they cannot be read
	return shelf
}

func (g *Game) host() host { return host{Game: g} }

// play tells a scene now.
func (g *Game) play(cue scene.Cue, facts ...rules.Fact) { scene.Play(g.host(), cue, facts...) }

// playAs is play for a scene whose event has a kind and a detail of its own.
func (g *Game) playAs(kind, detail string, cue scene.Cue, facts ...rules.Fact) {
	scene.Play(host{Game: g, kind: kind, detail: detail}, cue, facts...)
}

// happen lets a scene answer something at the next quiet moment.
func (c *Camp) happen(moment scene.Moment, who rules.PersonID) {
	if c.Rules == Story {
		c.Story.Happen(moment, who)
	}
}

// A sceneStep is a storyline's place on the agenda.
type sceneStep struct{ scene.Step }

func (s sceneStep) Run(g *Game) { scene.Run(g.host(), s.Step) }
