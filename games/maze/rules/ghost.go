package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// The ghosts, as indexes into [State.Ghosts]. A maze may have only the first few.
const (
	Red = iota
	Pink
	Cyan
	Orange
)

// GhostPhase is where a ghost is in its round from the house and back.
type GhostPhase uint8

// The phases of a ghost.
const (
	Roaming GhostPhase = iota
	Waiting            // in the house
	Leaving
	Eyes      // eaten, and on the way home
	Reforming // at a home in the open, and harmless for a moment more
)

const (
	eyesSpeed   = 150
	houseSpeed  = 40
	reformTicks = 2 * core.Second
)

// Ghost is one of the hunters.
type Ghost struct {
	Actor
	Phase  GhostPhase
	Scared bool

	// A ghost thinks a tile ahead: it knows its way out of this tile and the next.
	exit, nextExit mazes.Dir
	reverse        bool // it must turn back on entering a tile
	dots           int  // eaten while it was next to leave the house
	reformLeft     int
}

// Bodiless reports whether the ghost can neither harm nor be eaten.
func (g *Ghost) Bodiless() bool { return g.Phase == Eyes || g.Phase == Reforming }

func (s *State) moveGhost(ghost int) {
	g := &s.Ghosts[ghost]
	if g.Phase == Reforming {
		g.reformLeft--
		if g.reformLeft == 0 {
			s.startRoaming(ghost, mazes.Left)
		}
		return
	}
	for range g.PixelsDue(s.ghostSpeed(ghost)) {
		switch g.Phase {
		case Roaming:
			s.roam(ghost)
		case Leaving:
			s.leaveHouse(ghost)
		case Eyes:
			s.goHome(ghost)
		}
	}
}

func (s *State) ghostSpeed(ghost int) int {
	switch g := &s.Ghosts[ghost]; {
	case g.Phase == Eyes:
		return eyesSpeed
	case g.Phase != Roaming:
		return houseSpeed
	case s.Board.At(g.Tile()).Tunnel:
		return s.Tuning.TunnelSpeed
	case g.Scared:
		return s.Tuning.ScaredSpeed
	case ghost == Red && s.Rage() > 0:
		return s.Tuning.Rage[s.Rage()-1].Speed
	}
	return s.Tuning.GhostSpeed
}

// Rage returns how many of its late speed-ups the red ghost has: 0, 1 or 2.
func (s *State) Rage() int {
	rage := 0
	for _, step := range s.Tuning.Rage {
		if !s.rageSuspended && s.DotsLeft <= s.Board.scaleDots(step.DotsLeft) {
			rage++
		}
	}
	return rage
}

// roam moves a ghost one pixel through the maze.
func (s *State) roam(ghost int) {
	g := &s.Ghosts[ghost]
	from := g.Tile()
	g.MovePixel(s.Board.Maze, g.Dir)
	switch tile := g.Tile(); {
	case tile != from && g.reverse:
		g.Dir = g.Dir.Back()
		g.reverse = false
		s.planExits(ghost, g.Dir)
	case tile != from:
		s.planExits(ghost, g.nextExit)
	case g.Pos == Center(tile):
		g.Dir = g.exit
	}
}

// planExits sets a ghost's way out of its tile, and chooses the way out of the next.
func (s *State) planExits(ghost int, exit mazes.Dir) {
	g := &s.Ghosts[ghost]
	g.exit = exit
	g.nextExit = s.chooseExit(ghost, s.Board.Next(g.Tile(), exit), exit)
}

// startRoaming starts a ghost roaming, along d or the first open way clockwise from it.
func (s *State) startRoaming(ghost int, d mazes.Dir) {
	g := &s.Ghosts[ghost]
	for !s.Board.Open(g.Tile(), d) { // every floor tile has a neighbour
		d = d.Clockwise()
	}
	g.Phase = Roaming
	g.Dir = d
	g.reverse = false
	s.planExits(ghost, d)
}

func (s *State) leaveHouse(ghost int) {
	g := &s.Ghosts[ghost]
	arrived := g.follow(s.Board, s.Board.wayOut, Center(g.Tile()))
	if !arrived {
		return
	}
	if g.reverse {
		s.startRoaming(ghost, mazes.Right)
	} else {
		s.startRoaming(ghost, mazes.Left)
	}
}

func (s *State) goHome(ghost int) {
	g, home := &s.Ghosts[ghost], s.Board.homes[ghost]
	arrived := g.follow(s.Board, s.Board.wayHome[ghost], s.Board.Spot(home))
	if !arrived {
		return
	}
	if s.Board.inHouse(home) {
		g.Phase = Waiting
	} else {
		// Reviving at once would kill a hero who had eaten it on this very tile.
		g.Phase, g.reformLeft = Reforming, reformTicks
	}
}

// follow moves one pixel along a route and, on its last tile, towards the pixel
// end. It reports whether the ghost was there already.
func (g *Ghost) follow(b *Board, r route, end mazes.Point) (arrived bool) {
	d, onTheWay := b.nextStep(r, g.Tile())
	if !onTheWay {
		switch {
		case g.Pos == end:
			return true
		case g.Pos.Y < end.Y:
			d = mazes.Down
		case g.Pos.Y > end.Y:
			d = mazes.Up
		case g.Pos.X < end.X:
			d = mazes.Right
		default:
			d = mazes.Left
		}
	}
	if side, off := g.intoLane(d); off {
		d = side
	}
	g.Dir = d
	g.MovePixel(b.Maze, d)
	return false
}
