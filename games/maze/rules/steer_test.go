package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

const (
	up    = mazes.Up
	left  = mazes.Left
	down  = mazes.Down
	right = mazes.Right
)

func targets(s *State) [4]mazes.Point {
	return [...]mazes.Point{s.Target(Red), s.Target(Pink), s.Target(Cyan), s.Target(Orange)}
}

func TestChaseTargets(t *testing.T) {
	type want = [4]mazes.Point
	for i, c := range []struct {
		hero        mazes.Point
		facing      mazes.Dir
		red, orange mazes.Point
		want        want
	}{
		{at(10, 20), right, at(6, 14), at(1, 1), want{at(10, 20), at(14, 20), at(18, 26), at(10, 20)}},
		{at(10, 20), left, at(6, 14), at(12, 20), want{at(10, 20), at(6, 20), at(10, 26), at(0, 31)}},
		{at(10, 20), down, at(6, 14), at(18, 20), want{at(10, 20), at(10, 24), at(14, 30), at(10, 20)}},
		{at(10, 20), up, at(6, 14), at(17, 20), want{at(10, 20), at(6, 16), at(10, 22), at(0, 31)}},
		{at(1, 1), up, at(26, 29), at(7, 6), want{at(1, 1), at(-3, -3), at(-28, -31), at(0, 31)}},
		{at(26, 29), right, at(1, 1), at(20, 23), want{at(26, 29), at(30, 29), at(55, 57), at(26, 29)}},
		{at(15, 8), left, at(13, 8), at(15, 8), want{at(15, 8), at(11, 8), at(13, 8), at(0, 31)}},
	} {
		s := playing(t, classic(), 1)
		s.wave, s.Hero.Pos, s.Hero.Dir = 1, Center(c.hero), c.facing
		s.Ghosts[Red].Pos, s.Ghosts[Orange].Pos = Center(c.red), Center(c.orange)
		equal(t, fmt.Sprint("vector ", i+1), targets(s), c.want)
	}
}

func TestScatterTargets(t *testing.T) {
	equal(t, "corners", targets(playing(t, classic(), 1)), [...]mazes.Point{at(25, -4), at(2, -4), at(27, 31), at(0, 31)})
}

func TestQuirkOff(t *testing.T) {
	setup := core.Setup{Mode: ModeArcade, Level: 1, Options: map[string]string{OptionQuirk: "off"}}
	Prepare(&setup)
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	s.wave, s.Hero.Pos, s.Hero.Dir, s.Ghosts[Red].Pos = 1, Center(at(10, 20)), up, Center(at(6, 14))
	equal(t, "pink", s.Target(Pink), at(10, 16))
	equal(t, "cyan", s.Target(Cyan), at(14, 22))
}

// plaza is open everywhere.
var plaza = "PG" + strings.Repeat(".", 18) + strings.Repeat("\n"+strings.Repeat(".", 20), 19)

func TestExits(t *testing.T) {
	for i, c := range []struct {
		heading mazes.Dir
		target  mazes.Point
		noUp    bool // and no way down
		want    mazes.Dir
	}{
		{right, at(20, 12), false, right},
		{right, at(13, 7), false, up},
		{up, at(10, 20), false, left},
		{left, at(7, 13), false, left},
		{down, at(13, 13), false, down},
		{right, at(2, 10), false, up},
		{left, at(10, 0), true, left},
		{up, at(25, -4), false, right},
		{right, at(15, 7), false, right},
	} {
		b := playing(t, plaza, 1).Board
		if c.noUp {
			b.Tiles[b.Index(at(10, 10))].NoUp, b.Tiles[b.Index(at(10, 11))].Ground = true, mazes.Wall
		}
		equal(t, fmt.Sprint("vector ", i+8), NearestExit(b.Maze, at(10, 10), c.heading, c.target), c.want)
	}
}

func TestScaredGhostsFleeAtRandom(t *testing.T) {
	s := playing(t, plaza, 1)
	s.Board.Tiles[s.Board.Index(at(10, 10))].NoUp = true
	s.frighten()
	var counts [mazes.Dirs]int
	for range 4000 {
		counts[s.chooseExit(Red, at(10, 10), right)]++
	}
	// Left is the way back, and its share goes clockwise, to up.
	for d, want := range [...]int{up: 2000, left: 0, down: 1000, right: 1000} {
		if abs(counts[d]-want) > want/10 {
			t.Errorf("direction %d was taken %d times, want about %d", d, counts[d], want)
		}
	}
}

func TestForecastComesTrue(t *testing.T) {
	s := playing(t, classic(), 1)
	red := &s.Ghosts[Red]
	legs := s.Forecast(Red, make([]Leg, 30))
	equal(t, "legs", len(legs), 30)
	for _, leg := range legs {
		equal(t, "tile", red.Tile(), leg.Tile)
		for from := red.Tile(); red.Tile() == from; {
			s.roam(Red)
		}
		equal(t, "exit", red.Dir, leg.Exit)
	}
}
