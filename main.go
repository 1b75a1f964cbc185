// Command runecade is an arcade for the terminal.
package main

import (
	"os"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/cli"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/stars"
)

func main() { os.Exit(cli.Main(allGames()...)) }

// allGames lists the games in menu order: blocks, stars, maze, marbles.
func allGames() games.List {
	return games.List{
		blocks.Game(),
		stars.Game(),
		maze.Game(),
		marbles.Game(),
	}
}
