//go:build long

package web_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dayone/story"
)

func TestLongEachLifeIsEnteredThroughThePagesAndPlayedIntoTheCampaign(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../story/testdata/lives/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("there are no lives: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			raw, err := os.ReadFile(file)
			must(t, err)
			life, err := story.ReadSurvivor(raw)
			must(t, err)
			p := newSite(t).player()
			review := p.enter(life).is(t, http.StatusOK, "Before the phones die", "You are Rep")
			if shown := review.Find(".summing-up li").Length(); shown != len(life.Household()) {
				t.Errorf("the last screen shows %d of the household", shown)
			}
			first := p.submit(review, "transport", string(life.Transport), "units", string(life.Units)).is(t, http.StatusOK, "An Ordinary Minute")
			entered := p.answers()
			if diff := cmp.Diff(life.Household(), entered.Household()); diff != "" || entered.Mobility != life.Mobility || entered.Units != life.Units {
				t.Errorf("the rules were given %+v: %s", entered, diff)
			}
			at := p.post(p.end(first).path+"/continue", url.Values{"mode": {"story"}}).is(t, http.StatusOK)
			for turn := 0; turn < 10 && len(at.choices()) > 0; turn++ {
				at = p.choose(at, at.choices()[0]).is(t, http.StatusOK)
			}
		})
	}
}
