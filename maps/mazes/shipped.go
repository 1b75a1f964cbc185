package mazes

import (
	"embed"
	"io/fs"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps"
)

//go:embed shipped/*.txt
var files embed.FS

// Shipped returns our own mazes, in the order that the arcade mode plays them.
func Shipped() []games.File {
	folder, _ := fs.Sub(files, "shipped") // the name is valid
	return maps.Shipped(folder)
}

// Kind describes maze files to the arcade.
func Kind() *games.MapKind {
	return &games.MapKind{
		Noun: "maze", Shipped: Shipped, Resembles: resembles,
		Check: func(text string) error {
			_, err := Parse(text)
			return err
		},
	}
}
