package sim

import (
	"slices"

	"dayone/rules"
	"dayone/rules/campaign"
)

type campaignMode struct{}

func (campaignMode) plays(t Trial) bool  { return t.Campaign != "" }
func (campaignMode) name(t Trial) string { return string(t.Campaign) }
func (campaignMode) batchSize() int      { return longGamesInABatch }

func (campaignMode) shows(view rules.View) bool {
	_, ok := view.(*campaign.Camp)
	return ok
}

func (campaignMode) start(t Trial, setup Setup) (rules.Game, []rules.Event, error) {
	return campaign.NewWith(t.Storylines, t.Campaign, setup.Legacy, setup.Seed)
}

func (campaignMode) pick(p planner, view rules.View, open []rules.Choice) rules.ChoiceID {
	if b := campaign.BoardIn(view); b != nil {
		return b.Advise()
	}
	return campaignBot{rand: p.rand, reckless: p.policy == Reckless, heeds: p.policy == Careful}.Pick(view, open)
}

func (campaignMode) count(s *Summary, events []rules.Event) {
	if s.Campaign == nil {
		s.Campaign = &CampaignSummary{Defeats: map[campaign.Cause]int{}}
	}
	last, _ := events[len(events)-1].View.(*campaign.Camp)
	s.Campaign.add(last, events)
}

// A CampaignSummary counts runs, and the days of all of them together.
type CampaignSummary struct {
	DaysToWin Spread                 `json:"days_to_win"`
	Defeats   map[campaign.Cause]int `json:"defeats"`
	// These two count from the campaign's own first day.
	DeadOnFirstDay  int `json:"dead_on_first_day"`
	DeadInThreeDays int `json:"dead_within_three_days"`
	// AllyByDaySeven leaves out any whom the campaign began with.
	AllyByDaySeven int `json:"ally_by_day_seven"`
	Days           int `json:"days"`

	daysToWin []int
}

func (s *CampaignSummary) add(last *campaign.Camp, events []rules.Event) {
	began, _ := events[0].View.(*campaign.Camp)
	days := last.Day - began.Day
	s.Days += days
	switch last.Ending {
	case campaign.Won:
		s.daysToWin = append(s.daysToWin, last.Day)
	case campaign.Dead:
		s.Defeats[last.Cause]++
		if days <= 1 {
			s.DeadOnFirstDay++
		}
		if days <= 3 {
			s.DeadInThreeDays++
		}
	case campaign.Stayed:
	}
	if slices.ContainsFunc(events, func(e rules.Event) bool {
		camp, ok := e.View.(*campaign.Camp)
		return ok && camp.Day <= 7 && camp.Allies() > began.Allies()
	}) {
		s.AllyByDaySeven++
	}
}
