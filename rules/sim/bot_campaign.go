package sim

import (
	"math/rand/v2"
	"slices"
	"strings"

	"dayone/rules"
	"dayone/rules/campaign"
)

// campaignBot goes after people, and keeps house. Careful looks after its wounds and picks its
// fights; reckless never rests, fights everything and stays out after dark.
type campaignBot struct {
	rand     *rand.Rand
	reckless bool
	// heeds is set for one that acts on the signs of a threat.
	heeds bool
}

func (b campaignBot) Pick(view rules.View, open []rules.Choice) rules.ChoiceID {
	camp, _ := view.(*campaign.Camp)
	wants := b.storyWants
	if camp.Rules == campaign.Classic {
		wants = b.classicWants
	}
	if id, ok := first(open, wants(camp, open)...); ok {
		return id
	}
	return open[b.rand.IntN(len(open))].ID
}

// classicWants leaves everything to the standing orders, whose defaults are the check figure's bot.
// The first load offered is the one with most Resources.
func (b campaignBot) classicWants(*campaign.Camp, []rules.Choice) []string {
	if b.reckless {
		return []string{"day:play", "fight:attack", "meet:talk", "carry:"}
	}
	return []string{"day:play-on", "fight:avoid", "fight:flee", "meet:talk", "carry:"}
}

const (
	badlyHurt    = 5
	mortallyHurt = 8
	// With more Supplies than this, the bot improves the Haven.
	plentyOfSupplies = 20
)

func (b campaignBot) storyWants(c *campaign.Camp, open []rules.Choice) []string {
	asked := func(prefix string) bool {
		_, ok := first(open, prefix)
		return ok
	}
	you := c.People[0]
	switch {
	case asked("day:stay-in"):
		return b.morning(c)
	case asked("improve:"):
		return []string{"improve:fixture:roof", "improve:fixture:door", "improve:fixture:windows", "improve:"}
	case asked("orders:stand"):
		return append(ordersToGive(c), "orders:stand")
	case asked("find:") || asked("equip:") || asked("pack:done") || asked("stash:") || asked("vehicle:take"):
		return gearWants(c, open)
	case asked("way:"):
		return []string{string(b.weigh(c, open))}
	case asked("chase:") || asked("ram:") || asked("run-down:"):
		return b.atTheWheel(open)
	case asked("foes:"):
		return b.standoff(c, open)
	case asked("chore:sleep"):
		return b.evening(c)
	case b.reckless:
		return []string{
			"archetype:",
			"risen:yourself",
			"fever:carry-on",
			"sunset:stay",
			"hazard:",
			"scrounge:all",
			"meet:talk",
			"rescue:save",
			"rescue:take-it",
			"load:haul",
			"evacuate:go",
		}
	}
	wants := []string{
		"archetype:", "learn:long-sleeves", "learn:long-evenings", "learn:word-of-mouth", "fever:watch", "risen:another", "risen:yourself",
		"panic:straight-home", "panic:bolt", "panic:eat", "forage:not-now", "arms:back",
		"evacuate:go", "seats:leave:youth", "seats:leave:man", "seats:leave:woman", "carry:", "load:haul",
		"meet:tend", "rescue:save", "rescue:warn", "ghost:wait", "landing:haul", "landing:ankle",
		"sunset:go-home", "catch:stock", "catch:time", "prize:nose",
	}
	want := func(so bool, ids ...string) {
		if so {
			wants = append(wants, ids...)
		}
	}
	want(c.Stock.Resources+c.Today.Haul.Resources > 5 || c.Stock.Luxuries > 0, "meet:gift")
	want(c.Today.Light > 1 || len(c.Today.Finds) == 0 || c.Today.Finds[0].Count < 5, "scrounge:all")
	want(c.Haven.Barricade > 0, "run:followed")
	want(you.Wounds < 3, "run:struck")
	want(you.Wounds < 4 && missChance(open, "hazard:") < 0.3, "hazard:")
	return append(wants, "meet:talk", "scrounge:some", "run:lost", "run:haul", "run:followed", "prize:leave", "hazard:go-round")
}

// missChance is that of the first option with this prefix, and 1 if there is none.
func missChance(open []rules.Choice, prefix string) float64 {
	if i := slices.IndexFunc(open, func(c rules.Choice) bool { return strings.HasPrefix(string(c.ID), prefix) }); i >= 0 {
		return open[i].Odds.Of(rules.Bad)
	}
	return 1
}

func (b campaignBot) morning(c *campaign.Camp) (wants []string) {
	if len(ordersToGive(c)) > 0 {
		wants = append(wants, "day:orders")
	}
	if c.Stock.Supplies > plentyOfSupplies {
		wants = append(wants, "day:improve")
	}
	if c.People[0].Wounds < mortallyHurt {
		wants = append(wants, b.threatsToMeet(c, campaign.SignsBeforeACrisis)...)
	}
	you := c.People[0]
	needsRest := you.Wounds > badlyHurt || you.Infection > 1 && c.Stock.Resources > 1 || you.Fear > 2
	canAffordRest := you.Fever == 0 && you.Hungry < 2
	if !b.reckless && needsRest && canAffordRest {
		wants = append(wants, "day:stay-in")
	}
	if readyToMoveOn(c) {
		wants = append(wants, "day:move-on")
	}
	wants = slices.Concat(wants, b.threatsToMeet(c, 2), []string{"go:need", "go:search"}, b.setPieceToPlay(c), []string{"go:story", "go:favor"})
	if c.Stock.Resources < 3 {
		wants = append(wants, "go:lead")
	}
	for _, p := range c.People {
		if p.Is == "friend" {
			wants = append(wants, "go:visit:"+string(p.ID))
		}
	}
	return slices.Concat(wants, frontsWorthAVisit(c), []string{"go:visit", "go:lead", "go:scavenge"})
}

