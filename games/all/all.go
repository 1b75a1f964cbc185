// Package all is the one list of the arcade's games. The program, its tests, its benchmarks and
// its load generator all use it.
package all

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/stars"
)

// Games returns the games, in menu order.
func Games() games.List {
	return games.List{
		blocks.Game(),
		stars.Game(),
		maze.Game(),
		marbles.Game(),
	}
}
