//go:build linux

package main

import "fmt"

// target is a limit on a figure.
type target struct {
	game     string // empty for every game
	figure   figure
	relation relation
	limit    float64
	peer     string // if set, the limit is a multiple of this one's figure
}

type relation string

const (
	under   relation = "under"
	atMost  relation = "at most"
	atLeast relation = "at least"
)

var targets = []target{
	{"blocks", keyMedian, atMost, 1.5, "vitetris"},
	{"blocks", keyWorst, under, 2, ""},
	{"blocks", playBytes, under, 1, "vitetris"},
	{"", firstFrame, atMost, 2.5, "vitetris"},
	{"", restBytes, atMost, 0, ""},
	{"", restSwitches, atMost, 2, ""},
	{"blocks", playCPU, atMost, 0.5, ""},
	{"maze", playCPU, atMost, 1, ""},
	{"marbles", playCPU, atMost, 3, ""},
	{"maze", playBytes, atMost, 4000, ""},
	{"marbles", playBytes, atMost, 35000, ""},
	{"", playMemory, under, 17, ""},
	{"", hourMemory, under, 17, ""},
	{"", hourGrowth, atMost, 1, ""}, // "flat"
	{"", frameTime, under, 2, ""},
	{"", frameAllocations, atMost, 0, ""},
	{"", verifySpeed, atLeast, 5000, ""},
}

// value returns what is held against the limit, or NaN if it was not measured.
func (t target) value(r results, game string) float64 {
	if t.peer != "" {
		return r.median(game, t.figure) / r.median(t.peer, t.figure)
	}
	return r.median(game, t.figure)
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
