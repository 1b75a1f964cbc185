package games

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// MapKind describes the map files that a game plays.
type MapKind struct {
	Noun    cell.Msg           // "maze"
	Shipped func() []core.File // by bare name, such as "garden"
	// Resembles scores from 0 to 100 how much a text, faulty or not, looks like
	// this kind of map.
	Resembles func(text string) int
	// Canonical turns a map as a player wrote it into the form that rules read, and
	// that reads back the same. Its error joins a [core.Mistake] for each place that
	// it cannot understand.
	Canonical func(text string) (string, error)
	// Check joins a [core.Mistake] for every reason that a map, as a player wrote it,
	// cannot be played.
	Check func(text string) error
}