// setPieceToPlay goes to one when the player is fit and has company. It plays one in six on the board, which costs as much as a whole campaign, and the rest in prose.
func (b campaignBot) setPieceToPlay(c *campaign.Camp) []string {
	if c.People[0].Wounds > 2 || c.Allies() == 0 {
		return nil
	}
	if b.rand.IntN(6) == 0 {
		return []string{"set-piece:board"}
	}
	return []string{"set-piece:prose"}
}

// ordersToGive leaves the standing orders alone, except to have someone along and armed, someone working when Supplies
// are low, and the vehicle out while there is fuel to spare.
func ordersToGive(c *campaign.Camp) (changes []string) {
	switch taken := c.Vehicle.Taken; {
	case !c.Roadworthy():
	case taken && c.Stock.Supplies < 6:
		changes = append(changes, "orders:walk")
	case !taken && c.Stock.Supplies > plentyOfSupplies:
		changes = append(changes, "orders:drive")
	}
	with := func(order campaign.Order) []campaign.Person {
		return slices.DeleteFunc(slices.Clone(c.People), func(p campaign.Person) bool {
			return p.Is != "ally" || p.Order != order && p.Resumes != order
		})
	}
	foragers := slices.DeleteFunc(with("forage"), func(p campaign.Person) bool { return p.Resumes != "" })
	switch along := with("along"); {
	case len(along) == 0 && len(foragers) > 0:
		changes = append(changes, "order:along:"+string(foragers[0].ID))
	case len(along) > 0 && along[0].Order == "along" && handMeDown(c, along[0]) != "":
		changes = append(changes, "order:equip:"+string(along[0].ID))
	case len(foragers) > 1 && len(with("work")) == 0 && c.Stock.Supplies < 6:
		changes = append(changes, "order:work:"+string(foragers[1].ID))
	}
	return changes
}

func (b campaignBot) standoff(c *campaign.Camp, open []rules.Choice) []string {
	foes, find, you := c.Today.Foes, c.Today.Find, c.People[0]
	fights := []string{"foes:run-down", "foes:ambush", "foes:all-in", "foes:fight"}
	if b.reckless {
		return fights
	}
	near := len(foes.Health)
	vital := find.Kind != "resources" && find.Kind != "supplies"
	sneak, fight, run := missChance(open, "foes:sneak"), missChance(open, "foes:fight"), missChance(open, "foes:run")
	strike, damage := bestBlow(c, open)
	wants := []string{"foes:timer"}
	if foes.Engaged {
		outmatched := find.Kind != "gate" && (near > 2 || foes.Kind == "hostile")
		nothingToLose := find.Kind == "" || find.Reached
		if outmatched && run <= fight+0.15 || nothingToLose && run < fight {
			wants = append(wants, "foes:run")
		}
		return append(wants, "foes:run-down", "foes:parley", "foes:throw", "foes:burst", strike)
	}
	if !vital && (find.Count < 4 || you.Wounds > badlyHurt || you.Infection > 1) {
		return []string{"foes:leave"}
	}
	if vital || find.Count > near+3 {
		wants = append(wants, "foes:parley", "foes:noisemaker")
	}
	if damage >= foes.Health[0] && near == 1 {
		wants = append(wants, strike)
	}
	if damage >= foes.Health[0] && c.Today.Light > 1 {
		wants = append(wants, "foes:ambush")
	}
	if near > 1 && foes.Kind == "zombies" {
		wants = append(wants, "foes:throw")
	}
	if lure := missChance(open, "foes:draw-off"); lure < min(sneak, 0.3) {
		wants = append(wants, "foes:draw-off")
	}
	risk := 0.3
	if vital {
		risk = 1
	}
	if missChance(open, "foes:run-down") < min(sneak, risk) {
		wants = append(wants, "foes:run-down")
	}
	if damage >= foes.Health[0] && foes.Kind == "zombies" && near == 2 && you.Wounds <= badlyHurt {
		wants = append(wants, strike)
	}
	if sneak < risk {
		wants = append(wants, "foes:sneak")
	}
	if find.Kind == "gate" {
		return append(wants, strike)
	}
	return append(wants, "foes:leave")
}

func (b campaignBot) evening(c *campaign.Camp) []string {
	wants := []string{"treat:infection"}
	if b.heeds {
		wants = append(wants, "chore:head-off")
	}
	if c.Haven.Hits > 2 {
		wants = append(wants, "fix:haven")
	}
	if c.People[0].Wounds > 1 && c.Stock.Resources > 1 {
		wants = append(wants, "treat:fleshwounds:you")
	}
	if c.Stock.Supplies > 3 && !b.reckless {
		wants = append(wants, "fix:item", "chore:barricade", "fix:haven")
	}
	if c.Stock.Resources > 6 {
		wants = append(wants, "treat:fleshwounds")
	}
	return append(wants, "chore:confide", "chore:sleep")
}
