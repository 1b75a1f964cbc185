// Package hunt is the rules of the maze's match mode. One player runs, and the others are
// ghosts who see only what is near. Whoever catches the runner runs next. Actors move as
// they do in package rules.
package hunt

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// The lengths of the pauses, in ticks.
const (
	firstCountdown = 3 * core.Second
	laterCountdown = 2 * core.Second
	DyingTicks     = 100
)

// EventKind is a kind of thing that happens.
type EventKind uint8

// The kinds of event. Only AteDot is a secret from the ghosts that do not see it.
const (
	AteDot EventKind = iota
	AteEnergizer
	AteFruit
	AteGhost
	Cleared
	Splashed
	Caught
	Left
)

// Event is something that a seat did at a pixel.
type Event struct {
	Kind   EventKind
	At     mazes.Point
	Points int
	Seat   int
	Victim int // the seat that was eaten or caught
}

// State is a match. Views and bots read its fields, and ask [State.Sees] before they use
// a place. Only the rules write them.
type State struct {
	Seed     uint64
	Maze     *mazes.Maze
	Target   int
	TimeLeft int      // ticks of play
	Players  []Player // by seat

	// Phase is Ready, Playing, Dying or GameOver.
	Phase      rules.Phase
	PhaseTicks int
	Countdown  int // the length of this Ready phase

	Runner Body
	Ghosts [packSize]Ghost
	// Catcher is the seat that made the latest catch.
	Catcher int

	Food       []mazes.Food // by tile
	FrightLeft int          // ticks
	Splash     Splash
	Events     []Event // of the latest Apply or Tick

	roster   core.Roster
	random   core.Rand
	dotsLeft int
	fruitIn  int // ticks until fruit is out
}

// startRun puts everyone at the start, with a new runner.
func (s *State) startRun(runner int) {
	if s.dotsLeft < s.Maze.Dots/2 {
		s.layFood()
	}
	s.Runner = newBody(runner, s.Maze.Hero)
	s.Players[runner].runs++
	for i := range s.Players {
		s.Players[i].FlareLeft = 0
	}
	s.placeGhosts()
	s.FrightLeft = 0
	s.Splash = Splash{Tile: s.Maze.Hero}
	s.Countdown = laterCountdown
	s.enter(rules.Ready)
}

func (s *State) enter(phase rules.Phase) { s.Phase, s.PhaseTicks = phase, 0 }

// BodyOf returns what a seat steers, or nil if it has left.
func (s *State) BodyOf(seat int) *Body {
	if s.Runner.Seat == seat {
		return &s.Runner
	}
	if ghost := s.GhostOf(seat); ghost != nil {
		return &ghost.Body
	}
	return nil
}

// Apply implements [core.State].
func (s *State) Apply(action core.Action) {
	s.Events = s.Events[:0]
	seat := int(action.Seat)
	switch {
	case seat >= len(s.Players) || s.HasLeft(seat):
	case action.Verb == Leave:
		s.leave(seat)
	case action.Verb < Leave && s.Phase != rules.Dying:
		s.BodyOf(seat).steer(s.Maze, mazes.Dir(action.Verb))
	}
}

// leave takes a seat out. A wisp stands in for its ghost, and if it was to run, the
// player who is furthest behind runs instead.
func (s *State) leave(seat int) {
	s.roster.Leave(seat)
	s.Events = append(s.Events, Event{Kind: Left, Seat: seat})
	runsNext := s.Runner.Seat
	if s.Phase == rules.Dying {
		runsNext = s.Catcher
	}
	switch {
	case s.roster.Staying() == 1:
		s.enter(rules.GameOver)
	case seat == runsNext:
		s.startRun(s.furthestBehind(s.seatsIn()))
	case s.Phase != rules.Dying:
		s.GhostOf(seat).Wisp = true
		s.lendWisps()
	}
}

// Tick implements [core.State].
func (s *State) Tick() {
	s.Events = s.Events[:0]
	s.PhaseTicks++
	switch {
	case s.Phase == rules.Playing:
		s.play()
	case s.Phase == rules.Ready && s.PhaseTicks == s.Countdown:
		s.enter(rules.Playing)
	case s.Phase == rules.Dying && s.PhaseTicks == DyingTicks:
		s.startRun(s.Catcher)
	}
}

// play moves everyone before it settles who met whom, so that no seat acts first.
func (s *State) play() {
	s.TimeLeft--
	s.tickFright()
	s.tickLights()
	s.Runner.advance(s.Maze, RunnerSpeed)
	for i := range s.Ghosts {
		s.moveGhost(&s.Ghosts[i])
	}
	s.eatFood()
	s.tickFruit()
	s.collide()
	reached := func(p Player) bool { return p.Score >= s.Target }
	if s.TimeLeft == 0 || slices.ContainsFunc(s.Players, reached) {
		s.enter(rules.GameOver)
	}
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase == rules.GameOver }

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	clone.Players = slices.Clone(s.Players)
	clone.Food = slices.Clone(s.Food)
	clone.Events = slices.Clone(s.Events)
	return &clone
}
