package rush

import (
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// Half is how one side of the maze stands.
type Half struct {
	Layout   int // an index into the course
	DotsLeft int // energizers need not be eaten, and do not count
}

// Prize returns where the prize for a side lies, which is on the other, and whether the
// side is clear so that the prize is out.
func (s *State) Prize(side mazes.Side) (tile mazes.Point, out bool) {
	other := side.Other()
	return other.Place(s.Course[s.Halves[other].Layout].Prize), s.Halves[side].DotsLeft == 0
}

func sideOf(tile mazes.Point) mazes.Side {
	if tile.X > mazes.CourseMiddle {
		return mazes.RightSide
	}
	return mazes.LeftSide
}

// refill gives a side its next layout. The train drifts on through the new walls, but a
// hunter that they would shut in is sent away.
func (s *State) refill(side mazes.Side) {
	half := &s.Halves[side]
	half.Layout = (half.Layout + 1) % len(s.Course)
	s.totals.refills++
	s.lay(side)
	for i := range s.Hunters {
		h := &s.Hunters[i]
		inWall := s.Maze.At(h.Tile()).Ground == mazes.Wall
		if h.Hunting() && (inWall || h.PastCenter(h.Dir) > 0 && !s.Maze.Open(h.Tile(), h.Dir)) {
			h.sendAway(awayTicks)
		}
	}
}

// lay builds a side as its layout has it, in place of whatever was left there.
func (s *State) lay(side mazes.Side) {
	layout := &s.Course[s.Halves[side].Layout]
	s.Maze = s.Course.Maze(s.Halves[mazes.LeftSide].Layout, s.Halves[mazes.RightSide].Layout)
	for i := range s.Food {
		if sideOf(s.Maze.Point(i)) == side {
			s.Food[i] = mazes.Nothing
		}
	}
	for _, p := range layout.Dots {
		s.Food[s.Maze.Index(side.Place(p))] = mazes.Dot
	}
	for _, p := range layout.Energizers {
		s.Food[s.Maze.Index(side.Place(p))] = mazes.Energizer
	}
	s.Halves[side].DotsLeft = len(layout.Dots)

	s.Sleepers = slices.DeleteFunc(s.Sleepers, func(z Sleeper) bool { return sideOf(z.Tile()) == side })
	for _, p := range layout.Sleepers {
		s.Sleepers = append(s.Sleepers, Sleeper{Pos: rules.Center(side.Place(p))})
	}
}
