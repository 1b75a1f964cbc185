// Package maps holds what the kinds of map share. Its folders hold the shipped boards, mazes and
// tracks, each with its parser.
package maps

import (
	"io/fs"
	"path"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// MaxBytes is the size limit of a map file. The largest maze takes 40 KB.
const MaxBytes = 256 << 10

// Shipped returns the files at the top of an embedded folder, in order of name.
func Shipped(folder fs.FS) []core.File {
	names, _ := fs.Glob(folder, "*.*") // the pattern is valid
	files := make([]core.File, len(names))
	for i, name := range names {
		text, _ := fs.ReadFile(folder, name) // an embedded file always reads
		files[i] = core.File{Name: stem(name), Text: string(text)}
	}
	return files
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
