package dayone

// rollTurn rolls the activation dice, and reports whether the player acts (DH5). A total of 7 brings a new contact (D9).
func (g *Game) rollTurn() (youAct bool) {
	faces := g.roll("activation", 2, routine(0))
	yours, theirs := faces[0], faces[1]
	if yours+theirs == contactOn {
		g.log.Rolls[len(g.log.Rolls)-1].Minor = false
		g.contact()
	}
	return yours <= g.Rep
}

const contactOn = 7

// crossTheSite rolls the turns that it takes to cover the ground. They have nothing to decide, so they are
// played before the player is asked, and whoever they bring is part of the one obstacle (DH5).
func (g *Game) crossTheSite() {
	for paces := sitePaces; paces > 0; {
		if g.rollTurn() {
			paces -= humanPace
		}
	}
}

// turnsOfWaiting is how long it takes for them to come to someone who braces.
const turnsOfWaiting = 3

func (g *Game) waitForThem() {
	for range turnsOfWaiting {
		g.rollTurn()
	}
}

// afterWaiting gives the chance that waiting brings so many more of the dead, up to the most that can matter,
// and that the player gets past every citizen whom it brings. Whatever is left over is the chance of being knocked out.
func (d *Day) afterWaiting(pastACitizen func(count int) float64) (byNewDead [mostZombiesAtOnce + 1]float64) {
	const chanceOfContact, contacts = 1.0 / 6, 6 * 3
	byNewDead[0] = 1
	for range turnsOfWaiting {
		var next [len(byNewDead)]float64
		for dead, chance := range byNewDead {
			next[dead] += chance * (1 - chanceOfContact)
			for contact := range contacts {
				row := readContact(contact/3+1, d.DayPart())
				count, share := d.howMany(row, contact%3+1), chance*chanceOfContact/contacts
				if row.kind == citizens {
					next[dead] += share * pastACitizen(count)
				} else {
					next[min(dead+count, mostZombiesAtOnce)] += share
				}
			}
		}
		byNewDead = next
	}
	return byNewDead
}
