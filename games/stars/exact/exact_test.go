package exact

import (
	"context"
	"math"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

// byTheRules tries every line with the game's own board, and prunes nothing. It returns the fewest
// pops that clear a board, or 0, and the odds of clearing it at random.
func byTheRules(puzzle rules.Puzzle) (fewest int, odds float64) {
	moves := puzzle.Board.Moves()
	for _, move := range moves {
		after := puzzle
		after.Pop(move)
		rest, oddsAfter := byTheRules(after)
		if after.Board.Left() == 0 {
			return 1, 1
		}
		if rest > 0 && (fewest == 0 || rest+1 < fewest) {
			fewest = rest + 1
		}
		odds += oddsAfter / float64(len(moves))
	}
	return fewest, odds
}

func TestSearchAgreesWithTheRules(t *testing.T) {
	random, clearable := core.NewRand(1, 0), 0
	for i := range 300 {
		size := [...]rules.Size{{W: 4, H: 4}, {W: side, H: 2}, {W: 2, H: side}}[i%3]
		puzzle := rules.Puzzle{Board: size.Random(&random, 2+i%4), Closing: true}
		fewest, odds := byTheRules(puzzle)
		line, _ := Shortest(t.Context(), &puzzle.Board)
		if got, _ := Odds(&puzzle.Board); len(line) != fewest || math.Abs(got-odds) > 1e-9 {
			t.Fatalf("%v with odds of %v, want %d pops and %v:\n%s", line, got, fewest, odds, &puzzle.Board)
		}
		if fewest > 0 {
			clearable++
		}
	}
	if clearable < 50 || clearable > 250 {
		t.Errorf("%d boards could be cleared, so one kind is hardly tested", clearable)
	}
}

func TestEveryParIsTheFewestPops(t *testing.T) {
	for i, problem := range rules.ShippedProblems() {
		line, _ := Shortest(t.Context(), &problem.Board)
		puzzle := rules.Puzzle{Board: problem.Board, Closing: true}
		for _, move := range line {
			puzzle.Pop(move)
		}
		if len(line) != problem.Par || puzzle.Board.Left() > 0 {
			t.Errorf("puzzle %d has a par of %d, but %v leaves %d stars", i+1, problem.Par, line, puzzle.Board.Left())
		}
	}
}

func TestPuzzlesGrowHarder(t *testing.T) {
	before := 1.0
	for i, problem := range rules.ShippedProblems() {
		odds, whole := Odds(&problem.Board)
		if !whole || odds > before {
			t.Errorf("puzzle %d has odds of %v after %v; searched whole: %v", i+1, odds, before, whole)
		}
		before = odds
	}
	if before > 0.001 {
		t.Errorf("the last puzzle has odds of %v", before)
	}
}

func TestASearchIsBounded(t *testing.T) {
	random := core.NewRand(1, 0)
	board := rules.Size{W: side, H: side}.Random(&random, 4)
	s := Start(&board)
	if s.Advance(1) || !s.Advance(2*MaxPositions) || len(s.nodes) > MaxPositions+side*side {
		t.Errorf("it went through %d positions", len(s.nodes))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, ok := Shortest(ctx, &board); ok {
		t.Error("a cancelled search went on")
	}
}
