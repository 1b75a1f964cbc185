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

// disguise changes all that a seat cannot see.
func disguise(state core.State, seat int) {
	s, seen := state.(*hunt.State), state.Clone().(*hunt.State)
	dark := slices.DeleteFunc(s.Maze.Find(mazes.Floor), func(tile mazes.Point) bool { return seen.Sees(seat, rules.Center(tile)) })
	if len(dark) == 0 {
		return
	}
	for _, tile := range dark {
		food := &s.Food[s.Maze.Index(tile)]
		*food = (*food + 1) % (mazes.Energizer + 1)
	}
	for i, body := range []*hunt.Body{&s.Runner, &s.Ghosts[0].Body, &s.Ghosts[1].Body, &s.Ghosts[2].Body} {
		if !seen.Sees(seat, body.Pos) {
			body.Pos, body.Dir = rules.Center(dark[(s.TimeLeft+i*31)%len(dark)]), body.Dir.Clockwise()
		}
	}
	s.Events = append(s.Events, hunt.Event{Kind: hunt.AteDot, At: rules.Center(dark[0]), Seat: s.Runner.Seat})
}

func TestAGhostLearnsNothingFromTheDark(t *testing.T) {
	gametest.CheckSecrets(t, maze.Game(), hunt.Mode, disguise)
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
