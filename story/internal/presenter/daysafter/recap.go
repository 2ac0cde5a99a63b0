package daysafter

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/story/internal/narrator"
	"dayone/story/internal/pages"
)

const (
	mostStorylinesRecalled = 4
	mostErrandsRecalled    = 3
)

// Recap says where a campaign has got to, and what the player was in the middle of.
func (*Presenter) Recap(n *narrator.Narrator, view rules.View) (recap []pages.Text) {
	camp := campOf(view)
	if camp.Ending != "" || camp.Today.Part == "" {
		return nil
	}
	var allies []rules.PersonID
	for _, person := range camp.People {
		if person.Is == "ally" {
			allies = append(allies, person.ID)
		}
	}
	facts := append(n.Standing(camp), rules.Who("band", allies...))
	recap = append(recap, n.Sentence("previously/where", facts))
	soFar := camp.StorySoFar()
	for _, line := range soFar[:min(len(soFar), mostStorylinesRecalled)] {
		recap = append(recap, n.Sentence(line.Topic, line.Facts.Over(facts)))
	}
	for _, part := range []string{"who", "state", "missing"} {
		recap = append(recap, n.Sentence("previously/"+part, facts))
	}
	if !camp.Leaving() {
		recap = append(recap, unfinished(n, camp, facts)...)
	}
	return slices.DeleteFunc(recap, func(t pages.Text) bool { return len(t) == 0 })
}

// unfinished recalls the threats and errands that are still to be seen to.
func unfinished(n *narrator.Narrator, camp *campaign.Camp, facts rules.Facts) (recap []pages.Text) {
	for _, threat := range camp.Threats {
		recap = append(recap, n.Sentence("previously/threat", camp.ThreatFacts(threat)))
	}
	for _, errand := range camp.Errands[:min(len(camp.Errands), mostErrandsRecalled)] {
		recap = append(recap, n.Sentence("previously/"+string(errand.Kind), camp.ErrandFacts(errand).Over(facts)))
	}
	return recap
}
