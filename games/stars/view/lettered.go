package view

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// paintLettered draws a tile in whole cells, with a glyph in the middle.
func (t tile) paintLettered(l *scene.Layer) {
	face := cell.Rect{W: t.pitch.w, H: t.pitch.h}
	if face.H > 1 {
		face.W-- // a gap between the columns
	}
	middle := scene.CellCenter((face.W-1)/2, (face.H-1)/2)
	glyph := shapes[t.color-1].Glyph
	if t.size < 1 && (t.size < 0.5 || t.bare) {
		l.Glyph(middle, glyph, cell.Style{FG: hue(t.color)})
		return
	}
	l.Rect(t.box(), scene.Flat(cell.Back))
	style := t.letterStyle(l)
	for y := range face.H {
		for x := range face.W {
			l.Glyph(scene.CellCenter(x, y), t.texture(l, y), style)
		}
	}
	if l.Rich && face.W > 2 && face.H == 1 && l.HasQuadrants() {
		l.Glyph(middle.Add(-1, 0), "▎ ", cell.Style{FG: l.Lighten(style.BG, 0.4), BG: style.BG})
		l.Glyph(middle.Add(1, 0), "▊ ", cell.Style{FG: style.BG, BG: l.Lighten(style.BG, -0.55)})
	}
	l.Glyph(middle, glyph, style)

	var left, right, alone cell.Glyph
	switch {
	case t.cursor:
		left, right, alone = "[", "]", "<"
	case t.hinted:
		left, right, alone = "»:", "«:", "«:"
	default:
		return
	}
	if face.W == 2 {
		l.Glyph(middle.Add(1, 0), alone, style)
		return
	}
	l.Glyph(middle.Add(-1, 0), left, style)
	l.Glyph(middle.Add(1, 0), right, style)
}

func (t tile) letterStyle(l *scene.Layer) cell.Style {
	color := hue(t.color)
	switch {
	case l.Mono() && t.lit:
		return l.Solid(color)
	case l.Mono():
		return cell.Style{Attr: cell.Bold}
	case t.lit && l.Shaded():
		return cell.Style{FG: cell.Ink, BG: l.Mix(color, cell.Shine, 0.75)}
	case t.lit:
		return l.Solid(cell.Shine)
	case l.Shaded():
		return cell.Style{FG: l.Mix(color, cell.Ink, 0.8), BG: color}
	}
	return l.Solid(color)
}

// texture returns what fills a row of a lettered tile, around its glyph.
func (t tile) texture(l *scene.Layer, row int) cell.Glyph {
	last := row == t.pitch.h-1
	switch {
	case l.Mono() && t.pitch.h > 2 && !last && !t.cursor && !t.hinted:
		return shapes[t.color-1].Glyph // it does for a colour
	case !l.Mono() && t.pitch.h > 1 && last:
		return "▁_"
	}
	return " "
}
