package campaign

import (
	"slices"

	"dayone/rules"
	"dayone/rules/scene"
)

// A Deed is something done today, which people have opinions of and some rules allow only once.
type Deed string

// These say how the day has gone, for the rules that come later in it.
const (
	drove           Deed = "drove" // took the vehicle out, which carries the haul
	droveHome       Deed = "drove-home"
	tempted         Deed = "tempted"  // has been offered the place's prize, or is past caring
	followed        Deed = "followed" // the dead know the way to the Haven
	keptTheLoad     Deed = "stubborn" // would drop nothing when overloaded
	gaveWay         Deed = "gave-way" // has left foes in possession, and has not yet tried anywhere else
	rested          Deed = "rested"
	stayedIn        Deed = "stayed-in"
	keptToOrders    Deed = "kept-to-orders" // spent the evening by the standing order
	suspected       Deed = "suspected"      // has alerted foes by sneaking past them
	introduced      Deed = "introduced"     // met someone new
	keptThePeace    Deed = "kept-the-peace" // headed off a threat in town
	leavingTown     Deed = "leaving-town"   // moves on tonight, by choice
	wonSetPiece     Deed = "won-set-piece"
	hadAHardScene   Deed = "hard-scene" // had a grave scene, or one of a finale
	hadAFinale      Deed = "had-a-finale"
	hadAFamilyScene Deed = "family-scene"
	wasBitten       Deed = "bitten"
	evacuating      Deed = "evacuating"
	clearedTheFence Deed = "cleared-the-fence" // has got the dead away from the airfield's outer fence, in a scene
	throughTheFence Deed = "through-the-fence" // is past the airfield's outer fence
)

// These can be done only once a day.
const (
	usedSleeves  Deed = "sleeved"
	usedTriage   Deed = "triaged"
	usedNose     Deed = "nosed"
	ranGenerator Deed = "generator"
	foraged      Deed = "foraged"
	improved     Deed = "improved"
	sniped       Deed = "sniped"
)

// Allies have opinions of these.
const (
	fought     Deed = "fought"
	fled       Deed = "fled"
	firedAGun  Deed = "shot"
	slippedBy  Deed = "slipped-by"
	stayedLate Deed = "stayed-late"
	gave       Deed = "gave"
	wonPrize   Deed = "prize"
	paidUp     Deed = "paid"
)

// saw is the deed of having met someone today.
func saw(id rules.PersonID) Deed { return Deed("saw/" + id) }

// inAScene is the deed of someone having been in the cast of a scene today.
func inAScene(id rules.PersonID) Deed { return Deed("cast/" + id) }

// hoarding is the deed of an Ally whose Fear has passed its limit today.
func hoarding(id rules.PersonID) Deed { return Deed("hoarding/" + id) }

// hadAScene is the deed of having had a scene of the story in one part of the day.
func hadAScene(part DayPart) Deed { return Deed("scene/" + part) }

// advanced is the deed of having had a scene of a storyline today.
func advanced(id scene.ID) Deed { return Deed("played/" + id) }

// joined is the deed of someone becoming an Ally today.
func joined(id rules.PersonID) Deed { return Deed("joined/" + id) }

// laidOut is the deed of an Ally being hurt past their limit today. They take no part in anything until morning.
func laidOut(id rules.PersonID) Deed { return Deed("laid-out/" + id) }

// faced is the deed of having tried to head off a threat at the Haven this evening.
func faced(id ThreatID) Deed { return Deed("faced/" + id) }

func (c *Camp) did(deed Deed) bool { return slices.Contains(c.Today.Deeds, deed) }

func (c *Camp) note(deed Deed) {
	if !c.did(deed) {
		c.Today.Deeds = append(c.Today.Deeds, deed)
	}
}

func (c *Camp) unnote(deed Deed) {
	if c.did(deed) {
		c.Today.Deeds = slices.DeleteFunc(slices.Clone(c.Today.Deeds), func(d Deed) bool { return d == deed })
	}
}
