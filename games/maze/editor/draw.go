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
	const shades = 16
	w, box := wall{w: at.W, h: at.H}, scene.BoxOf(at)
	w.rim, w.core = view.WallColors(l, float64(p.Y*shades/sheet.H)/shades)
	switch {
	case l.Mono():
		fill(l, at, "▒#", cell.Style{})
	case at.H == 1 || !l.Fine() || !l.Shaded():
		l.Rect(box, scene.Flat(w.rim))
	default:
		for row := range 3 {
			for column := range 3 {
				near := tileeditor.Place{X: p.X + column - 1, Y: p.Y + row - 1}
				w.around[row][column] = sheet.Has(near) && mazes.Mark(sheet.At(near)) == mazes.WallMark
			}
		}
		wallSprite.Draw(l, scene.Pt(box.X, box.Y), w)
	}
}

// wall is a large tile of wall.
type wall struct {
	w, h      int
	rim, core cell.Color
	around    [3][3]bool // where there is wall, by row and column
}

// wallSprite cuts a tile in nine. A part is core if there is wall on every side that it touches.
var wallSprite = scene.Sprite[wall]{Paint: func(l *scene.Layer, w wall) {
	box := scene.BoxOf(cell.Rect{W: w.w, H: w.h})
	l.Rect(box, scene.Flat(w.rim))
	xs, ys := [...]float64{0, 1, box.W - 1, box.W}, [...]float64{0, 1, box.H - 1, box.H}
	for row := range 3 {
		for column := range 3 {
			if w.around[1][column] && w.around[row][1] && w.around[row][column] {
				l.Rect(scene.Box{X: xs[column], Y: ys[row], W: xs[column+1] - xs[column], H: ys[row+1] - ys[row]}, scene.Flat(w.core))
			}
		}
	}
}}
