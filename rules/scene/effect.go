package scene

import (
	"slices"

	"dayone/rules"
)

// findEffect looks among the mode's effects, and then among those that every mode has.
func findEffect[H Host[H]](mode *Mode[H], name string) (Effect[H], bool) {
	if effect, found := mode.Effects[name]; found {
		return effect, true
	}
	var read func(*Args) func(*State, Cue, Time)
	switch name {
	case "remember":
		read = readRemember
	case "forget":
		read = readForget
	case "regard":
		read = readRegard
	case "enter":
		read = readEnter
	case "exit":
		read = readExit
	default:
		return Effect[H]{}, false
	}
	return Effect[H]{Read: func(args *Args) Action[H] {
		change := read(args)
		return Action[H]{Do: func(h H, cue Cue) { change(h.State(), cue, h.Now()) }}
	}}, true
}

// readDeeds reads a role, which may be left out, and one or more deeds.
func readDeeds(args *Args) (RoleName, []string) {
	role := args.OptionalRole()
	deeds := []string{args.Name("a memory")}
	for args.More() {
		deeds = append(deeds, args.Name("a memory"))
	}
	return role, deeds
}

func readRemember(args *Args) func(*State, Cue, Time) {
	role, deeds := readDeeds(args)
	return func(s *State, cue Cue, now Time) {
		for _, deed := range deeds {
			s.Memory.Remember(now.Day, deed, cue.Cast[role])
		}
	}
}

func readForget(args *Args) func(*State, Cue, Time) {
	role, deeds := readDeeds(args)
	// Only what can be remembered can be forgotten, which Check sees to as it would for a condition.
	args.conditions = append(args.conditions, rules.Condition{Fact: RememberedFact, Op: "=", Values: deeds})
	return func(s *State, cue Cue, _ Time) {
		for _, deed := range deeds {
			s.Memory.forget(deed, cue.Cast[role])
		}
	}
}

func readRegard(args *Args) func(*State, Cue, Time) {
	role, by := args.Role(), args.Number()
	return toRole(role, func(s *State, id rules.PersonID) { s.Memory.shiftRegard(id, by) })
}

func readEnter(args *Args) func(*State, Cue, Time) { return toRole(args.Role(), (*State).Enter) }

func readExit(args *Args) func(*State, Cue, Time) { return toRole(args.Role(), (*State).Exit) }

// toRole does nothing if the role is empty, as it can be in a save from before the role was written.
func toRole(role RoleName, change func(*State, rules.PersonID)) func(*State, Cue, Time) {
	return func(s *State, cue Cue, _ Time) {
		if id := cue.Cast[role]; id != "" {
			change(s, id)
		}
	}
}

// A readied effect is one that is ready to be done, if its conditions hold when its turn comes.
type readied[H any] struct {
	Action[H]
	price bool
	when  rules.Conditions
}

// ready reads a beat's effects. It leaves out any with a mistake, which Check reports.
func ready[H Host[H]](h H, storyline *Storyline, commands []Command) []readied[H] {
	actions := make([]readied[H], 0, len(commands))
	for _, command := range commands {
		effect, found := findEffect(h.Mode(), command.Name)
		if !found {
			continue
		}
		args := &Args{storyline: storyline, words: command.Args}
		action := effect.Read(args)
		if args.finish() == nil {
			actions = append(actions, readied[H]{Action: action, price: effect.Price, when: command.when})
		}
	}
	return actions
}

// apply does each action in turn, until the game is over.
func apply[H Host[H]](h H, cue Cue, actions []readied[H]) {
	for _, action := range actions {
		if !h.Over() && hold(h, cue, action.when) {
			action.Do(h, cue)
		}
	}
}

// summed has one amount of each thing, and none that come to nothing.
func summed(amounts []rules.Amount) []rules.Amount {
	var sums []rules.Amount
	for _, amount := range amounts {
		if i := slices.IndexFunc(sums, func(a rules.Amount) bool { return a.Of == amount.Of }); i >= 0 {
			sums[i].N += amount.N
		} else {
			sums = append(sums, amount)
		}
	}
	return slices.DeleteFunc(sums, func(a rules.Amount) bool { return a.N == 0 })
}
