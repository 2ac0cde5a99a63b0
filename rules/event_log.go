package rules

// An EventLog collects what happens between one choice and the next. Its zero value is ready to use.
type EventLog struct {
	// Events are those since the last choice.
	Events []Event
	// Rolls are those since the last event.
	Rolls []Roll
}

// usualRoom is enough for most events' rolls and most choices' events, so that neither list has to grow.
const usualRoom = 4

// AddRoll keeps a roll for the next event.
func (l *EventLog) AddRoll(roll Roll) {
	if l.Rolls == nil {
		l.Rolls = make([]Roll, 0, usualRoom)
	}
	l.Rolls = append(l.Rolls, roll)
}

// Add records an event, and gives it every roll since the one before.
func (l *EventLog) Add(event Event) {
	event.Rolls = l.Rolls
	l.Rolls = nil
	if l.Events == nil {
		l.Events = make([]Event, 0, usualRoom)
	}
	l.Events = append(l.Events, event)
}

// Last returns the latest event, so that more can be said of it. There must be one.
func (l *EventLog) Last() *Event { return &l.Events[len(l.Events)-1] }

// Take hands over the events, and starts a new list.
func (l *EventLog) Take() []Event {
	events := l.Events
	l.Events = nil
	return events
}
