package governor

import (
	"slices"
	"sync/atomic"
	"time"
)

// DelayBounds divide the delays of timed frames into classes, the last of which has no bound.
var DelayBounds = [...]time.Duration{
	2 * time.Millisecond, 5 * time.Millisecond, lateFrame, 25 * time.Millisecond, 100 * time.Millisecond, time.Second,
}

type delays struct {
	classes [len(DelayBounds) + 1]atomic.Int64
	total   atomic.Int64
}

func (d *delays) add(delay time.Duration) {
	class, _ := slices.BinarySearch(DelayBounds[:], delay)
	d.classes[class].Add(1)
	d.total.Add(int64(delay))
}

// Delays returns how many timed frames there have been in each class, and their delays in all.
func (g *Governor) Delays() (frames []int64, total time.Duration) {
	for i := range g.delays.classes {
		frames = append(frames, g.delays.classes[i].Load())
	}
	return frames, time.Duration(g.delays.total.Load())
}

// ProcessorTime returns what the process has used.
func ProcessorTime() time.Duration { return processorTime() }
