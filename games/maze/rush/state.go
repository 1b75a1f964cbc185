// Package rush is the rules of the maze's five-minute mode. The maze has two halves that
// are refilled by turns, and sleeping ghosts wake into a train behind the hero. Actors
// move as they do in package rules.
package rush

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// Duration is the length of a run. The clock starts with the first life, and never stops.
const Duration = 5 * 60 * core.Second

// The lengths of the phases that end by themselves.
const (
	ReadyTicks = 2 * core.Second
	DyingTicks = 100
)

// The places where the hero and the hunters start.
var (
	start = mazes.Point{X: mazes.CourseMiddle, Y: mazes.CourseH - 2}
	den   = mazes.Point{X: mazes.CourseMiddle, Y: 1}
)

// EventKind is a kind of thing that happens.
type EventKind uint8

// The kinds of event.
const (
	AteDot EventKind = iota
	AteEnergizer
	AtePrize
	AteGhost
	HalfCleared // at the prize that it puts out
	Woke
	Faster
	RicherDots // Points is their new worth
	ExtraLife
	Caught
)

// Event is something that happened at a pixel.
type Event struct {
	Kind   EventKind
	At     mazes.Point
	Points int
}

// State is a run. Views and bots read its fields; only the rules write them.
type State struct {
	Seed       uint64
	CourseName string
	Course     mazes.Course

	Score, Lives int // Lives counts the one in play
	TimeLeft     int // ticks
	// Phase is Ready, Playing, Dying or GameOver.
	Phase      rules.Phase
	PhaseTicks int

	Maze     *mazes.Maze // replaced at each refill, and never changed
	Halves   [mazes.Sides]Half
	Food     [mazes.CourseW * mazes.CourseH]mazes.Food // by tile
	Hero     rules.Hero
	Hunters  [mazes.MaxGhosts]Hunter
	Sleepers []Sleeper
	Train    []Follower // from its head

	FrightLeft int // ticks
	Chain      int // ghosts eaten in this fright
	// CloseCall says that a ghost is just ahead, so that everything moves slowly.
	CloseCall bool
	Events    []Event // of the latest Apply or Tick

	easy       bool
	random     core.Rand
	trail      trail
	momentum   int // the points that set the speed
	streak     int // dots eaten in this life
	trainChain int // followers eaten in this fright
	totals     struct{ longestTrain, refills, ghosts, dots, topSpeed, deaths int }
}

func (s *State) startLife() {
	s.Hero = rules.Hero{Actor: rules.Actor{Pos: rules.Center(start), Dir: mazes.Left}, Wish: mazes.Left}
	s.trail.add(s.Hero.Pos)
	s.Train = s.Train[:0]
	s.FrightLeft, s.CloseCall = 0, false
	for i := range s.Hunters {
		s.Hunters[i].sendAway(ArrivalTicks + i*core.Second)
	}
	s.enter(rules.Ready)
}

func (s *State) enter(phase rules.Phase) { s.Phase, s.PhaseTicks = phase, 0 }

func (s *State) emit(kind EventKind, at mazes.Point, points int) {
	s.Events = append(s.Events, Event{kind, at, points})
}

// Apply implements [core.State].
func (s *State) Apply(action core.Action) {
	s.Events = s.Events[:0]
	if action.Seat != 0 || action.Verb >= core.Verb(mazes.Dirs) {
		return
	}
	s.Hero.Wish = mazes.Dir(action.Verb)
	if s.Phase == rules.Ready || s.Phase == rules.Playing {
		s.Hero.Turn(s.Maze)
	}
}

// Tick implements [core.State].
func (s *State) Tick() {
	s.Events = s.Events[:0]
	s.PhaseTicks++
	if s.Phase != rules.Ready || s.totals.deaths > 0 {
		s.TimeLeft--
	}
	switch {
	case s.Phase == rules.Playing:
		s.play()
	case s.Phase == rules.Ready && s.PhaseTicks == s.readyTicks():
		s.enter(rules.Playing)
	case s.Phase == rules.Dying && s.PhaseTicks == DyingTicks && s.Lives == 0:
		s.enter(rules.GameOver)
	case s.Phase == rules.Dying && s.PhaseTicks == DyingTicks:
		s.startLife()
	}
	if s.TimeLeft == 0 {
		s.enter(rules.GameOver)
	}
}

// readyTicks is shorter once the clock runs.
func (s *State) readyTicks() int {
	if s.totals.deaths > 0 {
		return ReadyTicks / 2
	}
	return ReadyTicks
}

func (s *State) play() {
	s.tickFright()
	s.CloseCall = s.dangerAhead()
	for range s.Hero.PixelsDue(s.HeroSpeed()) {
		before := s.Hero.Pos
		s.Hero.Step(s.Maze)
		if s.Hero.Pos != before {
			s.trail.add(s.Hero.Pos)
		}
	}
	s.eat(s.Hero.Tile())
	s.wakeSleepers()
	s.moveTrain()
	for i := range s.Hunters {
		s.moveHunter(i)
	}
	s.collide()
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase == rules.GameOver }

// Outcome implements [core.State]. A run is won by lasting to the end of its time.
func (s *State) Outcome(int) core.Outcome {
	return core.Outcome{Score: s.Score, Level: max(s.totals.topSpeed, 1), Won: s.TimeLeft == 0 && s.Lives > 0, Figures: []core.Figure{
		{Name: "train", Value: s.totals.longestTrain},
		{Name: "refills", Value: s.totals.refills},
		{Name: "ghosts", Value: s.totals.ghosts},
		{Name: "dots", Value: s.totals.dots},
		{Name: "deaths", Value: s.totals.deaths},
	}}
}

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	clone.Sleepers = slices.Clone(s.Sleepers)
	clone.Train = slices.Clone(s.Train)
	clone.Events = slices.Clone(s.Events)
	return &clone
}
