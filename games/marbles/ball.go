package marbles

import (
	"math"
	"math/bits"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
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

// Radii in pixels. A ball too small to be round is a square around its symbol,
// and on one too small to be shaded a shadow would look like a bite.
const leastRound, leastShaded = 1.2, 2.5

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
			look.Mix(color, black, 19), look.Mix(color, black, 36),
		},
		symbol: look.Rune(mark.Glyph),
	}
}

// shade picks the colour at a place on a ball of radius 1, lit from the upper
// left.
func (s *skin) shade(x, y float64) cell.Color {
	x, y = x+0.3, y+0.34
	switch far := x*x + y*y; { // from the glint, squared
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

// ballPlace returns where a ball is drawn, in pixels. Only places a quarter of a
// column off the grid give a small ball a round outline.
func (b *brush) ballPlace(at spot) (x, y float64) {
	scale := float64(b.scale)
	return math.Round(at.x*scale*2)/2 - 0.25, math.Round(at.y*scale*2) / 2
}

// ball paints a ball, at a size of 1 when it is whole.
func (b *brush) ball(at spot, size float64, s *skin) {
	// Balls are drawn half a column apart, so that those of a run can be counted.
	radius := (float64(b.scale)/2 - 0.25) * size
	x, y := b.ballPlace(at)
	col, row := int(math.Floor(x)), int(math.Floor(y/2))
	face := cell.Style{FG: cell.Ink, BG: s.shades[plain]}
	switch {
	case size < 0.2:
		return
	case radius < 0.8 || b.scale == minScale || b.coarse() && radius < leastRound:
		b.mark(col, row, s.symbol, cell.Style{FG: s.shades[plain], Attr: cell.Bold})
	case b.coarse():
		if b.Mono() {
			face = cell.Style{Attr: cell.Bold}
		}
		b.letterBall(col, y, int(radius-0.2)*2+1, s.symbol, face)
	case radius < leastRound:
		b.blot(col-1, row, ^leftHalf, face.BG)
		b.blot(col+1, row, leftHalf, face.BG)
		b.PutRune(col, row, s.symbol, face)
	default:
		b.roundBall(x, y, radius, s)
		b.PutRune(col, row, s.symbol, face)
	}
	if s.badge != 0 {
		b.PutRune(col+1, row, s.badge, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold | cell.Reverse})
	}
}

func (b *brush) roundBall(x, y, radius float64, s *skin) {
	circle(x, y, radius, func(col, row int, cover mask) {
		dx, dy := (float64(col)+0.5-x)/radius, float64(2*row)+0.5-y
		switch under := b.At(col, row); {
		case cover != whole && (under.FG == cell.Ink || under.Attr&cell.Reverse != 0): // a neighbour's symbol or badge
		case radius < leastShaded:
			b.blotApart(col, row, cover, s.shades[plain])
		case cover == whole:
			fx.PixelPair(b.Canvas, col, row, s.shade(dx, dy/radius), s.shade(dx, (dy+1)/radius))
		default:
			dy += float64(bits.OnesCount64(cover&^upperHalf)) / float64(bits.OnesCount64(cover))
			b.blot(col, row, cover, s.shade(dx, dy/radius))
		}
	})
}

// letterBall draws a ball in plain characters, filled with one of them.
func (b *brush) letterBall(middle int, y float64, width int, fill rune, style cell.Style) {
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
		first, last := middle-width/2+inset, middle+width/2-inset
		for col := first; col < last; col++ {
			b.PutRune(col, top+i, fill, style)
		}
		b.PutRune(first, top+i, rune(ends[0]), style)
		b.PutRune(last, top+i, rune(ends[1]), style)
	}
}

// letterRing draws the outline of a circle in plain characters.
func (b *brush) letterRing(centre spot, radius float64, style cell.Style) {
	col, row := b.cellOf(centre)
	across := int(radius * float64(b.scale))
	down := max(across/2, 1)
	for _, side := range [...]int{-1, 1} {
		b.Fill(col-across+2, row+side*down, 2*across-3, 1, "─-", style)
		b.Fill(col+side*across, row-down+1, 1, 2*down-1, "│|", style)
		b.Put(col+side*(across-1), row+side*down, "/", style)
		b.Put(col-side*(across-1), row+side*down, `\`, style)
	}
}

// shards paints the pieces of a burst ball, t of the way through their flight.
// Each ball throws them its own way.
func (b *brush) shards(from spot, t float64, id int, color cell.Color) {
	if b.Calm || b.coarse() || b.scale < usualScale {
		return
	}
	count := min(b.scale-1, 7)
	for i := range count {
		sin, cos := math.Sincos(float64(id) + 2*math.Pi*float64(i)/float64(count))
		flown := 0.4 + fx.EaseOut(t)*(0.7+0.3*float64(i%2))
		b.disc(spot{from.x + cos*flown, from.y + sin*flown}, 0.22-0.12*t, pigment{color: color})
	}
}
