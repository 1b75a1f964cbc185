package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"time"
)

// The limits.
const (
	mostLatency = 25 * time.Millisecond // for 99% of keys
	mostDrift   = 0.01
	mostWork    = 800 * time.Microsecond // for a player in a second
	mostMemory  = 400 << 10              // for a player

	// A server spends what it has to spare on a better picture, so the limits on work and memory
	// are for crowds. A smaller one may take these in all.
	spareCores  = 0.5 // of each
	spareMemory = 256 << 20
)

// leastFrames is how often in a second the games that move by themselves must show a new picture.
// A slow chain of plain marbles takes only ten steps in a second, however many frames it is given.
var leastFrames = map[string]int{"maze": 15, "marbles": 10}

type result struct {
	plan           plan
	tally          *tally
	gathering      time.Duration
	generatorCores float64
	server         *serverResult // nil for a server that someone else started
}

type serverResult struct {
	cores   float64
	memory  int // more than with nobody connected
	picture string
	drifts  []float64
}

// report prints figures, and remembers whether any missed its limit.
type report struct {
	missed bool
	// broken says that players would notice, as they would not a miss of processor time or memory.
	broken bool
}

func (*report) show(name, format string, args ...any) {
	fmt.Printf("  %-14s %s\n", name, fmt.Sprintf(format, args...))
}

func (r *report) check(holds bool, name, format string, args ...any) {
	r.broken = r.broken || !holds
	r.checkCost(holds, name, format, args...)
}

func (r *report) checkCost(holds bool, name, format string, args ...any) {
	if !holds {
		r.missed = true
		format += "  MISSED"
	}
	r.show(name, format, args...)
}

func (r result) print() report {
	var out report
	t, playerSeconds := r.tally, float64(r.plan.players)*r.plan.time.Seconds()
	fmt.Printf("%d players, in within %.1f s, for %v (%d visits)\n", r.plan.players, r.gathering.Seconds(), r.plan.time, t.visits.Load())
	ms := func(q float64) float64 { return quantile(t.latencies, q).Seconds() * 1000 }
	out.check(len(t.latencies) > 0 && quantile(t.latencies, 0.99) < mostLatency,
		"Key to frame", "p50 %.1f ms, p99 %.1f ms, worst %.1f ms, of %d keys", ms(0.5), ms(0.99), ms(1), len(t.latencies))
	// The median leaves out the seconds in which a game stands still, as between two lives.
	for _, game := range slices.Sorted(maps.Keys(t.seconds)) {
		frames := t.seconds[game]
		out.check(quantile(frames, 0.5) >= leastFrames[game],
			"Frames", "%d in the median second of %s, and %d at the tenth percentile", quantile(frames, 0.5), game, quantile(frames, 0.1))
	}
	out.show("Output", "%.1f frames and %.0f bytes a second each", float64(t.frames.Load())/playerSeconds, float64(t.bytes.Load())/playerSeconds)
	if r.server == nil {
		out.show("Server", "its clocks, work and memory cannot be measured from outside")
	} else {
		r.server.print(&out, r.plan)
	}
	out.show("Generator CPU", "%.0f%% of a core", 100*r.generatorCores)
	out.check(len(t.faults) == 0, "Faults", "%d refused, dropped or unanswered", len(t.faults))
	for _, fault := range t.faults[:min(len(t.faults), 5)] {
		out.show("", "%s", fault)
	}
	return out
}

func (s *serverResult) print(out *report, plan plan) {
	worst := quantile(s.drifts, 1)
	out.check(len(s.drifts) > 0 && worst <= mostDrift, "Drift", "%.2f%% at worst, of %d clocks", 100*worst, len(s.drifts))
	out.show("Picture", "%s, at the end", s.picture)
	players := float64(plan.players)
	pests := plan.pests > 0 // what they take cannot be told from what the players do
	out.checkCost(pests || s.cores <= max(players*mostWork.Seconds(), spareCores*float64(runtime.NumCPU())),
		"Server CPU", "%.0f%% of a core, or %.2f ms for each player-second", 100*s.cores, 1000*s.cores/players)
	out.checkCost(pests || s.memory < max(plan.players*mostMemory, spareMemory),
		"Memory", "%d MiB at the peak, or %d KiB each", s.memory>>20, s.memory/plan.players>>10)
}

// quantile sorts a list, and returns the zero value for an empty one.
func quantile[T cmp.Ordered](values []T, q float64) (value T) {
	if len(values) > 0 {
		slices.Sort(values)
		value = values[int(math.Ceil(q*float64(len(values))))-1]
	}
	return value
}
