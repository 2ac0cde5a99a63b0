package story

import "testing"

func TestANicknameHidesThePlayersNameAfterAnHeirGoesOn(t *testing.T) {
	cast := Cast{"you": {Name: "Pat", Heir: true}, "late": {Name: "Annika"}}
	shown := builtin(t).Disguised(cast, Disguise{Nickname: "Ace", RealNames: true}, "key")
	if shown["late"].Name != "Ace" || shown["you"].Name != "Pat" {
		t.Errorf("the link shows %v", shown)
	}
}
