package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// PuzzleCount is the number of shipped puzzles.
const PuzzleCount = 60

// What clearing a puzzle pays, beside its pops.
const (
	pointsPerStar = 1000
	firstTryBonus = 500
)

// Course is how a run of Puzzles stands. It is empty in the other modes.
type Course struct {
	Problems []Problem // never changed
	Solved   []core.Cleared
	// TookBack says that a move on the present board was undone.
	TookBack bool

	ticks int // on the present board
}

func newPuzzles(setup core.Setup) (*State, error) {
	problems, err := readProblems(setup)
	if err != nil {
		return nil, err
	}
	s := &State{Setup: setup, Course: Course{Problems: problems}, Level: setup.Level - 1, Clock: TimeLimit}
	s.deal()
	return s, nil
}

// IsPuzzle reports whether the run is one of the Puzzles mode.
func (s *State) IsPuzzle() bool { return s.Setup.Mode == Puzzles }

// Par returns the fewest pops that clear the present puzzle.
func (s *State) Par() int { return s.Problems[s.Level-1].Par }

// Rating returns the stars that the present puzzle has earned: none until it is empty, all of
// them for par, and one fewer for each pop over, down to one.
func (s *State) Rating() int {
	if s.Board.Left() > 0 {
		return 0
	}
	return max(core.MaxStars-max(s.Played()-s.Par(), 0), 1)
}

// puzzleBonus returns what the present puzzle pays if it ends as it stands. Giving it up takes
// back what its pops have paid.
func (s *State) puzzleBonus() int {
	switch {
	case s.Rating() == 0:
		return -s.Attempt().Points
	case s.TookBack:
		return pointsPerStar * s.Rating()
	}
	return pointsPerStar*s.Rating() + firstTryBonus
}

func (s *State) dealPuzzle() {
	s.Puzzle = Puzzle{Board: s.Problems[s.Level-1].Board, Closing: true}
	s.TookBack, s.ticks = false, 0
}

// endPuzzle goes on from a solved puzzle. Giving one up ends the run.
func (s *State) endPuzzle() {
	solved := s.Rating() > 0
	if solved {
		s.Solved = append(slices.Clip(s.Solved), core.Cleared{Level: s.Level, Stars: s.Rating(), Ticks: s.ticks})
	}
	if solved && s.Level < len(s.Problems) {
		s.deal()
		return
	}
	s.Phase, s.Won = Over, solved
}

func (s *State) puzzleFigures() []core.Figure {
	atPar := 0
	for _, solved := range s.Solved {
		if solved.Stars == core.MaxStars {
			atPar++
		}
	}
	return []core.Figure{{Name: "solved", Value: len(s.Solved)}, {Name: "atpar", Value: atPar}, {Name: "pops", Value: s.Pops}}
}
