package campaign

// A Look is what people notice first about the survivor (M1). It is never a face, since the survivor is a real person.
type Look string

var looks = []Look{"red-scarf", "work-coat", "ball-cap", "rain-jacket", "good-suit"}

type chooseLook struct{}

func (chooseLook) Run(g *Game) { g.emit("set-up", "look") }

func (chooseLook) Options(*Game) (options []option) {
	for _, look := range looks {
		options = append(options, offer("look", string(look), func(g *Game) { g.Origin.Look = look }))
	}
	return options
}

// chooseBackground asks what someone who starts afresh used to do (M1). Anyone else has said so in the questionnaire.
type chooseBackground struct{}

func (chooseBackground) Run(g *Game) { g.emit("set-up", "background") }

func (chooseBackground) Options(*Game) (options []option) {
	for _, trade := range []string{"medic", "builder", "mechanic", "teacher", "cook", "office", "clerk", "student"} {
		options = append(options, offer("background", trade, func(g *Game) { g.Origin.Trade = trade }))
	}
	return options
}
