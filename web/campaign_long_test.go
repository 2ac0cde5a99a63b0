//go:build long

package web_test

import (
	"strings"
	"testing"
)

func TestLongChromiumGoesFromTheQuestionnaireIntoDayThreeAcrossARestart(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	clock := func() string { return b.page().Find(".top").Text() }
	// Dice are dice: a campaign that dies on its first day is begun again.
	for range 10 {
		b.fillInTheQuestionnaire("Alex")
		b.playToTheEnd(func() {})
		b.click("Go on to Day Two")
		b.until(turnOnScreen + ` === "0"`)
		restarted := false
		for choices := b.page().choices(); len(choices) > 0; choices = b.page().choices() {
			if strings.Contains(clock(), "Day 3") {
				b.sees("Maya")
				return
			}
			if strings.Contains(clock(), "Day 2") && !restarted {
				b.restart()
				restarted = true
			}
			b.take(sensible(choices))
		}
		b.click("Day One")
	}
	t.Error("no campaign reached its third day")
}
