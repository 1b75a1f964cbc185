package view

import (
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// sizeSteps is how many sizes a star takes as it shrinks.
const sizeSteps = 4

// tile is one star as it is to be drawn: its shape, on a plate that fills its cells.
// The plates of a group join up, which shows the group at a glance.
type tile struct {
	color rules.Color
	pitch pitch
	// size is 1 at rest, and 0 when the star is gone.
	size                float64
	lit, hinted, cursor bool
	bare                bool // it has no plate
}

func restingTile(color rules.Color) tile { return tile{color: color, size: 1} }

// poppingTile returns a tile some ticks after it was popped: it lights up, and then
// shrinks away.
func poppingTile(color rules.Color, age int, calm bool) tile {
	return tile{
		color: color,
		size:  1 - fx.Progress(age, swellTicks-1, popTicks-swellTicks),
		lit:   age >= 0 && !calm,
		bare:  age >= swellTicks,
	}
}

// tileSprite has its origin at the tile's top left.
var tileSprite = scene.Sprite[tile]{Down: 6, Paint: func(l *scene.Layer, t tile) {
	if t.hasShape(l) {
		t.paintShaped(l)
	} else {
		t.paintLettered(l)
	}
}}

// glowSprite is the light around a star of the chosen group.
var glowSprite = scene.Sprite[tile]{Paint: func(l *scene.Layer, t tile) {
	l.Glow(t.box().Center(), 1.4*t.box().H, hue(t.color), 0.9)
}}

func (t tile) box() scene.Box { return scene.BoxOf(cell.Rect{W: t.pitch.w, H: t.pitch.h}) }

// hasShape reports whether a shape can be drawn. If not, a glyph stands for it.
func (t tile) hasShape(l *scene.Layer) bool {
	const leastInMono = 4 // smaller shapes of one colour run together
	switch {
	case !l.HasQuadrants():
		return false
	case l.Mono():
		return t.pitch.h >= leastInMono
	}
	return t.pitch.h > 2 || hasSmallShapes(l.Look) && t.pitch == smallPitch(l.Look)
}

// hasSmallShapes reports whether stars of two rows have shapes. In many colours those take
// nearly twice the bytes of glyphs, which plain detail is there to save.
func hasSmallShapes(look *cell.Look) bool {
	return look.HasQuadrants() && (look.Rich || !look.Shaded())
}

// stepsInRow returns how many places a falling tile takes within a row.
func (t tile) stepsInRow(l *scene.Layer) int {
	switch {
	case !l.Rich || !t.hasShape(l):
		return 1
	case l.Mosaic:
		return 3
	}
	return 2
}

// colors returns those of the plate, which may be none, and of the shape on it.
func (t tile) colors(l *scene.Layer) (plate, shape cell.Color) {
	color := hue(t.color)
	switch {
	case t.bare && t.lit && l.Rich:
		return 0, l.Mix(color, cell.Shine, 0.6)
	case t.bare:
		return 0, color
	case t.cursor && !t.hasCorners(l) && l.Shaded():
		return cell.Shine, l.Mix(color, cell.Back, 0.15)
	case t.cursor && !t.hasCorners(l) && !l.Mono():
		return cell.Shine, cell.Ink
	case t.lit && l.Calm && l.Shaded(): // a large group must not flash as the cursor passes
		return l.Mix(cell.Back, color, 0.5), l.Mix(color, cell.Shine, 0.3)
	case t.lit && l.Scenery():
		return l.Lighten(color, -0.33), l.Lighten(color, 0.75)
	case t.lit:
		return color, cell.Ink
	case t.hinted && l.Shaded():
		return cell.Line, color
	case l.Rich && l.Depth == cell.TrueColor:
		return l.Mix(cell.Back, color, 0.2), color
	}
	return cell.Back, color
}

// hasCorners reports whether there is room to mark the cursor around the shape. If
// not, the cursor is a bright plate.
func (t tile) hasCorners(l *scene.Layer) bool { return t.pitch.h > 3 && l.Shaded() }

func (t tile) paintShaped(l *scene.Layer) {
	box := t.box()
	plate, color := t.colors(l)
	l.Rect(box, scene.Flat(plate))
	paintGem(l, t, color)

	mark := cell.Style{FG: cell.Shine, BG: plate, Attr: cell.Bold}
	if plate == cell.Shine || plate == hue(t.color) {
		mark = l.Solid(plate)
	}
	switch {
	case t.cursor && t.hasCorners(l):
		paintCorners(l, box, plate)
	case t.cursor && l.Mono():
		for y := 0.0; y < box.H; y += 2 {
			l.Glyph(scene.Pt(0, y), "[", mark)
			l.Glyph(scene.Pt(box.W-1, y), "]", mark)
		}
	case t.hinted:
		l.Glyph(scene.Pt(0, box.H-1), "»:", mark)
		l.Glyph(scene.Pt(box.W-1, box.H-1), "«:", mark)
	}
}

// paintCorners draws a bracket in each corner of a box. Their bends are glyphs, which
// no shape can crowd out.
func paintCorners(l *scene.Layer, box scene.Box, plate cell.Color) {
	const stroke = 0.5
	arm, white := box.H/4, scene.Flat(cell.Shine)
	for _, right := range [...]float64{0, 1} {
		for _, low := range [...]float64{0, 1} {
			l.Rect(scene.Box{X: right * (box.W - arm), Y: low * (box.H - 2*stroke), W: arm, H: 2 * stroke}, white)
			l.Rect(scene.Box{X: right * (box.W - stroke), Y: low * (box.H - arm), W: stroke, H: arm}, white)
		}
	}
	style := cell.Style{FG: cell.Shine, BG: plate}
	l.Glyph(scene.Pt(0, 0), "▛+", style)
	l.Glyph(scene.Pt(box.W-1, 0), "▜+", style)
	l.Glyph(scene.Pt(0, box.H-1), "▙+", style)
	l.Glyph(scene.Pt(box.W-1, box.H-1), "▟+", style)
}
