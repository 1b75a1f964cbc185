package ui

import (
	"github.com/rivo/uniseg"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// Field is a short text that is being typed.
type Field struct {
	Text  string
	Width int // the most columns
}

// Handle edits the text by a key or a paste.
func (f *Field) Handle(e input.Event) {
	const bytesPerColumn = 8 // room for emoji, but not for a tower of accents
	switch {
	case !e.IsKeyDown() && e.Kind != input.Paste:
	case e.Key == "ctrl+u":
		f.Text = ""
	case e.Key == "backspace":
		last := 0
		for clusters := uniseg.NewGraphemes(f.Text); clusters.Next(); {
			last, _ = clusters.Positions()
		}
		f.Text = f.Text[:last]
	case len(f.Text) < bytesPerColumn*f.Width:
		unicode := cell.Look{Charset: cell.Unicode}
		f.Text = unicode.Truncate(f.Text+cell.Printable(e.Text), f.Width)
	}
}

// Draw draws the text and a cursor in the middle of row y. Of a long text it shows the end.
func (f *Field) Draw(c cell.Canvas, y int) {
	x := c.Text(min(max(c.W-f.Width, 0)/2, c.W-1-c.Width(f.Text)), y, f.Text, Strong(cell.Text))
	c.PutRune(x, y, ' ', c.Solid(cell.Accent))
}
