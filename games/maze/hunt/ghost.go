package hunt

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// packSize is how many ghosts hunt. Wisps make up the number.
const packSize = 3

const (
	// Ghosts start a run slower than the runner and keep gaining, so every run ends.
	firstGhostSpeed, topGhostSpeed = 60, 90
	ticksPerSpeedStep              = 45
	// A player is faster for each turn that it has missed as the runner, so all get to run.
	hungerSpeed, mostHunger = 5, 3

	// These are shares of a ghost's speed, in percent.
	wispShare, scaredShare, tunnelShare = 75, 65, 60

	// FrightTicks is how long an energizer scares the ghosts.
	FrightTicks = 4 * core.Second
	awayTicks   = 3 * core.Second
	// startGap is the tiles between the ghosts' starts.
	startGap = 4
	// whimOdds is how seldom a wisp that has lost the runner takes a turn at random.
	whimOdds = 3
)

// Ghost is one of the pack.
type Ghost struct {
	Body
	// Wisp says that it steers itself. It still sees and catches for its seat.
	Wisp   bool
	Scared bool
	// Away is the ticks for which it waits at its start, after it was eaten.
	Away int

	start mazes.Point
}

// GhostOf returns the ghost that a seat steers, or nil.
func (s *State) GhostOf(seat int) *Ghost {
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; g.Seat == seat && !g.Wisp {
			return g
		}
	}
	return nil
}

// hunters returns the seats that play ghosts.
func (s *State) hunters() []int {
	return slices.DeleteFunc(s.seatsIn(), func(seat int) bool { return seat == s.Runner.Seat })
}

// placeGhosts deals out the starts: in front of the house, and to each side of that.
func (s *State) placeGhosts() {
	middle := s.Maze.Ghosts[0]
	starts := [packSize]mazes.Point{middle, s.beside(middle, mazes.Left), s.beside(middle, mazes.Right)}
	core.Shuffle(&s.random, starts[:])
	hunters := s.hunters()
	for i, start := range starts {
		g := &s.Ghosts[i]
		*g = Ghost{Body: newBody(0, start), Wisp: i >= len(hunters), start: start}
		if !g.Wisp {
			g.Seat = hunters[i]
		}
		if start.X > middle.X {
			g.Dir, g.Wish = mazes.Right, mazes.Right
		}
	}
	s.lendWisps()
}

func (s *State) beside(tile mazes.Point, d mazes.Dir) mazes.Point {
	for range startGap {
		if s.Maze.Open(tile, d) {
			tile = s.Maze.Next(tile, d)
		}
	}
	return tile
}

// lendWisps gives the wisps to the ghost who is furthest behind.
func (s *State) lendWisps() {
	owner := s.furthestBehind(s.hunters())
	for i := range s.Ghosts {
		if s.Ghosts[i].Wisp {
			s.Ghosts[i].Seat = owner
		}
	}
}

// SpeedOf returns how fast a ghost moves now.
func (s *State) SpeedOf(g *Ghost) int {
	speed := min(firstGhostSpeed+s.PhaseTicks/ticksPerSpeedStep, topGhostSpeed)
	if g.Wisp {
		speed = speed * wispShare / 100
	} else {
		speed += hungerSpeed * s.hunger(g.Seat)
	}
	switch {
	case s.Maze.At(g.Tile()).Tunnel:
		return speed * tunnelShare / 100
	case g.Scared:
		return speed * scaredShare / 100
	}
	return speed
}

// hunger returns how many runs a seat is behind whoever has had the most, apart from the present one.
func (s *State) hunger(seat int) int {
	most := 0
	for i, p := range s.Players {
		if i == s.Runner.Seat {
			p.runs--
		}
		most = max(most, p.runs)
	}
	return min(most-s.Players[seat].runs, mostHunger)
}

func (s *State) moveGhost(g *Ghost) {
	switch {
	case g.Away > 0:
		g.Away--
	case g.Wisp:
		s.moveWisp(g)
	default:
		g.advance(s.Maze, s.SpeedOf(g))
	}
}

func (s *State) moveWisp(g *Ghost) {
	for range g.PixelsDue(s.SpeedOf(g)) {
		if g.PastCenter(g.Dir) == 0 || g.Blocked(s.Maze) {
			g.Wish = rules.NearestExit(s.Maze, g.Tile(), g.Dir, s.wispTarget(g))
		}
		g.Step(s.Maze)
	}
}

// wispTarget uses only what the wisp's seat knows, so its path gives nothing away.
func (s *State) wispTarget(g *Ghost) mazes.Point {
	switch {
	case !g.Scared && s.LightOf(g).Reaches(s.Runner.Pos):
		return s.Runner.Tile()
	case g.Scared || s.random.Intn(whimOdds) == 0:
		return mazes.Point{X: s.random.Intn(s.Maze.W), Y: s.random.Intn(s.Maze.H)}
	}
	return s.Splash.Tile
}

func (s *State) frighten() {
	s.FrightLeft = FrightTicks
	for i := range s.Ghosts {
		s.Ghosts[i].Scared = s.Ghosts[i].Away == 0
	}
}

func (s *State) tickFright() {
	s.FrightLeft = max(s.FrightLeft-1, 0)
	for i := range s.Ghosts {
		s.Ghosts[i].Scared = s.Ghosts[i].Scared && s.FrightLeft > 0
	}
}
