package menu

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// backdrop is the part of the menu that never changes: the logo in a night sky, and the floor
// that the cabinets stand on.
type backdrop struct {
	logo     cell.Rect
	logoSize int
	horizon  int // the floor's first row
	hasTiles bool
}

func (l *layout) backdrop() backdrop {
	cabinet := l.cabinets[0]
	b := backdrop{logo: l.logo, logoSize: l.logoSize, horizon: cabinet.Y + cabinet.H, hasTiles: l.roomy}
	if l.roomy {
		b.horizon = l.partsOf(cabinet).deck.Y
	}
	return b
}

func (b backdrop) paint(l *scene.Layer) {
	if l.Scenery() && l.Fine() {
		b.paintSky(l)
		b.paintFloor(l)
	}
	paintLogo(l, b.logo, b.logoSize)
}

func (b backdrop) paintSky(l *scene.Layer) {
	w := int(l.Box().W)
	for y := range b.horizon {
		l.Rect(scene.BoxOf(cell.Rect{Y: y, W: w, H: 1}), scene.Flat(ui.Sky(l.Look, y, b.horizon)))
	}
	width := logoWidth*b.logoSize + 4
	if l.Depth == cell.TrueColor {
		l.Glow(scene.BoxOf(b.logo).Center().Add(0, float64(4*b.logoSize)), 0.45*float64(width), cell.RGB(0xb02a8c), 0.3)
	}
	logo := cell.Rect{X: (w - width) / 2, Y: b.logo.Y, W: width, H: b.logo.H}
	for star := range ui.Stars(w, b.horizon) {
		if !logo.Contains(star.X, star.Y) {
			l.Glyph(scene.CellCenter(star.X, star.Y), star.Glyph, cell.Style{FG: star.Color})
		}
	}
}

// paintFloor paints a floor that fades into the plain background, on which the last rows are read.
func (b backdrop) paintFloor(l *scene.Layer) {
	w, top := l.Box().W, float64(2*b.horizon)
	depth := l.Box().H - top - 2
	if l.Depth == cell.TrueColor {
		l.Rect(scene.Box{Y: top, W: w, H: depth}, scene.Gradient(cell.RGB(0x2a1250), cell.Back))
	}
	if b.hasTiles {
		paintTiles(l, top, depth)
	}
}

// paintTiles chequers the floor, in perspective.
func paintTiles(l *scene.Layer, top, depth float64) {
	const across = 8 // tiles on either side of the middle, at the horizon
	middle := l.Box().W / 2
	corner := func(column int, y float64) scene.Point {
		return scene.Pt(middle+float64(column)*middle/across*(1+y/depth), top+y)
	}
	for row, near := 0, 0.0; near < depth-4; row++ {
		far := near
		near = min(far+2*float64(1+row*2/3), depth-4)
		paint := scene.Flat(cell.RGB(0x262626))
		if l.Depth == cell.TrueColor {
			paint = scene.Flat(cell.RGB(0xb050e0)).Alpha(0.22 * (1 - far/depth))
		}
		for column := row%2 - across; column < across; column += 2 {
			l.Polygon([]scene.Point{corner(column, far), corner(column+1, far), corner(column+1, near), corner(column, near)}, paint)
		}
	}
}
