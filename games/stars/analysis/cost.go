package analysis

import (
	"cmp"
	"context"
	"slices"

	"github.com/runecade/runecade/games/stars/bot"
	"github.com/runecade/runecade/games/stars/exact"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/solver"
)

const (
	// Work is what each position gets, in positions ranked. It is several times a hint's, since
	// nobody is waiting to move. With more for one position, its move would seem to cost more.
	Work = 6 * bot.HintWork

	// deadEnd is the worth of a puzzle that cannot be cleared. It is below that of any line.
	deadEnd = -1000
)

// line is the best way on from a position.
type line struct {
	// worth is the board's points at the end of the line or, in a puzzle, minus all its pops.
	worth int
	pops  []rules.Point
	// asPlayed says that the line begins with the player's own move, and has no pops of its own.
	asPlayed bool
}

// Searched returns how many of the board's positions have been searched.
func (b *Board) Searched() int { return b.searched }

// IsDone reports whether every position has been searched. Until then no cost is known.
func (b *Board) IsDone() bool { return b.searched == len(b.Moves) }

// Work returns the search of the next position, which may run on any goroutine. That returns the
// function which keeps its result, or nil if ctx ends first.
func (b *Board) Work() func(context.Context) func() {
	i := b.searched
	return func(ctx context.Context) func() {
		found, ok := b.search(ctx, i)
		if !ok {
			return nil
		}
		return func() {
			b.best[i], b.searched = found, i+1
			if b.IsDone() {
				b.shareLines()
			}
		}
	}
}

func (b *Board) search(ctx context.Context, i int) (line, bool) {
	puzzle := b.Moves[i].Puzzle
	if b.Par > 0 {
		pops, ok := exact.Shortest(ctx, &puzzle.Board)
		if pops == nil && puzzle.Board.Left() > 0 {
			return line{worth: deadEnd}, ok
		}
		return line{worth: -i - len(pops), pops: pops}, ok
	}
	found, ok := solver.Think(ctx, &puzzle, Work)
	return line{worth: b.Moves[i].Points + found.Score, pops: found.Moves}, ok
}

// shareLines lets each position use what was found for the others, since the solver is not
// perfect. Then no move gains anything, and a move that the solver makes too costs nothing.
func (b *Board) shareLines() {
	last := len(b.Moves) - 1
	for i := range last {
		move, best := &b.Moves[i], b.best[i]
		agrees := move.Kind == rules.Popped && len(best.pops) > 0 && move.Stars.Has(best.pops[0])
		if agrees && best.worth > b.best[i+1].worth {
			b.best[i+1] = line{worth: best.worth, pops: best.pops[1:]}
		}
	}
	for i := last - 1; i >= 0; i-- {
		if next := b.best[i+1].worth; next >= b.best[i].worth && next != deadEnd {
			b.best[i] = line{worth: next, asPlayed: true}
		}
	}
}

// Best returns the most points that could still be made of the board from position i on, with
// those made before. In a puzzle it returns the fewest pops, and false if it cannot be cleared.
func (b *Board) Best(i int) (int, bool) {
	if b.Par > 0 {
		return -b.best[i].worth, b.best[i].worth != deadEnd
	}
	return b.best[i].worth, true
}

// Cost returns the points that move i gave away or, in a puzzle, the pops that it added.
func (b *Board) Cost(i int) int {
	if !b.IsDone() || b.Moves[i].IsEnd() {
		return 0
	}
	return b.best[i].worth - b.best[i+1].worth
}

// IsFatal reports whether move i left a puzzle that could no longer be cleared.
func (b *Board) IsFatal(i int) bool {
	return b.Cost(i) > 0 && b.Par > 0 && b.best[i+1].worth == deadEnd
}

// ByCost returns the moves that cost anything, from the costliest.
func (b *Board) ByCost() []int {
	var moves []int
	for i := range b.Moves {
		if b.Cost(i) > 0 {
			moves = append(moves, i)
		}
	}
	slices.SortStableFunc(moves, func(i, j int) int { return cmp.Compare(b.Cost(j), b.Cost(i)) })
	return moves
}

// BestLine returns the best line from position i to its end, or nil if that has not been searched.
func (b *Board) BestLine(i int) []Move {
	if i >= b.searched {
		return nil
	}
	var moves []Move
	for ; b.best[i].asPlayed; i++ {
		moves = append(moves, b.Moves[i])
	}
	puzzle, points := b.Moves[i].Puzzle, b.Moves[i].Points
	for _, p := range b.best[i].pops {
		moves = append(moves, Move{Puzzle: puzzle, Points: points, Kind: rules.Popped, Stars: puzzle.Board.Group(p)})
		gain, _ := puzzle.Pop(p) // a solver's moves are legal
		points += gain
	}
	return append(moves, Move{Puzzle: puzzle, Points: points})
}
