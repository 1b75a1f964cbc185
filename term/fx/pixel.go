package fx

import "github.com/runecade/runecade/term/cell"

// Pixel colours half a cell: x counts columns and y half rows, so a pixel is
// about square. It is for looks that have [cell.Look.HalfBlocks].
func Pixel(c cell.Canvas, x, y int, color cell.Color) {
	top, bottom := Halves(c.At(x, y>>1))
	if y&1 == 0 {
		top = color
	} else {
		bottom = color
	}
	PixelPair(c, x, y>>1, top, bottom)
}

// PixelPair colours both halves of the cell at x, y.
func PixelPair(c cell.Canvas, x, y int, top, bottom cell.Color) {
	// A terminal's own background cannot be named as a text colour, so Back
	// always goes behind the glyph.
	switch top {
	case bottom:
		c.PutRune(x, y, ' ', cell.Style{BG: top})
	case cell.Back:
		c.PutRune(x, y, '▄', cell.Style{FG: bottom, BG: top})
	default:
		c.PutRune(x, y, '▀', cell.Style{FG: top, BG: bottom})
	}
}

// Halves returns the colours of the top and bottom of a cell.
func Halves(c cell.Cell) (top, bottom cell.Color) {
	switch c.Rune {
	case '▀':
		return c.FG, c.BG
	case '▄':
		return c.BG, c.FG
	}
	return c.BG, c.BG
}
