package campaign

import (
	"fmt"
	"testing"
)

func TestAThreatMovesToAnAdjoiningFrontOnce(t *testing.T) {
	for neighbors, expected := range map[GroupID]string{"altos": "school true true", "night-bakers": "mall false false"} {
		tb := sit(t, Story).inTown("wardens", neighbors).script("drift", 1, 1)
		tb.Threats = []Threat{{Kind: "herd", At: "mall", Signs: 1, Fuse: 1}}
		for range 2 {
			tb.do(act(func(g *Game) { g.moveAThreat() }))
		}
		gaveWay := tb.Area.frontFor(theirShelter).At != "school"
		want(t, "beside the "+string(neighbors), fmt.Sprint(tb.Threats[0].At, " ", gaveWay, tb.saw("threat-moved")), expected)
	}
}

func TestAThreatThatWasVisitedAndLeftFollowsThePlayerHome(t *testing.T) {
	tb := atHome(sit(t, Story)).inTown("wardens", "altos").script("drift", 6)
	tb.Threats = []Threat{{Kind: horde, At: "gas", Signs: 3}, {Kind: "tolls", At: "motel", Signs: 2}}
	tb.Area.LastTrip = "motel"
	tb.do(night{}).choose("way:tolls-follows-shut")
	want(t, "it is hastened, and not the gravest", fmt.Sprint(tb.Threats[0].Fuse, tb.Threats[1].Fuse), "0 1")
	want(t, "and it follows only once", tb.followHome(), false)
}

func TestEveryThreatAtAFrontInTownCanSpreadOrElseEndsTheArea(t *testing.T) {
	for _, id := range threatIDs() {
		s := blankCamp().threatStoryline(id)
		if arisesAt(s, ourShelter) || !s.Has(frontsTrait) {
			continue
		}
		reaches := s.Scene(movesScene) != nil || s.Scene(followsScene) != nil
		for _, e := range storylineEffects(s) {
			reaches = reaches || e.Name == "spread" || e.Name == "evict"
		}
		want(t, string(id), reaches, true)
	}
}
