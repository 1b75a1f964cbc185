package mazes

import (
	"embed"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

//go:embed shipped/*.txt
var folder embed.FS

var shipped = maps.Shipped(folder, "shipped/*.txt")

// Shipped returns our own mazes as canonical text, in the order that the arcade mode
// plays them.
func Shipped() []core.File { return shipped() }
