package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

var hues = [...]cell.Color{
	rules.I: cell.Cyan, rules.O: cell.Yellow, rules.T: cell.Purple, rules.S: cell.Green,
	rules.Z: cell.Red, rules.J: cell.Blue, rules.L: cell.Orange, rules.Garbage: cell.Grey,
}

// Marks returns the pieces. A piece is told by its shape; its colour only makes that quicker.
func Marks() []games.Mark {
	return []games.Mark{
		{Color: hues[rules.L], Glyph: "▙L"}, {Color: hues[rules.J], Glyph: "▟J"},
		{Color: hues[rules.S], Glyph: "▞S"}, {Color: hues[rules.Z], Glyph: "▚Z"},
		{Color: hues[rules.T], Glyph: "┻T"}, {Color: hues[rules.I], Glyph: "┃I"},
		{Color: hues[rules.O], Glyph: "■O"},
	}
}

// coat is what a block is doing, which decides how it is drawn.
type coat uint8

const (
	settled coat = iota
	falling
	resting // falling, and about to lock
	shadow
	glowing
	spent // a used hold, or a lost stack
)

// tile is one block.
type tile struct {
	kind rules.Kind
	coat coat
	size uint8
}

// tileSprite is drawn from its top left. It can lie on half a row, as blocks of an odd
// size and sinking rows do.
var tileSprite = scene.Sprite[tile]{Down: 2, Paint: func(l *scene.Layer, t tile) {
	switch {
	case !l.Shaded():
		t.paintPattern(l)
	case !l.Rich || !l.Fine():
		t.paintPlain(l)
	case t.coat == shadow:
		l.Rect(t.box(), scene.Flat(t.shades(l).dark))
	case t.splitsCells(l):
		t.paintPixels(l)
	case t.size == smallSize:
		t.paintSmall(l)
	default:
		t.paintBevel(l)
	}
}}

func (t tile) box() scene.Box { return scene.Box{W: float64(t.size), H: float64(t.size)} }

// splitsCells reports whether the tile shares cells with the one above or below, which
// leaves it one colour in each.
func (t tile) splitsCells(l *scene.Layer) bool { return t.size%2 == 1 || l.Offset.Y != 0 }

// shades is the colours of a block, from its lit edge to its shaded one.
type shades struct{ light, face, side, dark cell.Color }

// shades256 is chosen by hand, since the nearest of 256 colours often has another hue.
var shades256 = [...][4]uint32{
	rules.I:       {0xafffff, 0x5fd7ff, 0x00afd7, 0x005f87},
	rules.O:       {0xffffaf, 0xffd700, 0xd7af00, 0x5f5f00},
	rules.T:       {0xffd7ff, 0xd787ff, 0xaf5fd7, 0x5f0087},
	rules.S:       {0xafffaf, 0x5fd75f, 0x00af5f, 0x005f00},
	rules.Z:       {0xffafaf, 0xff5f5f, 0xd75f5f, 0x870000},
	rules.J:       {0x87d7ff, 0x0087ff, 0x005fd7, 0x0000af},
	rules.L:       {0xffd787, 0xff8700, 0xd75f00, 0x875f00},
	rules.Garbage: {0xc6c6c6, 0x949494, 0x767676, 0x444444},
}

func (t tile) shades(l *scene.Layer) shades {
	hue := hues[t.kind]
	if t.coat == spent {
		hue = cell.Line
	}
	s := shades{l.Lighten(hue, 0.5), hue, l.Lighten(hue, -0.16), l.Lighten(hue, -0.5)}
	switch {
	case l.Scenery() && l.Depth == cell.Colors256 && t.coat != spent:
		own := &shades256[t.kind]
		s = shades{cell.RGB(own[0]), cell.RGB(own[1]), cell.RGB(own[2]), cell.RGB(own[3])}
	case t.coat == shadow:
		s.dark = l.Mix(hue, cell.Back, 0.64)
	case l.Depth == cell.Colors256:
		s.side = s.face
	}
	switch t.coat {
	case resting:
		return shades{l.Lighten(s.light, 0.6), s.light, s.face, s.side}
	case glowing:
		return shades{cell.Shine, l.Mix(s.face, cell.Shine, 0.85), l.Mix(s.face, cell.Shine, 0.7), s.light}
	}
	return s
}

// paintSmall draws a block of two cells. The piece in play is redrawn at every key, so
// it keeps to one pair of colours.
func (t tile) paintSmall(l *scene.Layer) {
	s := t.shades(l)
	left, right := scene.Pt(0, 0), scene.Pt(1, 0)
	switch {
	case t.coat == falling || t.coat == resting:
		l.Glyph(left, "▁_", cell.Style{FG: s.dark, BG: s.face})
		l.Glyph(right, "🭿▁_", cell.Style{FG: s.dark, BG: s.face})
	case l.Mosaic:
		l.Glyph(left, "🭽_", cell.Style{FG: s.light, BG: s.face})
		l.Glyph(right, "🭿_", cell.Style{FG: s.dark, BG: l.Mix(s.face, s.side, 0.7)})
	default:
		l.Glyph(left, "▁_", cell.Style{FG: s.dark, BG: s.face})
		l.Glyph(right, "▁_", cell.Style{FG: s.dark, BG: s.side})
	}
}

