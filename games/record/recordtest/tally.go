// Package recordtest has a game so simple that a test of records or of the store
// can ask for any outcome.
package recordtest

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// The verbs of the game.
const (
	Add   core.Verb = iota // A points, and B times the tick
	Climb                  // a level, which is cleared with A stars in B ticks unless A is 0
	Cheat                  // makes the run assisted
	Win
	Lose // in a duel, the last seat that has not lost wins
	Crash
)

// Rules returns the rules of the game, which is called "tally".
func Rules() *core.Ruleset {
	options := []core.Option{{Name: "size", Values: []string{"small", "large"}, Default: "small"}}
	return &core.Ruleset{
		Game: "tally", Version: 1,
		Modes: []core.Mode{
			{Name: "points", MaxLevel: 9, Campaign: true, Options: options},
			{Name: "race", Ranking: core.ByTime, Options: options},
			{Name: "duel", Ranking: core.NoTable, MinSeats: 2, MaxSeats: core.MaxSeats, Options: options},
		},
		Verbs:   []string{Add: "add", Climb: "climb", Cheat: "cheat", Win: "win", Lose: "lose", Crash: "crash"},
		Leave:   Lose,
		Prepare: func(s *core.Setup) { s.Files = []core.File{{Name: "table", Text: "1 2\n3 4\n"}} },
		New:     func(s core.Setup) (core.State, error) { return &state{seats: s.Seats, level: s.Level}, nil },
	}
}

// Rulebook returns a rulebook that holds the game.
func Rulebook() core.Rulebook { return core.Rulebook{Rules()} }

// Start begins a run of the game, by a player called Ada.
func Start(tb testing.TB, requested core.Setup) *record.Run {
	tb.Helper()
	rules := Rules()
	setup, err := rules.Complete(requested)
	if err != nil {
		tb.Fatal(err)
	}
	run, err := record.Start(rules, setup, "Ada")
	if err != nil {
		tb.Fatal(err)
	}
	return run
}

// Play scores points, lets ticks pass, and then does verbs.
func Play(run *record.Run, points, ticks int, verbs ...core.Verb) *record.Run {
	run.Apply(core.Action{Verb: Add, A: int32(points)})
	for range ticks {
		run.Tick()
	}
	for _, verb := range verbs {
		run.Apply(core.Action{Verb: verb})
	}
	return run
}

type state struct {
	seats, level  int
	scores        [core.MaxSeats]int32
	places        [core.MaxSeats]int // 0 while the seat is still in
	out           int                // how many seats have lost
	ticks         int32
	cleared       []core.Cleared
	assisted, won bool
}

func (s *state) Apply(a core.Action) {
	switch a.Verb {
	case Add:
		s.scores[a.Seat] += a.A + a.B*s.ticks
	case Climb:
		if a.A > 0 { // a clone shares the list, so it is never added to in place
			s.cleared = append(slices.Clip(s.cleared), core.Cleared{Level: s.level, Stars: int(a.A), Ticks: int(a.B)})
		}
		s.level++
	case Cheat:
		s.assisted = true
	case Win:
		s.won = true
	case Lose:
		if s.places[a.Seat] == 0 {
			s.places[a.Seat] = s.seats - s.out
			s.out++
		}
	case Crash:
		panic("asked to crash")
	}
}

func (s *state) Tick()      { s.ticks++ }
func (s *state) Over() bool { return s.won || s.out >= max(s.seats-1, 1) }

func (s *state) Outcome(seat int) core.Outcome {
	outcome := core.Outcome{
		Score: int(s.scores[seat]), Level: s.level, Won: s.won, Assisted: s.assisted, Cleared: s.cleared,
		Figures: []core.Figure{{Name: "time", Value: int(s.ticks)}},
	}
	if s.seats > 1 {
		outcome.Place = max(s.places[seat], 1)
		outcome.Out = s.places[seat] > 0
		outcome.Won = s.Over() && outcome.Place == 1
	}
	return outcome
}

func (s *state) Clone() core.State {
	clone := *s
	return &clone
}
