package scene_test

import (
	"regexp"
	"testing"

	"dayone/rules/scene"
)

var namesItsLine = regexp.MustCompile(`^1\.txt:[1-9][0-9]*: \S`)

// FuzzRead wants any file either to be refused by file and line, or else to play without a hitch.
func FuzzRead(f *testing.F) {
	for _, file := range []string{clean, favor, shop, wall, loan, firstDraft, sequel, promise("without walker -> empty-house"), door + "~ kill walker\n-> door", "\xff\xfe="} {
		f.Add(file, []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
	}
	f.Fuzz(func(t *testing.T, file string, moves []byte) {
		mistakes := mistakesIn(file)
		for _, line := range mistakes {
			if !namesItsLine.MatchString(line) && line != "1.txt: it is larger than 256 KB" {
				t.Fatalf("this does not name its line: %q", line)
			}
		}
		if len(mistakes) == 0 {
			playAnyhow(t, start(t, file), moves[:min(len(moves), 50)])
		}
	})
}

// playAnyhow takes each byte as an option if there is a question, and otherwise as a moment.
func playAnyhow(t *testing.T, g *game, moves []byte) {
	t.Helper()
	moments := []scene.Moment{"road", "night", "dawn", "fight"}
	for _, move := range moves {
		g.Die = 1 + int(move)%6
		g.Time.Hour++
		if open := openOffers(g); len(open) > 0 {
			taken := open[int(move)%len(open)]
			if taken.Option == nil {
				t.Fatalf("the checker passed a scene with no way through: %v", g.Agenda[0].Question)
			}
			g.choose(taken.Option.Name)
		} else {
			g.reach(moments[int(move)%len(moments)])
		}
		must(t, g.Story.Check(g.Time.Day))
	}
	book := g.shelf.AddProse("day", nil)
	for _, telling := range g.tellings {
		if len(book[telling.Topic]) == 0 {
			t.Fatalf("%s was told, and has no passage", telling.Topic)
		}
	}
}

func openOffers(g *game) []scene.Offer {
	var open []scene.Offer
	for _, offer := range g.offers() {
		if offer.Locked == "" {
			open = append(open, offer)
		}
	}
	return open
}
