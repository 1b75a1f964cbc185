package rules

import (
	_ "embed" // for the shipped puzzles
	"fmt"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// The limits of a Problem, within which every line of play can be searched.
const (
	MaxPuzzleSize   = 8
	MaxPuzzleColors = 7
)

const (
	problemsFile  = "puzzles"
	problemFormat = "%d %s\n"
	rowSeparator  = "/"
)

// shippedProblems is written by scripts/cmd/puzzles.
//
//go:embed puzzles.txt
var shippedProblems string

// Problem is one board of the Puzzles mode.
type Problem struct {
	Board Board
	Par   int // the fewest pops that clear it
}

// String returns the problem as a line of a puzzle table: its par, and its rows from the top.
func (p *Problem) String() string {
	return fmt.Sprintf(problemFormat, p.Par, strings.Join(strings.Fields(p.Board.String()), rowSeparator))
}

// ShippedProblems returns the boards of a new run, in order.
func ShippedProblems() []Problem {
	problems, _ := parseProblems(shippedProblems) // tests prove every one
	return problems
}

func readProblems(setup core.Setup) ([]Problem, error) {
	text, _ := setup.File(problemsFile) // a missing table is an empty one
	if !within(strings.Count(text, "\n"), max(setup.Level, 1), maxLevels) {
		return nil, core.Errorf("the puzzle table must have %d to %d puzzles", setup.Level, maxLevels)
	}
	return parseProblems(text)
}

func parseProblems(text string) ([]Problem, error) {
	var problems []Problem
	for line := range strings.Lines(text) {
		var p Problem
		var rows string
		_, err := fmt.Sscanf(line, problemFormat, &p.Par, &rows)
		if err == nil {
			p.Board, err = ParseBoard(strings.ReplaceAll(rows, rowSeparator, "\n"), true)
		}
		if err != nil || !p.isWithinLimits() {
			return nil, core.Errorf("puzzle %d must have a par, and a board of at most %dx%[2]d that has a move",
				len(problems)+1, MaxPuzzleSize)
		}
		problems = append(problems, p)
	}
	return problems, nil
}

func (p *Problem) isWithinLimits() bool {
	counts := p.Board.Counts()
	return within(p.Par, 1, MaxPuzzleSize*MaxPuzzleSize) && max(p.Board.W, p.Board.H) <= MaxPuzzleSize &&
		slices.Max(counts[MaxPuzzleColors+1:]) == 0 && p.Board.HasMove()
}
