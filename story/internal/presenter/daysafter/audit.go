package daysafter

import (
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
	"dayone/rules/script"
	"dayone/rules/sim"
	"dayone/story/internal/presenter"
	"dayone/story/internal/proof"
)

// daysWithoutRepeats is how long a passage must rest before it is told again.
const daysWithoutRepeats = 5

// Audit measures repeats in its odd runs, which are Story played to a plan. The even ones go looking for holes:
// they wander, start afresh, and play Classic.
func (*Presenter) Audit(reader *proof.Reader, runs int, rehearse presenter.Rehearse) error {
	meter := repeatMeter{reader: reader}
	err := reader.Play(runs, func(number int) error {
		course := presenter.Wandering
		switch {
		case number%2 == 1:
			course = presenter.Planned
			meter.beginRun()
			reader.OnTold = meter.hear
		case number%20 == 2: // Half of the Classic runs keep to their plan, so that some last.
			course = presenter.Planned
		}
		_, err := rehearse(auditTrial(number), number, course)
		return err
	})
	reader.Report.RepeatsInTenDays = meter.tenDays.share()
	reader.Report.RepeatsInThirtyDays = meter.thirtyDays.share()
	return err
}

// auditTrial varies each setting on a cycle of its own, so that the runs cover many combinations.
func auditTrial(number int) sim.Trial {
	trial := sim.Trial{
		Policy:    sim.Careful,
		Seed:      "check",
		Campaign:  campaign.Story,
		Length:    campaign.Apocalypse,
		Archetype: campaign.Archetypes[number/2%len(campaign.Archetypes)],
		Afresh:    number%7 == 0,
	}
	if number%10 > 6 {
		trial.Length = campaign.Outbreak
	}
	if number%6 == 5 || number%8 == 4 {
		trial.Policy = sim.Reckless
	}
	if number%3 == 0 {
		trial.FirstDay = sim.Random
	}
	if number%10 == 2 {
		trial.Campaign = campaign.Classic
	}
	return trial
}

// A repeatMeter counts how much of what a campaign tells has been told before.
type repeatMeter struct {
	reader              *proof.Reader
	tenDays, thirtyDays repeatCount

	// These describe the run that is being played: its first day, and the day on which each passage was last told.
	began    int
	lastTold map[*script.Passage]int
}

func (m *repeatMeter) beginRun() { m.lastTold = map[*script.Passage]int{} }

func (m *repeatMeter) hear(passage *script.Passage, facts rules.Facts) {
	// A set piece is a hundred turns in one day, and has an audit of its own.
	if strings.HasPrefix(passage.At.File, "board/") {
		return
	}
	number, _ := facts.Get("day").(rules.Number)
	day := int(number)
	if len(m.lastTold) == 0 {
		m.began = day
	}
	before, again := m.lastTold[passage]
	m.lastTold[passage] = day
	if again && day-before < daysWithoutRepeats {
		m.reader.Repeated(passage)
	}
	if day-m.began <= 10 {
		m.tenDays.add(again)
	}
	if day-m.began <= 30 {
		m.thirtyDays.add(again)
	}
}

type repeatCount struct{ all, again int }

func (c *repeatCount) add(again bool) {
	c.all++
	if again {
		c.again++
	}
}

func (c *repeatCount) share() float64 { return float64(c.again) / float64(max(c.all, 1)) }
