package scene

import "dayone/rules"

// A Host is a game as the engine sees it. H is the mode's own type, which its checks and effects are given.
type Host[H any] interface {
	Mode() *Mode[H]
	Shelf() *Shelf
	State() *State
	Now() Time
	// Departed returns the last day that the player spent in another town, or 0 if there has been none.
	Departed() int
	Over() bool
	// Lookup finds the mode's facts as they now stand. It is used only until something changes.
	Lookup() rules.Lookup

	// Everyone lists the people whom a role can be filled from.
	Everyone() []rules.PersonID
	// About states the facts that a role's conditions can ask about someone.
	About(rules.PersonID) rules.Facts
	// Gone reports whether someone has died or left.
	Gone(rules.PersonID) bool
	// Pick draws one of several who would all do for a role.
	Pick([]rules.PersonID) rules.PersonID

	// Tell emits the event for the opening of a scene, or for an option that has no check.
	Tell(Beat)
	// Record emits the "scene" event.
	Record(rules.Facts)
	// Queue puts steps on the agenda, ahead of whatever is there.
	Queue(...Step)
	// Ask puts a scene's question on the agenda.
	Ask(Cue)
}

// EventKind is the kind of the event that records a scene. It has no prose, since the event before it has told the scene.
const EventKind = "scene"

// A Mode is what storylines can say and do in one kind of game.
type Mode[H any] struct {
	Name ModeName
	// Moments lists when scenes can come, and what each moment has for an effect to work on.
	Moments map[Moment][]Need
	Effects map[string]Effect[H]
	Checks  map[string]Check[H]
	// Traits reads each line that the mode adds to a heading.
	Traits map[string]func(*Args)
}

// A Need is something that an effect cannot work without, such as foes.
type Need string

// An Effect is something that a "~" line can do.
type Effect[H any] struct {
	Needs Need
	// A Price is paid before anything else happens, and locks the option for someone who cannot pay it.
	Price bool
	// Read takes the arguments. Check calls it as well as play, so a mistake in them is found without playing.
	Read func(*Args) Action[H]
}

// An Action is an effect whose arguments have been read.
type Action[H any] struct {
	Do func(H, Cue)
	// Shows returns what an option says of it beforehand. It may be nil.
	Shows func(H) []rules.Amount
	// Lacks returns why a price cannot be paid, or nothing if it can.
	Lacks func(H) string
}

// A Check is a roll that an option can call for.
type Check[H any] struct {
	// Outcomes lists the ways that it can fall, each of which the option must have.
	Outcomes []string
	// OwnOdds is set when the mode has names of its own for the odds, so that the outcomes need none.
	OwnOdds bool
	// MayLock is set when it cannot always be tried.
	MayLock bool
	Needs   Need
	Read    func(*Args) func(H, Beat) Attempt
}

// An Attempt is a check as it stands while the option is on offer. The odds and the roll come from one place, so they agree.
type Attempt struct {
	Odds     rules.Odds
	Locked   string
	Warnings []rules.Warning
	Costs    []rules.Amount
	Facts    rules.Facts
	// Roll throws the dice, emits the event that tells of them, and returns the outcome. It returns nothing if there is no more to tell.
	Roll func() string
}

// A Beat is the opening of a scene, or an option being taken.
type Beat struct {
	Cue   Cue
	Scene *Scene
	// Option is nil for the opening.
	Option *Option
	// Facts are those that the rules gave to Play.
	Facts rules.Facts

	castFacts rules.Facts
}

// Deed names the option as it is remembered, such as "knock/open".
func (b Beat) Deed() string { return b.Scene.Key() + "/" + b.Option.Name }

// Telling returns the beat's prose. The outcome is empty unless a check has been rolled.
func (b Beat) Telling(outcome string) rules.Telling {
	told := &b.Scene.beat
	if b.Option != nil {
		told = &b.Option.beat
		if result := b.Option.outcome(outcome); result != nil {
			told = &result.beat
		}
	}
	return rules.Telling{Topic: told.wholeTopic(), Facts: b.castFacts}
}

// People lists the cast in the order of the roles.
func (b Beat) People() []rules.PersonID {
	var people []rules.PersonID
	for _, role := range b.Scene.storyline.Roles {
		if id := b.Cue.Cast[role.Name]; id != "" {
			people = append(people, id)
		}
	}
	return people
}

// record states the facts of the "scene" event.
func (b Beat) record() rules.Facts {
	storyline := b.Scene.storyline
	facts := rules.Facts{
		rules.Is("storyline", storyline.ID), rules.Is("scene", b.Scene.Name), rules.Who("who", b.People()...),
		rules.Num("began", b.Cue.Began), rules.If("asks", len(b.Scene.Options) > 0),
	}
	if part := b.Scene.Part(); part != "" {
		facts = append(facts, rules.Is("part", part))
	}
	return facts
}
