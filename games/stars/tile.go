package stars

import (
	"math"

	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// tile is one star as it is to be drawn.
type tile struct {
	color rules.Color
	x, y  float64 // on the board
	// size is 1 at rest, more while the star swells, and 0 when it is gone.
	size                float64
	lit, hinted, cursor bool
	// A lit group is drawn as one piece: these fill the gaps to its other stars.
	joinRight, joinDown, joinCorner bool
}

func restingTile(p rules.Point, color rules.Color) tile {
	return tile{color: color, x: float64(p.X), y: float64(p.Y), size: 1}
}

// popping returns the tile at an age, in ticks, of swelling and shrinking away.
func (t tile) popping(age int) tile {
	const swollen = 1.3
	if t.lit = age < swellTicks+2; age < swellTicks {
		t.size = fx.Lerp(1, swollen, fx.Progress(age+1, 0, swellTicks))
	} else {
		t.size = swollen * (1 - fx.Progress(age, swellTicks, popTicks-swellTicks))
	}
	return t
}

// painter draws tiles on a canvas that covers the whole board.
type painter struct {
	cell.Canvas
	pitch pitch
}

func round(f float64) int { return int(math.Round(f)) }

func (p *painter) draw(t tile) {
	x := p.pitch.pad() + round(t.x*float64(p.pitch.w))
	top := float64(p.H) - (t.y+1)*float64(p.pitch.h)
	switch {
	case t.size <= 0:
	case p.pitch.h > 1 && p.HalfBlocks():
		p.drawPixels(&t, x, round(2*top))
	default:
		p.drawCells(&t, x, round(top))
	}
}

// colors returns a tile's fill and the ink of its symbol.
func (p *painter) colors(t *tile) (fill, ink cell.Color) {
	fill = hue(t.color)
	if t.lit && p.Shaded() {
		return p.Mix(fill, cell.Shine, 70), p.Mix(fill, cell.Ink, 75)
	}
	if t.lit {
		return cell.Shine, cell.Ink
	}
	fade := round(100 * max(1-t.size, 0))
	if fade > 0 && p.Shaded() {
		fill = p.Mix(fill, cell.Back, fade*2/3)
	}
	return fill, p.Mix(fill, cell.Ink, 78)
}

// drawPixels draws a square key with a shaded lower edge. y counts half rows.
func (p *painter) drawPixels(t *tile, x, y int) {
	full := p.pitch.w - 1
	inset := max(round(float64(full)*(1-t.size)/2), 0)
	if t.size > 1.1 {
		inset = -1 // it swells into the gaps around it
	}
	size := full - 2*inset
	fill, ink := p.colors(t)
	edge := func(joined bool) cell.Color {
		if joined {
			return fill
		}
		return p.Mix(fill, cell.Back, 17)
	}
	p.block(x+inset, y+inset, size, size, fill, edge(t.joinDown))
	if t.joinRight {
		p.block(x+full, y, 1, full, fill, edge(t.joinCorner))
	}
	if t.joinDown {
		p.block(x, y+full, full, 1, fill, fill)
	}
	if t.joinCorner {
		fx.Pixel(p.Canvas, x+full, y+full, fill)
	}
	symbol := &symbols[t.color-1]
	if art := symbol.sprite(full); art != nil {
		if size >= len(art) {
			margin := (full - len(art)) / 2
			art.Each(func(col, row int, _ byte) { fx.Pixel(p.Canvas, x+margin+col, y+margin+row, ink) })
		}
		p.markPixels(t, x, y, full)
	} else if size >= 3 {
		// The symbol takes the whole cell nearest to the middle of the face.
		p.drawSymbol(t, x+full/2, (y+full/2)>>1, cell.Style{FG: ink, BG: fill})
	}
}

// block fills a rectangle of pixels, the last row in another colour.
func (p *painter) block(x, y, w, h int, fill, last cell.Color) {
	for row := range h {
		if row == h-1 {
			fill = last
		}
		for col := range w {
			fx.Pixel(p.Canvas, x+col, y+row, fill)
		}
	}
}

// markPixels marks a large tile: at its corners for a hint, and all round for the
// cursor, in the gap so that a lit face stays in sight.
func (p *painter) markPixels(t *tile, x, y, size int) {
	if t.hinted {
		color := cell.Shine
		if t.lit {
			color = hue(t.color)
		}
		p.corners(x, y, size, size/3, color)
	}
	if t.cursor {
		color := cell.Shine
		if t.lit {
			color = cell.Accent
		}
		p.corners(x-1, y-1, size+2, size, color)
	}
}

// corners draws the outline of a square for an arm's length from each corner.
func (p *painter) corners(x, y, size, arm int, color cell.Color) {
	for i := range size {
		if i >= arm && i < size-arm {
			continue
		}
		for _, side := range [...]int{0, size - 1} {
			fx.Pixel(p.Canvas, x+i, y+side, color)
			fx.Pixel(p.Canvas, x+side, y+i, color)
		}
	}
}

// drawCells draws a tile in whole cells: in one row, or where there are no half
// blocks.
func (p *painter) drawCells(t *tile, x, y int) {
	w, h := p.pitch.w-p.pitch.pad(), p.pitch.h
	midX, midY := x+(w-1)/2, y+(h-1)/2
	fill, ink := p.colors(t)
	style := cell.Style{FG: ink, BG: fill}
	switch {
	case t.size < 0.3:
		p.Put(midX, midY, "·.", cell.Style{FG: hue(t.color)})
		return
	case t.size < 0.8:
		p.drawSymbol(t, midX, midY, cell.Style{FG: hue(t.color)})
		return
	case p.Mono() && t.lit:
		style = p.Solid(fill)
	case p.Mono():
		style = cell.Style{Attr: cell.Bold}
	}
	if p.Fill(x, y, w, h, " ", style); t.joinRight {
		p.Fill(x, y, p.pitch.w, h, " ", style)
	}
	switch {
	case p.Mono() && h > 2 && !t.cursor && !t.hinted:
		p.Fill(x, y, w, h-1, symbols[t.color-1].Glyph, style) // a texture does for a colour
	case !p.Mono() && h > 1 && !t.joinDown:
		p.Fill(x, y+h-1, w, 1, "▁_", style)
	}
	p.drawSymbol(t, midX, midY, style)
}

// drawSymbol draws a glyph, with the marks of the cursor or a hint beside it.
func (p *painter) drawSymbol(t *tile, x, y int, style cell.Style) {
	p.Put(x, y, symbols[t.color-1].Glyph, style)
	var left, right, alone cell.Glyph
	switch {
	case t.cursor:
		left, right, alone = "[", "]", "<"
	case t.hinted:
		left, right, alone = "»:", "«:", "«:"
	default:
		return
	}
	if p.Shaded() && style.BG != 0 { // with 16 colours, bold black would turn grey
		style.FG, style.Attr = cell.Ink, cell.Bold
	}
	if p.pitch.w == 2 {
		p.Put(x+1, y, alone, style)
		return
	}
	p.Put(x-1, y, left, style)
	p.Put(x+1, y, right, style)
}
