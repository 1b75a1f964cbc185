package maze

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// movingPixel is [fx.Pixel] for sprites. In some fonts a half block overhangs its
// cell, in more places than the painter wipes, and a sprite would leave a trail of
// hairlines. So the pixel goes in the cell's background, and the half block draws
// whatever was there before.
func movingPixel(c cell.Canvas, x, y int, color cell.Color) {
	top, bottom := fx.Halves(c.At(x, y>>1))
	kept, half := bottom, '▄'
	if y&1 == 1 {
		kept, half = top, '▀'
	}
	if kept == color || !c.Shaded() { // with 16 colours, Back may have no name as a text colour
		fx.Pixel(c, x, y, color)
		return
	}
	c.PutRune(x, y>>1, half, cell.Style{FG: kept, BG: color})
}

// paint draws a bitmap that faces right, turned to face another way.
func (b bitmap) paint(c cell.Canvas, left, top int, facing mazes.Dir, body cell.Color) {
	fx.Bitmap(b).Each(func(x, y int, mark byte) {
		if facing == mazes.Left || facing == mazes.Up {
			x = len(b[y]) - 1 - x
		}
		if !facing.Sideways() {
			x, y = y, x
		}
		color := body
		switch mark {
		case 'o':
			color = cell.Back
		case 'f':
			color = cell.Orange
		case '+':
			color = cell.Green
		}
		movingPixel(c, left+x, top+y, color)
	})
}

func (b bitmap) draw(c cell.Canvas, left, top int, body cell.Color) {
	b.paint(c, left, top, mazes.Right, body)
}

// cutOut is the style of a character cut out of a body. Reverse video works at
// every colour depth, and one style for a whole sprite keeps the output small.
func cutOut(body cell.Color) cell.Style {
	return cell.Style{FG: body, BG: cell.Back, Attr: cell.Reverse}
}

// drawLean stretches a flat sprite half a row towards where it leans.
func drawLean(c cell.Canvas, p place, body cell.Color) {
	if p.lean == 0 || !c.HalfBlocks() {
		return
	}
	row, hole := p.y>>1+p.lean, '▀'
	if p.lean > 0 {
		hole = '▄'
	}
	for col := p.x + 1; col <= p.x+2; col++ {
		if c.At(col, row).BG == cell.Back { // not into a wall, as when cutting a corner
			c.PutRune(col, row, hole, cutOut(body))
		}
	}
}

// drawHero draws the hero with its mouth open by 0, 1 or 2.
func drawHero(c cell.Canvas, z zoom, p place, facing mazes.Dir, gape int) {
	switch {
	case z.large():
		largeHero[gape].paint(c, p.x, p.y, facing, heroColor)
	case !z.flat():
		tallHero[gape].paint(c, p.x, p.y, facing, heroColor)
	default:
		drawLean(c, p, heroColor)
		if p.lean != 0 && p.lean == facing.Vector().Y && c.HalfBlocks() {
			gape = 0 // or the stretch would close over the open mouth
		}
		for i, glyph := range flatHero[facing][min(gape, 1)] {
			style := cutOut(heroColor)
			if i == 0 && facing != mazes.Left || i == 3 && facing != mazes.Right { // a tail or a flank
				style.Attr = 0
			}
			c.Put(p.x+i, p.y>>1, glyph, style)
		}
	}
}

// pose is a ghost as it looks at one moment.
type pose struct {
	*character
	body   cell.Color // 0 if only the eyes are left
	eye    cell.Glyph
	facing mazes.Dir
	scared bool
	step   int // of its shuffle: 0 or 1
}

const glanceTicks = 40

func poseOf(s *rules.State, ghost int, calm bool) pose {
	g := &s.Ghosts[ghost]
	p := pose{character: &cast[ghost], body: cast[ghost].color, facing: g.Dir, scared: g.Scared}
	p.step = (g.Pos.X + g.Pos.Y) / rules.TileSize % 2
	if g.Phase == rules.Waiting { // it fidgets, and glances from side to side
		p.step = (s.PhaseTicks/glanceTicks + ghost) % 2
		p.facing = [...]mazes.Dir{mazes.Left, mazes.Right}[p.step]
	}
	p.eye = eyeGlyphs[p.facing]
	switch warning, pale := s.FrightEnding(); {
	case g.Bodiless():
		p.body = 0
	case g.Scared && (pale || warning && calm):
		p.body, p.eye = cell.Text, warningEye
	case g.Scared:
		p.body, p.eye = scaredColor, scaredEye
	}
	return p
}

func (g pose) draw(c cell.Canvas, z zoom, p place) {
	if z.large() {
		g.drawLarge(c, p)
		return
	}
	row, face := (p.y+1)>>1, cutOut(g.body)
	switch {
	case g.body == 0:
		face = ui.Strong(g.color)
	case z.flat():
		drawLean(c, p, g.body)
		c.Put(p.x, row, g.flanks[0], face)
		c.Put(p.x+3, row, g.flanks[1], face)
	default:
		// Its eyes are characters, so between rows it stretches to keep them whole.
		bitmap{g.tallCrown}.draw(c, p.x, 2*row-1, g.body)
		tallGhost[g.step][p.y&1:].draw(c, p.x, 2*row, g.body)
	}
	c.Fill(p.x+1, row, 2, 1, g.eye, face)
}

func (g pose) drawLarge(c cell.Canvas, p place) {
	if g.body != 0 {
		g.largeCrown.draw(c, p.x, p.y, g.body)
		largeGhost[g.step].draw(c, p.x, p.y+len(g.largeCrown), g.body)
	}
	switch {
	case g.scared:
		largeScaredFace.draw(c, p.x, p.y, cell.Back)
	case g.body == 0:
		largeEyes[g.facing].draw(c, p.x, p.y, g.color)
	default:
		largeEyes[g.facing].draw(c, p.x, p.y, cell.Shine)
	}
}

func (t treat) draw(c cell.Canvas, z zoom, p place) {
	if z.large() {
		t.large.draw(c, p.x+1, p.y+1, t.color)
		return
	}
	row := (p.y + z.sprite.Y/2) >> 1
	c.Put(p.x+1, row, t.glyph, ui.Strong(t.color))
	c.Put(p.x+2, row, t.glyph, ui.Strong(t.color))
}
