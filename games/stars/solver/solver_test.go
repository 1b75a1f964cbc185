package solver

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

// randomPuzzle varies the scoring and the closing of columns with the seed.
func randomPuzzle(seed uint64, size, colors int) rules.Puzzle {
	random := core.NewRand(seed, 0)
	return rules.Puzzle{Board: rules.Size{W: size, H: size}.Random(&random, colors), Scoring: rules.Scoring(seed % 3), Closing: seed%2 == 0}
}

// checkLine holds a line to the rules, which share no code with the solver's
// packed boards.
func checkLine(t *testing.T, puzzle rules.Puzzle, line Line) {
	t.Helper()
	score := 0
	for i, p := range line.Moves {
		points, ok := puzzle.Pop(p)
		if !ok {
			t.Fatalf("move %d, %v, pops nothing on\n%s", i, p, &puzzle.Board)
		}
		score += points
	}
	score += puzzle.End()
	if score != line.Score || puzzle.Board.HasMove() {
		t.Fatalf("the line claims %d, scores %d and leaves\n%s", line.Score, score, &puzzle.Board)
	}
}

func TestLinesAreLegalAndScoreAsClaimed(t *testing.T) {
	for seed := range uint64(58) {
		puzzle := randomPuzzle(seed, 2+int(seed)/2, 2+int(seed)%8)
		line, _ := Think(t.Context(), &puzzle, 2_000)
		checkLine(t, puzzle, line)
	}
}

func tryEverything(puzzle rules.Puzzle, known map[rules.Board]int) int {
	best, ok := known[puzzle.Board]
	if ok {
		return best
	}
	best = math.MinInt
	if !puzzle.Board.HasMove() {
		best = puzzle.End()
	}
	for _, p := range puzzle.Board.Moves() {
		next := puzzle
		points, _ := next.Pop(p)
		best = max(best, points+tryEverything(next, known))
	}
	known[puzzle.Board] = best
	return best
}

// With no deadline, Solve returns only because it has seen every line.
func TestSmallBoardsAreSolvedExactly(t *testing.T) {
	for seed := range uint64(18) {
		puzzle := randomPuzzle(seed, 5, 3)
		line := Solve(t.Context(), &puzzle)
		checkLine(t, puzzle, line)
		if want := tryEverything(puzzle, map[rules.Board]int{}); line.Score != want {
			t.Errorf("seed %d scores %d, want %d", seed, line.Score, want)
		}
	}
}

func TestSolveFinishesAGameInAnyTime(t *testing.T) {
	for _, limit := range []time.Duration{0, 60 * time.Millisecond} {
		for _, size := range []int{12, 15, 30} {
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			puzzle := randomPuzzle(2, size, 5)
			checkLine(t, puzzle, Solve(ctx, &puzzle))
			cancel()
		}
	}
}

func TestThinkRepeatsAndBeatsQuick(t *testing.T) {
	for seed := range uint64(3) {
		puzzle := randomPuzzle(seed, 10, 5)
		first, _ := Think(t.Context(), &puzzle, 60_000)
		second, _ := Think(t.Context(), &puzzle, 60_000)
		if quick := Quick(&puzzle); !slices.Equal(first.Moves, second.Moves) || first.Score <= quick.Score {
			t.Errorf("seed %d: %d, then %d; quickly %d", seed, first.Score, second.Score, quick.Score)
		}
	}
}

func TestThinkCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	puzzle := randomPuzzle(0, 30, 5)
	if _, ok := Think(ctx, &puzzle, math.MaxInt32); ok {
		t.Error("it finished")
	}
}

func TestShortlistKeepsTheBestOfEachBoard(t *testing.T) {
	random := core.NewRand(1, 0)
	for width := 1; width < 60; width++ {
		var list shortlist
		list.reset(width)
		best := make([]int, 200)
		for range 1000 {
			board, rank := random.Intn(len(best)), 1+random.Intn(300)
			best[board] = max(best[board], rank)
			list.add(candidate{hash: uint64(board) * hashBase, rank: rank})
		}
		list.trim()
		var got []int
		for _, c := range list.items {
			got = append(got, c.rank)
		}
		slices.Sort(got)
		slices.Sort(best)
		if !slices.Equal(got, best[len(best)-width:]) {
			t.Fatalf("width %d kept %v", width, got)
		}
	}
}
