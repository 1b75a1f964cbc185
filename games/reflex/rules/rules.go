// Package rules is the rules of reflex.
package rules

import (
	"github.com/runecade/runecade/games/core"
)

// Classic is the game's one mode.
const Classic = "classic"

// Stop is the game's one verb.
const Stop core.Verb = 0

// The light passes Width places, and stays for TicksPerPlace on each.
const (
	Width         = 20
	TicksPerPlace = 8

	tries = 10
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook {
	return core.Rulebook{{
		Game:    "reflex",
		Version: 1,
		Modes:   []core.Mode{{Name: Classic}},
		Verbs:   []string{Stop: "stop"},
		New: func(setup core.Setup) (core.State, error) {
			return &State{Seed: setup.Seed, Mark: Width / 2, random: core.NewRand(setup.Seed, 0)}, nil
		},
	}}
}

// State is a run of the game.
type State struct {
	Seed               uint64
	Ticks, Mark, Score int

	used   int
	random core.Rand
}

// Light returns the place that is lit.
func (s *State) Light() int { return s.Ticks / TicksPerPlace % Width }

// Apply implements [core.State].
func (s *State) Apply(core.Action) {
	if s.Light() == s.Mark {
		s.Score += 100
	}
	s.used++
	s.Mark = s.random.Intn(Width)
}

// Tick implements [core.State].
func (s *State) Tick() { s.Ticks++ }

// Over implements [core.State].
func (s *State) Over() bool { return s.used == tries }

// Outcome implements [core.State].
func (s *State) Outcome(int) core.Outcome { return core.Outcome{Score: s.Score, Level: 1} }

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	return &clone
}
