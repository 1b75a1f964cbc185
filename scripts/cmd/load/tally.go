package main

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

// tally is what all the players have seen. Faults count at any time, and the rest only while it is open.
type tally struct {
	open          atomic.Bool
	frames, bytes atomic.Int64
	visits        atomic.Int64

	mu        sync.Mutex
	latencies []time.Duration
	seconds   map[string][]int // the frames in each second of each moving game
	faults    []string
}

func (t *tally) addFrame(size int) {
	if t.open.Load() {
		t.frames.Add(1)
		t.bytes.Add(int64(size))
	}
}

func (t *tally) addLatency(d time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open.Load() || d >= mostLatency && t.frames.Load() > 0 { // or the last slow answers would escape
		t.latencies = append(t.latencies, d)
	}
}

func (t *tally) addSecond(game string, frames int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open.Load() {
		t.seconds[game] = append(t.seconds[game], frames)
	}
}

func (t *tally) addLost(command string) { t.addFault(command, "a timed key was never answered") }

func (t *tally) addFault(command string, fault any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.faults = append(t.faults, fmt.Sprintf("%s: %v", command, fault))
}
