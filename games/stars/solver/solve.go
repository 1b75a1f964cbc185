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
	solveBytes = 320 << 20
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
	var wg sync.WaitGroup
	for i := range t.cores {
		w := &worker{shared: t, core: i, random: core.NewRand(0, uint64(i))}
		wg.Go(func() { w.work(ctx) })
	}
	wg.Wait()
	return t.best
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
	puzzle *rules.Puzzle
	cores  int
	stop   func()
	colors []rules.Color

	mu     sync.Mutex
	best   Line
	scores [rules.MaxColors + 1]int // the best with each main colour
}

func (t *shared) submit(line Line, main rules.Color) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.scores[main] = max(t.scores[main], line.Score)
	if line.Score >= t.best.Score {
		t.best = line
	}
}

// ranked returns the main colours, from the one that has scored most.
func (t *shared) ranked() []rules.Color {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.SortedStableFunc(slices.Values(t.colors), func(a, b rules.Color) int {
		return cmp.Compare(t.scores[b], t.scores[a])
	})
}
