// Package rules is the maze chase as a pure state machine, after the arcade game
// of 1980. Actors move by whole pixels, eight to a tile, and a speed is the share
// of a pixel that each tick earns. docs/maze.md lists the departures.
package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// Steer returns the action of asking for a direction. There are no other verbs.
func Steer(d mazes.Dir) core.Action { return core.Action{Verb: core.Verb(d)} }

// Phase is what the game as a whole is doing.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Playing
	Feasting // a ghost has been eaten; only earlier eyes move
	Dying
	Cleared
	GameOver
	Intermission // a short scene between two levels, which any action skips
)

// The lengths of the phases that end by themselves.
const (
	ReadyTicks        = 2 * core.Second
	FeastingTicks     = core.Second
	DyingTicks        = 2 * core.Second
	ClearedTicks      = 2 * core.Second
	IntermissionTicks = 7 * core.Second
)

const startingLives = 3

// IntermissionEvery is how many levels lie between intermissions.
const IntermissionEvery = 2

// Meal is an eaten ghost and what it was worth.
type Meal struct{ Ghost, Points int }

// State is a run. Views and bots read its fields; only the rules write them.
type State struct {
	Mode                string
	Level, Score, Lives int // Lives counts the one in play
	Phase               Phase
	PhaseTicks          int // since the phase began
	Tuning              Tuning
	Board               *Board
	Food                []mazes.Food // what is left, by tile
	DotsLeft            int
	Hero                Hero
	Ghosts              []Ghost
	Seed                uint64
	FrightLeft          int     // ticks
	FruitLeft           int     // ticks; 0 when none is out
	Meal                Meal    // the latest
	Events              []Event // of the latest Apply or Tick

	quirk, easy, intermissions bool
	tables                     tables
	rotation                   []namedMaze

	frightRandom    core.Rand // for the turns of scared ghosts
	fruitRandom     core.Rand // for how long fruit stays
	wave, waveTicks int
	ghostChain      int  // ghosts eaten on this energizer
	rageSuspended   bool // from a death until the last ghost is out
	house           house
	eaten           struct{ dots, ghosts, fruit, mazes int }
}

func (s *State) startLevel() {
	s.Board = s.boardOfLevel()
	s.Tuning = s.tables.tuning(s.Level)
	if s.easy {
		s.Tuning.ease()
	}
	s.fruitRandom = s.stream(fruitStream)
	s.Food = append(s.Food[:0], s.Board.food...)
	s.DotsLeft = s.Board.Dots
	s.Ghosts = make([]Ghost, len(s.Board.Ghosts))
	s.startLife(false)
}

func (s *State) startLife(afterDeath bool) {
	b := s.Board
	s.house = house{shared: afterDeath}
	s.rageSuspended = afterDeath
	s.wave, s.waveTicks = 0, 0
	s.FrightLeft, s.FruitLeft = 0, 0
	s.frightRandom = s.stream(frightStream)
	s.Hero = Hero{Actor: Actor{Pos: b.Spot(b.Hero), Dir: mazes.Left}, Wish: mazes.Left}
	for i, start := range b.Ghosts {
		s.Ghosts[i] = Ghost{Actor: Actor{Pos: b.Spot(start), Dir: mazes.Up}, Phase: Waiting, dots: s.Ghosts[i].dots}
		if !b.inHouse(start) {
			s.startRoaming(i, mazes.Left)
		}
	}
	s.enter(Ready)
}

func (s *State) enter(phase Phase) { s.Phase, s.PhaseTicks = phase, 0 }

func (s *State) emit(e Event) { s.Events = append(s.Events, e) }

// Apply implements [core.State].
func (s *State) Apply(action core.Action) {
	s.Events = s.Events[:0]
	if action.Seat != 0 || action.Verb >= core.Verb(mazes.Dirs) {
		return
	}
	if s.Phase == Intermission {
		s.nextLevel()
	}
	s.Hero.Wish = mazes.Dir(action.Verb)
	if s.Phase == Ready || s.Phase == Playing {
		s.Hero.Turn(s.Board.Maze)
	}
}

// Tick implements [core.State].
func (s *State) Tick() {
	s.Events = s.Events[:0]
	s.PhaseTicks++
	switch s.Phase {
	case Ready:
		if s.PhaseTicks == ReadyTicks {
			s.enter(Playing)
		}
	case Playing:
		s.play()
	case Feasting:
		s.tickFeasting()
	case Dying:
		if s.PhaseTicks == DyingTicks && s.Lives == 0 {
			s.enter(GameOver)
		} else if s.PhaseTicks == DyingTicks {
			s.startLife(true)
		}
	case Cleared:
		if s.PhaseTicks == ClearedTicks && s.intermissions && s.Level%IntermissionEvery == 0 {
			s.enter(Intermission)
		} else if s.PhaseTicks == ClearedTicks {
			s.nextLevel()
		}
	case Intermission:
		if s.PhaseTicks == IntermissionTicks {
			s.nextLevel()
		}
	}
}

func (s *State) nextLevel() {
	s.Level++
	s.startLevel()
}

func (s *State) play() {
	s.tickGhostMode()
	s.FruitLeft = max(s.FruitLeft-1, 0)
	s.moveHero()
	if s.DotsLeft == 0 {
		s.eaten.mazes++
		s.emit(Event{Kind: LevelCleared, At: s.Hero.Pos})
		s.enter(Cleared)
		return
	}
	s.tickHouse()
	for i := range s.Ghosts {
		s.moveGhost(i)
	}
	s.collide()
}

func (s *State) tickFeasting() {
	for i := range s.Ghosts {
		if i != s.Meal.Ghost && s.Ghosts[i].Phase == Eyes {
			s.moveGhost(i)
		}
	}
	if s.PhaseTicks == FeastingTicks {
		s.enter(Playing)
		s.collide() // a second ghost may be on the same tile
	}
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase == GameOver }

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	clone.Food = slices.Clone(s.Food)
	clone.Ghosts = slices.Clone(s.Ghosts)
	clone.Events = slices.Clone(s.Events)
	return &clone
}
