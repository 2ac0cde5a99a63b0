package story

import (
	"time"

	"dayone/rules"
	"dayone/rules/dayone"
)

// A Scene is what a page's picture and clock are drawn from.
type Scene struct {
	// Place is a kind of site, or the last act under way.
	Place    string `json:"place"`
	Area     string `json:"area"`
	Dwelling string `json:"dwelling"`
	DayPart  string `json:"daypart"`
	Time     string `json:"time"`
	Clock    int    `json:"clock"`
	Lost     []int  `json:"lost,omitempty"`
	Ending   string `json:"ending,omitempty"`

	// In a campaign the clock is the daylight spent, out of Steps, and at the Haven its damage shows.
	Steps      int  `json:"steps,omitempty"`
	Hits       int  `json:"hits,omitempty"`
	Barricaded bool `json:"barricaded,omitempty"`
	Hostile    bool `json:"hostile,omitempty"`

	// Paces is how far off the objective is; the groups are placed the same way.
	Paces   int          `json:"paces,omitempty"`
	Crowd   dayone.Group `json:"crowd,omitzero"`
	Dead    dayone.Group `json:"dead,omitzero"`
	Feeding bool         `json:"feeding,omitempty"`

	Adults   int    `json:"adults,omitempty"`
	Children int    `json:"children,omitempty"`
	Vehicle  string `json:"vehicle,omitempty"`

	// Caption says in words what the picture shows.
	Caption Text `json:"caption"`
}

func dayOneScene(n *narrator, view rules.View) Scene {
	day, _ := view.(*dayone.Day)
	facts := n.standing(day)
	size := func(role string) int {
		people, _ := facts.Get(role).(rules.People)
		return len(people)
	}
	vehicle, _ := facts.Get("vehicle").(rules.Word)
	scene := Scene{
		Place: string(day.At.Kind), Area: string(day.Answers.Area), Dwelling: string(day.Answers.Dwelling),
		DayPart: string(day.DayPart()), Time: n.timeOfDay(day, facts), Clock: day.Clock, Lost: day.Lost,
		Ending: string(day.Ending),
		Paces:  day.Approach.Paces, Crowd: day.Approach.Crowd, Dead: day.Approach.Dead, Feeding: day.Approach.Victim != "",
		Adults: size("company") - size("kids"), Children: size("kids"), Vehicle: string(vehicle),
		Caption: n.label("caption", facts).capitalized(),
	}
	if day.OnTheWay {
		scene.Place = "street"
	}
	if day.Act != "" {
		scene.DayPart = "night"
		if day.Act == "leave" || day.Act == "jail" {
			scene.Place = string(day.Act)
		}
	}
	if day.Ending != "" && day.Ending != "dead" {
		scene.DayPart = "dawn"
	}
	return scene
}

// These put DH4's changes of day part at believable hours.
var dayBegins = map[dayone.DayPart]time.Duration{
	"day":     12*time.Hour + 40*time.Minute,
	"evening": 17*time.Hour + 20*time.Minute,
	"night":   22*time.Hour + 10*time.Minute,
}

// After this the night has no hours, however many more trips are made.
const lastHour = 28 * time.Hour

func (n *narrator) timeOfDay(day *dayone.Day, facts rules.Facts) string {
	if day.Act != "" {
		return n.word("time", facts)
	}
	return n.hour(day, day.Clock)
}

func (n *narrator) hour(day *dayone.Day, clock int) string {
	hour := dayBegins[day.Answers.DayPart] + time.Duration(clock)*time.Hour
	if hour >= lastHour {
		return n.word("time", nil)
	}
	return time.Time{}.Add(hour).Format("3:04 pm")
}
