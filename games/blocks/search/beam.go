package search

import (
	"math"
	"math/bits"
	"slices"
)

// maxDepth is the most pieces that a search looks ahead.
const maxDepth = 8

// line is a sequence of moves, and what it leads to.
type line struct {
	state
	moves  [maxDepth]spot
	earned int32
	value  int32 // earned, plus the estimate for the state
}

// beam collects the best lines of a layer.
type beam struct {
	width int
	lines []line
	// heap has the value of each line above its index, with the lowest first.
	heap []int64
	// recent has the index of the last line with each hash, to catch the same state reached in another order.
	recent []int32
}

func (b *beam) reset(width int) {
	b.width = width
	b.lines, b.heap = slices.Grow(b.lines[:0], width), slices.Grow(b.heap[:0], width)
	size := 2 << bits.Len(uint(width))
	b.recent = slices.Grow(b.recent[:0], size)[:size]
	clear(b.recent)
}

// cutoff returns the value that a line must exceed to be added.
func (b *beam) cutoff() int32 {
	if len(b.heap) < b.width {
		return math.MinInt32
	}
	return int32(b.heap[0] >> 32)
}

// add adds a line that exceeds the cutoff, unless one as good has the same state.
func (b *beam) add(l *line) {
	recent := &b.recent[(l.board.hash()+uint64(l.spare))&uint64(len(b.recent)-1)]
	if int(*recent) < len(b.lines) && b.lines[*recent].state == l.state && b.lines[*recent].value >= l.value {
		return
	}
	if len(b.lines) < b.width {
		*recent = int32(len(b.lines))
		b.lines = append(b.lines, *l)
		b.push(int64(l.value)<<32 | int64(*recent))
		return
	}
	*recent = int32(b.heap[0])
	b.lines[*recent] = *l
	b.replaceLowest(int64(l.value)<<32 | int64(*recent))
}

func (b *beam) push(key int64) {
	i := len(b.heap)
	b.heap = append(b.heap, key)
	for ; i > 0 && b.heap[(i-1)/2] > key; i = (i - 1) / 2 {
		b.heap[i] = b.heap[(i-1)/2]
	}
	b.heap[i] = key
}

func (b *beam) replaceLowest(key int64) {
	i := 0
	for child := 1; child < len(b.heap); child = 2*i + 1 {
		if child+1 < len(b.heap) && b.heap[child+1] < b.heap[child] {
			child++
		}
		if key <= b.heap[child] {
			break
		}
		b.heap[i] = b.heap[child]
		i = child
	}
	b.heap[i] = key
}

// appendSorted appends the lines, best first. The beam must then be reset.
func (b *beam) appendSorted(lines []line) []line {
	slices.Sort(b.heap)
	lines = slices.Grow(lines, len(b.heap))
	for _, key := range slices.Backward(b.heap) {
		lines = append(lines, b.lines[int32(key)])
	}
	return lines
}
