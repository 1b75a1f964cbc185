package view

import (
	"slices"

	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// The sizes of sprites, as heights in pixels. Larger ones are drawn in shapes.
const (
	flatSize  = 2 // one row of characters
	smallSize = 4 // blocks chosen by hand, which reach into the rows above and below
)

// The limits on the pixels from row to row of tiles, for a maze in shapes.
const leastShapedPitch, mostShapedPitch = 3, 8

// medium is what a look can draw with.
type medium struct {
	shapes bool
	// lineSprite is the size of a sprite between walls of lines.
	lineSprite int
}

func mediumOf(look *cell.Look) medium {
	m := medium{shapes: look.Shows('▀') && !look.Mono(), lineSprite: flatSize}
	// A small sprite costs several times the bytes of a flat one.
	if look.Rich && look.HasQuadrants() {
		m.lineSprite = smallSize
	}
	return m
}

// zoom is one way to size the picture. Its lengths are in the scene's pixels.
type zoom struct {
	pitch mazes.Point // from tile to tile
	// corridor is wider than a tile, so that sprites have room. Its width is odd, which
	// puts a dot in the middle of a cell, and its height is even.
	corridor mazes.Point
	border   mazes.Point // the thickness of the outer wall
	sprite   int
	folded   bool // two rows of tiles may share a row of the screen
}

func (z zoom) shaped() bool { return z.pitch.Y >= leastShapedPitch }

// zoomsFor lists the zooms that suit a maze, largest first.
func zoomsFor(m *mazes.Maze, medium medium) (zooms []zoom) {
	thin := hasThinWalls(m)
	for pitch := mostShapedPitch; pitch >= leastShapedPitch && medium.shapes; pitch-- {
		height := 2 * pitch
		if thin {
			height = (3*pitch + 1) / 4 * 2
		}
		if height > smallSize {
			zooms = append(zooms, shapedZoom(pitch+1, pitch, height), shapedZoom(pitch, pitch, height))
		}
	}
	narrowest := 5
	if thin {
		narrowest = 3
	}
	return append(zooms,
		lineZoom(3, 5, medium.lineSprite, false),
		lineZoom(2, narrowest, medium.lineSprite, false),
		lineZoom(2, narrowest, medium.lineSprite, true))
}

func shapedZoom(across, down, height int) zoom {
	return zoom{
		pitch:    mazes.Point{X: across, Y: down},
		corridor: mazes.Point{X: height + 1, Y: height},
		border:   mazes.Point{X: 3, Y: 3},
		sprite:   height,
	}
}

func lineZoom(across, width, sprite int, folded bool) zoom {
	return zoom{
		pitch:    mazes.Point{X: across, Y: 2},
		corridor: mazes.Point{X: width, Y: 2},
		border:   mazes.Point{X: 1, Y: 2},
		sprite:   sprite,
		folded:   folded,
	}
}

// isFloor is false outside the maze.
func isFloor(m *mazes.Maze, x, y int) bool {
	return x >= 0 && y >= 0 && x < m.W && y < m.H && m.At(mazes.Point{X: x, Y: y}).Ground == mazes.Floor
}

// hasThinWalls reports whether corridors of full width would wipe out a wall: one that
// is a single tile thick, or meets another only at a corner.
func hasThinWalls(m *mazes.Maze) bool {
	solidSquare := func(x, y int) bool {
		return !isFloor(m, x, y) && !isFloor(m, x+1, y) && !isFloor(m, x, y+1) && !isFloor(m, x+1, y+1)
	}
	return slices.ContainsFunc(m.Find(mazes.Wall), func(p mazes.Point) bool {
		thick := solidSquare(p.X, p.Y) || solidSquare(p.X-1, p.Y) || solidSquare(p.X, p.Y-1) || solidSquare(p.X-1, p.Y-1)
		return !thick || meetsAtCorner(m, p, -1) || meetsAtCorner(m, p, 1)
	})
}

// meetsAtCorner reports whether a wall touches the one below it and to a side, with
// floor on both flanks.
func meetsAtCorner(m *mazes.Maze, wall mazes.Point, side int) bool {
	return isFloor(m, wall.X+side, wall.Y) && isFloor(m, wall.X, wall.Y+1) && !isFloor(m, wall.X+side, wall.Y+1)
}
