package gallery

import (
	"context"
	"time"

	"dayone/data"
	"dayone/rules/dayone"
	"dayone/rules/dice"
	"dayone/rules/sim"
	"dayone/story"
	"dayone/web/internal/card"
	"dayone/web/internal/views"
)

// afterward takes the screens that follow an ending from the first day with a fair number of trips.
func afterward(ctx context.Context, library *story.Library, run *story.Run, journal []story.Entry, exhibits map[string]views.Screen) error {
	if trips := len(run.Town().Trips); exhibits["look-back"].Body != nil || trips < 4 || trips > 5 {
		return nil
	}
	last := journal[len(journal)-1].Page
	look, err := run.LookBack(ctx)
	if err != nil {
		return err
	}
	returns := story.Returns{"first-stop": {"school": 31, "home": 12, "gas": 4}, "ending": {"home": 35, "dead": 7, "leave": 5}}
	exhibits["look-back"] = views.LookBack(views.Retrospect{
		RunID: "gallery", Cast: run.Cast, Last: last, Town: run.Town(), LookBack: look, Polls: run.Polls(returns),
	})
	chapter := views.Chapter{Address: "/gallery/journal", Cast: run.Cast, Entries: journal[:6], Number: 1, Of: 3}
	exhibits["journal"], exhibits["shared-story"] = views.Journal(chapter, "gallery"), views.SharedStory(chapter, "gallery", run.Mode, true)

	runs := []data.Bookmark{
		{RunID: "gallery", Mode: story.DayOne, Finished: true, PlayedAt: time.Now(), Slug: "gallery", Cast: run.Cast, Page: last},
		{RunID: "gallery-2", Mode: story.DayOne, Daily: "2026-01-01", Cast: story.Cast{dayone.You: {Name: longName}}, Page: journal[3].Page},
	}
	shelf := views.Shelf{Done: views.Adopted, Runs: runs, Number: 2, More: true, Finds: []data.Find{{Ending: last.Scene.Ending, Title: run.Cast.Plain(last.Title)}}}
	shelf.Endings, shelf.Titles = library.Endings()
	keys := []data.Key{{Secret: "abcdefghijklmnopqrstuvwxyz", Runs: 2}, {Secret: "zyxwvutsrqponmlkjihgfedcba", Runs: 1}}
	exhibits["front-returning"], exhibits["player"] = views.Front(runs, runs, "", library.Scenarios()), views.Player(shelf)
	exhibits["devices"], exhibits["adopt"] = views.Devices("https://dayone.example", keys, views.Replaced), views.Adopt(keys[0])
	exhibits["delete-run"], exhibits["delete-everything"] = views.DeleteRun(data.Run{ID: "gallery", Cast: run.Cast, Page: last}), views.DeleteEverything()
	var register story.Register
	for _, entry := range journal {
		register.Read(entry)
	}
	exhibits["people"] = views.People("gallery", run.Cast, run.People(register))
	momentScreens(run, journal, exhibits)
	return withAFriend(library, run, last, exhibits)
}

// momentScreens shows a day's hardest choices to its player, and the best of them to a friend.
func momentScreens(run *story.Run, journal []story.Entry, exhibits map[string]views.Screen) {
	var hardest story.Hardest
	for turn := range len(journal) - 1 {
		if moment, found := story.MomentOf(turn, journal[turn], journal[turn+1]); found {
			hardest = hardest.With(moment)
		}
	}
	exhibits["moments"] = views.Moments(views.Offering{RunID: "gallery", Cast: run.Cast, Moments: hardest})
	best := views.Telling{Cast: run.Cast, Moment: hardest[0]}
	invitation := views.Invitation{Meet: true, Preview: views.Preview{
		Card: best.Card(card.Card{Name: run.Cast[dayone.You].Name, Rep: 3}), Slug: "gallery", Moment: &best,
	}}
	exhibits["moment"] = views.Card(invitation)
	poll := best.Shares(map[string]int{best.Ways[0].Name: 31, best.Ways[1].Name: 12, "another": 4})
	invitation.Answer = &views.Answer{Way: best.Ways[0], Poll: poll}
	exhibits["moment-answered"] = views.Card(invitation)
}

// withAFriend plays the run's outbreak again as someone else, and shows that day shared.
func withAFriend(library *story.Library, run *story.Run, last story.Page, exhibits map[string]views.Screen) error {
	answers := dayone.DefaultAnswers()
	answers.Start, answers.Partner, answers.Children = "work", "work", []dayone.Whereabouts{"school-1"}
	outbreak, _ := run.Outbreak().Meeting(run)
	friend, page, err := library.Start(story.DayOne, story.Survivor{Answers: answers, Cast: story.Cast{dayone.You: {Name: longName}}}, outbreak)
	bot, _ := sim.NewBot(sim.Careful, dice.Seed{}) // a policy that exists
	preview := views.Preview{Card: card.Card{Name: longName, Rep: 3}, Slug: "gallery", URL: "https://dayone.example/r/abcdefghijklmnop"}
	for turn := 0; err == nil && !friend.Game.Over(); turn++ {
		if turn == 3 {
			exhibits["watch"] = views.Watch(views.Broadcast{Preview: preview, From: turn, Entries: []story.Entry{{Page: page}}, Now: views.NowOf(turn, page, friend)})
		}
		choice, _ := sim.Decide(friend.Game, bot) // Choose refuses what a failure gives
		page, err = friend.Choose(choice.ID)
	}
	if err != nil {
		return err
	}
	exhibits["card"] = views.Card(views.Invitation{Preview: preview, Story: true, Latest: []data.Bookmark{{Cast: run.Cast}}})
	own := card.Card{Name: run.Cast[dayone.You].Name, Rep: run.Summary().Rep, Title: run.Cast.Plain(last.Title)}
	preview.Card = own
	exhibits["card-owner"] = views.Card(views.Invitation{Preview: preview, Owner: &views.LinkTools{Mode: run.Mode, Emoji: run.Summary().Emoji, Finished: true, NewFinishers: 2}})
	var crossings []views.Crossed
	for _, crossing := range friend.Crossings() {
		crossings = append(crossings, views.Crossed{Cast: friend.Cast, Crossing: crossing})
	}
	exhibits["friends"] = views.Friends(views.Table{RunID: "gallery", Mode: run.Mode, Crossings: crossings, Unlisted: 2, Rows: []views.TableRow{
		{Card: own, Summary: run.Summary()}, {Card: card.Card{Name: "Sam", Rep: 4}},
		{Card: card.Card{Name: longName, Rep: 3, Title: friend.Cast.Plain(page.Title)}, Summary: friend.Summary(), Alias: "friend"},
	}})
	exhibits["side-by-side"] = views.SideBySide(views.Pair{
		RunID: "gallery", Comparison: run.Compare(friend), Crossings: crossings,
		Sides: [2]views.Side{views.SideOf(last, run), views.SideOf(page, friend)},
	})
	return nil
}
