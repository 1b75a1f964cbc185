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
	// Check returns a map's mistakes, joined by errors.Join, or nil.
	Check func(text string) error
}
