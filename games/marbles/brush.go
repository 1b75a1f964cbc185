package marbles

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// A sliver is an eighth of a row. The lower block characters split a cell
// between two colours at any sliver, which is what makes a ball three columns
// wide look round, and lets it glide up and down.
const (
	rowSlivers   = 8
	pixelSlivers = rowSlivers / 2
	// lowerBlock plus n is the character that fills the lowest n slivers.
	lowerBlock = '▁' - 1
)

// brush paints shapes on the field, as finely as the terminal allows.
type brush struct {
	cell.Canvas
	scale int
	// grain is the thinnest stripe that can be painted, in slivers.
	grain int
}

// paint is a colour, and the character that stands for it in monochrome.
type paint struct {
	color cell.Color
	mono  rune
}

func newBrush(c cell.Canvas, scale int) brush {
	b := brush{c, scale, rowSlivers}
	switch {
	case c.Shaded() && c.Shows(lowerBlock+1):
		b.grain = 1
	case c.HalfBlocks():
		b.grain = pixelSlivers
	}
	return b
}

// blocky reports whether nothing smaller than a cell can be painted.
func (b *brush) blocky() bool { return b.grain == rowSlivers }

func (b *brush) plane() fx.Plane {
	return fx.Plane{ScaleX: float64(b.scale), ScaleY: float64(b.scale) / 2}
}

func (b *brush) cellOf(at spot) (col, row int) { return b.plane().Cell(at.x, at.y) }

// snap turns a height in pixels into slivers that the brush can paint.
func (b *brush) snap(pixels float64) int {
	return int(math.Floor(pixels*pixelSlivers/float64(b.grain)+0.5)) * b.grain
}

// disc paints a filled circle, with its radius in balls.
func (b *brush) disc(at spot, radius float64, p paint) {
	scale := float64(b.scale)
	x, y, r := at.x*scale, at.y*scale, radius*scale
	for col := int(math.Ceil(x - r - 0.5)); float64(col)+0.5 < x+r; col++ {
		dx := float64(col) + 0.5 - x
		half := math.Sqrt(max(r*r-dx*dx, 0))
		top, bottom := b.snap(y-half), b.snap(y+half)
		for row := top >> 3; row*rowSlivers < bottom && top < bottom; row++ {
			if b.Mono() {
				b.PutRune(col, row, p.mono, cell.Style{})
			} else {
				b.stripe(col, row, top-row*rowSlivers, bottom-row*rowSlivers, p.color)
			}
		}
	}
}

// stripe paints the slivers of a cell from one to just before another. A cell
// holds two colours, so the rest of it takes the one that it had most of.
func (b *brush) stripe(col, row, from, to int, color cell.Color) {
	from, to = max(from, 0), min(to, rowSlivers)
	if to-from == rowSlivers {
		b.split(col, row, color, color, 0)
		return
	}
	upper, lower, at := splitOf(b.At(col, row))
	if from < rowSlivers-to { // nearer the top
		switch to -= from; {
		case upper == color && at > to:
		case at-to > rowSlivers-at:
			b.split(col, row, color, upper, to)
		default:
			b.split(col, row, color, lower, to)
		}
		return
	}
	switch from += rowSlivers - to; {
	case lower == color && at < from:
	case 2*at < from:
		b.split(col, row, lower, color, from)
	default:
		b.split(col, row, upper, color, from)
	}
}

// split gives a cell one colour down to a sliver, and another from there.
func (b *brush) split(col, row int, upper, lower cell.Color, at int) {
	switch {
	case upper == lower:
		b.PutRune(col, row, ' ', cell.Style{BG: upper})
	case b.grain == pixelSlivers:
		fx.PixelPair(b.Canvas, col, row, upper, lower)
	default:
		b.PutRune(col, row, lowerBlock+rune(rowSlivers-at), cell.Style{FG: lower, BG: upper})
	}
}

// splitOf is the inverse of split.
func splitOf(c cell.Cell) (upper, lower cell.Color, at int) {
	if filled := int(c.Rune - lowerBlock); filled > 0 && filled < rowSlivers {
		return c.BG, c.FG, rowSlivers - filled
	}
	upper, lower = fx.Halves(c)
	return upper, lower, pixelSlivers
}

// mark writes a character over whichever colour fills most of its cell.
func (b *brush) mark(col, row int, glyph cell.Glyph, style cell.Style) {
	upper, lower, at := splitOf(b.At(col, row))
	if style.BG = upper; at < pixelSlivers {
		style.BG = lower
	}
	b.Put(col, row, glyph, style)
}
