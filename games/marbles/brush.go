package marbles

import (
	"math"
	"math/bits"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// A mask is a cell cut eight by eight: a byte for each row of it from the top,
// and a bit for each column from the left. A shape is worked out as masks, and
// each cell then takes the block character that fits best. That is what makes a
// ball under four columns wide look round, and lets it glide.
type mask = uint64

const (
	whole     = ^mask(0)
	upperHalf = whole >> 32
	leftHalf  = whole / 0xff * 0x0f
)

func mostly(m mask) bool { return bits.OnesCount64(m) > 32 }

// block is a character and the part of its cell that it fills.
type block struct {
	char rune
	fill mask
}

// blocks are in order of how much they ask of a terminal.
var blocks = [...]block{
	{' ', 0}, {'▀', upperHalf}, {'▄', ^upperHalf}, {'▌', leftHalf}, {'▐', ^leftHalf},

	{'▘', upperHalf & leftHalf}, {'▝', upperHalf &^ leftHalf}, {'▖', leftHalf &^ upperHalf}, {'▗', ^(upperHalf | leftHalf)},
	{'▟', ^(upperHalf & leftHalf)}, {'▙', ^(upperHalf &^ leftHalf)}, {'▜', ^(leftHalf &^ upperHalf)}, {'▛', upperHalf | leftHalf},

	// These have no opposites, so they are also used with their colours swapped.
	{'▁', ^(whole >> 8)}, {'▂', ^(whole >> 16)}, {'▃', ^(whole >> 24)}, {'▅', ^(whole >> 40)}, {'▆', ^(whole >> 48)}, {'▇', ^(whole >> 56)},
}

// How many of the blocks go up to the halves and to the quarters.
const halves, quarters = 5, 13

// quarterCost keeps quarter blocks for where they fit well: on a gentle slope
// they stick out like ears.
const quarterCost = 9

// brush paints shapes on the field, as finely as the terminal allows.
type brush struct {
	cell.Canvas
	scale  int
	blocks []block
	// ground is the colour beside the track.
	ground cell.Color
}

// pigment is a colour, and the character that stands for it in monochrome.
type pigment struct {
	color cell.Color
	mono  rune
}

func newBrush(c cell.Canvas, scale int) brush {
	usable := len(blocks)
	switch {
	case !c.HalfBlocks() || scale == minScale:
		usable = 1
	case !c.Shows('▘'):
		usable = halves
	case c.Basic(cell.Back) == cell.Native: // the terminal's own background cannot be swapped to the front
		usable = quarters
	}
	return brush{c, scale, blocks[:usable], cell.Back}
}

// coarse reports whether nothing smaller than a cell can be painted.
func (b *brush) coarse() bool { return len(b.blocks) == 1 }

func (b *brush) plane() fx.Plane {
	return fx.Plane{ScaleX: float64(b.scale), ScaleY: float64(b.scale) / 2}
}

func (b *brush) cellOf(at spot) (col, row int) { return b.plane().Cell(at.x, at.y) }

// centred moves a place to the middle of its cell, so that what is drawn around
// it is symmetrical.
func (b *brush) centred(at spot) spot {
	scale := float64(b.scale)
	col, row := b.cellOf(at)
	return spot{(float64(col) + 0.5) / scale, (2*float64(row) + 1) / scale}
}

// tint returns a blend, or a stand-in where colours cannot be blended.
func (b *brush) tint(from, to cell.Color, percent int, otherwise cell.Color) cell.Color {
	if !b.Shaded() {
		return otherwise
	}
	return b.Mix(from, to, percent)
}

// disc paints a filled circle, with its radius in balls.
func (b *brush) disc(at spot, radius float64, p pigment) {
	scale := float64(b.scale)
	circle(at.x*scale, at.y*scale, radius*scale, func(col, row int, cover mask) { b.dab(col, row, cover, p) })
}

func (b *brush) dab(col, row int, cover mask, p pigment) {
	if !b.Mono() {
		b.blot(col, row, cover, p.color)
	} else if mostly(cover) {
		b.PutRune(col, row, p.mono, cell.Style{})
	}
}

// circle visits each cell that a circle, given in pixels, covers any of.
func circle(x, y, radius float64, visit func(col, row int, cover mask)) {
	for row := int(math.Floor((y - radius) / 2)); float64(2*row) < y+radius; row++ {
		var from, to [8]int // for each row of the masks, in eighths of a column
		first, last := math.MaxInt, math.MinInt
		for i := range from {
			dy := float64(2*row) + (float64(i)+0.5)/4 - y
			if half := radius*radius - dy*dy; half > 0 {
				half = math.Sqrt(half)
				from[i], to[i] = int(math.Floor((x-half)*8+0.5)), int(math.Floor((x+half)*8+0.5))
				first, last = min(first, from[i]>>3), max(last, (to[i]-1)>>3)
			}
		}
		for col := first; col <= last; col++ {
			var cover mask
			for i := range from {
				lo, hi := min(max(from[i]-8*col, 0), 8), min(max(to[i]-8*col, 0), 8)
				cover |= (1<<hi - 1<<lo) << (8 * i)
			}
			if cover != 0 {
				visit(col, row, cover)
			}
		}
	}
}

// blot paints part of a cell. A cell holds two colours, so the rest of it takes
// the one that it had most of.
func (b *brush) blot(col, row int, cover mask, color cell.Color) {
	under := b.At(col, row)
	old := fillOf(under.Rune)
	if under.FG == color {
		cover |= old
	}
	if under.BG == color {
		cover |= ^old
	}
	rest := under.BG
	if bits.OnesCount64(old&^cover) > bits.OnesCount64(^old&^cover) {
		rest = under.FG
	}
	best, swapped := b.fit(cover)
	switch {
	case best.fill == 0 && !swapped: // too little to show
	case best.fill == 0:
		b.PutRune(col, row, ' ', cell.Style{BG: color})
	case swapped:
		b.PutRune(col, row, best.char, cell.Style{FG: rest, BG: color})
	case color == cell.Back && len(b.blocks) <= quarters: // it can only go behind
		opposite, _ := b.fit(^best.fill)
		b.PutRune(col, row, opposite.char, cell.Style{FG: rest, BG: color})
	default:
		b.PutRune(col, row, best.char, cell.Style{FG: color, BG: rest})
	}
}

// blotApart is blot for small shapes that must not fuse. A cell cannot show two
// of them and the ground between, so the one with more of it has it alone.
func (b *brush) blotApart(col, row int, cover mask, color cell.Color) {
	under := b.At(col, row)
	if taken := fillOf(under.Rune); taken != 0 && (under.FG == b.ground || under.BG == b.ground) {
		if under.FG == b.ground {
			taken = ^taken
		}
		if bits.OnesCount64(taken) >= bits.OnesCount64(cover) {
			return
		}
		b.PutRune(col, row, ' ', cell.Style{BG: b.ground})
	}
	b.blot(col, row, cover, color)
}

// fit returns the block that is most like a mask, or whose background is.
func (b *brush) fit(cover mask) (best block, swapped bool) {
	least := 64
	for i, block := range b.blocks {
		wrong := bits.OnesCount64(block.fill ^ cover)
		if i >= halves && i < quarters {
			wrong += quarterCost
		}
		if wrong < least {
			best, swapped, least = block, false, wrong
		}
		if (i == 0 || i >= quarters) && 64-wrong < least {
			best, swapped, least = block, true, 64-wrong
		}
		if least == 0 {
			break
		}
	}
	return best, swapped
}

func fillOf(char rune) mask {
	for _, block := range &blocks {
		if block.char == char {
			return block.fill
		}
	}
	return 0
}

// mark writes a character over whichever colour fills most of its cell.
func (b *brush) mark(col, row int, char rune, style cell.Style) {
	if under := b.At(col, row); mostly(fillOf(under.Rune)) {
		style.BG = under.FG
	}
	b.PutRune(col, row, char, style)
}
