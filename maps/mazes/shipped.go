package mazes

import (
	"embed"
	"io/fs"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

//go:embed shipped/*.txt
var files embed.FS

// Shipped returns our own mazes, in the order that the arcade mode plays them.
func Shipped() []core.File {
	folder, _ := fs.Sub(files, "shipped") // the name is valid
	return maps.Shipped(folder)
}
