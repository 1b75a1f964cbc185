package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

func at(x, y int) mazes.Point { return mazes.Point{X: x, Y: y} }

// playing returns a run on a maze, just after its countdown.
func playing(t *testing.T, maze string, level int) *State {
	t.Helper()
	text, err := mazes.Canonical(maze)
	if err != nil {
		t.Fatal(err)
	}
	s := begin(t, core.Setup{Mode: ModeArcade, Level: level, Map: &core.File{Text: text}})
	// Runs share their maze, and some tests change it.
	own := *s.Board.Maze
	own.Tiles = slices.Clone(own.Tiles)
	s.Board.Maze = &own
	s.wait(ReadyTicks)
	return s
}

func begin(t *testing.T, setup core.Setup) *State {
	t.Helper()
	setup.Options = map[string]string{OptionQuirk: "on"}
	Prepare(&setup)
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// classic returns a shipped maze, cut down to the 244 dots that the tables assume.
// Its hero starts at 13,22, in a corridor that runs from wall to wall.
func classic() string {
	text := mazes.Shipped()[0].Text
	maze, _ := mazes.Parse(text) // the shipped mazes have their own test
	return strings.Replace(text, ".", " ", maze.Dots-classicDots)
}

func (s *State) wait(ticks int) {
	for range ticks {
		s.Tick()
	}
}

// until ticks until a condition holds, and returns how many ticks that took.
func (s *State) until(t *testing.T, done func() bool) int {
	t.Helper()
	for ticks := range 30 * core.Second {
		if done() {
			return ticks
		}
		s.Tick()
	}
	t.Fatal("it never happened")
	return 0
}

// feed eats some of the food of one kind, without moving the hero or the clock.
func (s *State) feed(kind mazes.Food, count int) {
	for range count {
		s.eat(s.Board.Point(slices.Index(s.Food, kind)))
		s.tickHouse()
	}
}

// meet puts a ghost on the hero.
func (s *State) meet(ghost int) {
	s.Ghosts[ghost].Pos, s.Ghosts[ghost].Phase = s.Hero.Pos, Roaming
	s.collide()
}

func (s *State) loseLife() {
	s.meet(Red)
	s.wait(DyingTicks + ReadyTicks)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
