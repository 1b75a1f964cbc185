package ui

import (
	"cmp"

	"github.com/runecade/runecade/term/cell"
)

// Figure is a labelled value.
type Figure struct {
	Label cell.Msg
	Value string
}

// Standing is how a run compares with the player's best: the two rows with which
// a game's panel begins.
type Standing struct {
	Now  Figure
	Best Figure // with no value until there is one
	// Cheer is set once the best is passed, and takes its place.
	Cheer cell.Msg
}

// Draw draws the standing on the first two rows of c.
func (s Standing) Draw(c cell.Canvas) {
	c.Text(0, 0, c.T(s.Now.Label), Label())
	c.TextRight(c.W, 0, s.Now.Value, Strong(cell.Accent))
	if s.Cheer != "" {
		c.TextRight(c.W, 1, c.T(s.Cheer), Strong(cell.Green))
	} else {
		Stat(c, 1, s.Best.Label, cmp.Or(s.Best.Value, "-"))
	}
}
