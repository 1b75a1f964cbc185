// Package maps holds what the kinds of map share. Each of its folders has one kind:
// the shipped files, a model, and the ways from text to the model and back.
//
// Decode reads a map as people write it, and may become friendlier at any time.
// Encode writes the canonical text that records hold. Parse reads that text for the
// rules, so what it returns must never change.
package maps

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/runecade/runecade/games/core"
)

// MaxBytes is the size limit of a map file. The largest maze takes 40 KB.
const MaxBytes = 256 << 10

// CheckSize refuses a text of more than limit bytes.
func CheckSize(text string, limit int) error {
	if len(text) > limit {
		return core.ErrorAt(0, 0, "larger than the limit of %d KiB", limit>>10)
	}
	return nil
}

// Shipped returns a function that lists the embedded files which match a pattern,
// in order of name. They are read once.
func Shipped(folder fs.FS, pattern string) func() []core.File {
	read := sync.OnceValue(func() []core.File {
		paths, _ := fs.Glob(folder, pattern) // the pattern is valid
		files := make([]core.File, len(paths))
		for i, name := range paths {
			text, _ := fs.ReadFile(folder, name) // an embedded file always reads
			stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
			files[i] = core.File{Name: stem, Text: string(text)}
		}
		return files
	})
	return func() []core.File { return slices.Clone(read()) }
}
