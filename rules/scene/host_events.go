package scene

import "dayone/rules"

// Record does the work of a Host's method of that name. It adds the "scene" event, with the view of the event that
// told the scene. Any dice are left for the next event that is told.
func Record(log *rules.EventLog, facts rules.Facts) {
	log.Events = append(log.Events, rules.Event{Kind: EventKind, Facts: facts, View: log.Last().View})
}

// Weigh raises the gravity of an event, and with it that of the turn.
func (s *State) Weigh(event *rules.Event, gravity rules.Gravity) {
	event.Gravity = max(event.Gravity, gravity)
	s.Gravity = max(s.Gravity, gravity)
}
