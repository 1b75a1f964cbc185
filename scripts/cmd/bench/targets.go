//go:build linux

package main

import "fmt"

// target is a limit on a figure.
type target struct {
	game     string // empty for every game
	variant  variant
	figure   figure
	relation relation
	limit    float64
	peer     string // if set, the limit is a multiple of the figure of this peer, or of the baseline
}

type relation string

const (
	under   relation = "under"
	atMost  relation = "at most"
	atLeast relation = "at least"
)

var targets = []target{
	{"blocks", rich, keyMedian, atMost, 1.4, "vitetris"},
	{"blocks", rich, keyWorst, under, 2, ""},
	{"blocks", rich, playBytes, under, 1, "vitetris"},
	{"blocks", plain, playBytes, atMost, 0.5, "vitetris"},
	{"", rich, firstFrame, atMost, 2.5, "vitetris"},
	{"blocks", returning, firstFrame, atMost, 2.5, "vitetris"},
	{"blocks", resuming, firstFrame, atMost, 2.5, "vitetris"},
	{"", rich, keyMedian, atMost, 1, string(baseline)},
	{"", plain, playBytes, atMost, 1, string(baseline)},
	{"", plain, playCPU, atMost, 1, string(baseline)},
	{"", rich, restBytes, atMost, 0, ""},
	{"", rich, restSwitches, atMost, 2, ""},
	{"", rich, playMemory, under, 24, ""},
	{"", rich, hourMemory, under, 24, ""},
	{"", rich, hourGrowth, atMost, 1, ""}, // "flat"
	{"", large, playCPU, under, 10, ""},
	{"", large, playMemory, under, 64, ""},
	{"", rich, verifySpeed, atLeast, 5000, ""},
}

// value returns what is held against the limit, or NaN if it was not measured.
func (t target) value(r results, game string) float64 {
	value := r.median(t.variant.of(game), t.figure)
	switch t.peer {
	case "":
		return value
	case string(baseline):
		return value / r.median(baseline.of(game), t.figure)
	default:
		return value / r.median(t.peer, t.figure)
	}
}

func (t target) metBy(value float64) bool {
	switch t.relation {
	case under:
		return value < t.limit
	case atMost:
		return value <= t.limit
	default:
		return value >= t.limit
	}
}

func (t target) String() string {
	if t.peer != "" {
		return fmt.Sprintf("%s %gx %s", t.relation, t.limit, t.peer)
	}
	return fmt.Sprintf("%s %g", t.relation, t.limit)
}
