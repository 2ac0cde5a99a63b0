package board

// A verb is the first part of a choice's id, and says what kind of action it is.
type verb string

// A figure or a vehicle does these.
const (
	verbMove      verb = "move"
	verbDrive     verb = "drive"
	verbShoot     verb = "shoot"
	verbMelee     verb = "melee"
	verbSmoke     verb = "smoke"
	verbGas       verb = "gas"
	verbPocket    verb = "pocket"
	verbUse       verb = "use"
	verbTake      verb = "take"
	verbGive      verb = "give"
	verbStart     verb = "start"
	verbGreet     verb = "greet"
	verbFree      verb = "free"
	verbOpen      verb = "open"
	verbShut      verb = "shut"
	verbBarricade verb = "barricade"
)

// A seat does these by itself. The last four change the settings.
const (
	verbEnd     verb = "end"
	verbGame    verb = "game"
	verbSeat    verb = "seat"
	verbLift    verb = "lift"
	verbTeams   verb = "teams"
	verbLimit   verb = "limit"
	verbZombies verb = "zombies"
	verbAmmo    verb = "ammo"
)
