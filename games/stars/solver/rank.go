package solver

import (
	"slices"
)

// hashBase makes a board's hash a polynomial in the hashes of its columns, so
// that the columns on the right can close up without being hashed again.
const hashBase = 0x2545f4914f6cdd1d

// summary is what all the moves of one position share.
type summary struct {
	phase     phase
	before    [gridWidth]shape  // of the columns left of each
	hashLeft  [gridWidth]uint64 // of the columns left of each
	power     [gridWidth]uint64 // of hashBase
	hashRight [gridWidth]uint64 // of the columns from each on, as if they stood first
	potential int
	bestEnd   int
	window    [gridWidth]column // scratch

	// One position is much like the last, so the shapes of its columns are kept.
	columns [gridWidth]column
	shapes  [gridWidth]shape
	stale   bool // the weights have changed since
}

// measure sums up the position that is in b.grid.
func (s *summary) measure(b *Beam, n *node) {
	g, phase := &b.grid, b.phaseOf(int(n.counts[b.strategy.main]))
	e := &b.evaluators[phase]
	var changed uint64 // a bit a column
	for x := margin; x < g.width; x++ {
		if s.stale || phase != s.phase || g.columns[x] != s.columns[x] {
			changed |= 1 << x
			s.columns[x] = g.columns[x]
		}
	}
	s.phase, s.stale = phase, false
	s.power[margin] = 1
	for x := margin; x <= g.width; x++ {
		if changed>>(x-1)&0b111 != 0 {
			s.shapes[x] = e.shapeOf(g.columns[x-1 : x+2])
		}
		s.before[x+1] = s.before[x].plus(s.shapes[x])
		s.hashLeft[x+1] = s.hashLeft[x] + s.power[x]*g.columns[x].hash(b.hashRows)
		s.power[x+1] = s.power[x] * hashBase
	}
	s.hashRight[g.width] = 0
	for x := g.width - 1; x >= margin; x-- {
		s.hashRight[x] = s.hashRight[x+1]*hashBase + g.columns[x].hash(b.hashRows)
	}
	s.potential = e.potentialOf(&n.counts)
	s.bestEnd = e.bestEnd(&n.counts)
}

// rank puts the result of popping b.group on the shortlist, looking only at the
// columns that change and their neighbours.
func (b *Beam) rank(n *node, move step) {
	sums := &b.sums
	g, first, last := &b.grid, b.group.first, b.group.last
	window := g.windowAfter(&sums.window, &b.group, b.closing)
	color := g.columns[move.x].color(int(move.y))
	size := b.group.size()
	had := int(n.counts[color])
	counts := n.counts
	counts[color] -= int16(size)
	score := int(n.score) + b.scoring.Pop(size)

	phase := b.phaseOf(int(counts[b.strategy.main]))
	e, list := &b.evaluators[phase], &b.lists[phase]
	shape := e.shapeOf(window)
	var potential int
	if phase == sums.phase {
		replaced := sums.before[last+2].minus(sums.before[first-1])
		shape = shape.plus(sums.before[g.width].minus(replaced))
		potential = sums.potential - e.potential(color, had) + e.potential(color, had-size)
	} else { // the sums were made with other weights
		shape = shape.plus(e.shapeOf(g.columns[:first])).plus(e.shapeOf(g.columns[last+1 : g.width+margin]))
		potential = e.potentialOf(&counts)
	}
	if shape.links == 0 {
		b.finish(move, score+b.scoring.End(&counts))
		return
	}
	bestEnd := sums.bestEnd
	if had-size == 1 {
		bestEnd = e.bestEnd(&counts)
	}
	rank := unit*score + potential + bestEnd - shape.cost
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
