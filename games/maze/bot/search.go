package bot

import "github.com/runecade/runecade/maps/mazes"

// anyHeading is the heading of a visit that may go on in every direction.
const anyHeading = mazes.Dirs

// visit is an arrival at a tile.
type visit struct {
	tile    mazes.Point
	heading mazes.Dir
	steps   int
}

// search is a breadth-first search that never turns straight back, like a ghost,
// and keeps its memory from one use to the next.
type search struct {
	maze    *mazes.Maze
	reached []int // by tile: steps plus one, or 0
	queue   []visit
}

func (f *search) reset(maze *mazes.Maze) {
	if f.maze != maze {
		*f = search{maze: maze, reached: make([]int, len(maze.Tiles))}
	}
	for _, v := range f.queue {
		f.reached[maze.Index(v.tile)] = 0
	}
	f.queue = f.queue[:0]
}

func (f *search) add(v visit) {
	f.reached[f.maze.Index(v.tile)] = v.steps + 1
	f.queue = append(f.queue, v)
}

// expand searches outwards from what was added, over every tile that allow admits.
func (f *search) expand(allow func(visit) bool) {
	for head := 0; head < len(f.queue); head++ { //nolint:intrange // the queue grows
		from := f.queue[head]
		for d := range mazes.Dirs {
			next := visit{f.maze.Next(from.tile, d), d, from.steps + 1}
			if d.Back() != from.heading && f.reached[f.maze.Index(next.tile)] == 0 && allow(next) {
				f.add(next)
			}
		}
	}
}

// steps returns the distance to a tile, or [mazes.Far].
func (f *search) steps(tile mazes.Point) int {
	if n := f.reached[f.maze.Index(tile)]; n > 0 {
		return n - 1
	}
	return mazes.Far
}

// spread finds the steps over the floor from the nearest of some tiles.
func (f *search) spread(maze *mazes.Maze, from ...mazes.Point) {
	f.reset(maze)
	for _, tile := range from {
		f.add(visit{tile, anyHeading, 0})
	}
	f.expand(func(v visit) bool { return maze.At(v.tile).Ground == mazes.Floor })
}
