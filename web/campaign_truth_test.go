package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestClassicSaysBeforehandWhatItLeavesBehind(t *testing.T) {
	t.Parallel()
	first := newSite(t).player().firstDayThatEnds(false)
	terms := first.Find("#" + first.Find("button[value=classic]").AttrOr("aria-describedby", "nothing")).Text()
	for _, left := range []string{"leaves behind children", "pets", "friends", "weapons", "vehicle"} {
		if !strings.Contains(terms, left) {
			t.Errorf("want %q in: %s", left, terms)
		}
	}
	if strings.Contains(first.html, "Everything you gathered") {
		t.Error("everything is promised")
	}
}

func TestTheChartSaysWhichNightItsFiguresAreFrom(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.playTo(p.post("/runs", url.Values{"mode": {"story"}}), "Day 2")
	figures := p.get(at.path+"/days").is(t, http.StatusOK, "each night").Find("h2.series").Text()
	if !strings.Contains(figures, "on day 1") || strings.Contains(figures, "now") {
		t.Errorf("the chart has: %s", figures)
	}
}
