//go:build linux

package main

import (
	"math"
	"slices"
)

// figure is something measured, named as it is printed.
type figure string

const (
	firstFrame   figure = "first frame, ms"
	keyMedian    figure = "key to first byte p50, ms"
	keyWorst     figure = "key to first byte p99, ms"
	playBytes    figure = "bytes/s in play"
	playCPU      figure = "CPU in play, %"
	restBytes    figure = "bytes/s at rest"
	restSwitches figure = "context switches/s at rest"
	playMemory   figure = "peak memory, MiB"
	hourMemory   figure = "peak memory in an hour, MiB"
	hourGrowth   figure = "its growth after minute 20, MiB"
	frameTime    figure = "a frame, ms"
	frameRate    figure = "frames/s"
	verifySpeed  figure = "verify, x real time"
	replayLength figure = "length of the replay, min"
)

var figures = []figure{
	firstFrame, keyMedian, keyWorst, playBytes, playCPU, restBytes, restSwitches, playMemory,
	hourMemory, hourGrowth, frameTime, frameRate, verifySpeed, replayLength,
}

// results holds every run's value of each figure of each subject.
type results map[resultKey][]float64

type resultKey struct {
	subject string
	figure  figure
}

func (r results) add(subject string, f figure, value float64) {
	r[resultKey{subject, f}] = append(r[resultKey{subject, f}], value)
}

// median returns NaN for what was not measured.
func (r results) median(subject string, f figure) float64 {
	sorted := slices.Sorted(slices.Values(r[resultKey{subject, f}]))
	if len(sorted) == 0 {
		return math.NaN()
	}
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// percentile returns the nearest rank.
func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}
