package rules

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Dealt EventKind = iota
	Popped
	Bombed
	Shuffled
	Rewound // by undo, redo or retry
	Aimed
)

// Event is a change that a view shows. An action or a tick makes one at most.
type Event struct {
	// Serial counts the run's events, so that a view can tell a new one.
	Serial     int
	Kind       EventKind
	At         Point
	Before     Board // the board until then
	Gone       Set   // the stars that were removed from it
	Points     int
	EarnedBomb bool
}

func (s *State) emit(e Event) {
	e.Serial = s.Event.Serial + 1
	s.Event = e
}
