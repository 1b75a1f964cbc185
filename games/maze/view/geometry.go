package view

import (
	"math"
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// tileRow says where one row of tiles is drawn.
type tileRow struct {
	y int // its middle, in pixels
	// partner is where the other row of its fold lies: 1 below, -1 above, or 0.
	partner int
}

// geometry places a maze's tiles in a picture. It measures in the scene's pixels, and
// calls the rules' own, much finer pixels positions.
type geometry struct {
	zoom
	maze   *mazes.Maze
	left   int       // the column of the first tile
	rows   []tileRow // spare rows of wall at the bottom are left out
	w, h   int       // in cells
	bottom int       // the pixel below the outer wall
}

func newGeometry(m *mazes.Maze, z zoom) geometry {
	shown := m.H
	for solid(m, shown-1) && solid(m, shown-2) {
		shown--
	}
	g := geometry{zoom: z, maze: m, rows: make([]tileRow, 0, shown)}
	g.left = z.border.X + z.corridor.X/2 - z.pitch.X
	top := z.border.Y + z.corridor.Y/2 - z.pitch.Y
	for y, middle := 0, top|1; y < shown; y, middle = y+1, middle+z.pitch.Y {
		if z.folded && y > 0 && y+2 < shown && foldable(m, y) {
			g.rows = append(g.rows, tileRow{middle, 1}, tileRow{middle, -1})
			y++
		} else {
			g.rows = append(g.rows, tileRow{middle, 0})
		}
	}
	g.w = g.column(m.W-1) + g.left + 1
	g.bottom = g.rows[shown-1].y + top
	g.h = (g.bottom + 1) / 2
	return g
}

func solid(m *mazes.Maze, y int) bool {
	return !slices.ContainsFunc(m.Tiles[y*m.W:][:m.W], func(t mazes.Tile) bool { return t.Ground != mazes.Wall })
}

// foldable reports whether row y and the next can share a screen row: the same
// corridors run straight down through both, and hold nothing but dots.
func foldable(m *mazes.Maze, y int) bool {
	for x := range m.W {
		upper, lower := mazes.Point{X: x, Y: y}, mazes.Point{X: x, Y: y + 1}
		open := m.At(upper).Ground == mazes.Floor
		if open != m.Open(upper, mazes.Down) || open && m.Open(upper, mazes.Right) ||
			m.At(upper).Food == mazes.Energizer || m.At(lower).Food == mazes.Energizer {
			return false
		}
	}
	return true
}

// column returns the column at the middle of a column of tiles.
func (g *geometry) column(x int) int { return g.left + x*g.pitch.X }

// center returns the middle of a tile.
func (g *geometry) center(tile mazes.Point) scene.Point {
	return scene.Pt(float64(g.column(tile.X))+0.5, float64(g.rows[tile.Y].y))
}

// inTiles converts a position to tiles, with whole numbers at their centres.
func inTiles(pos mazes.Point) (x, y float64) {
	origin := rules.Center(mazes.Point{})
	return float64(pos.X-origin.X) / rules.TileSize, float64(pos.Y-origin.Y) / rules.TileSize
}

// point returns where a position lies in the picture.
func (g *geometry) point(pos mazes.Point) scene.Point {
	x, y := inTiles(pos)
	row := min(max(int(y), 0), len(g.rows)-2)
	return scene.Pt(float64(g.left)+0.5+x*float64(g.pitch.X), fx.Lerp(g.glide(row), g.glide(row+1), y-float64(row)))
}

// tileRowAt is the inverse of point for heights: it returns the rows of tiles above a pixel.
func (g *geometry) tileRowAt(y float64) float64 {
	row := 0
	for row < len(g.rows)-2 && g.glide(row+1) <= y {
		row++
	}
	return float64(row) + (y-g.glide(row))/(g.glide(row+1)-g.glide(row))
}

// place returns the nearest point to a position at which a sprite stays sharp.
func (g *geometry) place(pos mazes.Point) scene.Point {
	p := g.point(pos)
	if g.sprite == flatSize {
		return scene.CellCenter(p.Cell())
	}
	return scene.Pt(math.Floor(p.X)+0.5, math.Floor(p.Y+0.5))
}

// glide returns the height at which a sprite passes the middle of a row. The two
// rows of a fold are spread a little, so that speed on the screen stays even.
func (g *geometry) glide(y int) float64 {
	return float64(g.rows[y].y) - float64(g.rows[y].partner)*2/3
}
