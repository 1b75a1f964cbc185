// Package rules is the star-popping puzzle as a pure state machine: boards,
// scoring, items, undo and the modes.
//
// A pop takes effect at once, and the view animates it afterwards. Only the
// clock of the timed modes and the sweep at the end of a board count ticks.
package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Phase is what a run is waiting for.
type Phase uint8

// The phases.
const (
	Playing  Phase = iota
	Stuck          // no group is left, but an item could be used, or a puzzle tried again
	Sweeping       // the board has ended, and its last stars burst
	Over
	Waiting // for a race to start
)

// Position is all that undo takes back.
type Position struct {
	Puzzle
	Score           int
	Bombs, Shuffles int
	Pops, Largest   int
	// Streak counts the latest pops in a row of StreakGroup stars or more.
	Streak int

	random core.Rand
}

// StreakGroup is the smallest group that keeps a streak going.
const StreakGroup = 4

// Attempt is a board as it was dealt, and what the player made of it.
type Attempt struct {
	Puzzle
	Points int
	// Needed is how many points it would have taken to reach the level's target.
	Needed int
}

// State is a run. Views and bots read its fields; only Apply and Tick write them.
type State struct {
	Position
	Course
	Setup    core.Setup // never changed
	Campaign Campaign   // never changed; empty outside Levels
	Phase    Phase
	Sweep    Sweep // while Sweeping, and after
	Level    int   // the number of the board, from 1
	Clock    int   // ticks left, in a mode that has a clock
	Cleared  int   // boards emptied
	Assisted bool
	Won      bool
	// Event is the last thing that happened.
	Event Event
	// Finished is the last board that was played to its end, if any.
	Finished Attempt

	variant variant
	colors  int
	history []Position // of this board, with the moves that can be redone
	played  int        // the index of Position in history
}

// Target returns the score that passes the level, or 0 outside Levels.
func (s *State) Target() int {
	if s.Setup.Mode != Levels {
		return 0
	}
	return s.Campaign.Levels[s.Level-1].Target
}

// Attempt returns the present board as it was dealt, with its points so far.
func (s *State) Attempt() Attempt {
	start := &s.history[0]
	return Attempt{start.Puzzle, s.Score - start.Score, max(s.Target()-start.Score, 0)}
}

// Played returns how many moves have been made on the present board, less those undone.
func (s *State) Played() int { return s.played }

// EndPoints returns what the board adds to the score if it ends as it stands.
func (s *State) EndPoints() int {
	if s.IsPuzzle() {
		return s.puzzleBonus()
	}
	return s.End()
}

// Counted returns the score with the end points of a board whose sweep has counted them.
func (s *State) Counted() int {
	if s.Phase == Sweeping && s.Sweep.Done() {
		return s.Score + s.EndPoints()
	}
	return s.Score
}

// deal starts the next board.
func (s *State) deal() {
	s.Level++
	if s.IsPuzzle() {
		s.dealPuzzle()
	} else {
		s.dealRandom()
	}
	s.Phase = Playing
	s.Streak = 0
	s.history = append(s.history[:0], s.Position)
	s.played = 0
	s.emit(Event{Kind: Dealt})
}

// dealRandom gives each board its own random stream, so a seed gives the same boards
// however the earlier ones were played.
func (s *State) dealRandom() {
	colors := s.colors
	if s.Setup.Mode == Levels {
		colors = s.Campaign.Levels[s.Level-1].Colors
	}
	s.random = core.NewRand(s.Setup.Seed, uint64(s.Level))
	s.Scoring, s.Closing = s.variant.scoring, s.variant.closing
	if s.Setup.Options[ClearableOption] == "on" {
		s.Board, _ = s.variant.size.Clearable(&s.random, colors)
	} else {
		s.Board = s.variant.size.Random(&s.random, colors)
	}
}

// Tick implements [core.State].
func (s *State) Tick() {
	switch {
	case s.Phase == Sweeping:
		s.Sweep.Ticks++
		if s.Sweep.Ticks >= s.Sweep.Length() {
			s.endBoard()
		}
	case s.IsPuzzle():
		s.ticks++
	case s.Phase == Playing && s.HasClock():
		s.Clock--
		if s.Clock == 0 {
			s.Phase = Over
		}
	}
}

// countBoard adds the end bonus or penalty.
func (s *State) countBoard() {
	s.Score += s.EndPoints()
	s.Finished = s.Attempt()
	if s.Sweep.Stars == 0 {
		s.Cleared++
	}
}

// endBoard counts the board, and deals again or ends the run.
func (s *State) endBoard() {
	s.countBoard()
	switch s.Setup.Mode {
	case Puzzles:
		s.endPuzzle()
	case Timed, Shower, Race:
		if s.Level == s.LastBoard() {
			s.Phase, s.Won = Over, true
			return
		}
		s.deal()
	case Levels:
		passed := s.Score >= s.Target()
		if !passed || s.Level == len(s.Campaign.Levels) {
			s.Phase, s.Won = Over, passed
			return
		}
		if s.EarnsShuffle() {
			s.Shuffles++
		}
		s.deal()
	default:
		s.Phase, s.Won = Over, s.Sweep.Stars == 0
	}
}

// EarnsShuffle reports whether the board being swept earns a shuffle.
func (s *State) EarnsShuffle() bool {
	return s.Sweep.Stars <= s.Campaign.ShuffleLeft && s.Shuffles < s.Campaign.MaxItems
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase == Over }

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	clone.history = slices.Clone(s.history)
	return &clone
}
