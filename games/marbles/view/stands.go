package view

import (
	"math"

	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// paintStands paints wherever the shooter can be: its pool, its pads or its rail.
func (s site) paintStands(l *scene.Layer) {
	if s.track.Slides() {
		s.paintRail(l)
		return
	}
	for _, place := range s.track.Places() {
		if s.key.ownColors && l.Rich {
			s.paintPool(l, place)
		}
		if len(s.track.Pads) > 0 {
			s.paintPad(l, place)
		}
	}
}

func (s site) penAt(l *scene.Layer, place tracks.Point) pen {
	return pen{Layer: l, origin: centered(project(s.key.camera, place)), unit: s.key.camera.Scale}
}

func (s site) paintPool(l *scene.Layer, place tracks.Point) {
	p := s.penAt(l, place)
	if p.unit >= largeScale {
		p.disc(0.04, 0.05, 1.72, s.stoneDark.on(l))
		p.disc(-0.02, -0.02, 1.68, s.stone.on(l))
	}
	p.disc(0, 0, 1.52, s.pool.on(l))
}

var lily = tone{0x2c9c74, 0x00af87, cell.Line}

// paintPad floats a lily pad, which shows while the shooter is elsewhere.
func (s site) paintPad(l *scene.Layer, place tracks.Point) {
	p := s.penAt(l, place)
	if lettered(l, p.unit) {
		l.Glyphs(p.origin.Add(-1, 0), ui.Strong(cell.Green), []string{"[_]"})
		return
	}
	leaf := ellipse(0, 0, 1.05, 1.05)
	leaf[0] = [2]float64{0.1, 0} // its notch
	p.turned(-math.Pi/3).fill(leaf, s.color(l, lily))
}

// paintRail paints a canal for the shooter to swim along.
func (s site) paintRail(l *scene.Layer) {
	scale := s.key.camera.Scale
	ends := []scene.Point{s.penAt(l, s.track.Shooter).origin, s.penAt(l, s.track.Rail).origin}
	if s.key.ownColors {
		l.Path(ends, 1.9*scale, s.flat(l, s.stone))
		l.Path(ends, 1.5*scale, s.flat(l, s.pool))
	}
	length := max(ends[0].Distance(ends[1]), 1)
	for along := 0.0; along <= length; along += scale {
		l.Glyph(between(ends[0], ends[1], along/length), "≈~", cell.Style{FG: cell.Cyan})
	}
}
