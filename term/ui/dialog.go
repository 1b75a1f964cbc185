package ui

import (
	"strings"

	"github.com/runecade/runecade/term/cell"
)

// Dialog clears a framed box of up to w by h in the middle of c, and returns its inside.
func Dialog(c cell.Canvas, w, h int, title string, color cell.Color) cell.Canvas {
	box := c.Centered(min(w, c.W), min(h, c.H))
	box.Clear()
	inside := Panel(box, "", cell.Line)
	box.TextCenter(0, c.Format(" {} ", title), Strong(color))
	return inside
}

// Page is the dialog of a screen that fills an ordinary window.
func Page(c cell.Canvas, title cell.Msg) cell.Canvas {
	return Dialog(c, 80, 32, c.T(title), cell.Accent)
}

// ParagraphHeight returns how many rows a text takes when it is wrapped to a width.
func ParagraphHeight(c cell.Canvas, width int, text string) int {
	return Paragraph(c.Sub(0, 0, width, 0), 0, text, cell.Style{})
}

// PadLeft returns a text with spaces before it, up to a width.
func PadLeft(look *cell.Look, text string, width int) string {
	return strings.Repeat(" ", max(width-look.Width(text), 0)) + text
}
