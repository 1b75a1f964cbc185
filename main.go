// Command runecade is an arcade for the terminal.
package main

import (
	"os"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/cli"
)

func main() { os.Exit(cli.Main(all.Games())) }
