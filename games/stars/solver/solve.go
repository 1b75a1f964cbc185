package solver

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

const (
	// solveBytes is shared among the cores' beams. Memory that a beam has outgrown
	// can take as much again until it is collected.
	solveBytes = 100 << 20
	// firstWork is the size of the search that measures a core's speed.
	firstWork = 30_000
	stopTime  = 80 * time.Millisecond
)

// Solve searches on every core until ctx ends, or until it has seen every line.
// It returns a whole game even if ctx has already ended.
//
// Each core runs its own beams. The best of several beams is about as good as
// one of their joint width, and they need not wait for each other.
func Solve(ctx context.Context, puzzle *rules.Puzzle) Line {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if deadline, ok := ctx.Deadline(); ok { // leave time to stop and to print
		var cancel func()
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-min(time.Until(deadline)/10, stopTime)))
		defer cancel()
	}
	t := &shared{puzzle: puzzle, cores: runtime.GOMAXPROCS(0), stop: stop, best: firstMoveLine(*puzzle), colors: Commonest(puzzle)}
	t.bestStrategy.main = t.colors[0]
	if suitsNetworks(puzzle) {
		t.networks = trainedNetworks()
	}
	var wg sync.WaitGroup
	for i := range t.cores {
		w := &worker{shared: t, core: i, random: core.NewRand(0, uint64(i))}
		wg.Go(func() { w.work(ctx) })
	}
	wg.Wait()
	return t.best
}

// suitsNetworks reports whether a puzzle is much like those that the networks were
// trained on: standard SameGame, with five colours on 15 by 15.
func suitsNetworks(puzzle *rules.Puzzle) bool {
	colors := 0
	for _, n := range puzzle.Board.Counts() {
		colors += min(int(n), 1)
	}
	stars := puzzle.Board.Left()
	return puzzle.Scoring == rules.Penalty && puzzle.Closing && colors == 5 && 14*14 <= stars && stars <= 16*16
}

// firstMoveLine plays a board by always taking its first move.
func firstMoveLine(puzzle rules.Puzzle) Line {
	var line Line
	for p, ok := puzzle.Board.FirstMove(); ok; p, ok = puzzle.Board.FirstMove() {
		points, _ := puzzle.Pop(p)
		line.Moves = append(line.Moves, p)
		line.Score += points
	}
	line.Score += puzzle.End()
	return line
}

// shared is what the cores share.
type shared struct {
	puzzle   *rules.Puzzle
	cores    int
	stop     func()
	colors   []rules.Color
	networks *networks // nil if they do not suit the puzzle

	mu           sync.Mutex
	best         Line
	bestStrategy strategy
	scores       [rules.MaxColors + 1]int // the best with each main colour
}

func (t *shared) submit(line Line, s strategy) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.scores[s.main] = max(t.scores[s.main], line.Score)
	if line.Score >= t.best.Score {
		t.best, t.bestStrategy = line, s
	}
}

// leader returns the best line so far, and how it was found.
func (t *shared) leader() (Line, strategy) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.best, t.bestStrategy
}

// ranked returns the main colours, from the most promising. Narrow beams score
// erratically, so what a colour would be worth as one group counts too.
func (t *shared) ranked() []rules.Color {
	t.mu.Lock()
	defer t.mu.Unlock()
	counts := t.puzzle.Board.Counts()
	promise := func(c rules.Color) int { return t.scores[c] + t.puzzle.Scoring.Pop(int(counts[c])) }
	return slices.SortedStableFunc(slices.Values(t.colors), func(a, b rules.Color) int {
		return cmp.Compare(promise(b), promise(a))
	})
}
