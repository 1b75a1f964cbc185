package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// The shape of a race. Time that is left over pays nothing, or popping blindly would beat a beginner.
const (
	RaceBoards     = 3
	RaceTimeLimit  = 180 * core.Second
	CountdownTicks = 3 * core.Second
)

// Match is a race: every seat plays the same boards by itself, under one clock, and the highest
// score wins. Of a rival, a seat may see only its [Standing].
type Match struct {
	// Racers has the run of each seat.
	Racers    []State
	Countdown int // ticks until the start
	Clock     int // ticks left

	roster core.Roster
	over   bool
}

// Standing is what everyone may know of a racer.
type Standing struct {
	Score          int
	Boards         int // played to their end
	Finished, Left bool
}

// NewMatch starts a race.
func NewMatch(setup core.Setup) (*Match, error) {
	m := &Match{Racers: make([]State, setup.Seats), Countdown: CountdownTicks, Clock: RaceTimeLimit, roster: core.NewRoster(setup.Seats)}
	for seat := range m.Racers {
		racer, err := New(setup)
		if err != nil {
			return nil, err
		}
		racer.Phase = Waiting
		m.Racers[seat] = *racer
	}
	return m, nil
}

// RunOf returns what one seat plays, in a run of any mode.
func RunOf(state core.State, seat int) *State {
	if match, ok := state.(*Match); ok {
		return &match.Racers[seat]
	}
	return state.(*State)
}

// IsRace reports whether the run is one seat of a [Match].
func (s *State) IsRace() bool { return s.Setup.Mode == Race }

// Apply implements [core.State]. A seat that has finished keeps its result, even if it then leaves.
func (m *Match) Apply(a core.Action) {
	seat := int(a.Seat)
	if seat >= len(m.Racers) || m.Racers[seat].Over() {
		return
	}
	if a.Verb != Leave {
		a.Seat = 0
		m.Racers[seat].Apply(a)
		return
	}
	m.roster.Leave(seat)
	m.Racers[seat].stop()
	m.checkEnd()
}

// Tick implements [core.State].
func (m *Match) Tick() {
	if m.Countdown > 0 {
		m.countDown()
		return
	}
	m.Clock--
	for seat := range m.Racers {
		racer := &m.Racers[seat]
		if !racer.Over() {
			racer.Clock = m.Clock
		}
		if racer.Phase == Sweeping {
			racer.Tick()
		}
	}
	m.checkEnd()
}

func (m *Match) countDown() {
	m.Countdown--
	for seat := range m.Racers {
		if racer := &m.Racers[seat]; m.Countdown == 0 && racer.Phase == Waiting {
			racer.Phase = Playing
			racer.emit(Event{Kind: Dealt})
		}
	}
}

func (m *Match) checkEnd() {
	racing := 0
	for seat := range m.Racers {
		if !m.Racers[seat].Over() {
			racing++
		}
	}
	if racing > 0 && m.Clock > 0 && m.roster.Staying() > 1 {
		return
	}
	m.over = true
	for seat := range m.Racers {
		m.Racers[seat].stop()
	}
}

// stop ends a racer's run where it stands. A board that has ended still pays its bonus.
func (s *State) stop() {
	if s.Phase == Sweeping {
		s.Won = s.Level == RaceBoards
		s.countBoard()
	}
	if !s.Won {
		s.Sweep = Sweep{}
	}
	s.Phase = Over
}

// Standing returns what everyone may know of a seat.
func (m *Match) Standing(seat int) Standing {
	racer := &m.Racers[seat]
	boards := racer.Level - 1
	if racer.Phase == Sweeping || racer.Won {
		boards++
	}
	return Standing{Score: racer.Counted(), Boards: boards, Finished: racer.Won, Left: m.roster.HasLeft(seat)}
}

// Places returns how the seats stand.
func (m *Match) Places() core.Places {
	return m.roster.PlacesByScore(func(seat int) int { return m.Racers[seat].Counted() })
}

// Over implements [core.State].
func (m *Match) Over() bool { return m.over }

// Outcome implements [core.State].
func (m *Match) Outcome(seat int) core.Outcome {
	racer, places := &m.Racers[seat], m.Places()
	return core.Outcome{
		Score: racer.Counted(), Level: racer.Level, Place: places[seat],
		Out: racer.Over(), Won: m.over && places.Leads(seat),
		Figures: racer.figures(),
	}
}

// Clone implements [core.State].
func (m *Match) Clone() core.State {
	clone := *m
	clone.Racers = slices.Clone(m.Racers)
	for seat := range clone.Racers {
		clone.Racers[seat].history = slices.Clone(m.Racers[seat].history)
	}
	return &clone
}
