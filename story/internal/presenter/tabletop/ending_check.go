package tabletop

import (
	"slices"

	"dayone/rules"
	"dayone/rules/board"
	"dayone/rules/script"
	"dayone/story/internal/proof"
)

// mostNamedInAnEnding bounds the sets of deaths that are tried, which double with each figure.
const mostNamedInAnEnding = 12

// proofreadEndings finds each ending that would have no words, because all of its passages name someone who may be dead by then.
func (p *Presenter) proofreadEndings(reader *proof.Reader) {
	for _, ending := range []board.Ending{board.Won, board.Failed, board.Killed} {
		for _, family := range []string{"finale", "end"} {
			topic := family + "/" + string(ending)
			if passage, part := p.namesTheDead(ending, p.book.Script[topic]); passage != nil {
				reader.Problemf("%s: it names %q, who may be dead by then: add a %q that does not", passage.At, part, topic)
			}
		}
	}
}

// namesTheDead looks for deaths that would leave none of an ending's passages to tell. It returns a passage that they rule out, and the part to blame.
func (p *Presenter) namesTheDead(ending board.Ending, passages []*script.Passage) (*script.Passage, string) {
	var mentioned, surelyDead []string
	for _, part := range p.scenario.Parts {
		mentions := func(passage *script.Passage) bool {
			return slices.ContainsFunc(passage.When, func(c rules.Condition) bool { return c.Fact == part.ID })
		}
		if ending == board.Killed && !part.Waiting {
			surelyDead = append(surelyDead, part.ID)
		} else if slices.ContainsFunc(passages, mentions) && len(mentioned) < mostNamedInAnEnding {
			mentioned = append(mentioned, part.ID)
		}
	}
	for set := range 1 << len(mentioned) {
		dead := slices.Clone(surelyDead)
		for i, id := range mentioned {
			if set&(1<<i) != 0 {
				dead = append(dead, id)
			}
		}
		canBeTold := func(passage *script.Passage) bool { return p.ruledOutBy(passage, dead) == "" }
		if !p.scenario.CanEndWithout(ending, dead) || slices.ContainsFunc(passages, canBeTold) {
			continue
		}
		for _, passage := range passages {
			if part := p.ruledOutBy(passage, dead); slices.Contains(dead, part) {
				return passage, part
			}
		}
	}
	return nil, ""
}

// ruledOutBy returns the fact that keeps a passage from being told when these parts are dead. It is empty if there is none.
func (p *Presenter) ruledOutBy(passage *script.Passage, dead []string) string {
	for _, c := range passage.When {
		var value rules.People
		switch {
		case c.Fact == "fallen" && c.Met(rules.People{"someone"}), c.Fact == "fallen" && len(dead) == 0:
			continue // Others may have fallen too.
		case c.Fact == "fallen":
			value = make(rules.People, len(dead))
		case !slices.ContainsFunc(p.scenario.Parts, func(part board.Part) bool { return part.ID == c.Fact }):
			continue
		case !slices.Contains(dead, c.Fact):
			value = rules.People{"someone"}
		}
		if !c.Met(value) {
			return c.Fact
		}
	}
	return ""
}
