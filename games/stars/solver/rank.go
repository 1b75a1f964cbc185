package solver

import (
	"slices"

	"github.com/runecade/runecade/games/stars/rules"
)

// hashBase makes a board's hash a polynomial in the hashes of its columns, so
// that the columns on the right can close up without being hashed again.
const hashBase = 0x2545f4914f6cdd1d

// summary is what all the moves of one position share.
type summary struct {
	before    [gridWidth]shape  // of the columns left of each
	hashLeft  [gridWidth]uint64 // of the columns left of each
	power     [gridWidth]uint64 // of hashBase
	hashRight [gridWidth]uint64 // of the columns from each on, as if they stood first
	potential int
	bestEnd   int
	window    [gridWidth]column // scratch
}

func (s *summary) measure(b *Beam, n *node) {
	g := &b.grid
	s.power[margin] = 1
	for x := margin; x <= g.width; x++ {
		s.before[x+1] = s.before[x].plus(b.shapeOf(g.columns[x-1 : x+2]))
		s.hashLeft[x+1] = s.hashLeft[x] + s.power[x]*g.columns[x].hash(b.hashRows)
		s.power[x+1] = s.power[x] * hashBase
	}
	for x := g.width - 1; x >= margin; x-- {
		s.hashRight[x] = s.hashRight[x+1]*hashBase + g.columns[x].hash(b.hashRows)
	}
	for color, count := range n.counts {
		s.potential += b.potential(rules.Color(color), int(count))
	}
	s.bestEnd = b.bestEnd(&n.counts)
}

// rank puts the result of popping b.group on the shortlist, looking only at the
// columns that change and their neighbours.
func (b *Beam) rank(n *node, sums *summary, move step) {
	g, first, last := &b.grid, b.group.first, b.group.last
	window := append(sums.window[:0], g.columns[first-2], g.columns[first-1])
	window = g.appendPopped(window, &b.group, b.closing)
	window = append(window, g.columns[last+1], g.columns[last+2])
	replaced := sums.before[last+2].minus(sums.before[first-1])
	shape := sums.before[g.width].minus(replaced).plus(b.shapeOf(window))

	color := g.columns[move.x].color(int(move.y))
	size := b.group.size()
	had := int(n.counts[color])
	score := int(n.score) + b.scoring.Pop(size)
	bestEnd := sums.bestEnd
	if shape.links == 0 || had-size == 1 {
		counts := n.counts
		counts[color] -= int16(size)
		if shape.links == 0 {
			b.finish(move, score+b.scoring.End(&counts))
			return
		}
		bestEnd = b.bestEnd(&counts)
	}
	potential := sums.potential - b.potential(color, had) + b.potential(color, had-size)
	rank := unit*score + potential + bestEnd - shape.cost
	list, mainLeft := &b.saving, int(n.counts[b.mainColor])
	if color == b.mainColor {
		mainLeft -= size
	}
	if mainLeft < b.spentBelow {
		list = &b.spent
	}
	if rank+b.jitter <= list.floor {
		return
	}
	hash := sums.hashRight[last+1]
	for _, c := range slices.Backward(window[2 : len(window)-2]) {
		hash = hash*hashBase + c.hash(b.hashRows)
	}
	hash = sums.hashLeft[first] + sums.power[first]*hash
	noise := int((hash ^ b.Salt) * hashBase >> 54) // from 0 to 1023
	rank += b.jitter * noise >> 10
	if rank > list.floor {
		list.add(candidate{move, hash, rank})
	}
}
