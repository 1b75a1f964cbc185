package rules

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// releases returns after how many steps each ghost stops waiting.
func releases(s *State, step func()) (after [4]int) {
	for s.tickHouse(); s.Ghosts[Orange].Phase == Waiting; step() {
		for i, g := range s.Ghosts {
			if g.Phase == Waiting {
				after[i]++
			}
		}
	}
	return after
}

func TestPersonalCounters(t *testing.T) {
	for level, want := range map[int][4]int{1: {0, 0, 30, 90}, 2: {0, 0, 0, 50}, 3: {}} {
		s := playing(t, classic(), level)
		s.wait(2) // ghosts with nothing to wait for leave on successive ticks
		equal(t, "dots", releases(s, func() { s.feed(mazes.Dot, 1) }), want)
	}
}

func TestCountersScaleWithTheMaze(t *testing.T) {
	s := playing(t, strings.Replace(classic(), ".", " ", classicDots/2), 1)
	equal(t, "dots", releases(s, func() { s.feed(mazes.Dot, 1) }), [4]int{0, 0, 15, 45})
}

func TestSharedCounterAfterADeath(t *testing.T) {
	s := playing(t, classic(), 1)
	s.Tick()
	s.feed(mazes.Dot, 40) // ten of them are the orange ghost's
	s.loseLife()
	equal(t, "dots", releases(s, func() { s.feed(mazes.Dot, 1) }), [4]int{0, 7, 17, 32 + 50})
}

func TestSharedCounterStaysOnIfOrangeIsOut(t *testing.T) {
	s := playing(t, classic(), 3)
	s.loseLife()
	s.Ghosts[Orange].Phase = Leaving
	s.feed(mazes.Dot, 32)
	s.Ghosts[Pink].Phase = Waiting
	s.feed(mazes.Dot, 100)
	equal(t, "pink", s.Ghosts[Pink].Phase, Waiting)
}

func TestHouseLosesPatience(t *testing.T) {
	for level, seconds := range map[int]int{1: 4, 5: 3} {
		s := playing(t, classic(), level)
		s.loseLife()
		n := seconds * core.Second
		equal(t, "ticks", releases(s, s.tickHouse), [4]int{0, n - 1, 2*n - 1, 3*n - 1})
	}
}

func TestHeadingOutOfTheHouse(t *testing.T) {
	for want, switched := range map[mazes.Dir]bool{left: false, right: true} {
		s := playing(t, classic(), 1)
		if switched {
			s.turnGhostsBack()
		}
		pink := &s.Ghosts[Pink]
		s.until(t, func() bool { return pink.Phase == Roaming })
		equal(t, "tile", pink.Tile(), at(13, 10))
		equal(t, "heading", pink.Dir, want)
	}
}

func TestEatenRedRevivesInTheMiddleAndLeavesAtOnce(t *testing.T) {
	s := playing(t, classic(), 1)
	red := &s.Ghosts[Red]
	s.frighten()
	s.meet(Red)
	s.frighten()
	equal(t, "eyes scared", red.Scared, false)
	s.until(t, func() bool { return red.Phase != Eyes })
	equal(t, "tile", red.Tile(), at(13, 13))
	s.Tick()
	equal(t, "phase", red.Phase, Leaving)
}
