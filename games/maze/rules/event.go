package rules

import "github.com/runecade/runecade/maps/mazes"

// EventKind is a kind of thing that happens.
type EventKind uint8

// The kinds of event.
const (
	AteDot EventKind = iota
	AteEnergizer
	AteFruit
	AteGhost
	ExtraLife
	Caught
	LevelCleared
)

// Event is something that happened at a pixel.
type Event struct {
	Kind   EventKind
	At     mazes.Point
	Points int
}
