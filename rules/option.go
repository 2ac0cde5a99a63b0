package rules

// An Option is a choice together with the steps that it leads to, so that
// what is offered and what happens cannot drift apart.
type Option[G Game] struct {
	Choice
	Then []Step[G]
}

// Offer builds an option whose id is "family:name" and whose words are at "family/name".
func Offer[G Game](family, name string, then ...Step[G]) Option[G] {
	choice := Choice{ID: ChoiceID(family + ":" + name), Topic: family + "/" + name}
	return Option[G]{Choice: choice, Then: then}
}

// WithOdds returns the option with the chances of its outcomes.
func (o Option[G]) WithOdds(odds Odds) Option[G] {
	o.Odds = odds
	return o
}

// WithEffects returns the option with what is certain to come of it.
func (o Option[G]) WithEffects(effects ...Amount) Option[G] {
	o.Effects = effects
	return o
}

// LockedBy returns the option locked, and with no odds, unless the reason is empty. The first reason given stands.
func (o Option[G]) LockedBy(reason string) Option[G] {
	if reason != "" && o.Locked == "" {
		o.Locked = reason
		o.Odds = nil
	}
	return o
}
