// Package boards reads the boards of the stars game from text, and holds the
// shipped ones. docs/stars.md describes the format.
package boards

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The limits of a board.
const (
	MaxSize   = 30 // rows, and stars in a row
	MaxColors = 9
)

//go:embed shipped
var shipped embed.FS

// Shipped returns the picture boards.
func Shipped() []core.File {
	folder, _ := fs.Sub(shipped, "shipped") // the name is valid
	return maps.Shipped(folder)
}

// Resembles scores from 0 to 100 how much a text looks like a board: the share
// of its characters that stand in lines of nothing but single stars.
func Resembles(text string) int {
	inRows, all := 0, 0
	for _, l := range split(text) {
		all += len(l.cells)
		if !l.wordy {
			inRows += l.count(isSymbol)
		}
	}
	// A line with "#" at both ends may be a note here, but is a wall in a maze.
	for raw := range strings.Lines(text) {
		if raw = strings.TrimSpace(raw); strings.HasPrefix(raw, "#") && strings.HasSuffix(raw, "#") {
			all += len(raw)
		}
	}
	return 100 * inRows / max(all, 1)
}

// initials gives the colours their letters, in the order of their digits:
// yellow, red, blue, green, purple, cyan, orange, pink and white.
const initials = "YRBGPCOKW"

// namedColor returns the colour that a symbol asks for, or 0.
func namedColor(symbol rune) uint8 {
	if symbol >= '1' && symbol <= '9' {
		return uint8(symbol - '0')
	}
	return uint8(strings.IndexRune(initials, symbol) + 1)
}
