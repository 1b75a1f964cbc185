package view

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// palette is the colours of one level's walls.
type palette struct {
	top, bottom     uint32 // of the rim
	rim256, core256 uint32 // chosen among the 256, where a gradient would be bands
	role            cell.Color
}

// Levels that follow each other have hues that lie far apart. Rims are darker than the
// characters, which must stand out from them.
var palettes = [...]palette{
	{0x2f96f0, 0x8a5cf0, 0x0087ff, 0x00005f, cell.Blue},
	{0xd9822b, 0xc23a48, 0xd75f00, 0x5f0000, cell.Orange},
	{0x74b82e, 0x12a07c, 0x5f8700, 0x303030, cell.Green}, // dull, or scared ghosts would be lost in it
	{0xdb3fb0, 0x9240e0, 0xd700d7, 0x5f005f, cell.Purple},
	{0x2cb8b0, 0x1c84b8, 0x00afaf, 0x005f5f, cell.Cyan},
	{0xb8b4d0, 0x7a74a8, 0xa8a8a8, 0x3a3a3a, cell.Grey},
}

func paletteOf(level int) palette { return palettes[(level-1)%len(palettes)] }

// hasOwnColors reports whether walls may have colours beyond the theme's. They stand
// still, so a plain look can afford them too.
func hasOwnColors(l *scene.Layer) bool {
	rich := *l.Look
	rich.Rich = true
	return rich.Scenery()
}

// glows reports whether a look has the dark hues that faint light needs.
func glows(l *scene.Layer) bool { return l.Scenery() && l.Depth == cell.TrueColor }

// rim returns the colour of a wall's outline, at a height from 0 at the top to 1.
func (p palette) rim(l *scene.Layer, height float64) cell.Color {
	switch {
	case glows(l):
		return l.Mix(cell.RGB(p.top), cell.RGB(p.bottom), height)
	case hasOwnColors(l):
		return cell.RGB(p.rim256)
	}
	return p.role
}

// core returns the colour inside a wall, at a height.
func (p palette) core(l *scene.Layer, height float64) cell.Color {
	switch {
	case glows(l):
		return l.Mix(p.floor(l), p.rim(l, height), 0.22)
	case hasOwnColors(l):
		return cell.RGB(p.core256)
	case l.Depth == cell.TrueColor:
		return l.Mix(cell.Back, p.role, 0.2)
	case l.Shaded():
		return cell.Surface
	}
	return cell.Back
}

func (p palette) floor(l *scene.Layer) cell.Color {
	return l.Mix(cell.RGB(0x04040c), cell.RGB(p.bottom), 0.04)
}

// lettering is the style of large figures.
func lettering(l *scene.Layer, size int) fx.Figures {
	figures := fx.Figures{Size: size, Color: cell.Accent}
	if glows(l) {
		figures.Bottom = cell.Orange
	}
	return figures
}

// drawFloor tints the whole scene. It stays even, as sprites have no colour to spare for it.
func drawFloor(l *scene.Layer, p palette) {
	if glows(l) {
		l.Rect(l.Box(), scene.Flat(p.floor(l)))
	}
}
