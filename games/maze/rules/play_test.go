package rules

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// yard has a junction at 5,3 and a tunnel, and its ghost is a long way off.
const yard = `
###############
#####     #####
##### ### #####
        P      
######### #####
#.        #####
# #############
#            G#
###############`

func TestEarlyTurnIsKept(t *testing.T) {
	s := playing(t, yard, 1)
	s.Apply(Steer(up))
	equal(t, "heading", s.Hero.Dir, left)
	s.until(t, func() bool { return s.Hero.Blocked(s.Board.Maze) })
	equal(t, "place", s.Hero.Pos, Center(at(5, 1)))
}

func TestReversingIsImmediate(t *testing.T) {
	s := playing(t, yard, 1)
	s.wait(2)
	before := s.Hero.Pos
	s.Apply(Steer(right))
	equal(t, "heading", s.Hero.Dir, right)
	s.Tick()
	equal(t, "place", s.Hero.Pos, before.Plus(right.Vector(), 1))
}

func TestCuttingACornerGainsGround(t *testing.T) {
	lap := func(pressAt int) int {
		s := playing(t, yard, 1)
		ticks := s.until(t, func() bool { return s.Hero.Pos.X == Center(at(5, 3)).X+pressAt })
		s.Apply(Steer(up))
		return ticks + s.until(t, func() bool { return s.Hero.Blocked(s.Board.Maze) })
	}
	equal(t, "at the centre", lap(0), 5*TileSize)
	equal(t, "early", lap(10), 5*TileSize-4)
	equal(t, "late", lap(-3), 5*TileSize+3)
}

func TestTunnelWraps(t *testing.T) {
	s := playing(t, yard, 1)
	s.wait(9 * TileSize)
	equal(t, "place", s.Hero.Pos, Center(at(14, 3)))
}

func TestEatingCostsTime(t *testing.T) {
	s := playing(t, "#######\n#.o.P##\n#### ##\n#G.  ##\n#######", 17)
	s.Tuning.HeroSpeed = pixelCost
	equal(t, "ticks", s.until(t, func() bool { return s.Hero.Blocked(s.Board.Maze) }), 3*TileSize+1+3+1)
	equal(t, "score", s.Score, 70)
}

func TestGhostTurnsBackOnItsNextTile(t *testing.T) {
	s := playing(t, yard, 1)
	red := &s.Ghosts[Red]
	s.wait(10)
	s.turnGhostsBack()
	tile := red.Tile()
	s.until(t, func() bool { return red.Dir != left })
	equal(t, "tile", red.Tile(), tile.Plus(left.Vector(), 1))
	equal(t, "heading", red.Dir, right)
}

func TestSwappingTilesPassesThrough(t *testing.T) {
	for gap, want := range map[int]Phase{1: Playing, 2: Dying} {
		s := playing(t, yard, 1)
		s.Tuning.GhostSpeed = pixelCost
		s.Hero.Pos.X = 8 * TileSize
		s.Ghosts[Red].Pos = s.Hero.Pos.Plus(left.Vector(), gap)
		s.startRoaming(Red, right)
		s.wait(5)
		equal(t, "phase", s.Phase, want)
	}
}

func TestGhostLadder(t *testing.T) {
	s := playing(t, classic(), 1)
	for range 2 {
		s.feed(mazes.Energizer, 1)
		for ghost, want := range []int{200, 400, 800, 1600} {
			before := s.Score
			s.meet(ghost)
			equal(t, "points", s.Score-before, want)
		}
		for i := range s.Ghosts {
			s.Ghosts[i].Phase = Waiting
		}
	}
}

func TestEatenOnItsOwnStartIsHarmlessForAWhile(t *testing.T) {
	s := playing(t, "#####\n#PG.#\n#####\n#####\n#####", 1)
	s.Hero.Pos = s.Ghosts[Red].Pos
	s.frighten()
	s.collide()
	if ticks := s.until(t, func() bool { return !s.Ghosts[Red].Bodiless() }); ticks < FeastingTicks+reformTicks {
		t.Errorf("revived after %d ticks", ticks)
	}
}

func TestFruit(t *testing.T) {
	s := playing(t, classic(), 2)
	for _, dots := range []int{70, 100} {
		s.feed(mazes.Dot, dots-1)
		equal(t, "fruit too early", s.FruitLeft, 0)
		s.feed(mazes.Dot, 1)
		if s.FruitLeft < 9*core.Second || s.FruitLeft > 10*core.Second {
			t.Errorf("the fruit stays for %d ticks", s.FruitLeft)
		}
		before := s.Score
		s.eat(s.Board.Fruit)
		equal(t, "points", s.Score-before, 300)
	}
}

func TestLives(t *testing.T) {
	s := playing(t, classic(), 1)
	s.Score = extraLifeScore - 20
	s.feed(mazes.Dot, 1)
	equal(t, "lives", s.Lives, 3)
	s.feed(mazes.Dot, 5)
	for lives := 4; lives > 0; lives-- {
		equal(t, "lives", s.Lives, lives)
		equal(t, "over", s.Over(), false)
		s.loseLife()
		equal(t, "dots left", s.DotsLeft, classicDots-6)
	}
	equal(t, "over", s.Over(), true)
}

func TestEachLevelHasTheNextMaze(t *testing.T) {
	for _, mode := range []string{ModeArcade, ModeRandom} {
		s := begin(t, core.Setup{Mode: mode, Level: 1})
		for level := 2; level <= 8; level++ {
			before := s.Board
			s.wait(ReadyTicks)
			s.feed(mazes.Energizer, 4)
			s.feed(mazes.Dot, s.DotsLeft)
			s.wait(1 + ClearedTicks)
			equal(t, "level", s.Level, level)
			equal(t, "dots", s.DotsLeft, s.Board.Dots)
			equal(t, "same maze", slices.Equal(before.Tiles, s.Board.Tiles), false)
			if mode == ModeArcade {
				equal(t, "name", s.Board.Name, mazes.Shipped()[(level-1)%6].Name)
			}
		}
	}
}
