// Package replaytest has a game so simple that a test of records or of the store
// can ask for any outcome.
package replaytest

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/replay"
	"github.com/runecade/runecade/term/cell"
)

// The verbs of the game.
const (
	Add   games.Verb = iota // A points, and B times the tick
	Climb                   // a level
	Cheat                   // makes the run assisted
	Win
	Lose
	Crash
)

// Game returns the game, which is called "tally".
func Game() *games.Game {
	return &games.Game{
		Name: "tally", RulesVersion: 1,
		Modes: []games.Mode{
			{Name: "points", MaxLevel: 9, Campaign: true}, {Name: "race", Race: true}, {Name: "duel", Versus: true},
		},
		Options: []games.Option{{Name: "size", Values: []cell.Msg{"small", "large"}, Default: "small"}},
		Verbs:   []string{Add: "add", Climb: "climb", Cheat: "cheat", Win: "win", Lose: "lose", Crash: "crash"},
		Maps:    &games.MapKind{},
		Prepare: func(s *games.Setup) { s.Files = []games.File{{Name: "table", Text: "1 2\n3 4\n"}} },
		New:     func(s games.Setup) (games.State, error) { return &state{outcome: games.Outcome{Level: s.Level}}, nil },
	}
}

// Start begins a run of the game, by a player called Ada.
func Start(tb testing.TB, wishes games.Setup) *replay.Run {
	tb.Helper()
	game := Game()
	setup, err := game.Complete(wishes)
	if err != nil {
		tb.Fatal(err)
	}
	run, err := replay.Start(game, setup, "Ada")
	if err != nil {
		tb.Fatal(err)
	}
	return run
}

// Play scores points, lets ticks pass, and then does verbs.
func Play(run *replay.Run, points, ticks int, verbs ...games.Verb) *replay.Run {
	run.Apply(games.Action{Verb: Add, A: int32(points)})
	for range ticks {
		run.Tick()
	}
	for _, verb := range verbs {
		run.Apply(games.Action{Verb: verb})
	}
	return run
}

type state struct {
	outcome games.Outcome
	ticks   int32
	over    bool
}

func (s *state) Apply(a games.Action) {
	switch a.Verb {
	case Add:
		s.outcome.Score = int(int32(s.outcome.Score) + a.A + a.B*s.ticks)
	case Climb:
		s.outcome.Level++
	case Cheat:
		s.outcome.Assisted = true
	case Win, Lose:
		s.over, s.outcome.Won = true, a.Verb == Win
	case Crash:
		panic("asked to crash")
	}
}

func (s *state) Tick()      { s.ticks++ }
func (s *state) Over() bool { return s.over }

func (s *state) Outcome() games.Outcome {
	outcome := s.outcome
	outcome.Figures = []games.Figure{{Name: "time", Label: "Time", Format: "{T}", Value: int(s.ticks)}}
	return outcome
}

func (s *state) Clone() games.State {
	clone := *s
	return &clone
}
