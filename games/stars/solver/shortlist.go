package solver

import (
	"math"
	"math/bits"
)

// step is a pop, and the position in the layer before that it was played in.
type step struct {
	parent int32
	x, y   uint8 // on the grid
}

// candidate is a position that has been ranked but not yet built.
type candidate struct {
	step
	hash uint64
	rank int
}

// shortlist keeps the best candidates, one for each distinct board. Merging the
// many orders of moves that lead to one board matters more than any weight.
type shortlist struct {
	width int
	items []candidate
	slots []int32 // an open hash table of indexes into items, plus one
	// floor is the rank that a newcomer must beat.
	floor int
}

const noFloor = math.MinInt

func (l *shortlist) reset(width int) {
	l.width = width
	l.floor = noFloor
	l.items = resized(l.items, 2*width)[:0]
	l.slots = resized(l.slots, 4<<bits.Len(uint(width)))
	clear(l.slots)
}

// resized returns a slice of n elements, in the memory of s if that is enough.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

func (l *shortlist) slot(hash uint64) *int32 {
	for i := hash >> 32; ; i++ {
		slot := &l.slots[i&uint64(len(l.slots)-1)]
		if *slot == 0 || l.items[*slot-1].hash == hash {
			return slot
		}
	}
}

func (l *shortlist) add(c candidate) {
	slot := l.slot(c.hash)
	if *slot != 0 {
		if duplicate := &l.items[*slot-1]; c.rank > duplicate.rank {
			*duplicate = c
		}
		return
	}
	l.items = append(l.items, c)
	*slot = int32(len(l.items))
	if len(l.items) < 2*l.width {
		return
	}
	l.trim()
	clear(l.slots)
	for i, kept := range l.items {
		*l.slot(kept.hash) = int32(i + 1)
	}
}

// trim drops all but the best width, by quickselect.
func (l *shortlist) trim() {
	if len(l.items) <= l.width {
		return
	}
	items, last := l.items, l.width-1
	for low, high := 0, len(items)-1; low < high; {
		pivot, i, j := items[(low+high)/2].rank, low, high
		for i <= j {
			for items[i].rank > pivot {
				i++
			}
			for items[j].rank < pivot {
				j--
			}
			if i <= j {
				items[i], items[j] = items[j], items[i]
				i, j = i+1, j-1
			}
		}
		if last <= j {
			high = j
		} else {
			low = i
		}
		if j < last && last < i {
			break
		}
	}
	l.items = items[:l.width]
	l.floor = items[last].rank
}
