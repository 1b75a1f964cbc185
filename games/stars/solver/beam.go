// Package solver looks for the best line of pops on a board, by beam search: it
// plays every move in each of the most promising positions, keeps the most
// promising results, and repeats until no position has a move.
//
// A [Beam] is one such search, which can be run a little at a time. [Think]
// spends a fixed amount of work on one core; [Solve] uses every core until a
// deadline.
package solver

import (
	"math"
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/stars/rules"
)

// Line is a way to play a board to its end.
type Line struct {
	Moves []rules.Point
	Score int // with the end bonus or penalty
}

// node is what a position has beside its columns.
type node struct {
	score  int32
	counts rules.Counts
}

// layer is the positions that a number of moves has led to.
type layer struct {
	nodes   []node
	columns []column // a board's width for each node
}

// Beam is a search in progress. The zero value is ready for Start, and a Beam
// that is started again reuses its memory.
type Beam struct {
	judge
	closing      bool
	stride       int // the board's width
	width        int
	now, next    layer
	expanded     int // how much of now has been played on
	built        int // how much of list has become next, or -1 while expanding
	list         shortlist
	trail        [][]step // how each position of each layer was reached
	best         Line
	pruned, done bool

	grid  grid
	group group
}

// Start begins a search that keeps width positions and saves up a main colour.
func (b *Beam) Start(puzzle *rules.Puzzle, main rules.Color, width int) {
	board := &puzzle.Board
	b.judge, b.closing = newJudge(puzzle.Scoring, main), puzzle.Closing
	b.stride, b.width, b.grid = board.W, width, grid{}
	for _, l := range []*layer{&b.now, &b.next} {
		l.nodes, l.columns = resized(l.nodes, width)[:0], resized(l.columns, width*b.stride)[:0]
	}
	b.now.nodes = append(b.now.nodes, node{counts: board.Counts()})
	for x := range board.W {
		b.now.columns = append(b.now.columns, packColumn(board, x))
	}
	b.list.reset(width)
	b.expanded, b.built, b.trail, b.pruned = 0, -1, b.trail[:0], false
	b.best, b.done = Line{Score: math.MinInt}, !board.HasMove()
	if b.done {
		b.best.Score = puzzle.End()
	}
}

// Advance does about as much work as it takes to rank that many positions, and
// reports whether the search has ended.
func (b *Beam) Advance(work int) bool {
	for work > 0 && !b.done {
		switch {
		case b.expanded < len(b.now.nodes):
			work -= b.expand(b.expanded)
			b.expanded++
		case b.built < 0:
			b.list.trim()
			b.built = 0
		case b.built < len(b.list.items):
			b.build(b.list.items[b.built].step)
			b.built++
			work -= 2
		default:
			b.descend()
		}
	}
	return b.done
}

// Best returns the best line of a search that has ended.
func (b *Beam) Best() Line { return b.best }

func (b *Beam) load(parent int) *node {
	b.grid.load(b.now.columns[parent*b.stride:][:b.stride])
	return &b.now.nodes[parent]
}

// expand ranks every move of a position, and returns how many it has.
func (b *Beam) expand(parent int) int {
	n, g := b.load(parent), &b.grid
	var sums summary
	sums.measure(b, n)
	moves := 0
	var seen [gridWidth]uint32
	for x := margin; x < g.width; x++ {
		for {
			starts := (g.up[x] | g.right[x]) &^ seen[x]
			if starts == 0 {
				break
			}
			y := bits.TrailingZeros32(starts)
			g.flood(&b.group, x, y)
			for i := x; i <= b.group.last; i++ {
				seen[i] |= b.group.rows[i]
			}
			b.rank(n, &sums, step{int32(parent), uint8(x), uint8(y)})
			moves++
		}
	}
	return moves
}

// hashBase makes a board's hash a polynomial in the hashes of its columns, so
// that the columns on the right can close up without being hashed again.
const hashBase = 0x2545f4914f6cdd1d

