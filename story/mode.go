package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/story/internal/presenter"
	"dayone/story/internal/presenter/firstday"
	"dayone/story/internal/presenter/tabletop"
)

// A Mode is a kind of game.
type Mode string

// The modes: the first day, and the campaign's two rule sets.
const (
	DayOne  = Mode(firstday.Mode)
	Story   = Mode(campaign.Story)
	Classic = Mode(campaign.Classic)
	// Custom is any scenario that a host has added. Each built-in one is a mode by its own name.
	Custom = Mode(tabletop.Custom)
)

// OnABoard is true of the scenarios and the race.
func (m Mode) OnABoard() bool { return tabletop.Plays(presenter.Mode(m)) }

// IsCampaign is true of Story and Classic.
func (m Mode) IsCampaign() bool { return m == Story || m == Classic }

// ParseMode reads the name of something that can be started: a mode, or a scenario that the host has added.
func (l *Library) ParseMode(name string) (Mode, error) {
	var names []string
	for _, p := range l.presenters {
		for _, mode := range p.Modes() {
			if !Mode(mode).OnABoard() {
				names = append(names, string(mode))
			}
		}
	}
	for _, s := range l.scenarios {
		names = append(names, s.Rules.ID)
	}
	if !slices.Contains(names, name) {
		return "", fmt.Errorf("there is no mode called %q: this version plays %s", name, strings.Join(names, ", "))
	}
	return Mode(name), nil
}

// presenterOf finds the presenter of a mode, or of a scenario by its name. It is nil if there is none.
func (l *Library) presenterOf(mode Mode) presenter.Presenter {
	if s := l.Scenario(string(mode)); s != nil {
		return s.presenter
	}
	for _, p := range l.presenters {
		if slices.Contains(p.Modes(), presenter.Mode(mode)) {
			return p
		}
	}
	return nil
}

// shownBy finds who presents a view, and what they are to be handed. That is p and the view itself, unless a guest has taken over.
func (l *Library) shownBy(p presenter.Presenter, view rules.View) (presenter.Presenter, rules.View) {
	if host, ok := p.(presenter.Host); ok {
		if mode, guest := host.Guest(view); guest != nil {
			return cmp.Or(l.presenterOf(Mode(mode)), presenter.Presenter(l.board)), guest
		}
	}
	return p, view
}
