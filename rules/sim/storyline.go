package sim

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/scene"
)

// A Showing is a Day One, and a Story campaign after it if one was needed, in which a storyline came up.
// Every state in it was reached by play, so the storyline is seen as players will meet it.
type Showing struct {
	Answers            dayone.Answers
	Visitors           [][]dayone.Sighting
	FirstDay, Campaign Record
}

// A Record is one game, with all that is needed to play it again. It has no turns if the game was not played.
type Record struct {
	Seed dice.Seed
	// Turns begins with the game's opening, which has no choice.
	Turns []Turn
}

// A Turn is a choice and what came of it.
type Turn struct {
	Choice rules.Choice
	Events []rules.Event
}

// Turns lists those of both games.
func (s Showing) Turns() []Turn { return slices.Concat(s.FirstDay.Turns, s.Campaign.Turns) }

// Scenes lists the scenes of a storyline that the turn showed.
func (t Turn) Scenes(id scene.ID) []scene.Name {
	var names []scene.Name
	for _, event := range t.Events {
		if event.Kind == scene.EventKind && event.Facts.Get("storyline") == rules.Word(id) {
			name, _ := event.Facts.Get("scene").(rules.Word)
			names = append(names, scene.Name(name))
		}
	}
	return names
}

// Way returns the scene and the option, as in "knock/open", if the turn's choice was one of a storyline's.
func (t Turn) Way(id scene.ID) (way string, inStoryline bool) {
	return strings.CutPrefix(t.Choice.Topic, scene.TopicsOf(id))
}

// mostStarts is how many games are played in search of one in which a storyline comes up.
const mostStarts = 5000

// Show plays generated starts until one comes to a storyline, and returns it. Runs count from 1.
// In every other game the bot wanders from the trial's policy. It picks evenly among the storyline's own options.
func (t Trial) Show(ctx context.Context, storyline *scene.Storyline, run int) (Showing, error) {
	search := t
	search.Seed = fmt.Sprintf("%s/%s/%d", t.Seed, storyline.ID, run)
	search.Campaign = ""
	if isAboutAVisitor(storyline) {
		search.Friends = dayone.MostVisitors
	}
	if storyline.BeginsAt("seats") { // Only an Outbreak has the helicopter.
		search.Length = campaign.Outbreak
	}
	for start := 1; start <= mostStarts && ctx.Err() == nil; start++ {
		attempt := search
		// A foe's own move is seen only in a fight, which a careful player avoids.
		if storyline.Has("foe") && start%3 == 0 {
			attempt.Policy = Reckless
		}
		setup, err := attempt.Setup(start)
		if err != nil {
			return Showing{}, err
		}
		// A wanderer goes where the policy never would, and the policy lives to see what comes late.
		if start%2 == 1 {
			setup.Bot = Wanderer(setup.Bot, setup.Seed.Derive("wanderer"))
		}
		showing, err := search.try(storyline, setup)
		if err != nil || shows(showing.Turns(), storyline.ID) {
			return showing, err
		}
	}
	if err := ctx.Err(); err != nil {
		return Showing{}, err
	}
	return Showing{}, fmt.Errorf("%q did not come up in %d games: "+
		"see whether the conditions on its beginning and its cast can all hold", storyline.ID, mostStarts)
}

func isAboutAVisitor(storyline *scene.Storyline) bool {
	return slices.ContainsFunc(storyline.Roles, func(role scene.Role) bool { return role.When.Mention("visitor") })
}

func shows(turns []Turn, id scene.ID) bool {
	return slices.ContainsFunc(turns, func(t Turn) bool { return len(t.Scenes(id)) > 0 })
}

func (t Trial) try(storyline *scene.Storyline, setup Setup) (Showing, error) {
	showing := Showing{Answers: setup.Answers, Visitors: setup.Visitors}
	bot := curious{Bot: setup.Bot, about: storyline.ID, rand: setup.Seed.Derive("curious").Rand()}
	day, opening, err := t.startFirstDay(setup)
	if err != nil {
		return showing, err
	}
	if showing.FirstDay, err = record(day, opening, bot); err != nil {
		return showing, err
	}

	hasLaterScenes := slices.ContainsFunc(storyline.Scenes, func(s *scene.Scene) bool { return s.Mode == campaign.ModeName })
	missed := storyline.Mode == dayone.ModeName && !shows(showing.FirstDay.Turns, storyline.ID)
	if !hasLaterScenes || missed {
		return showing, nil
	}
	legacy, err := campaign.Inherit(&day.Day)
	if err != nil {
		return showing, err
	}
	camp, opening, err := campaign.NewWith(t.Storylines, campaign.Story, legacy, setup.Seed.Derive("campaign"))
	if err != nil {
		return showing, err
	}
	showing.Campaign, err = record(camp, opening, bot)
	return showing, err
}

func record(game rules.Game, opening []rules.Event, bot Bot) (Record, error) {
	r := Record{Seed: game.Seed(), Turns: []Turn{{Events: opening}}}
	err := Play(game, bot, func(choice rules.Choice, events []rules.Event) { r.Turns = append(r.Turns, Turn{choice, events}) })
	return r, err
}

// curious picks evenly among the options of one storyline, and leaves the rest to another bot.
type curious struct {
	Bot
	about scene.ID
	rand  *rand.Rand
}

func (b curious) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	if strings.HasPrefix(open[0].Topic, scene.TopicsOf(b.about)) {
		return open[b.rand.IntN(len(open))].ID
	}
	return b.Bot.Pick(view, open)
}
