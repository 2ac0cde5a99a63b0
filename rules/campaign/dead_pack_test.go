package campaign

import (
	"fmt"
	"testing"
)

func (tb *table) packSizes() (sizes []int) {
	for _, at := range tb.Area.packs() {
		sizes = append(sizes, tb.Area.site(at).Dead)
	}
	return sizes
}

func TestAPackRoamsGrowsGathersOrLingers(t *testing.T) {
	for die, expected := range map[int]string{1: "[2] false", 3: "[4] true", 4: "[2 2] true", 5: "[2] true"} {
		tb := sit(t, Story).inTown("wardens", "altos").script("packs", die)
		tb.Area.addDead(newPack, "warehouse")
		tb.do(act((*Game).stirPacks))
		want(t, fmt.Sprint("the packs, and whether one is still there, on a ", die), fmt.Sprint(tb.packSizes(), tb.Area.site("warehouse").Dead > 0), expected)
	}
}

func TestABigPackSplits(t *testing.T) {
	tb := sit(t, Story).inTown("wardens", "altos")
	tb.Area.addDead(packThatParts, "warehouse")
	tb.do(act((*Game).stirPacks))
	want(t, "the halves, and the news", fmt.Sprint(tb.packSizes(), tb.saw("dead-pack/splits")), "[3 3] true")
}

func TestAPackComesToWhereThePlayerWasLoud(t *testing.T) {
	for noise, expected := range map[int]string{0: "[gas]", noiseThatCarries: "[warehouse]"} {
		tb := sit(t, Story).inTown("wardens", "altos").script("packs", 6)
		tb.Area.addDead(newPack, "gas")
		tb.Area.Gang.Due, tb.Area.Neighbors.Due = tb.Day+daysBetweenActs, tb.Day+daysBetweenActs
		tb.Area.LastTrip, tb.Today.Noise = "warehouse", noise
		tb.comeToAHead()
		want(t, fmt.Sprint("after ", noise, " noise"), fmt.Sprint(tb.nextDay().Area.packs()), expected)
	}
}

func TestBeatingTheDeadThinsTheirPack(t *testing.T) {
	tb := sit(t, Story)
	tb.Area.addDead(5, "warehouse")
	tb.outfought(Foes{Kind: zombies})
	want(t, "what is left", tb.packSizes(), []int{3})
}
