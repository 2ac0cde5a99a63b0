package dayone

// A result is what D14 says that the player finds.
type result string

const (
	withdrawal  result = "cash"
	shut        result = "shut"
	found       result = "found"
	notThere    result = "gone"
	filledUp    result = "fill"
	queue       result = "queue"
	dry         result = "dry"
	asItWas     result = "early"
	allHome     result = "all-home"
	stocked     result = "stocked"
	pickedOver  result = "picked-over"
	burning     result = "burning"
	bare        result = "bare"
	strippedCar result = "stripped"
	firstToWork result = "first"
	belongings  result = "belongings"
	looted      result = "looted"
	guarded     result = "gate"
)

// A cell gives hit on a die of on or under, and otherwise miss. With no on, no die is rolled.
type cell struct {
	on        int
	hit, miss result
	robbers   robbers
}

// robbers says when a carjacking follows.
type robbers int

const (
	noRobbers robbers = iota
	ifDriven
	regardless
)

var shopRow = []cell{
	{hit: stocked},
	{on: 5, hit: pickedOver, miss: burning},
	{on: 2, hit: pickedOver, miss: burning, robbers: ifDriven},
	{hit: bare, robbers: ifDriven},
}

// objectives gives what each site holds, by arrival (D14). A row's last cell stands for every later arrival.
var objectives = map[SiteKind][]cell{
	bank: {{hit: withdrawal}, {hit: shut}},
	school: {
		{on: 5, hit: found, miss: notThere},
		{on: 3, hit: found, miss: notThere},
		{on: 1, hit: found, miss: notThere},
		{hit: notThere},
	},
	gasStation:  {{hit: filledUp}, {hit: queue}, {hit: filledUp, robbers: regardless}, {hit: dry}},
	home:        {{hit: asItWas}, {hit: asItWas}, {hit: asItWas}, {hit: allHome}},
	boxStore:    shopRow,
	supermarket: shopRow,
	partnerWork: {{on: 3, hit: found, miss: notThere}, {on: 1, hit: found, miss: notThere}},
	parkingLot:  {{hit: found}, {hit: found}, {hit: found}, {hit: strippedCar}, {hit: notThere}},
	workplace:   {{hit: firstToWork}, {hit: belongings}, {hit: looted}},
	base:        {{hit: guarded}},
	station:     {{hit: guarded}},
}

// collectedOn is the die, by arrival, on or under which children who have left school were collected by someone (D14).
var collectedOn = []int{4, 3, 2, 1}

const (
	wentHomeOn      = 3
	cashInHand      = 3 // from the bank, or a manager's safe
	queueEndsAt     = 3
	itemsPickedOver = 2 // fewer than Rep
)

func column[T cell | int](row []T, arrival int) T { return row[min(arrival, len(row))-1] }

func (c cell) read(die int) result {
	if c.on > 0 && die > c.on {
		return c.miss
	}
	return c.hit
}

// empty results are the ones that DH16 gives a scene.
func (r result) empty() bool {
	switch r {
	case shut, notThere, dry, burning, bare, looted:
		return true
	default:
		return false
	}
}

// missedBy is how many hours sooner the same die would have found something,
// or 0 if no hour would have.
func missedBy(row []cell, arrival, die int) int {
	for sooner := arrival - 1; sooner >= 1; sooner-- {
		if !column(row, sooner).read(die).empty() {
			return arrival - sooner
		}
	}
	return 0
}
