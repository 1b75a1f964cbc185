package rules

import "github.com/runecade/runecade/maps/mazes"

// pixelCost is the speed, in percent, that moves one pixel a tick.
const pixelCost = 80

// Actor is what the hero and the ghosts have in common.
type Actor struct {
	Pos mazes.Point // in pixels
	Dir mazes.Dir

	progress int // towards the next pixel, out of pixelCost
}

// Tile returns the tile that holds the actor's centre.
func (a *Actor) Tile() mazes.Point { return mazes.Point{X: a.Pos.X / TileSize, Y: a.Pos.Y / TileSize} }

// PixelsDue returns how many whole pixels the actor moves in this tick at a speed,
// and keeps the fraction for the next.
func (a *Actor) PixelsDue(speed int) int {
	a.progress += speed
	pixels := a.progress / pixelCost
	a.progress %= pixelCost
	return pixels
}

// TicksFor returns how long the actor needs for some pixels at a speed.
func (a *Actor) TicksFor(pixels, speed int) int {
	return (pixels*pixelCost - a.progress + speed - 1) / speed
}

// MovePixel moves one pixel, wrapping around the maze.
func (a *Actor) MovePixel(m *mazes.Maze, d mazes.Dir) {
	a.Pos = mazes.Wrap(a.Pos.Plus(d.Vector(), 1), m.W*TileSize, m.H*TileSize)
}

// PastCenter returns how many pixels beyond its tile's centre the actor is, seen
// along d. It is negative before the centre.
func (a *Actor) PastCenter(d mazes.Dir) int {
	center, v := Center(a.Tile()), d.Vector()
	return (a.Pos.X-center.X)*v.X + (a.Pos.Y-center.Y)*v.Y
}

// intoLane returns the way to the middle of the lane that runs along d, or false
// if the actor is there.
func (a *Actor) intoLane(d mazes.Dir) (mazes.Dir, bool) {
	side := d.Clockwise()
	off := a.PastCenter(side)
	if off > 0 {
		side = side.Back()
	}
	return side, off != 0
}

func abs(n int) int { return max(n, -n) }
