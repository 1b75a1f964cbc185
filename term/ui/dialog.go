package ui

import (
	"strings"

	"github.com/runecade/runecade/term/cell"
)

// Dialog draws a [Box] as a whole screen, against the night sky where the look has scenery.
func Dialog(c cell.Canvas, w, h int, title string, color cell.Color) cell.Canvas {
	if c.Scenery() && HasFills(c.Look) {
		drawNight(c)
	}
	return Box(c, w, h, title, color, cell.Line)
}

// HasFills reports whether the look can make things of solid colour. If not, they are outlined.
func HasFills(look *cell.Look) bool { return look.Shaded() && look.Shows('▄') }

// Box clears a framed box of up to w by h in the middle of c, and returns its inside. Its top is a
// bar with a title, like the sign of a cabinet.
func Box(c cell.Canvas, w, h int, title string, bar, frame cell.Color) cell.Canvas {
	box := c.Centered(min(w, c.W), min(h, c.H))
	box.Clear()
	if !HasFills(c.Look) {
		inside := Panel(box, "", frame)
		box.TextCenter(0, c.Format(" {} ", title), Strong(bar))
		return inside
	}
	edge, right, bottom := cell.Style{FG: frame}, box.W-1, box.H-1
	box.Fill(0, 0, 1, box.H, "▌", edge)
	box.Fill(right, 0, 1, box.H, "▐", edge)
	box.Fill(0, bottom, box.W, 1, "▄", edge)
	box.Put(0, bottom, "▙█", edge)
	box.Put(right, bottom, "▟█", edge)
	box.Fill(0, 0, box.W, 1, " ", cell.Style{BG: bar})
	box.TextCenter(0, title, Strong(cell.Ink))
	return box.Sub(1, 1, box.W-2, box.H-2)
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
