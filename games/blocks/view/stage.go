package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// stage is all that stands still: a landscape, and the wells and panels in front of it.
type stage struct {
	layout  layout
	scenery *scenery
}

// trim is the colours of the wells and panels.
type trim struct{ panel, heading, well, stripe, wall, rivalWall cell.Color }

func (p *scenery) trim(l *scene.Layer) trim {
	t := trim{
		panel: l.Mix(cell.Back, cell.Surface, 0.45), well: cell.Back, stripe: l.Mix(cell.Back, cell.Surface, 0.3),
		heading: cell.Surface, wall: cell.Line, rivalWall: cell.Line,
	}
	if l.Shaded() && !l.Rich {
		t.well = t.panel // which saves two changes of colour each time that a figure changes
	}
	if !l.Scenery() {
		return t
	}
	t.wall, t.rivalWall = cell.RGB(p.neon), cell.RGB(0x5f5f87)
	if l.Depth == cell.Colors256 {
		t.panel, t.well, t.stripe = cell.RGB(0x121212), cell.RGB(0x080808), cell.RGB(0x121212)
		t.heading = cell.RGB(0x303030)
		return t
	}
	tinted := func(part float64) cell.Color { return l.Mix(cell.RGB(0x06060e), cell.RGB(p.sky[1]), part) }
	t.panel, t.well = tinted(0.14), tinted(0.05)
	t.heading = l.Mix(t.panel, t.wall, 0.17)
	t.stripe = l.Lighten(t.well, 0.03)
	return t
}

func (t trim) wallOf(board int) cell.Color {
	if board > 0 {
		return t.rivalWall
	}
	return t.wall
}

func (s stage) paint(l *scene.Layer) {
	if l.Scenery() {
		s.scenery.paint(l)
	}
	t := s.scenery.trim(l)
	for i, b := range s.layout.board[:s.layout.boards()] {
		s.paintWell(l, b.well, t, t.wallOf(i))
		s.paintTitledPanel(l, b.hold, t)
		s.paintTitledPanel(l, b.next, t)
		if l.Shaded() {
			s.paintTitledPanel(l, b.seat, t)
			l.Rect(scene.BoxOf(b.incoming), scene.Flat(t.panel))
		}
	}
	switch {
	case s.layout.arrangement == battle:
		s.paintGallery(l, t)
	case s.layout.arrangement == solo:
		s.paintTitledPanel(l, s.layout.splits, t)
		s.paintTitledPanel(l, s.layout.score, t)
		s.paintPanel(l, s.layout.stats, t.panel)
	case l.Shaded():
		s.paintPanel(l, s.layout.score, t.panel)
	}
}

func (s stage) paintTitledPanel(l *scene.Layer, r cell.Rect, t trim) {
	s.paintPanel(l, r, t.panel)
	l.Clip(scene.BoxOf(cell.Rect{X: r.X, Y: r.Y, W: r.W, H: 1}))
	s.paintPanel(l, r, t.heading)
	l.Clip(l.Box())
}

func (s stage) paintPanel(l *scene.Layer, r cell.Rect, color cell.Color) {
	b := scene.BoxOf(r)
	switch {
	case r.Empty():
	case l.Shaded() && l.Mosaic:
		l.RoundRect(b, 1.4, scene.Flat(color))
	case l.Shaded():
		l.Rect(b, scene.Flat(color))
	case r.W >= 4*s.layout.size+2: // or else a frame would leave no room for an I
		paintOutline(l, b, cell.Style{FG: cell.Line})
	}
}

