package solver

import (
	"context"
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
)

// worker is one core's part in Solve.
type worker struct {
	*team
	core int
	beam Beam
	// perMS is the work that this core was last seen to do in a millisecond.
	perMS int
}

func (w *worker) work(ctx context.Context) {
	luck := games.NewRand(0, uint64(w.core))
	w.search(ctx, nil, w.colors[w.core%len(w.colors)], 0)
	for ctx.Err() == nil {
		length := roundTime
		if deadline, ok := ctx.Deadline(); ok {
			length = min(time.Until(deadline), length)
		}
		end := time.Now().Add(length)
		share := func(percent int) time.Duration { return length * time.Duration(percent+luck.Intn(5)) / 100 }

		probes := (len(w.colors) + w.cores - 1) / w.cores
		for i := range probes {
			w.search(ctx, nil, w.colors[(w.core+i*w.cores)%len(w.colors)], share(probeShare)/time.Duration(probes))
		}
		_, colors := w.standing()
		w.search(ctx, nil, colors[w.core%2%len(colors)], share(wideShare))
		for ctx.Err() == nil && time.Now().Before(end) {
			best, colors := w.standing()
			kept := len(best.Moves) * (20 + luck.Intn(50)) / 100
			w.search(ctx, best.Moves[:kept], colors[0], min(share(6), time.Until(end)*2/3))
		}
	}
}

// search plays an opening, and looks for the best way on with a beam that should
// take about so long.
func (w *worker) search(ctx context.Context, opening []rules.Point, main rules.Color, length time.Duration) {
	puzzle, score := *w.puzzle, 0
	for _, p := range opening {
		points, _ := puzzle.Pop(p)
		score += points
	}
	cost := costOf(&puzzle)
	work := max(int64(w.perMS)*length.Milliseconds(), firstWork)
	width := int(min(max(work/int64(cost), 1), int64(widthIn(w.puzzle, solveBytes/w.cores))))
	began := time.Now()
	if w.beam.Start(&puzzle, main, width); !w.beam.run(ctx) {
		return
	}
	if opening == nil {
		w.perMS = int(int64(width*cost) * int64(time.Millisecond) / int64(time.Since(began)+1))
	}
	w.offer(Line{slices.Concat(opening, w.beam.best.Moves), score + w.beam.best.Score}, main)
	if len(opening) == 0 && !w.beam.pruned {
		w.stop()
	}
}
