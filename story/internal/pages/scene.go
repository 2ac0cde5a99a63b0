package pages

import "dayone/rules/dayone"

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

	// Party lists the player and then their company: by age, mobility or kind of animal, or for an invented person by their look.
	// Strangers has the looks of others who are speaking.
	Party     []string `json:"party,omitempty"`
	Strangers []string `json:"strangers,omitempty"`
	Indoors   bool     `json:"indoors,omitempty"`
	// Workplace is the kind that the player has, and Improved lists the Haven's fixtures that have been put right.
	Workplace string   `json:"workplace,omitempty"`
	Improved  []string `json:"improved,omitempty"`
	// Prop is the picture that a storyline has named for its scene.
	Prop string `json:"prop,omitempty"`

	// Caption says in words what the picture shows.
	Caption Text `json:"caption"`
}
