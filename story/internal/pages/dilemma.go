package pages

import "dayone/rules"

// A Dilemma is the question that a page ends on, when a storyline asked it. It is kept so that it can be put to a friend.
type Dilemma struct {
	// Scene is the scene's topic, by which its answers are counted.
	Scene string `json:"scene"`
	// From is the first of the page's paragraphs that belongs to the scene.
	From int `json:"from,omitempty"`
	// Hardness is from 1 to 5 for a scene that has a Question and Stakes of its own.
	Hardness int  `json:"hardness,omitempty"`
	Question Text `json:"question,omitempty"`
	Stakes   Text `json:"stakes,omitempty"`
	// With lists the scene's cast.
	With []rules.PersonID `json:"with,omitempty"`
	// Setting says when it is, and who the player's people are.
	Setting Text  `json:"setting"`
	Ways    []Way `json:"ways"`
}

// A Way is one of the options that were open.
type Way struct {
	Choice rules.ChoiceID `json:"choice"`
	// Name is the option's own within its scene.
	Name   string `json:"name"`
	Label  Text   `json:"label"`
	Stakes Text   `json:"stakes,omitempty"`
	// PromisedTo is set if taking it gives someone the player's word.
	PromisedTo rules.PersonID `json:"promised_to,omitempty"`
}
