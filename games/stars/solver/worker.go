package solver

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

// One beam can be unlucky however wide it is, so a long search is made of fresh
// rounds. Each takes roundTime, or more if the time left has room for over
// roundsAhead of them.
const roundTime, roundsAhead = 3 * time.Second, 3

// A round has three stages. These are percentages of its time.
const (
	// Narrow beams find which colours are worth saving up.
	probeShare = 10
	// Each core runs wide beams on the best of them.
	wideBeams, wideShare = 2, 22
	// The rest goes on searching again from points along its best line.
	branchShare = 4
	// In the last part of that, every core works on the best line of all.
	jointShare = 20
)

// worker is one core's part in Solve.
type worker struct {
	*shared
	core   int
	random core.Rand
	beam   Beam
	// line is this core's best of the round, and strategy is how it was found.
	line     Line
	strategy strategy
	// workPerMS is the work that this core was last seen to do in a millisecond, on a
	// whole board.
	workPerMS int
}

func (w *worker) work(ctx context.Context) {
	w.search(ctx, nil, strategy{main: w.colors[0], networks: w.networks}, 0)
	for ctx.Err() == nil {
		length := roundTime
		if deadline, ok := ctx.Deadline(); ok {
			length = min(time.Until(deadline), max(length, time.Until(deadline)/roundsAhead))
		}
		w.round(ctx, length)
	}
}

func (w *worker) round(ctx context.Context, length time.Duration) {
	end, percent := time.Now().Add(length), length/100
	w.line = Line{Score: math.MinInt}
	for i := range w.colors {
		main := w.colors[(w.core+i)%len(w.colors)]
		w.search(ctx, nil, strategy{main, w.networks, w.core%2 == 1}, probeShare*percent/time.Duration(len(w.colors)))
	}
	for i := range wideBeams {
		colors := w.ranked()
		main := colors[0]
		if i == 0 { // half of the cores give the runner-up a chance
			main = colors[w.core%2%len(colors)]
		}
		w.search(ctx, nil, strategy{main, w.networks, (w.core+i)%2 == 1}, wideShare*percent)
	}
	for ctx.Err() == nil && time.Now().Before(end) {
		if time.Until(end) < jointShare*percent {
			w.line, w.strategy = w.leader()
		}
		kept := len(w.line.Moves) * (15 + w.random.Intn(60)) / 100
		w.search(ctx, w.line.Moves[:kept], w.otherStrategy(), min(branchShare*percent, time.Until(end)*2/3))
	}
}

// otherStrategy returns a strategy for improving this core's line. The one that
// found the line would mostly find it again.
func (w *worker) otherStrategy() strategy {
	if w.random.Intn(2) == 0 {
		return strategy{w.strategy.main, nil, w.strategy.fromRight}
	}
	return strategy{w.strategy.main, w.networks, !w.strategy.fromRight}
}

// search plays an opening, and searches on from there with a beam that is sized
// to take about length.
func (w *worker) search(ctx context.Context, opening []rules.Point, s strategy, length time.Duration) {
	puzzle, score := *w.puzzle, 0
	for _, p := range opening {
		points, _ := puzzle.Pop(p)
		score += points
	}
	cost := workPerWidth(&puzzle)
	if s.networks != nil {
		cost = sweepWork * (puzzle.Board.Left() + 1)
	}
	work := max(int64(w.workPerMS)*length.Milliseconds(), firstWork)
	widest := widthForMemory(w.puzzle, solveBytes/w.cores)
	width := int(min(max(work/int64(cost), 1), int64(widest)))
	began := time.Now()
	w.beam.Salt = uint64(w.random.Intn(math.MaxInt32))
	w.beam.start(&puzzle, s, width)
	if !w.beam.run(ctx) {
		return
	}
	if opening == nil {
		w.workPerMS = int(int64(width*cost) * int64(time.Millisecond) / int64(time.Since(began)+1))
	}
	line := Line{slices.Concat(opening, w.beam.best.Moves), score + w.beam.best.Score}
	w.submit(line, s)
	if line.Score >= w.line.Score {
		w.line, w.strategy = line, s
	}
	if len(opening) == 0 && !w.beam.pruned {
		w.stop() // the search saw every line
	}
}
