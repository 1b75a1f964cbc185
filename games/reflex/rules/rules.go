// Package rules is the rules of reflex.
package rules

import (
	"github.com/runecade/runecade/games/core"
)

// The modes. In a contest every seat has the same marks, and the highest score wins.
const (
	Classic = "classic"
	Contest = "contest"
)

// The verbs.
const (
	Stop core.Verb = iota
	Leave
)

// The light passes Width places, and stays for TicksPerPlace on each.
const (
	Width         = 20
	TicksPerPlace = 8
)

// A player has Tries, and a run ends after TimeLimit even if some are left.
const (
	Tries     = 10
	TimeLimit = 60 * core.Second
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook {
	return core.Rulebook{{
		Game:    "reflex",
		Version: 1,
		Modes:   []core.Mode{{Name: Classic}, {Name: Contest, Ranking: core.NoTable, MinSeats: 2, MaxSeats: 4}},
		Verbs:   []string{Stop: "stop", Leave: "leave"},
		Leave:   Leave,
		New:     func(setup core.Setup) (core.State, error) { return New(setup), nil },
	}}
}

// State is a run of either mode.
type State struct {
	Seed         uint64
	Seats, Ticks int
	Players      [core.MaxSeats]Player

	roster core.Roster
}

// Player is how one seat stands.
type Player struct {
	Mark, Score, TriesLeft int

	random core.Rand
}

// New starts a run.
func New(setup core.Setup) *State {
	s := &State{Seed: setup.Seed, Seats: setup.Seats, roster: core.NewRoster(setup.Seats)}
	for seat := range s.Seats {
		s.Players[seat] = Player{Mark: Width / 2, TriesLeft: Tries, random: core.NewRand(setup.Seed, 0)}
	}
	return s
}

// Light returns the place that is lit.
func (s *State) Light() int { return s.Ticks / TicksPerPlace % Width }

// Apply implements [core.State].
func (s *State) Apply(a core.Action) {
	p := &s.Players[a.Seat]
	switch {
	case p.TriesLeft == 0:
	case a.Verb == Stop:
		if s.Light() == p.Mark {
			p.Score += 100
		}
		p.TriesLeft--
		p.Mark = p.random.Intn(Width)
	case a.Verb == Leave:
		p.TriesLeft = 0
		s.roster.Leave(int(a.Seat))
	}
}

// Tick implements [core.State].
func (s *State) Tick() { s.Ticks++ }

// Over implements [core.State].
func (s *State) Over() bool {
	triesLeft := 0
	for _, p := range s.Players {
		triesLeft += p.TriesLeft
	}
	return triesLeft == 0 || s.Ticks == TimeLimit || s.Seats > 1 && s.roster.Staying() == 1
}

// Places returns how the seats stand.
func (s *State) Places() core.Places {
	return s.roster.PlacesByScore(func(seat int) int { return s.Players[seat].Score })
}

// Outcome implements [core.State].
func (s *State) Outcome(seat int) core.Outcome {
	p := &s.Players[seat]
	outcome := core.Outcome{Score: p.Score, Level: 1}
	if s.Seats > 1 {
		places := s.Places()
		outcome.Place, outcome.Out = places[seat], p.TriesLeft == 0
		outcome.Won = s.Over() && places.Leads(seat)
	}
	return outcome
}

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	return &clone
}
