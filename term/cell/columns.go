package cell

import (
	"iter"
	"math"
	"math/bits"
)

// Columns is a set of a row's columns, in groups that fill one line of the processor's cache. It may
// hold more than was put in. The last group has all the columns that are further right.
type Columns uint64

const groupSize, lastGroup = 4, 63

// between returns the columns from start up to end.
func between(start, end int) Columns {
	if start >= end {
		return 0
	}
	const all = ^Columns(0)
	first, last := min(start/groupSize, lastGroup), min((end-1)/groupSize, lastGroup)
	return all << first & (all >> (lastGroup - last))
}

func column(x int) Columns { return 1 << min(uint(x)/groupSize, lastGroup) }

// Spans yields each start and end of neighbouring columns, as far as they lie from left up to right.
func (c Columns) Spans(left, right int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for rest := uint64(c); rest != 0; {
			first := bits.TrailingZeros64(rest)
			rest += 1 << first // carries over the groups that follow
			after := bits.TrailingZeros64(rest)
			rest &= rest - 1
			start, end := max(first*groupSize, left), after*groupSize
			if after > lastGroup {
				end = math.MaxInt
			}
			end = min(end, right)
			if start < end && !yield(start, end) {
				return
			}
		}
	}
}

// moved returns the columns of a row of some width, when that is moved right by dx.
func (c Columns) moved(dx, width int) (moved Columns) {
	if dx == 0 {
		return c
	}
	for start, end := range c.Spans(0, width) {
		moved |= between(max(start+dx, 0), end+dx)
	}
	return moved
}
