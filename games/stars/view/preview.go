package view

import (
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// StarSize returns the columns and rows of the largest star with which a board fits in w by h
// cells, or else of the smallest.
func StarSize(look *cell.Look, columns, rows, w, h int) (starW, starH int) {
	p := largestPitch(look, &rules.Board{W: columns, H: rows}, w, h)
	return p.w, p.h
}

// DrawStar draws a star at rest, in cells of a size that StarSize gave.
func DrawStar(l *scene.Layer, at cell.Rect, color rules.Color) {
	star, box := restingTile(color), scene.BoxOf(at)
	star.pitch = pitch{at.W, at.H}
	tileSprite.Draw(l, scene.Pt(box.X, box.Y), star)
}
