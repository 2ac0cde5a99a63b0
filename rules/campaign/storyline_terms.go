package campaign

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign/world"
	"dayone/rules/dayone"
	"dayone/rules/scene"
)

// These are the lines that the campaign adds to a storyline's heading.
const (
	// The player can leave an optional one for later.
	optionalTrait = "optional"
	// The director reads these.
	moveTrait   = "move"
	forceTrait  = "force"
	weightTrait = "weight"
	stakeTrait  = "stake"
	stapleTrait = "staple"
	foeTrait    = "foe"
	// A threat has these.
	paceTrait   = "pace"
	frontsTrait = "fronts"
	sideTrait   = "side"
	awayTrait   = "away"
	// A lead has the place where it is first looked for.
	leadTrait = "lead"
	// A plot may be about one of the gangs, and may be short enough for a village.
	gangTrait    = "gang"
	villageTrait = "village"
)

func storyTraits() map[string]func(*scene.Args) {
	nothing := func(*scene.Args) {}
	count := func(args *scene.Args) { args.Count() }
	return map[string]func(*scene.Args){
		optionalTrait: nothing,
		stapleTrait:   nothing,
		awayTrait:     nothing,
		villageTrait:  nothing,
		gangTrait:     func(args *scene.Args) { scene.OneOf(args, "it", groupsOn(world.BadGuys)) },
		weightTrait:   count,
		paceTrait:     count,
		moveTrait:     func(args *scene.Args) { scene.OneOf(args, "it", directorMoves) },
		forceTrait:    func(args *scene.Args) { scene.OneOf(args, "it", []force{quiet, warning, heavily}) },
		stakeTrait:    func(args *scene.Args) { scene.OneOf(args, "it", slices.Sorted(maps.Keys(stakes))) },
		foeTrait:      func(args *scene.Args) { scene.OneOf(args, "it", everyFoe) },
		sideTrait:     func(args *scene.Args) { scene.OneOf(args, "it", []string{gangsSide, neighborsSide}) },
		leadTrait:     func(args *scene.Args) { scene.OneOf(args, "the place", locations()) },
		frontsTrait: func(args *scene.Args) {
			for args.More() {
				scene.OneOf(args, "a front", reasons)
			}
		},
	}
}

