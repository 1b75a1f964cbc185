package view

import (
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// WallColors returns the colours of the first level's walls, at a height from 0 at the top to 1.
func WallColors(l *scene.Layer, height float64) (rim, core cell.Color) {
	return paletteOf(1).rim(l, height), paletteOf(1).core(l, height)
}

// HasFigures reports whether DrawHero and DrawGhost can fill so many rows.
func HasFigures(look *cell.Look, rows int) bool { return mediumOf(look).shapes && 2*rows > smallSize }

// DrawHero draws the hero standing in some cells.
func DrawHero(l *scene.Layer, at cell.Rect) {
	heroSprite.Draw(l, scene.BoxOf(at).Center(), heroPose{size: 2 * at.H, facing: mazes.Left, gape: ajar})
}

// DrawGhost draws a ghost standing in some cells.
func DrawGhost(l *scene.Layer, at cell.Rect) {
	ghostSprite.Draw(l, scene.BoxOf(at).Center(), ghostPose{size: 2 * at.H, facing: mazes.Left})
}
