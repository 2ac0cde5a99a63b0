package dayone

// Answers is the questionnaire (D1, DH3), less the names, which the rules never see.
type Answers struct {
	Age        Age        `json:"age"`
	Trade      Trade      `json:"trade"`
	Fitness    Fitness    `json:"fitness"`
	Job        Job        `json:"job"`
	Experience Experience `json:"experience"`
	Elite      bool       `json:"elite"`
	HasFired   bool       `json:"has_fired"`
	Knows      []Skill    `json:"knows"`

	Mobility Mobility `json:"mobility,omitempty"`
	Units    Units    `json:"units,omitempty"`

	People []Member `json:"people,omitempty"`
	Pets   []Animal `json:"pets,omitempty"`
	// The next four are a shorter way to give a household. Any of the first three replaces People, and Pet replaces Pets.
	Partner   Whereabouts   `json:"partner"`
	Children  []Whereabouts `json:"children"`
	Other     Relation      `json:"other"`
	Pet       Pet           `json:"pet"`
	KeepAlive bool          `json:"keep_alive"`

	Area      Area     `json:"area"`
	Dwelling  Dwelling `json:"dwelling"`
	Food      bool     `json:"food"`
	Medicine  bool     `json:"medicine"`
	FirstAid  bool     `json:"first_aid"`
	Barricade bool     `json:"barricade"`
	Generator bool     `json:"generator"`

	Carried []Weapon `json:"carried"`
	Stored  []Weapon `json:"stored"`
	Rounds  int      `json:"rounds"`

	Transport  Transport `json:"transport"`
	ParkedAway bool      `json:"parked_away"`
	Tank       int       `json:"tank"` // in quarters of a tank
	Trailer    bool      `json:"trailer"`
	Boat       bool      `json:"boat"`

	Cash     int      `json:"cash"` // in luxuries
	Luxuries []Luxury `json:"luxuries"`

	Start   Start   `json:"start"`
	DayPart DayPart `json:"daypart"`
}

// The questionnaire's limits.
const (
	MaxPeople = 12
	MaxPets   = 4
	// MaxChildren limits Children, and not People.
	MaxChildren = 8
	maxCash     = 3
	maxRounds   = 100
)

// The questionnaire's closed answers. The lists in answers_check.go give each one's values.
type (
	// Age is an age band.
	Age string
	// A Trade gives +1 Rep on the tests that it suits.
	Trade string
	// Fitness may suggest a Rep (D2).
	Fitness string
	// Job says whether there is a workplace, and a safe in it.
	Job string
	// Experience sets the reaction type (D2).
	Experience string
	// A Skill is a family of weapons that the player has practiced with.
	Skill string
	// Whereabouts is where one of the family is as the day begins.
	Whereabouts string
	// Relation is who someone is to the player.
	Relation string
	// Pet is a kind of animal.
	Pet string
	// Area sets the Encounter Rating.
	Area string
	// Dwelling is a kind of home.
	Dwelling string
	// Transport is how the player gets about.
	Transport string
	// A Luxury is something kept at home that others will want.
	Luxury string
	// Start is where the player is as the day begins.
	Start string
	// DayPart shifts the contact roll (D9).
	DayPart string
)

const (
	teenage    Age = "teen"
	youngAdult Age = "young"
	grownUp    Age = "adult"
	middleAged Age = "middle"
	senior     Age = "senior"

	noTrade  Trade = "none"
	medic    Trade = "medic"
	builder  Trade = "builder"
	mechanic Trade = "mechanic"
	teacher  Trade = "teacher"
	cook     Trade = "cook"
	office   Trade = "office"
	clerk    Trade = "clerk"
	student  Trade = "student"
	retired  Trade = "retired"

	sedentary Fitness = "sedentary"
	active    Fitness = "active"
	peak      Fitness = "peak"

	noJob   Job = "none"
	worker  Job = "worker"
	manager Job = "manager"

	untrained       Experience = "none"
	former          Experience = "former"
	servingPolice   Experience = "police"
	servingMilitary Experience = "military"

	handguns Skill = "handguns"
	longGuns Skill = "long-guns"
	blades   Skill = "blades"
	clubs    Skill = "clubs"

	beganWithYou     Whereabouts = "with-you"
	beganAtHome      Whereabouts = "home"
	beganAtWork      Whereabouts = "work"
	beganAtDaycare   Whereabouts = "daycare"
	beganAtTheirHome Whereabouts = "their-home"
	beganOut         Whereabouts = "out"
	beganFarAway     Whereabouts = "far-away"

	urban    Area = "urban"
	suburban Area = "suburban"
	rural    Area = "rural"

	house     Dwelling = "house"
	apartment Dwelling = "apartment"

	noTransport Transport = "none"
	transit     Transport = "transit"
	bicycle     Transport = "bicycle"
	car         Transport = "car"
	truck       Transport = "truck"
	motorcycle  Transport = "motorcycle"
	atv         Transport = "atv"
	rv          Transport = "rv"

	startAtHome Start = "home"
	startAtWork Start = "work"
	startOut    Start = "out"

	daytime DayPart = "day"
	evening DayPart = "evening"
	night   DayPart = "night"
)

// DefaultAnswers is what the questionnaire assumes until it is told otherwise.
func DefaultAnswers() Answers {
	return Answers{
		Age: grownUp, Trade: noTrade, Fitness: active, Job: worker, Experience: untrained,
		KeepAlive: true, Area: suburban, Dwelling: house, FirstAid: true,
		Transport: car, Tank: 2, Cash: 1, Start: startAtHome, DayPart: daytime,
	}
}
