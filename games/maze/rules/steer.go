package rules

import (
	"math"

	"github.com/runecade/runecade/maps/mazes"
)

// orangeRetreat is the distance from the hero, in tiles, within which the orange
// ghost heads for its corner.
const orangeRetreat = 8

// Target returns the tile that a roaming ghost steers for, which may be in a wall
// or off the maze.
func (s *State) Target(ghost int) mazes.Point {
	if s.Scattering() && (ghost != Red || s.Rage() == 0) {
		return corner(s.Board.Maze, ghost)
	}
	facing := s.Hero.Dir.Vector()
	if s.quirk && s.Hero.Dir == mazes.Up {
		facing.X = -1 // an overflow in the 1980 machine made up mean up and left
	}
	return Chase{Hero: s.Hero.Tile(), Facing: facing, Red: s.Ghosts[Red].Tile(), Own: s.Ghosts[ghost].Tile()}.Target(s.Board.Maze, ghost)
}

func corner(m *mazes.Maze, ghost int) mazes.Point {
	return [...]mazes.Point{Red: {X: m.W - 3, Y: -4}, Pink: {X: 2, Y: -4}, Cyan: {X: m.W - 1, Y: m.H}, Orange: {Y: m.H}}[ghost]
}

// Chase is what a chasing ghost goes by.
type Chase struct {
	Hero, Red, Own mazes.Point // tiles
	Facing         mazes.Point // one step ahead of the hero
}

// Target returns the tile that a ghost chases, each after its own habit.
func (c Chase) Target(m *mazes.Maze, ghost int) mazes.Point {
	switch ghost {
	case Pink:
		return c.Hero.Plus(c.Facing, 4)
	case Cyan:
		// As far beyond a tile ahead of the hero as the red ghost is before it.
		pivot := c.Hero.Plus(c.Facing, 2)
		return pivot.Plus(pivot, 1).Plus(c.Red, -1)
	case Orange:
		if distanceSquared(c.Own, c.Hero) < orangeRetreat*orangeRetreat {
			return corner(m, ghost)
		}
	}
	return c.Hero
}

// chooseExit picks the way out of a tile that a ghost will enter with a heading.
func (s *State) chooseExit(ghost int, tile mazes.Point, heading mazes.Dir) mazes.Dir {
	if !s.Ghosts[ghost].Scared {
		return NearestExit(s.Board.Maze, tile, heading, s.Target(ghost))
	}
	d := mazes.Dir(s.frightRandom.Intn(int(mazes.Dirs)))
	for range mazes.Dirs {
		if d != heading.Back() && s.Board.Open(tile, d) {
			return d
		}
		d = d.Clockwise()
	}
	return heading.Back()
}

// NearestExit returns the exit that leads nearest to a target, in a straight line.
// It goes up from a no-up tile, or back, only if there is no other way.
func NearestExit(m *mazes.Maze, tile mazes.Point, heading mazes.Dir, target mazes.Point) mazes.Dir {
	best, least := heading.Back(), math.MaxInt32
	for d := range mazes.Dirs {
		if d == heading.Back() || !m.Open(tile, d) {
			continue
		}
		distance := distanceSquared(tile.Plus(d.Vector(), 1), target)
		if d == mazes.Up && m.At(tile).NoUp {
			distance = math.MaxInt32 - 1
		}
		if distance < least {
			best, least = d, distance
		}
	}
	return best
}

func distanceSquared(a, b mazes.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// Leg is a tile on a ghost's way, and the exit that it takes there.
type Leg struct {
	Tile mazes.Point
	Exit mazes.Dir
}

// Forecast fills legs with the way that a ghost will go from its tile if its
// target stays put, and returns as many as can be known.
func (s *State) Forecast(ghost int, legs []Leg) []Leg {
	g, b := &s.Ghosts[ghost], s.Board
	tile, heading, target := g.Tile(), g.Dir, s.Target(ghost)
	for i := range legs {
		known := true
		switch {
		case g.Phase == Eyes:
			heading, known = b.nextStep(b.wayHome[ghost], tile)
		case g.Phase == Leaving:
			heading, known = b.nextStep(b.wayOut, tile)
		case g.Phase != Roaming:
			known = false
		case i == 0:
			heading = g.exit
		case i == 1 && g.reverse:
			heading = heading.Back()
		case i == 1:
			heading = g.nextExit
		default:
			heading = NearestExit(b.Maze, tile, heading, target)
			known = !g.Scared
		}
		if !known {
			return legs[:i]
		}
		legs[i] = Leg{tile, heading}
		tile = b.Next(tile, heading)
	}
	return legs
}
