package firstday

import (
	"time"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Scene implements presenter.Presenter.
func (*Presenter) Scene(n *narrator.Narrator, view rules.View) pages.Scene {
	day, facts := dayOf(view), n.Standing(view)
	vehicle, _ := facts.Get("vehicle").(rules.Word)
	children := presenter.Headcount(facts, "kids")
	return pages.Scene{
		Place:    placeShown(day),
		Area:     string(day.Answers.Area),
		Dwelling: string(day.Answers.Dwelling),
		DayPart:  dayPartShown(day),
		Time:     timeOfDay(n, day),
		Clock:    day.Clock,
		Lost:     day.Lost,
		Ending:   string(day.Ending),
		Paces:    day.Approach.Paces,
		Crowd:    day.Approach.Crowd,
		Dead:     day.Approach.Dead,
		Feeding:  day.Approach.Victim != "",
		Adults:   presenter.Headcount(facts, "company") - children,
		Children: children,
		Vehicle:  string(vehicle),
		Caption:  n.Sentence("caption", facts),
	}
}

func placeShown(day *dayone.Day) string {
	switch {
	case day.Act == "leave" || day.Act == "jail":
		return string(day.Act)
	case day.OnTheWay:
		return "street"
	}
	return string(day.At.Kind)
}

func dayPartShown(day *dayone.Day) string {
	switch {
	case day.Ending != "" && day.Ending != "dead":
		return "dawn"
	case day.Act != "":
		return "night"
	}
	return string(day.DayPart())
}

// dayBegins puts DH4's changes of day part at believable hours.
var dayBegins = map[dayone.DayPart]time.Duration{
	"day":     12*time.Hour + 40*time.Minute,
	"evening": 17*time.Hour + 20*time.Minute,
	"night":   22*time.Hour + 10*time.Minute,
}

// lastHour is when the night stops having hours, however many more trips are made.
const lastHour = 28 * time.Hour

func timeOfDay(n *narrator.Narrator, day *dayone.Day) string {
	if day.Act != "" {
		return n.Word("time", n.Standing(day))
	}
	return hourOf(n, day, day.Clock)
}

func hourOf(n *narrator.Narrator, day *dayone.Day, clock int) string {
	hour := dayBegins[day.Answers.DayPart] + time.Duration(clock)*time.Hour
	if hour >= lastHour {
		return n.Word("time", nil)
	}
	return time.Time{}.Add(hour).Format("3:04 pm")
}
