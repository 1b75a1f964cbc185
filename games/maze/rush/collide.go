package rush

import (
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// Distances, in pixels. A bite reaches further than a ghost does.
const (
	catchReach     = 5
	biteReach      = 9
	closeCallReach = 4 * rules.TileSize
)

func (s *State) collide() {
	if s.FrightLeft > 0 {
		s.eatFollowers()
	}
	for i := range s.Hunters {
		if h := &s.Hunters[i]; h.Scared && h.Pos.Distance(s.Hero.Pos) <= biteReach {
			s.eatGhost(h.Pos)
			h.sendAway(awayTicks)
		}
	}
	if s.dangerWithin(s.Hero.Pos, catchReach) {
		s.die()
	}
}

func (s *State) eatFollowers() {
	s.Train = slices.DeleteFunc(s.Train, func(f Follower) bool {
		if f.Pos.Distance(s.Hero.Pos) > biteReach {
			return false
		}
		s.trainChain++
		s.totals.longestTrain = max(s.totals.longestTrain, s.trainChain)
		s.eatGhost(f.Pos)
		return true
	})
}

// dangerWithin reports whether a ghost that can do harm is near a pixel.
func (s *State) dangerWithin(p mazes.Point, reach int) bool {
	for i := range s.Hunters {
		if h := &s.Hunters[i]; h.Hunting() && !h.Scared && h.Pos.Distance(p) <= reach {
			return true
		}
	}
	for i := range s.Train {
		if f := &s.Train[i]; s.FrightLeft == 0 && !f.Boarding() && f.Pos.Distance(p) <= reach {
			return true
		}
	}
	return false
}

// dangerAhead looks along the hero's corridor for a ghost that it is about to run into.
func (s *State) dangerAhead() bool {
	tile := s.Hero.Tile()
	for range closeCallReach / rules.TileSize {
		if !s.Maze.Open(tile, s.Hero.Dir) {
			break
		}
		tile = s.Maze.Next(tile, s.Hero.Dir)
		if s.dangerWithin(rules.Center(tile), rules.TileSize) {
			return true
		}
	}
	return false
}
