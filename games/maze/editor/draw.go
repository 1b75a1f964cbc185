package editor

import (
	"slices"

	"github.com/runecade/runecade/games/maze/view"
	"github.com/runecade/runecade/games/tileeditor"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// tileSize keeps tiles square, or a little wider where that fills a wide window.
func tileSize(_ *cell.Look, sheet tileeditor.Sheet, w, h int) (tileW, tileH int) {
	const mostRows = 4
	tileH = min(max(min(w/2/sheet.W, h/sheet.H), 1), mostRows)
	return min(max(w/sheet.W, 2*tileH), 2*tileH+1), tileH
}

func drawTile(l *scene.Layer, sheet tileeditor.Sheet, p tileeditor.Place, at cell.Rect) {
	tile := sheet.At(p)
	mark := brushes[slices.IndexFunc(brushes, func(b tileeditor.Brush) bool { return b.Tile == tile })].Mark
	middle := scene.CellCenter(at.X+(at.W-1)/2, at.Y+(at.H-1)/2)
	switch figures := view.HasFigures(l.Look, at.H); mazes.Mark(tile) {
	case mazes.EmptyMark:
	case mazes.WallMark:
		drawWall(l, sheet, p, at)
	case mazes.DoorMark:
		for x := range at.W {
			l.Glyph(scene.Pt(float64(at.X+x), middle.Y), mark.Glyph, cell.Style{FG: mark.Color})
		}
	case mazes.HeroMark, mazes.GhostMark, mazes.FruitMark:
		switch {
		case figures && mazes.Mark(tile) == mazes.HeroMark:
			view.DrawHero(l, at)
		case figures && mazes.Mark(tile) == mazes.GhostMark:
			view.DrawGhost(l, at)
		default:
			fill(l, at, " ", l.Solid(mark.Color))
			l.Glyph(middle, mark.Glyph, l.Solid(mark.Color))
		}
	default:
		l.Glyph(middle, mark.Glyph, cell.Style{FG: mark.Color})
	}
}

func fill(l *scene.Layer, at cell.Rect, glyph cell.Glyph, style cell.Style) {
	for y := range at.H {
		for x := range at.W {
			l.Glyph(scene.CellCenter(at.X+x, at.Y+y), glyph, style)
		}
	}
}

// drawWall fills a tile. A large one has the game's dark core, which joins that of the walls beside it.
func drawWall(l *scene.Layer, sheet tileeditor.Sheet, p tileeditor.Place, at cell.Rect) {
	rim, core := view.WallColors(l, float64(p.Y)/float64(sheet.H))
	if l.Mono() {
		fill(l, at, "▒#", cell.Style{})
		return
	}
	box := scene.BoxOf(at)
	l.Rect(box, scene.Flat(rim))
	if at.H == 1 || !l.Fine() || !l.Shaded() {
		return
	}
	isWall := func(dx, dy int) bool {
		x, y := p.X+dx, p.Y+dy
		return x >= 0 && y >= 0 && x < sheet.W && y < sheet.H && mazes.Mark(sheet.At(tileeditor.Place{X: x, Y: y})) == mazes.WallMark
	}
	// The tile is cut in nine. A part is core if there is wall on every side that it touches.
	xs, ys := [...]float64{0, 1, box.W - 1, box.W}, [...]float64{0, 1, box.H - 1, box.H}
	for row := range 3 {
		for column := range 3 {
			if dx, dy := column-1, row-1; isWall(dx, 0) && isWall(0, dy) && isWall(dx, dy) {
				l.Rect(scene.Box{X: box.X + xs[column], Y: box.Y + ys[row], W: xs[column+1] - xs[column], H: ys[row+1] - ys[row]}, scene.Flat(core))
			}
		}
	}
}