func (s stage) paintWell(l *scene.Layer, well cell.Rect, t trim, wall cell.Color) {
	field, size := scene.BoxOf(s.layout.field(well)), float64(s.layout.size)
	casing := scene.BoxOf(cell.Rect{X: well.X - 1, Y: well.Y, W: well.W + 2, H: well.H + s.layout.floor})
	l.Rect(casing, scene.Flat(t.well))
	for x := 0.0; x < rules.Width && size > 1; x++ { // to help the eye down a column
		column := scene.Box{X: field.X + x*size, Y: field.Y, W: size, H: field.H}
		switch {
		case l.Rich && int(x)%2 == 0:
			l.Rect(column, scene.Flat(t.stripe))
		case !l.Shaded():
			for y := field.H - size/2; y > 0; y -= size {
				l.Glyph(scene.Pt(column.X+size/2, field.Y+y), "·.", cell.Style{FG: cell.Line})
			}
		}
	}
	if l.Scenery() && l.Depth == cell.TrueColor && size > smallSize {
		l.Rect(field, scene.Shader(func(p scene.Point) (cell.Color, float64) {
			depth := (p.Y - field.Y) / field.H
			return wall, 0.1 * depth * depth
		}))
	}
	if s.layout.floor == 0 {
		fillGlyphs(l, scene.Box{X: field.X, Y: field.Y + field.H - 2, W: field.W, H: 2}, "▁_", cell.Style{FG: cell.Line})
	}
	wallSprite.Draw(l, scene.Pt(field.X, field.Y), s.layout.walls(well, wall))
}

// walls is the two sides and the floor of a field. Its sprite is drawn from the field's top left.
type walls struct {
	columns, rows, floor int
	color                cell.Color
	thick                bool
}

func (l *layout) walls(well cell.Rect, color cell.Color) walls {
	return walls{well.W, l.field(well).H, l.floor, color, l.size > 3}
}

var wallSprite = scene.Sprite[walls]{Paint: func(l *scene.Layer, w walls) {
	width, height, style := float64(w.columns), float64(2*w.rows), cell.Style{FG: w.color}
	if !l.Shaded() || !l.Fine() {
		fillGlyphs(l, scene.Box{X: -1, W: 1, H: height}, "│|", style)
		fillGlyphs(l, scene.Box{X: width, W: 1, H: height}, "│|", style)
		if w.floor > 0 {
			fillGlyphs(l, scene.Box{Y: height, W: width, H: 2}, "─-", style)
			l.Glyph(scene.Pt(-1, height), "╰└+", style)
			l.Glyph(scene.Pt(width, height), "╯┘+", style)
		}
		return
	}
	side, paint := 0.5, scene.Flat(w.color)
	if w.thick {
		side = 1
	}
	floor := scene.Box{X: -side, Y: height, W: width + 2*side, H: 2 * side * float64(w.floor)}
	l.Rect(floor, paint)
	if l.Rich && l.Depth == cell.TrueColor {
		paint = scene.Gradient(l.Mix(w.color, cell.Back, 0.55), w.color)
	}
	l.Rect(scene.Box{X: -side, W: side, H: height}, paint)
	l.Rect(scene.Box{X: width, W: side, H: height}, paint)
}}

// fillGlyphs puts a character in each cell of a box.
func fillGlyphs(l *scene.Layer, b scene.Box, g cell.Glyph, style cell.Style) {
	for y := 0.0; y < b.H; y += 2 {
		for x := 0.0; x < b.W; x++ {
			l.Glyph(scene.Pt(b.X+x, b.Y+y), g, style)
		}
	}
}

// paintOutline draws a line through the outermost cells of a box.
func paintOutline(l *scene.Layer, b scene.Box, style cell.Style) {
	right, bottom := b.X+b.W-1, b.Y+b.H-2
	for _, y := range [...]float64{b.Y, bottom} {
		fillGlyphs(l, scene.Box{X: b.X, Y: y, W: b.W, H: 2}, "─-", style)
	}
	for _, x := range [...]float64{b.X, right} {
		fillGlyphs(l, scene.Box{X: x, Y: b.Y, W: 1, H: b.H}, "│|", style)
	}
	l.Glyph(scene.Pt(b.X, b.Y), "╭┌+", style)
	l.Glyph(scene.Pt(right, b.Y), "╮┐+", style)
	l.Glyph(scene.Pt(b.X, bottom), "╰└+", style)
	l.Glyph(scene.Pt(right, bottom), "╯┘+", style)
}