// summary is what all the moves of one position share.
type summary struct {
	before    [gridWidth]shape  // of the columns left of each
	hashLeft  [gridWidth]uint64 // the same
	power     [gridWidth]uint64 // of hashBase
	hashRight [gridWidth]uint64 // of the columns from each on, as if they stood first
	promise   int
	bestEnd   int
	window    [gridWidth]column // scratch
}

func (s *summary) measure(b *Beam, n *node) {
	g := &b.grid
	s.power[margin] = 1
	for x := margin; x <= g.width; x++ {
		s.before[x+1] = s.before[x].plus(b.shapeOf(g.columns[x-1 : x+2]))
		s.hashLeft[x+1] = s.hashLeft[x] + s.power[x]*g.columns[x].hash()
		s.power[x+1] = s.power[x] * hashBase
	}
	for x := g.width - 1; x >= margin; x-- {
		s.hashRight[x] = s.hashRight[x+1]*hashBase + g.columns[x].hash()
	}
	for color, count := range n.counts {
		s.promise += b.promise(rules.Color(color), int(count))
	}
	s.bestEnd = b.bestEnd(&n.counts)
}

// rank puts the result of popping b.group on the shortlist, looking only at the
// columns that change and their neighbours.
func (b *Beam) rank(n *node, sums *summary, move step) {
	g, first, last := &b.grid, b.group.first, b.group.last
	window := append(sums.window[:0], g.columns[first-2], g.columns[first-1])
	window = append(g.appendPopped(window, &b.group, b.closing), g.columns[last+1], g.columns[last+2])
	shape := sums.before[g.width].minus(sums.before[last+2]).plus(sums.before[first-1]).plus(b.shapeOf(window))

	color, size := g.columns[move.x].color(int(move.y)), b.group.size()
	had, score := int(n.counts[color]), int(n.score)+b.scoring.Pop(size)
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
	rank := unit*score + sums.promise - b.promise(color, had) + b.promise(color, had-size) + bestEnd - shape.cost
	if rank <= b.list.floor {
		return
	}
	hash := sums.hashRight[last+1]
	for _, c := range slices.Backward(window[2 : len(window)-2]) {
		hash = hash*hashBase + c.hash()
	}
	b.list.add(candidate{move, sums.hashLeft[first] + sums.power[first]*hash, rank})
}

// finish keeps the line that ends with a move, if it is the best so far.
func (b *Beam) finish(move step, score int) {
	if score <= b.best.Score {
		return
	}
	b.best = Line{make([]rules.Point, len(b.trail)+1), score}
	for depth := len(b.trail); ; depth-- {
		b.best.Moves[depth] = rules.Point{X: int(move.x) - margin, Y: int(move.y)}
		if depth == 0 {
			return
		}
		move = b.trail[depth-1][move.parent]
	}
}

// build adds the position after a move to the next layer.
func (b *Beam) build(move step) {
	n, g := *b.load(int(move.parent)), &b.grid
	g.flood(&b.group, int(move.x), int(move.y))
	size := b.group.size()
	n.score += int32(b.scoring.Pop(size))
	n.counts[g.columns[move.x].color(int(move.y))] -= int16(size)
	b.next.nodes = append(b.next.nodes, n)

	columns := append(b.next.columns, g.columns[margin:b.group.first]...)
	columns = append(g.appendPopped(columns, &b.group, b.closing), g.columns[b.group.last+1:g.width]...)
	for len(columns) < len(b.next.nodes)*b.stride {
		columns = append(columns, column{})
	}
	b.next.columns = columns
}

// descend moves on to the layer that has just been built.
func (b *Beam) descend() {
	depth := len(b.trail)
	b.trail = slices.Grow(b.trail, 1)[:depth+1]
	b.trail[depth] = resized(b.trail[depth], len(b.list.items))
	for i, c := range b.list.items {
		b.trail[depth][i] = c.step
	}
	b.pruned = b.pruned || b.list.floor != noFloor
	b.now, b.next = b.next, layer{b.now.nodes[:0], b.now.columns[:0]}
	b.expanded, b.built, b.done = 0, -1, len(b.now.nodes) == 0
	b.list.reset(b.width)
}