// paintBevel draws a raised block that is lit from the upper left. A cell holds two
// colours, so each has one edge, and the face changes only from row to row.
func (t tile) paintBevel(l *scene.Layer) {
	s, size := t.shades(l), float64(t.size)
	for y := 0.0; y < size; y += 2 {
		face := s.face
		if l.Depth == cell.TrueColor {
			face = l.Mix(s.face, s.side, 0.7*y/(size-2))
		}
		l.Rect(scene.Box{Y: y, W: size, H: 2}, scene.Flat(face))
	}
	light, dark := scene.Flat(s.light), scene.Flat(l.Mix(s.dark, s.side, 0.2))
	if l.Mosaic {
		const across, down = 0.5, 2.0 / 3
		l.Rect(scene.Box{W: size - 1, H: down}, light)
		l.Rect(scene.Box{W: across, H: size}, light)
		l.Rect(scene.Box{X: 1, Y: size - down, W: size - 1, H: down}, dark)
		l.Rect(scene.Box{X: size - across, W: across, H: size}, dark)
		return
	}
	const edge = 0.5 // eighths turn no corners, so the lower corners belong to the bottom edge
	l.Rect(scene.Box{X: 1, W: size - 2, H: edge}, light)
	l.Rect(scene.Box{W: edge, H: size - 2}, light)
	l.Rect(scene.Box{X: size - edge, W: edge, H: size}, dark)
	l.Rect(scene.Box{Y: size - edge, W: size - 1, H: edge}, dark)
}

// paintPixels draws a bevel in whole pixels.
func (t tile) paintPixels(l *scene.Layer) {
	s, size := t.shades(l), float64(t.size)
	edge := s.side
	if l.Depth == cell.TrueColor || s.side == s.face {
		edge = l.Mix(s.side, s.dark, 0.35)
	}
	l.Rect(t.box(), scene.Flat(edge))
	l.Rect(scene.Box{W: max(size-1, 1), H: max(size-1, 1)}, scene.Flat(s.face))
	switch {
	case size > 3:
		l.Rect(scene.Box{W: size - 1, H: 1}, scene.Flat(s.light))
		l.Rect(scene.Box{W: 1, H: size - 1}, scene.Flat(s.light))
	case size == 3:
		l.Rect(scene.Box{W: 1, H: 1}, scene.Flat(s.light))
	}
}

// paintPlain draws a block in the fewest bytes. The piece in play is coloured spaces, and
// its shadow is text on the well's own colour, so a move changes colour only once.
func (t tile) paintPlain(l *scene.Layer) {
	b, hue := t.box(), hues[t.kind]
	face := hue
	switch t.coat {
	case settled:
		face = l.Mix(hue, cell.Back, 0.14)
	case resting:
		face = l.Mix(hue, cell.Shine, 0.42)
	case glowing:
		face = l.Mix(hue, cell.Shine, 0.7)
	case spent:
		face = cell.Line
	case shadow:
		if t.size == smallSize {
			paintBrackets(l, b, "[", "]", cell.Style{FG: hue})
			return
		}
		face = l.Mix(hue, cell.Back, 0.6)
	}
	l.Rect(b, scene.Flat(face))
	edge := l.Mix(face, cell.Back, 0.38)
	switch {
	case t.coat != settled && t.coat != spent:
	case !t.splitsCells(l):
		fillGlyphs(l, scene.Box{Y: b.H - 2, W: b.W, H: 2}, "▁_", cell.Style{FG: edge})
	case t.size > smallSize:
		l.Rect(scene.Box{Y: b.H - 1, W: b.W, H: 1}, scene.Flat(edge))
	}
}

// paintPattern draws a block for 16 colours or none, where patterns do the work of shades.
func (t tile) paintPattern(l *scene.Layer) {
	b, hue := t.box(), hues[t.kind]
	switch {
	case t.coat == shadow && t.size == 1:
	case t.coat == glowing:
		l.Rect(b, scene.Flat(cell.Shine))
	case t.coat == falling || t.coat == resting || t.size == 1:
		l.Rect(b, scene.Flat(hue))
	case t.coat == shadow:
		fillGlyphs(l, b, "░:", cell.Style{FG: hue})
	case t.coat == spent:
		paintBrackets(l, b, "(", ")", cell.Style{FG: cell.Dim})
	case t.kind == rules.Garbage:
		fillGlyphs(l, b, "▒#", cell.Style{FG: hue})
	case l.Mono():
		paintBrackets(l, b, "[", "]", cell.Style{FG: hue})
	default:
		l.Rect(b, scene.Flat(hue))
		paintBrackets(l, b, "[", "]", cell.Style{FG: cell.Ink})
	}
}

// paintBrackets outlines a block: with two characters if it is one row high.
func paintBrackets(l *scene.Layer, b scene.Box, left, right cell.Glyph, style cell.Style) {
	if b.H > smallSize {
		paintOutline(l, b, style)
		return
	}
	l.Glyph(scene.Pt(0, 0), left, style)
	l.Glyph(scene.Pt(1, 0), right, style)
}

// preview is a piece as it spawns, in a panel. Its sprite is drawn from the top left of
// a box that is four blocks wide and two high.
type preview tile

var previewSprite = scene.Sprite[preview]{Paint: func(l *scene.Layer, p preview) {
	piece, size := rules.Spawn(p.kind), int(p.size)
	low, high := piece.Bounds()
	left, top := (3-high.X+low.X)*size/2, (1-high.Y+low.Y)*size/2
	top -= top % 2 // on a whole row, where blocks look their best
	for _, c := range piece.Cells() {
		tileSprite.Draw(l, scene.Pt(float64(left+(c.X-low.X)*size), float64(top+(high.Y-c.Y)*size)), tile(p))
	}
}}
