// Package mazes holds the maze game's maps: the shipped ones, their model and its
// text forms, and a generator. docs/maps.md describes the format.
//
// Records embed mazes as text and name generated ones by seed, so what Parse,
// ParseVersion1 and Generate return for a given input must never change.
package mazes

import "math"

// Point is a place, with y growing down.
type Point struct{ X, Y int }

// Plus returns the point that lies n steps from p along v.
func (p Point) Plus(v Point, n int) Point { return Point{p.X + n*v.X, p.Y + n*v.Y} }

// Distance returns how far another point is, across plus down.
func (p Point) Distance(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// Dir is a heading.
type Dir uint8

// The headings, in the order that breaks a ghost's ties.
const (
	Up Dir = iota
	Left
	Down
	Right

	Dirs // how many there are
)

// Vector returns one step along d.
func (d Dir) Vector() Point { return [...]Point{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}[d] }

// Back returns the opposite heading.
func (d Dir) Back() Dir { return d ^ 2 }

// Clockwise returns the heading after a right turn.
func (d Dir) Clockwise() Dir { return (d + 3) % Dirs }

// Sideways reports whether d is Left or Right.
func (d Dir) Sideways() bool { return d&1 == 1 }

// Ground says who may stand on a tile.
type Ground uint8

// The kinds of ground. Open space that nobody can reach counts as Wall.
const (
	Wall  Ground = iota
	Floor        // anyone
	Door         // ghosts on their way in or out
	House        // whatever lies behind a door
)

// Food is what a tile holds at the start of a level.
type Food uint8

// The kinds of food.
const (
	Nothing Food = iota
	Dot
	Energizer
)

// Tile is one square of a maze.
type Tile struct {
	Ground Ground
	Food   Food
	NoUp   bool // hunting ghosts may not turn up here
	Tunnel bool // ghosts are slow here
}

// Maze is a playable map. It is never changed once built.
type Maze struct {
	W, H  int
	Tiles []Tile // row by row
	Dots  int    // energizers included
	Hero  Point
	Fruit Point
	// Ghosts holds up to four starts: those outside the house in reading order,
	// then those inside, nearest to a door first.
	Ghosts []Point
}

// Index returns where p is in Tiles.
func (m *Maze) Index(p Point) int { return p.Y*m.W + p.X }

// Point is the inverse of Index.
func (m *Maze) Point(index int) Point { return Point{index % m.W, index / m.W} }

// At returns the tile at p, which must be in the maze.
func (m *Maze) At(p Point) Tile { return m.Tiles[m.Index(p)] }

// Next returns the neighbour of p, wrapping around the edges.
func (m *Maze) Next(p Point, d Dir) Point { return Wrap(p.Plus(d.Vector(), 1), m.W, m.H) }

// Wrap brings a point that has just left a w by h area in at the other side.
func Wrap(p Point, w, h int) Point { return Point{wrap(p.X, w), wrap(p.Y, h)} }

func wrap(n, size int) int {
	switch {
	case n < 0:
		return n + size
	case n >= size:
		return n - size
	}
	return n
}

// Open reports whether floor lies next to p in a direction.
func (m *Maze) Open(p Point, d Dir) bool { return m.At(m.Next(p, d)).Ground == Floor }

// Find returns every tile of one ground, in reading order.
func (m *Maze) Find(ground Ground) []Point {
	var found []Point
	for i, tile := range m.Tiles {
		if tile.Ground == ground {
			found = append(found, m.Point(i))
		}
	}
	return found
}

// Far is the distance to a tile that cannot be reached.
const Far = math.MaxUint16

// Distances returns, for each tile, the fewest steps to any of the goals,
// through anything but walls.
func (m *Maze) Distances(goals ...Point) []uint16 {
	return m.flood(goals, func(t Tile) bool { return t.Ground != Wall })
}

func (m *Maze) flood(from []Point, passable func(Tile) bool) []uint16 {
	steps := make([]uint16, len(m.Tiles))
	for i := range steps {
		steps[i] = Far
	}
	queue := append(make([]Point, 0, len(m.Tiles)/2), from...)
	for _, p := range from {
		steps[m.Index(p)] = 0
	}
	for head := 0; head < len(queue); head++ {
		p := queue[head]
		for d := range Dirs {
			next := m.Next(p, d)
			if i := m.Index(next); steps[i] == Far && passable(m.Tiles[i]) {
				steps[i] = steps[m.Index(p)] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}