// CheckStorylines lists the mistakes in the scenes that a campaign plays, each with its file and line.
func CheckStorylines(shelf *scene.Shelf) []error {
	vocabulary := SpeakWith(shelf)
	problems := scene.CheckMode(&storyMode, shelf, scene.Terms{
		Facts:        slices.Collect(blankCamp().Facts().Names),
		Told:         statedFacts,
		AboutPeople:  personFactNames(),
		Words:        vocabulary.Words,
		People:       dayone.Regulars(),
		Entrances:    allEntrances,
		Optional:     isOptional,
		NeverAwaited: []scene.Moment{asAThreat, asAPlot, onIntroduction},
		Offered:      []scene.Moment{onATrip},
	})
	for _, s := range shelf.All() {
		for _, fault := range shapeFaults(s) {
			if fault != nil {
				problems = append(problems, fmt.Errorf("%s: %w", s.At, fault))
			}
		}
		for _, played := range s.Scenes {
			problems = append(problems, checkNamed(shelf, played)...)
			if isADirectorsMove(played) && !scene.EndsInAChoice(&storyMode, shelf, played, asksThePlayer) {
				problems = append(problems, fmt.Errorf("%s: the scene %q is a move of the director's away from a fight, "+
					"so it must end in a choice: give it two options with no condition or price, or one of the effects %s",
					s.At, played.Name, strings.Join(askingEffects, ", ")))
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(playedByName())) {
		if shelf.Storyline(id) == nil {
			problems = append(problems, fmt.Errorf("the rules play a storyline called %q, and there is none", id))
		}
	}
	return problems
}

// askingEffects lists those that leave the player facing foes, a chase or a hazard, each of which is a choice.
var askingEffects = []string{"dead", "gang", "chased", "tempt"}

func asksThePlayer(e scene.Command) bool { return slices.Contains(askingEffects, e.Name) }

// isADirectorsMove reports whether the director can play a scene away from a fight (M38).
func isADirectorsMove(played *scene.Scene) bool {
	s := played.Storyline()
	if isThreat(s) && played.Name == followsScene {
		return true
	}
	return played.Mode == ModeName && slices.ContainsFunc([]scene.Moment{outside, goingHome, atHaven}, func(moment scene.Moment) bool {
		return played.ComesAt(moment) || played == s.Scenes[0] && s.BeginsAt(moment)
	})
}

// blankCamp returns a camp whose facts have all their names, and no values that matter.
func blankCamp() *Camp { return &Camp{People: []Person{{ID: You}}} }

func personFactNames() []string { return slices.Collect(blankCamp().personFacts("").Names) }

// playedByName lists the storylines that the rules begin themselves, and the scenes at which they enter each.
func playedByName() map[scene.ID][]scene.Entrance {
	home := []scene.Entrance{{}}
	out := []scene.Entrance{{Has: []scene.Need{beingOut}}}
	fight := []scene.Entrance{{Has: []scene.Need{beingOut, foesThere}}}
	named := map[scene.ID][]scene.Entrance{
		parley: fight, truceMet: fight, holdouts: fight, trueToMotive: fight,
		favorReturned: home, marketDay: out, wayIn: out, scene.ID(gangsCamp): out, scene.ID(favor): out,
		scene.ID(search):      {{Scene: traceScene}, {Scene: foundScene}},
		founding:              home,
		scene.ID(horde):       nil,
		scene.ID(vendetta):    nil,
		scene.ID(desperation): nil,
	}
	for _, crew := range crews {
		named[crew] = out
	}
	for _, why := range prospects {
		named[scene.ID(why)] = out
	}
	for _, id := range groupsOn(world.GoodGuys) {
		named[scene.ID(id)] = out
	}
	for _, thing := range neededThings {
		named[needStoryline(thing)] = []scene.Entrance{{Scene: foundScene, Has: []scene.Need{beingOut}}}
	}
	return named
}

// allEntrances lists the scenes of a storyline that the rules play or tell by name.
func allEntrances(s *scene.Storyline) []scene.Entrance {
	entrances := slices.Clone(scenesPlayedByName(s))
	for _, name := range toldScenes {
		entrances = append(entrances, scene.Entrance{Scene: name})
	}
	return entrances
}

func scenesPlayedByName(s *scene.Storyline) []scene.Entrance {
	if s.Has(leadTrait) {
		return []scene.Entrance{{Has: []scene.Need{beingOut}}}
	}
	if !isThreat(s) {
		return playedByName()[s.ID]
	}
	headOff := scene.Entrance{Scene: headOffScene, Has: []scene.Need{theThreat}}
	if !isDomestic(s) {
		headOff.Has = append(headOff.Has, beingOut)
	}
	all := []scene.Entrance{headOff, {Scene: crisisScene}}
	for sign := 1; sign <= SignsBeforeACrisis; sign++ {
		all = append(all, scene.Entrance{Scene: signScene(sign)})
	}
	for _, name := range []scene.Name{movesScene, followsScene} {
		if s.Scene(name) != nil {
			all = append(all, scene.Entrance{Scene: name})
		}
	}
	return all
}

// shapeFaults lists what a storyline lacks for the way in which it begins.
func shapeFaults(s *scene.Storyline) []error {
	for _, name := range toldScenes {
		if told := s.Scene(name); told != nil && (told.Mode != ModeName || len(told.Options)+len(told.Effects()) > 0) {
			return []error{fmt.Errorf("the scene %q is only told, in the campaign: it can have no options and no effects", name)}
		}
	}
	if s.Mode != ModeName {
		return nil
	}
	resolves := slices.ContainsFunc(storylineEffects(s), func(e scene.Command) bool { return e.Name == "resolve" })
	directed := slices.ContainsFunc(directorsMoments, s.BeginsAt)
	faults := []error{
		rules.Unless(!directed || s.Has(moveTrait) && s.Has(forceTrait),
			`one that the director draws needs a "move" line and a "force" line`),
		rules.Unless(!s.BeginsAt(asAPlot) || s.Part == scene.Plot && resolves, `a plot needs a "part plot" line, and the effect "resolve" in its finale`),
		rules.Unless(!s.BeginsAt(onATrip), `a storyline cannot begin with a trip: someone has to put it to the player first`),
		rules.Unless(!s.BeginsAt(asAThreat) || isThreat(s), `a threat needs a "pace" line`),
		rules.Unless(s.Has(leadTrait) == strings.HasPrefix(string(s.ID), leadPrefix),
			`a lead is called "lead-NAME", and has a "lead PLACE" line`),
	}
	for _, entrance := range scenesPlayedByName(s) {
		if entrance.Scene != "" && s.Scene(entrance.Scene) == nil {
			faults = append(faults, fmt.Errorf("it needs a scene called %q", entrance.Scene))
		}
	}
	if headOff, crisis := s.Scene(headOffScene), s.Scene(crisisScene); isThreat(s) && headOff != nil && crisis != nil {
		onlyTheSubject := !slices.ContainsFunc(s.Roles, func(r scene.Role) bool { return r.Name != subject && r.Person == "" && !r.New })
		faults = append(faults,
			rules.Unless(len(headOff.Options) > 0 && slices.ContainsFunc(storylineEffects(s), solves), "no option heads the threat off"),
			rules.Unless(len(crisis.Options) > 0, "the threat's crisis leaves no choice"),
			rules.Unless(onlyTheSubject, `the only role of a threat that "anyone" can have is "who"`))
	}
	return faults
}

func storylineEffects(s *scene.Storyline) []scene.Command {
	var effects []scene.Command
	for _, played := range s.Scenes {
		effects = append(effects, played.Effects()...)
	}
	return effects
}

// checkNamed looks for the threats that a scene starts, and for what Day One's leads lead to.
func checkNamed(shelf *scene.Shelf, played *scene.Scene) (problems []error) {
	for _, e := range played.Effects() {
		name := strings.Join(e.Args, " ")
		startsAThreat := played.Mode == ModeName && (e.Name == "threat" || e.Name == "spread")
		if startsAThreat && !isThreat(shelf.Storyline(scene.ID(name))) {
			problems = append(problems, fmt.Errorf("%s: there is no threat called %q", e.At, name))
		}
		givesALead := played.Mode == dayone.ModeName && e.Name == "lead"
		if givesALead && !slices.Contains(tracingLeads, name) && shelf.Storyline(leadStoryline(name)) == nil {
			problems = append(problems,
				fmt.Errorf("%s: this lead leads nowhere: it needs a storyline called %q", e.At, leadStoryline(name)))
		}
	}
	return problems
}
