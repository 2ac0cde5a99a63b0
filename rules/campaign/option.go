package campaign

import "dayone/rules"

// offer is rules.Offer for an option that does one thing, and has facts for its words.
func offer(family, name string, do act, facts ...rules.Fact) option {
	o := rules.Offer[*Game](family, name, do)
	o.Facts = facts
	return o
}

// about tells apart options that share their words.
func about[T ~string](subject T, o option) option {
	o.ID += rules.ChoiceID(":" + subject)
	return o
}

// costing shows a price, and locks the option for someone who cannot pay it. The act does the paying.
func (c *Camp) costing(price Stock, o option) option {
	for _, amount := range price.amounts() {
		o.Effects = append(o.Effects, rules.Amount{Of: amount.Of, N: -amount.N})
	}
	if short := c.lacks(price); short != "" {
		return o.LockedBy("no-" + short)
	}
	return o
}
