package blocks

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

var hues = [...]cell.Color{
	rules.I: cell.Cyan, rules.O: cell.Yellow, rules.T: cell.Purple, rules.S: cell.Green,
	rules.Z: cell.Red, rules.J: cell.Blue, rules.L: cell.Orange, rules.Garbage: cell.Grey,
}

// coat is what a block is doing, which decides how it is drawn.
type coat uint8

const (
	settled coat = iota
	upcoming
	falling
	resting // falling, and about to lock
	shadow
	glowing
	spent // a used hold, or a lost stack
)

// tile is a block, ready to draw at any size.
type tile struct {
	color cell.Color
	// flat tiles are plain coloured spaces. The two things that move all the time,
	// the piece and its shadow, are flat: that is the fewest bytes to send.
	flat bool
	// Where shades are lacking, a pattern does their work.
	left, right cell.Glyph
	hollow      bool // the pattern is drawn in color, not on it
}

func newTile(c *cell.Look, kind rules.Kind, coat coat) tile {
	if c.Shaded() {
		return shadedTile(c, hues[kind], coat)
	}
	t := tile{color: hues[kind], left: "[", right: "]", hollow: c.Mono()}
	switch {
	case coat == falling || coat == resting:
		return tile{color: t.color, left: " ", right: " "}
	case coat == glowing:
		t.color, t.hollow = cell.Shine, false
	case coat == shadow:
		t.left, t.right, t.hollow = "░:", "░:", true
	case coat == spent:
		t.color, t.left, t.right, t.hollow = cell.Dim, "(", ")", true
	case kind == rules.Garbage:
		t.left, t.right, t.hollow = "▒#", "▒#", true
	}
	return t
}

// shadedTile keeps a shadow far fainter than the stack, even in 256 colours.
func shadedTile(c *cell.Look, hue cell.Color, coat coat) tile {
	switch coat {
	case settled:
		return tile{color: c.Mix(hue, cell.Back, 14)}
	case falling:
		return tile{color: c.Mix(hue, cell.Shine, 12), flat: true}
	case resting:
		return tile{color: c.Mix(hue, cell.Shine, 42), flat: true}
	case shadow:
		return tile{color: c.Mix(hue, cell.Back, 60), flat: true}
	case glowing:
		return tile{color: c.Mix(hue, cell.Shine, 70)}
	case spent:
		return tile{color: cell.Line}
	}
	return tile{color: hue}
}

// inPixels reports whether blocks of a size are drawn in half-cell pixels.
func inPixels(c *cell.Look, size int) bool { return size > minSize && c.Shaded() && c.HalfBlocks() }

// draw draws the tile with its top left at column x and half row y.
func (t tile) draw(c cell.Canvas, x, y, size int) {
	row, rows := y>>1, size/2
	switch {
	case inPixels(c.Look, size):
		t.drawPixels(c, x, y, size)
	case !c.Shaded():
		t.drawPattern(c.Sub(x, row, size, rows))
	case t.flat:
		c.Fill(x, row, size, rows, " ", cell.Style{BG: t.color})
	default:
		edge := cell.Style{FG: c.Mix(t.color, cell.Back, 38), BG: t.color}
		if rows > 1 {
			c.Fill(x, row, size, rows-1, " ", edge)
		}
		c.Fill(x, row+rows-1, size, 1, "▁_", edge)
	}
}

func (t tile) drawPixels(c cell.Canvas, x, y, size int) {
	light, dark := t.color, t.color
	if !t.flat {
		dark = c.Mix(t.color, cell.Back, 25)
		if size > 4 {
			light = c.Mix(t.color, cell.Shine, 22)
		}
	}
	for dy := range size {
		for dx := range size {
			color := t.color
			if dx == size-1 || dy == size-1 {
				color = dark
			} else if dx == 0 || dy == 0 {
				color = light
			}
			fx.Pixel(c, x+dx, y+dy, color)
		}
	}
}

// drawPattern fills c with the tile.
func (t tile) drawPattern(c cell.Canvas) {
	style := c.Solid(t.color)
	if t.hollow {
		style = cell.Style{FG: t.color, BG: cell.Back}
	}
	if t.left == t.right {
		c.Fill(0, 0, c.W, c.H, t.left, style)
		return
	}
	c.Fill(0, 0, c.W, c.H, " ", style)
	if c.H > 1 && style.Attr == 0 {
		ui.Panel(c, "", style.FG)
		return
	}
	c.Fill(0, 0, 1, c.H, t.left, style)
	c.Fill(c.W-1, 0, 1, c.H, t.right, style)
}

// drawPreview draws a piece as it spawns, in the middle of c.
func drawPreview(c cell.Canvas, kind rules.Kind, coat coat, size int) {
	piece, t := rules.Spawn(kind), newTile(c.Look, kind, coat)
	low, high := piece.Bounds()
	x, y := (c.W-(high.X-low.X+1)*size)/2, (2*c.H-(high.Y-low.Y+1)*size)/2
	if !inPixels(c.Look, size) {
		y += y & 1
	}
	for _, block := range piece.Cells() {
		t.draw(c, x+(block.X-low.X)*size, y+(high.Y-block.Y)*size, size)
	}
}
