package firstday

import (
	"time"

	"dayone/rules"
	"dayone/rules/dayone"
	"dayone/rules/scene"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
	"dayone/story/internal/presenter"
)

// Scene implements presenter.Presenter.
func (*Presenter) Scene(n *narrator.Narrator, view rules.View) pages.Scene {
	day, facts := dayOf(view), n.Standing(view)
	vehicle, _ := facts.Get("vehicle").(rules.Word)
	workplace, _ := facts.Get("workplace").(rules.Word)
	stage := day.Stage()
	return pages.Scene{
		Place:    stage.Place,
		Area:     string(day.Answers.Area),
		Dwelling: string(day.Answers.Dwelling),
		DayPart:  dayPartShown(day),
		Time:     timeOfDay(n, day),
		Clock:    day.Clock,
		Lost:     day.Lost,
		Ending:   string(day.Ending),
		Paces:    day.Approach.Paces,
		Crowd:    day.Approach.Crowd,
		Dead:     dayone.Group{Count: stage.Foes.Count, At: day.Approach.Dead.At},
		Feeding:  day.Approach.Victim != "",
		Adults:   stage.Count(scene.Adult),
		Children: stage.Count(scene.Child),
		Vehicle:  string(vehicle),
		Caption:  n.Sentence("caption", facts),

		Party:     party(day, facts, stage),
		Indoors:   isIndoors(day),
		Workplace: rules.When(stage.Place == "workplace", string(workplace)),
	}
}

func party(day *dayone.Day, facts rules.Facts, stage scene.Stage) []string {
	figures := []string{presenter.PlayersFigure(facts)}
	for _, person := range day.People {
		if stage.Has(person.ID) {
			figures = append(figures, presenter.FigureOf(person.Life))
		}
	}
	return figures
}

// isIndoors reports whether the player is in a room: at home, or anywhere that they spend the night, but the road and the cells.
func isIndoors(day *dayone.Day) bool {
	if day.Act == "" {
		return day.Inside && day.At.Kind == "home"
	}
	return day.Act != "leave" && day.Act != "jail"
}

func dayPartShown(day *dayone.Day) string {
	switch {
	case day.Dawn, day.Ending != "" && day.Ending != "dead":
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

// lastOrdinaryMinutes go by between the first page and the phones dying, which is when the clock starts.
const lastOrdinaryMinutes = 40 * time.Minute

// lastHour is when the night stops having hours, however many more trips are made.
const lastHour = 28 * time.Hour

func timeOfDay(n *narrator.Narrator, day *dayone.Day) string {
	if day.Act != "" {
		return n.Word("time", n.Standing(day))
	}
	if day.Decisions == 0 {
		return onTheClock(dayBegins[day.Answers.DayPart] - lastOrdinaryMinutes)
	}
	return hourOf(n, day, day.Clock)
}

func hourOf(n *narrator.Narrator, day *dayone.Day, clock int) string {
	hour := dayBegins[day.Answers.DayPart] + time.Duration(clock)*time.Hour
	if hour >= lastHour {
		return n.Word("time", nil)
	}
	return onTheClock(hour)
}

func onTheClock(sinceMidnight time.Duration) string {
	return time.Time{}.Add(sinceMidnight).Format("3:04 pm")
}
