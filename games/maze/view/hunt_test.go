package view_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

func startHunt(t *testing.T, seats int) (*gametest.Player, *hunt.State) {
	t.Helper()
	p := gametest.Start(t, maze.Game(), core.Setup{Mode: hunt.Mode, Seats: seats, Seed: 1})
	return p, p.State.(*hunt.State)
}

// watchHunt follows a ghost through a hunt, and returns what it heard.
func watchHunt(t *testing.T) []games.Sound {
	t.Helper()
	p, s := startHunt(t, 3)
	shows(t, p, "First to 5,000", "one", "two", "three", "you")
	p.Show(s.Runner.Seat)
	shows(t, p, "RUN IN 3", "Eat, and keep away")
	p.Show(s.Ghosts[0].Seat)
	shows(t, p, "HUNT IN 3", "Find Nib")
	playUntil(t, p, func() bool { return s.Phase == rules.Dying })
	shows(t, p, "CAUGHT", p.Name(s.Catcher)+" runs next", "caught "+p.Name(s.Runner.Seat))
	p.Apply(core.Action{Verb: hunt.Leave, Seat: 0})
	shows(t, p, "gone", "gave up")
	p.Apply(core.Action{Verb: hunt.Leave, Seat: 2})
	shows(t, p, "two wins")
	return p.Heard
}

// withOtherSecrets returns a copy of a hunt in which all that a seat cannot see is different.
func withOtherSecrets(s *hunt.State, seat int) *hunt.State {
	other := s.Clone().(*hunt.State)
	dark := slices.DeleteFunc(s.Maze.Find(mazes.Floor), func(tile mazes.Point) bool { return s.Sees(seat, rules.Center(tile)) })
	for _, tile := range dark {
		food := &other.Food[s.Maze.Index(tile)]
		*food = (*food + 1) % (mazes.Energizer + 1)
	}
	bodies := []*hunt.Body{&other.Runner, &other.Ghosts[0].Body, &other.Ghosts[1].Body, &other.Ghosts[2].Body}
	for i, body := range bodies {
		if !s.Sees(seat, body.Pos) {
			body.Pos, body.Dir = rules.Center(dark[(s.TimeLeft+i*31)%len(dark)]), body.Dir.Clockwise()
		}
	}
	other.Events = slices.DeleteFunc(other.Events, func(e hunt.Event) bool { return e.Kind == hunt.AteDot && !s.Sees(seat, e.At) })
	return other
}

func TestAGhostLearnsNothingFromTheDark(t *testing.T) {
	sizes, looks := [][2]int{{80, 23}, {18, 9}, {40, 13}, {130, 50}}, gametest.Looks()
	for seats := 2; seats <= hunt.MaxSeats; seats++ {
		p, s := startHunt(t, seats)
		for moment := range 2 * len(sizes) * len(looks) {
			seat := s.Ghosts[0].Seat
			eatsUnseen := func(e hunt.Event) bool { return e.Kind == hunt.AteDot && !s.Sees(seat, e.At) }
			playUntil(t, p, func() bool {
				seat = s.Ghosts[0].Seat
				return slices.ContainsFunc(s.Events, eatsUnseen)
			})
			var twins [2]*gametest.Player
			for i, state := range []*hunt.State{s, withOtherSecrets(s, seat)} {
				twin, size := gametest.Host(p.Game, state), sizes[moment%len(sizes)]
				twin.Look, twin.IsWatcher = looks[moment/len(sizes)%len(looks)], moment%3 == 0
				twin.Show(seat)
				twin.View.Update(0)
				twin.Draw(size[0], size[1])
				twins[i] = twin
			}
			a, b := twins[0], twins[1]
			if !slices.Equal(a.Grid.Cells, b.Grid.Cells) || !slices.Equal(a.Heard, b.Heard) || a.View.Idle() != b.View.Idle() {
				t.Fatalf("at tick %d, seat %d of %d can tell these apart:\n%s\n%s", p.Ticks, seat, seats, &a.Grid, &b.Grid)
			}
			p.Wait(1)
		}
	}
}

func TestAGhostSeesTheRunnerInItsLight(t *testing.T) {
	p, s := startHunt(t, 4)
	ghost := &s.Ghosts[0]
	p.Show(ghost.Seat)
	p.Look = gametest.Looks()[len(gametest.Looks())-1]
	nibs := func() int { return strings.Count(p.Text(), ">o ") }
	before := nibs()
	s.Runner.Pos = ghost.Pos.Plus(mazes.Down.Vector(), 6*rules.TileSize)
	if nibs() != before+1 {
		t.Errorf("the runner is not shown:\n%s", p.Text())
	}
	shows(t, p, "Catch Nib!")
	p.Show(s.Runner.Seat)
	shows(t, p, "They can see you!")
}

func TestTheWinningBiteIsHeardOnce(t *testing.T) {
	p, s := startHunt(t, 2)
	p.Show(s.Runner.Seat)
	s.Players[s.Runner.Seat].Score = s.Target - 1
	p.Simulate(10 * core.Second)
	heard := len(p.Heard)
	p.Wait(core.Second)
	if !p.Over() || len(p.Heard) != heard {
		t.Errorf("over is %v, and %d more sounds were played", p.Over(), len(p.Heard)-heard)
	}
}

func TestKeysSteerTheSeatsOwnBody(t *testing.T) {
	p, s := startHunt(t, 4)
	for seat := range s.Players {
		p.Show(seat)
		for _, d := range []mazes.Dir{mazes.Down, mazes.Up} {
			p.View.Input(games.Input{Kind: games.Repeat, Control: games.Control(d)})
			if wish := s.BodyOf(seat).Wish; wish != d {
				t.Errorf("seat %d wishes to go %d, want %d", seat, wish, d)
			}
		}
	}
}
