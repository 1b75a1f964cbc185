// Package governor decides how much picture a server can afford.
//
// It watches the processor time that the server uses, how late its frames are, and how many
// players are arriving. It lowers the frame rate and then the detail for everyone, so that keys
// are still answered at once and games keep their speed.
package governor

import (
	"context"
	"log/slog"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// round is how often the load is judged.
	round       = 250 * time.Millisecond
	reportEvery = time.Minute
	// lateFrame is more than the timers of a computer with time to spare are late by.
	lateFrame = 10 * time.Millisecond
)

// cores is read before a server asks for spare threads. Go has heeded any container's limit.
var cores = min(runtime.GOMAXPROCS(0), runtime.NumCPU())

// Cores returns how many cores the process may use.
func Cores() int { return cores }

// Governor holds the level of all the terminals of a server. The zero value stays at [Full] until
// Run is called. Its methods may be called from any goroutine.
type Governor struct {
	level                  atomic.Int32
	frames, late, arrivals atomic.Int64
	delays                 delays
}

// Level returns the level that is in force.
func (g *Governor) Level() Level { return Level(g.level.Load()) }

// Arrived counts a new terminal, and returns how many there were before it.
func (g *Governor) Arrived() int64 { return g.arrivals.Add(1) - 1 }

// Woke counts a timed frame that began some time after it was due.
func (g *Governor) Woke(delay time.Duration) {
	g.frames.Add(1)
	g.delays.add(delay)
	if delay > lateFrame {
		g.late.Add(1)
	}
}

// Run follows the load until ctx ends.
func (g *Governor) Run(ctx context.Context, log *slog.Logger) {
	ticker := time.NewTicker(round)
	defer ticker.Stop()
	policy := newPolicy(Cores())
	before := g.count()
	reported := before
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := g.count()
		sample := now.since(before)
		before = now
		if now.at.Sub(reported.at) >= reportEvery {
			g.report(log, now, reported)
			reported = now
		}
		level := policy.judge(sample)
		if level != g.Level() {
			g.level.Store(int32(level))
			log.Info("load", "step", int(level), "picture", level.String(),
				"cpu_percent", int(100*sample.cores), "late_percent", int(100*sample.late))
		}
	}
}

// report logs how the process stands, unless nobody has played since the last time.
func (g *Governor) report(log *slog.Logger, now, before totals) {
	if now.frames == before.frames {
		return
	}
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	log.Info("status", "step", int(g.Level()), "cpu_percent", int(100*now.since(before).cores),
		"heap_mib", heap[0].Value.Uint64()>>20, "goroutines", runtime.NumGoroutine())
}

// totals are the counts since the start.
type totals struct {
	at                     time.Time
	used                   time.Duration
	frames, late, arrivals int64
}

func (g *Governor) count() totals {
	return totals{time.Now(), processorTime(), g.frames.Load(), g.late.Load(), g.arrivals.Load()}
}

func (t totals) since(before totals) sample {
	elapsed := max(t.at.Sub(before.at), time.Millisecond)
	return sample{
		elapsed:  elapsed,
		cores:    float64(t.used-before.used) / float64(elapsed),
		late:     float64(t.late-before.late) / float64(max(t.frames-before.frames, 1)),
		arrivals: int(t.arrivals - before.arrivals),
	}
}
