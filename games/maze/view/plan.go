package view

import (
	"slices"

	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// What a pixel of a plan holds.
const (
	wall byte = iota
	air
	door
)

// plan is a maze's walls, pixel by pixel. It is a plain value, so players with the
// same maze and zoom share one picture of it.
type plan struct {
	w, h   int
	pixels string
}

// at returns what a pixel holds. All around the plan is air.
func (p plan) at(x, y int) byte {
	if x < 0 || y < 0 || x >= p.w || y >= p.h {
		return air
	}
	return p.pixels[y*p.w+x]
}

// draft is a plan in the making. It starts solid, and corridors are carved out of it.
type draft struct {
	*geometry
	pixels []byte
}

func newPlan(g *geometry) plan {
	d := draft{g, make([]byte, g.w*g.bottom)}
	for _, tile := range g.maze.Find(mazes.Floor) {
		d.replace(d.around(tile, g.corridor), wall, air)
	}
	for _, tile := range g.maze.Find(mazes.House) {
		d.carveHouse(tile)
	}
	for _, tile := range g.maze.Find(mazes.Wall) {
		d.closeCorner(tile, -1)
		d.closeCorner(tile, 1)
	}
	doorway := mazes.Point{X: 2*g.pitch.X - 1, Y: 2*g.pitch.Y - 2}
	for _, tile := range g.maze.Find(mazes.Door) {
		d.replace(d.around(tile, doorway), wall, door)
	}
	return plan{g.w, g.bottom, string(d.pixels)}
}

// around returns the pixels of a box that is centred on a tile.
func (d draft) around(tile, size mazes.Point) cell.Rect {
	return cell.Rect{X: d.column(tile.X) - size.X/2, Y: d.rows[tile.Y].y - size.Y/2, W: size.X, H: size.Y}
}

func (d draft) replace(r cell.Rect, from, to byte) {
	r = r.Intersect(cell.Rect{W: d.w, H: d.bottom})
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			if d.pixels[y*d.w+x] == from {
				d.pixels[y*d.w+x] = to
			}
		}
	}
}

// carveHouse carves less than a corridor, since the house has a wall of a single tile.
func (d draft) carveHouse(tile mazes.Point) {
	ground := func(v mazes.Point) mazes.Ground {
		return d.maze.At(mazes.Wrap(tile.Plus(v, 1), d.maze.W, d.maze.H)).Ground
	}
	if ground(mazes.Point{Y: d.rows[tile.Y].partner}) != mazes.House {
		return // its row of the screen shows the wall
	}
	thickness := mazes.Point{X: min(d.border.X, 2), Y: 2}
	room := d.around(tile, mazes.Point{
		X: min(4*d.pitch.X-d.corridor.X-2*thickness.X, d.corridor.X),
		Y: min(4*d.pitch.Y-d.corridor.Y-2*thickness.Y, d.corridor.Y),
	})
	if ground(mazes.Right.Vector()) == mazes.House {
		room.W = max(room.W, d.pitch.X)
	}
	if ground(mazes.Down.Vector()) == mazes.House {
		room.H = max(room.H, d.pitch.Y)
	}
	d.replace(room, wall, air)
}

// closeCorner joins two walls that meet only at a corner, where carving left a gap.
func (d draft) closeCorner(tile mazes.Point, side int) {
	if !meetsAtCorner(d.maze, tile, side) {
		return
	}
	from, to := d.column(tile.X), d.column(tile.X+side)
	middle, top, bottom := (from+to)/2, d.rows[tile.Y].y-1, d.rows[tile.Y+1].y-1
	span := func(x, y int) cell.Rect {
		return cell.Rect{X: min(x, middle), Y: y, W: max(x-middle, middle-x) + 1, H: 2}
	}
	d.replace(span(from, top), air, wall)
	d.replace(cell.Rect{X: middle, Y: top, W: 1, H: bottom - top}, air, wall)
	d.replace(span(to, bottom), air, wall)
}

// slabs returns rectangles that overlap to cover all the pixels of one kind. Each is a
// run of them, across or down, made as thick as it can be.
func (p plan) slabs(kind byte) []cell.Rect {
	slabs := thickRuns(p.w, p.h, func(x, y int) bool { return p.at(x, y) == kind })
	for _, r := range thickRuns(p.h, p.w, func(y, x int) bool { return p.at(x, y) == kind }) {
		turned := cell.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W}
		if !slices.Contains(slabs, turned) {
			slabs = append(slabs, turned)
		}
	}
	return slabs
}

func thickRuns(w, h int, filled func(x, y int) bool) (runs []cell.Rect) {
	runEnd := func(x, y int) int {
		for filled(x, y) {
			x++
		}
		return x
	}
	for y := range h {
		for x := 0; x < w; x++ {
			start := x
			x = runEnd(start, y)
			found := func(r cell.Rect) bool { return r.X == start && r.W == x-start && r.Contains(start, y) }
			if x == start || slices.ContainsFunc(runs, found) {
				continue
			}
			top, bottom := y, y+1
			for runEnd(start, top-1) >= x {
				top--
			}
			for runEnd(start, bottom) >= x {
				bottom++
			}
			runs = append(runs, cell.Rect{X: start, Y: top, W: x - start, H: bottom - top})
		}
	}
	return runs
}
