package marbles

import (
	"math"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
)

// The shades of a ball, from its glint to its far edge.
const (
	glint = iota
	lit
	plain
	shaded
	dark
	shadeCount
)

// skin is how a ball is coloured and marked.
type skin struct {
	shades [shadeCount]cell.Color
	symbol rune
	// badge, if set, is a power's sign, shown beside the symbol.
	badge rune
}

// extremes returns a theme's lightest and darkest colours. Light falls the same
// way on a light theme as on a dark one.
func extremes(look *cell.Look) (white, black cell.Color) {
	if look.RGB(cell.Shine) < look.RGB(cell.Back) {
		return cell.Back, cell.Shine
	}
	return cell.Shine, cell.Back
}

// newSkin shades a mark's colour, lightened by a percentage.
func newSkin(look *cell.Look, mark games.Mark, glow int) skin {
	white, black := extremes(look)
	color := mark.Color
	if color == cell.Grey && white == cell.Shine {
		color = look.Mix(color, white, 50) // a pearl, to stand out from the track
	}
	color = look.Mix(color, white, glow)
	return skin{
		shades: [...]cell.Color{
			look.Mix(color, white, 50), look.Mix(color, white, 22), color,
			look.Mix(color, black, 20), look.Mix(color, black, 40),
		},
		symbol: look.Rune(mark.Glyph),
	}
}

// shade picks the colour at a place on a ball of radius 1, lit from the upper
// left. A small ball keeps to three shades, as each costs bytes.
func (s *skin) shade(x, y float64, width int) cell.Color {
	x, y = x+0.3, y+0.34
	far := x*x + y*y // from the glint, squared
	switch {
	case width <= 4 && far > 1.25:
		return s.shades[dark]
	case width <= 4 && far > 0.7:
		return s.shades[shaded]
	case width <= 4:
		return s.shades[plain]
	case far < 0.05:
		return s.shades[glint]
	case far < 0.2:
		return s.shades[lit]
	case far < 0.75:
		return s.shades[plain]
	case far < 1.3:
		return s.shades[shaded]
	}
	return s.shades[dark]
}

// ballWidth returns the columns that a ball takes. One less than the scale
// leaves a space by which to count the balls of a run, and an odd number puts
// the symbol in the middle.
func (b *brush) ballWidth() int {
	if b.scale%2 == 0 || b.scale == 5 {
		return b.scale - 1
	}
	return b.scale
}

// ball paints a ball that is width columns across. It keeps to whole columns,
// so that its shape stays the same as it rolls.
func (b *brush) ball(at spot, width int, s *skin) {
	x, y := at.x*float64(b.scale), at.y*float64(b.scale)
	left := int(math.Floor(x - float64(width)/2 + 0.5))
	col, row := left+(width-1)/2, int(math.Floor(y/2))
	face := cell.Style{FG: cell.Ink, BG: s.shades[plain]}
	switch {
	case width < 1:
		return
	case width == 1:
		face = cell.Style{FG: s.shades[plain], Attr: cell.Bold}
		b.mark(col, row, " ", face)
	case b.blocky():
		if b.Mono() {
			face = cell.Style{Attr: cell.Bold}
		}
		b.letterBall(left, y, width, s.symbol, face)
	default:
		b.roundBall(left, y, width, s)
		face.BG = s.shade(0, (float64(2*row+1)-y)/float64(width), width)
	}
	b.PutRune(col, row, s.symbol, face)
	if s.badge != 0 {
		b.PutRune(col+1, row, s.badge, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold | cell.Reverse})
	}
}

func (b *brush) roundBall(left int, y float64, width int, s *skin) {
	radius := float64(width) / 2
	tall := min(radius+0.17, float64(b.scale)/2-0.06)
	middle := b.snap(y)
	for i := range width {
		dx := (float64(i) + 0.5 - radius) / (radius - 0.1)
		half := b.snap(tall * math.Sqrt(1-dx*dx))
		top, bottom := middle-half, middle+half
		shade := func(from, to int) cell.Color {
			return s.shade(dx, (float64(from+to)/2-float64(middle))/pixelSlivers/tall, width)
		}
		for row := top >> 3; row*rowSlivers < bottom; row++ {
			start := row * rowSlivers
			from, to := max(top, start), min(bottom, start+rowSlivers)
			if to-from == rowSlivers && width > 4 {
				b.split(left+i, row, shade(from, from+pixelSlivers), shade(to-pixelSlivers, to), pixelSlivers)
			} else {
				b.stripe(left+i, row, from-start, to-start, shade(from, to))
			}
		}
	}
}

// letterBall draws a ball in plain characters, filled with one of them.
func (b *brush) letterBall(left int, y float64, width int, fill rune, style cell.Style) {
	rows := max(width/2, 1)
	top := int(math.Floor(y/2 - float64(rows)/2 + 0.5))
	for i := range rows {
		ends, fromMiddle := "()", 2*i+1-rows
		switch {
		case fromMiddle < 0:
			ends = `/\`
		case fromMiddle > 0:
			ends = `\/`
		}
		inset := max(fromMiddle, -fromMiddle) / 2
		first, last := left+inset, left+width-1-inset
		for col := first; col < last; col++ {
			b.PutRune(col, top+i, fill, style)
		}
		b.PutRune(first, top+i, rune(ends[0]), style)
		b.PutRune(last, top+i, rune(ends[1]), style)
	}
}
