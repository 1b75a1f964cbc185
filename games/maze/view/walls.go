package view

import (
	"math"
	"slices"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// walls is all that the picture of a maze's walls depends on.
type walls struct {
	plan
	palette palette
	shaped  bool
	lit     bool // white, as by the light that crosses a cleared maze
	dark    bool // beyond a ghost's light
}

// wallSprite is a sprite, and not a backdrop, so that it can scroll.
var wallSprite = scene.Sprite[walls]{Paint: func(l *scene.Layer, w walls) {
	if w.shaped {
		w.paintShapes(l)
	} else {
		w.paintLines(l)
	}
}}

// colors returns the colours of the walls in the row of cells that holds y.
func (w walls) colors(l *scene.Layer, y float64) (rim, core cell.Color) {
	if w.dark {
		return darkWalls(l)
	}
	height := math.Floor(y/2) * 2 / float64(w.h)
	rim = w.palette.rim(l, height)
	if w.lit {
		return cell.Shine, l.Mix(cell.Back, rim, 0.45)
	}
	core = w.palette.core(l, height)
	if !w.shaped && glows(l) { // around a thin line it is only a glow
		core = l.Mix(core, w.palette.floor(l), 0.3)
	}
	if !w.shaped && hasOwnColors(l) {
		rim = l.Lighten(rim, 0.3)
	}
	return rim, core
}

func (w walls) doorColor(l *scene.Layer) cell.Color {
	if w.dark {
		rim, _ := darkWalls(l)
		return rim
	}
	return cell.Pink
}

// paints is colors for shapes. A shader would be dithered in 256 colours.
func (w walls) paints(l *scene.Layer) (rim, core scene.Paint) {
	if !glows(l) {
		rimColor, coreColor := w.colors(l, 0)
		return scene.Flat(rimColor), scene.Flat(coreColor)
	}
	rim = scene.Shader(func(p scene.Point) (cell.Color, float64) {
		color, _ := w.colors(l, p.Y)
		return color, 1
	})
	core = scene.Shader(func(p scene.Point) (cell.Color, float64) {
		_, color := w.colors(l, p.Y)
		return color, 1
	})
	return rim, core
}

func (w walls) paintShapes(l *scene.Layer) {
	box := func(r cell.Rect) scene.Box {
		return scene.Box{X: float64(r.X), Y: float64(r.Y), W: float64(r.W), H: float64(r.H)}
	}
	rim, core := w.paints(l)
	for _, slab := range w.slabs(door) {
		bar := box(slab)
		if bar.W > bar.H {
			bar = scene.Box{X: bar.X - 1, Y: bar.Y + float64(slab.H/2), W: bar.W + 2, H: 1}
		} else {
			bar = scene.Box{X: bar.X + float64(slab.W/2), Y: bar.Y - 1, W: 1, H: bar.H + 2}
		}
		l.Rect(bar, scene.Flat(w.doorColor(l)))
	}
	slabs := w.slabs(wall)
	for _, slab := range slabs {
		l.Polygon(rounded(l, box(slab)), rim)
	}
	for _, slab := range slabs {
		inside := box(slab).Inset(1)
		if inside.W >= 2 && inside.H >= 2 {
			l.Polygon(rounded(l, inside), core)
		} else {
			l.Rect(inside, core)
		}
	}
}

// rounded returns the outline of a box less its corners. They are cut where the
// terminal has a glyph for the cut, as a true arc would leave spurs.
func rounded(l *scene.Layer, b scene.Box) (points []scene.Point) {
	corner := func(x, y, inwardsX, inwardsY float64) {
		cut := outline(0, 1, 0.5, 1, 0.5, 0)
		switch {
		case l.Mosaic && math.Mod(y, 2) == 0:
			cut = outline(0, 2.0/3, 1, 0)
		case l.Mosaic:
			cut = outline(0, 1, 1, 1.0/3, 1, 0)
		case l.Shaded():
			cut = outline(0, 0.5, 1, 0.5, 1, 0)
		}
		if inwardsX != inwardsY {
			slices.Reverse(cut)
		}
		for _, p := range cut {
			points = append(points, scene.Pt(x+p.X*inwardsX, y+p.Y*inwardsY))
		}
	}
	corner(b.X, b.Y, 1, 1)
	corner(b.X+b.W, b.Y, -1, 1)
	corner(b.X+b.W, b.Y+b.H, -1, -1)
	corner(b.X, b.Y+b.H, 1, -1)
	return points
}
