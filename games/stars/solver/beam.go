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

// exactStars is the number of stars up to which every row goes into a board's hash.
const exactStars = 60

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
	// Salt varies the search, so that running it again can find something new.
	Salt uint64

	evaluator
	closing bool
	stride  int // the board's width
	area    int
	width   int
	// Positions that have popped most of the main colour get their own list. They
	// rank below those that can still hope for more, and would be crowded out until
	// no moves were left for clearing the board.
	saving, spent shortlist
	spentBelow    int // stars of the main colour
	// A beam soon fills with near copies of one position, which share its fate.
	// To keep it varied, boards that agree in hashRows count as one, and a random amount
	// up to jitter is added to each rank.
	hashRows uint32
	jitter   int

	now, next layer
	expanded  int      // how many positions of now have been played on
	history   [][]step // how each position of each layer was reached
	depth     int      // how many layers of history are built
	best      Line
	// pruned says that some position has been dropped unexplored.
	pruned, done bool

	grid  grid
	group group
}

// Start begins a search that keeps about width positions at each move, and
// saves up a main colour.
func (b *Beam) Start(puzzle *rules.Puzzle, main rules.Color, width int) {
	board := &puzzle.Board
	root := node{counts: board.Counts()}
	b.evaluator = evaluator{scoring: puzzle.Scoring, mainColor: main, main: solid(main)}
	b.closing = puzzle.Closing
	b.stride = board.W
	b.area = board.W * board.H
	b.width = width
	b.spentBelow = int(root.counts[main]) / 2
	b.grid = grid{}
	for _, l := range []*layer{&b.now, &b.next} {
		l.nodes = resized(l.nodes, width+1)[:0]
		l.columns = resized(l.columns, (width+1)*b.stride)[:0]
	}
	b.next.nodes = append(b.next.nodes, root)
	for x := range board.W {
		b.next.columns = append(b.next.columns, packColumn(board, x))
	}
	b.history = b.history[:0]
	b.best = Line{Score: math.MinInt}
	b.pruned = false
	b.nextLayer()
	if !board.HasMove() {
		b.best.Score = puzzle.End()
		b.done = true
	}
}

// Advance does about as much work as it takes to rank that many positions, and
// reports whether the search has ended.
func (b *Beam) Advance(work int) bool {
	for work > 0 && !b.done {
		switch built := len(b.next.nodes); {
		case b.expanded < len(b.now.nodes):
			work -= b.expand(b.expanded)
			b.expanded++
		case len(b.history) == b.depth:
			b.keepShortlisted()
		case built < len(b.history[b.depth]):
			b.build(b.history[b.depth][built])
			work -= 2
		default:
			b.nextLayer()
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
			g.floodFill(&b.group, x, y)
			for i := x; i <= b.group.last; i++ {
				seen[i] |= b.group.rows[i]
			}
			b.rank(n, &sums, step{int32(parent), uint8(x), uint8(y)})
			moves++
		}
	}
	return moves
}

// finish keeps the line that ends with a move, if it is the best so far.
func (b *Beam) finish(move step, score int) {
	if score <= b.best.Score {
		return
	}
	b.best = Line{make([]rules.Point, len(b.history)+1), score}
	for depth := len(b.history); ; depth-- {
		b.best.Moves[depth] = rules.Point{X: int(move.x) - margin, Y: int(move.y)}
		if depth == 0 {
			return
		}
		move = b.history[depth-1][move.parent]
	}
}

// build adds the position after a move to the next layer.
func (b *Beam) build(move step) {
	n, g := *b.load(int(move.parent)), &b.grid
	g.floodFill(&b.group, int(move.x), int(move.y))
	size := b.group.size()
	n.score += int32(b.scoring.Pop(size))
	n.counts[g.columns[move.x].color(int(move.y))] -= int16(size)
	b.next.nodes = append(b.next.nodes, n)

	columns := b.next.columns
	columns = append(columns, g.columns[margin:b.group.first]...)
	columns = g.appendPopped(columns, &b.group, b.closing)
	columns = append(columns, g.columns[b.group.last+1:g.width]...)
	for len(columns) < len(b.next.nodes)*b.stride {
		columns = append(columns, column{})
	}
	b.next.columns = columns
}

// keepShortlisted adds the shortlisted moves to the history.
func (b *Beam) keepShortlisted() {
	b.history = slices.Grow(b.history, 1)[:b.depth+1]
	b.saving.trim()
	b.spent.trim()
	steps := resized(b.history[b.depth], len(b.saving.items)+len(b.spent.items))[:0]
	for _, list := range []*shortlist{&b.saving, &b.spent} {
		for _, c := range list.items {
			steps = append(steps, c.step)
		}
		b.pruned = b.pruned || list.floor != noFloor
	}
	b.history[b.depth] = steps
}

// nextLayer moves on to the layer that has just been built.
func (b *Beam) nextLayer() {
	b.now, b.next = b.next, layer{b.now.nodes[:0], b.now.columns[:0]}
	b.expanded = 0
	b.depth = len(b.history)
	b.done = len(b.now.nodes) == 0
	if b.done {
		return
	}
	stars := b.now.nodes[0].counts.Total()
	b.setWeights(100 * stars / b.area)
	b.jitter = b.weights[anyGroup] * int(1+b.Salt%4)
	b.hashRows = math.MaxUint32
	if stars > exactStars {
		height := b.area / b.stride
		b.hashRows = 1<<max(6, height*2/5) - 1 // only the lower rows
		b.pruned = true
	}
	spentWidth := b.width / 4
	b.saving.reset(b.width - spentWidth)
	b.spent.reset(max(spentWidth, 1))
}
