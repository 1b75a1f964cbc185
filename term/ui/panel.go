// Package ui holds the pieces that make the games and the arcade look like one
// family: panels, rows of figures, meters and notices.
package ui

import "github.com/runecade/runecade/term/cell"

// Label is the style of a caption beside a figure.
func Label() cell.Style { return cell.Style{FG: cell.Dim} }

// Strong is the style of text that should be read first.
func Strong(color cell.Color) cell.Style { return cell.Style{FG: color, Attr: cell.Bold} }

// Panel draws a frame around the edge of c, with a title if one is given, and
// returns the canvas inside it.
func Panel(c cell.Canvas, title string, frame cell.Color) cell.Canvas {
	s := cell.Style{FG: frame}
	right, bottom := c.W-1, c.H-1
	c.Fill(0, 0, c.W, 1, "─-", s)
	c.Fill(0, bottom, c.W, 1, "─-", s)
	c.Fill(0, 0, 1, c.H, "│|", s)
	c.Fill(right, 0, 1, c.H, "│|", s)
	c.Put(0, 0, "╭┌+", s)
	c.Put(right, 0, "╮┐+", s)
	c.Put(0, bottom, "╰└+", s)
	c.Put(right, bottom, "╯┘+", s)
	if title != "" {
		c.Text(2, 0, c.Format(" {} ", c.Truncate(title, c.W-6)), Label())
	}
	return c.Sub(1, 1, c.W-2, c.H-2)
}

// Inset returns c without a margin of columns on either side.
func Inset(c cell.Canvas, margin int) cell.Canvas { return c.Sub(margin, 0, c.W-2*margin, c.H) }

// Stat draws a label at the left of row y and its value at the right.
func Stat(c cell.Canvas, y int, label cell.Msg, value string) {
	c.Sub(0, y, c.TextRight(c.W, y, value, cell.Style{}), 1).Text(0, 0, c.T(label), Label())
}

// Meter draws a bar across row y, filled by part out of whole.
func Meter(c cell.Canvas, y, part, whole int, color cell.Color) {
	filled := 0
	if whole > 0 {
		filled = int(int64(min(max(part, 0), whole)) * int64(c.W) / int64(whole))
	}
	c.Fill(0, y, c.W, 1, "─-", cell.Style{FG: cell.Line})
	c.Fill(0, y, filled, 1, "━═=", cell.Style{FG: color})
}

// Notice draws a framed headline, with quieter lines under it, in the middle of
// c.
func Notice(c cell.Canvas, color cell.Color, headline string, lines ...string) {
	width := c.Width(headline)
	for _, line := range lines {
		width = max(width, c.Width(line))
	}
	box := c.Centered(min(width+6, max(c.W, width+2)), len(lines)+3)
	box.Clear()
	inside := Panel(box, "", color)
	inside.TextCenter(0, headline, Strong(color))
	for i, line := range lines {
		inside.TextCenter(1+i, line, cell.Style{})
	}
}

// Paragraph draws text from row y down, wrapped to the canvas, and returns the
// row after it.
func Paragraph(c cell.Canvas, y int, text string, s cell.Style) int {
	for ; text != ""; y++ {
		var line string
		line, text = c.Wrap(text, c.W)
		c.Text(0, y, line, s)
	}
	return y
}
