package maze

import (
	"math"
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// The picture is measured in pixels: a column wide and half a row high, so about
// square. The rules' own, much finer pixels are called positions here.

// zoom is one way to size the picture.
type zoom struct {
	pitch  int         // pixels from tile to tile
	sprite mazes.Point // the size of a sprite, and so of a corridor
	margin int         // from the picture's edge to the middle of the first tile
	folded bool
}

// The zooms, largest first. Those with sprites over a row high need half blocks.
var (
	hugeZoom   = zoom{pitch: 4, sprite: mazes.Point{X: 7, Y: 7}, margin: 2}
	largeZoom  = zoom{pitch: 3, sprite: mazes.Point{X: 7, Y: 7}, margin: 2}
	tallZoom   = zoom{pitch: 2, sprite: mazes.Point{X: 4, Y: 4}, margin: 1}
	flatZoom   = zoom{pitch: 2, sprite: mazes.Point{X: 4, Y: 2}, margin: 1}
	foldedZoom = zoom{pitch: 2, sprite: mazes.Point{X: 4, Y: 2}, margin: 1, folded: true}
)

// flat reports whether a sprite is one row of characters.
func (z zoom) flat() bool { return z.sprite.Y == 2 }

// large reports whether even dots are drawn as pixels.
func (z zoom) large() bool { return z.pitch > 2 }

// tileRow says where one row of tiles is drawn.
type tileRow struct {
	y int // the pixel at its middle
	// partner is where the other row of its fold lies: 1 below, -1 above, or 0.
	partner int
}

// geometry places a maze's tiles in a picture.
type geometry struct {
	zoom
	maze *mazes.Maze
	rows []tileRow // spare rows of wall at the bottom are left out
	w, h int       // in cells
}

func newGeometry(m *mazes.Maze, z zoom) geometry {
	shown := m.H
	for solid(m, shown-1) && solid(m, shown-2) {
		shown--
	}
	g := geometry{zoom: z, maze: m, rows: make([]tileRow, 0, shown)}
	for y, middle := 0, z.margin; y < shown; y, middle = y+1, middle+z.pitch {
		if z.folded && y > 0 && y+2 < shown && foldable(m, y) {
			g.rows = append(g.rows, tileRow{middle, 1}, tileRow{middle, -1})
			y++
		} else {
			g.rows = append(g.rows, tileRow{middle, 0})
		}
	}
	beyond := z.margin + z.sprite.X%2
	g.w, g.h = g.column(m.W-1)+beyond, (g.rows[shown-1].y+beyond+1)/2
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

// column returns the pixel at the middle of a column of tiles.
func (g *geometry) column(x int) int { return g.margin + x*g.pitch }

// cell returns the cell in which a tile's dot is drawn.
func (g *geometry) cell(tile mazes.Point) (col, row int) {
	if g.large() {
		return g.column(tile.X), g.rows[tile.Y].y / 2
	}
	return g.column(tile.X) - 1, g.rows[tile.Y].y / 2
}

// inTiles converts a position to tiles, with whole numbers at their centres.
func inTiles(pos mazes.Point) (x, y float64) {
	origin := rules.Center(mazes.Point{})
	return float64(pos.X-origin.X) / rules.TileSize, float64(pos.Y-origin.Y) / rules.TileSize
}

// place is where a sprite is drawn.
type place struct {
	x, y int // its top left pixel
	// lean is -1 or 1 when a flat sprite is well on its way to the row above or
	// below. A character cannot straddle rows, so the sprite stretches that way.
	lean int
}

func (g *geometry) place(pos mazes.Point) place {
	x, y := inTiles(pos)
	row := min(max(int(y), 0), len(g.rows)-2)
	from, to := g.glide(row), g.glide(row+1)
	top := from + (to-from)*(y-float64(row)) - float64(g.sprite.Y/2)
	p := place{x: g.margin + round(x*float64(g.pitch)) - g.sprite.X/2, y: round(top)}
	if g.flat() {
		p.y = 2 * round(top/2)
		p.lean = round((top - float64(p.y)) * 1.25)
	}
	return p
}

// glide returns the pixel at which a sprite passes the middle of a row. The two
// rows of a fold are spread a little, so that speed on the screen stays even.
func (g *geometry) glide(y int) float64 {
	return float64(g.rows[y].y) - float64(g.rows[y].partner)*2/3
}

func round(v float64) int { return int(math.Floor(v + 0.5)) }
