// Package solver looks for the best line of pops on a board, by beam search: it
// plays every move in each of the most promising positions, keeps the most
// promising results, and repeats until no position has a move.
//
// The big scores come from saving up one colour for a single huge pop, and then
// clearing the board. These files hold the ideas, in a good order to read them:
//
//   - column.go and grid.go pack a board into bit masks.
//   - beam.go is the search, and shortlist.go merges the lines that meet.
//   - sweep.go keeps the search on one part of the board at a time.
//   - evaluator.go says what is promising, and rank.go works that out for a move.
//   - features.go, network.go and forecast.go predict the fate of each star, with
//     small neural networks that train_test.go teaches by self-play.
//
// A [Beam] is one such search, which can be run a little at a time. [Think]
// spends a fixed amount of work on one core; [Solve] uses every core until a
// deadline.
package solver

import (
	"math"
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

// phase says whether a position has had its big pop.
type phase int

const (
	saving phase = iota
	spent        // most of the main colour has gone

	phaseCount
)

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

// strategy is how a beam goes about its search.
type strategy struct {
	main rules.Color // the colour to save up
	// networks, if set, help to rank positions, and the search sweeps across the
	// board. That is slower, and pays only in a wide beam.
	networks  *networks
	fromRight bool // the side that the sweep starts at
}

// Beam is a search in progress. The zero value is ready for Start, and a Beam
// that is started again reuses its memory.
type Beam struct {
	// Salt varies the search, so that running it again can find something new.
	Salt uint64

	scoring    rules.Scoring
	closing    bool
	stride     int // the board's width
	area       int
	width      int
	strategy   strategy
	spentBelow int // stars of the main colour
	// Spent positions rank below those that can still hope for more. In one list they
	// would be crowded out until no moves were left for clearing the board.
	lists      [phaseCount]shortlist
	evaluators [phaseCount]evaluator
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
	sums  summary
}

// Start begins a search that keeps about width positions at each move, and
// saves up a main colour.
func (b *Beam) Start(puzzle *rules.Puzzle, main rules.Color, width int) {
	b.start(puzzle, strategy{main: main}, width)
}

func (b *Beam) start(puzzle *rules.Puzzle, s strategy, width int) {
	board := &puzzle.Board
	root := node{counts: board.Counts()}
	b.scoring, b.strategy = puzzle.Scoring, s
	for p := range phaseCount {
		b.evaluators[p].start(puzzle, s, p, width)
	}
	b.closing = puzzle.Closing
	b.stride = board.W
	b.area = board.W * board.H
	b.width = width
	b.spentBelow = int(root.counts[s.main]) / 2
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

// expand ranks the moves of a position, and returns how many there were.
func (b *Beam) expand(parent int) int {
	n := b.load(parent)
	b.sums.measure(b, n)
	from, to := b.columnsInPlay(n)
	moves := 0
	for x, y := range b.grid.moves(&b.group, from, to) {
		b.rank(n, step{int32(parent), uint8(x), uint8(y)})
		moves++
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
	b.lists[saving].trim()
	b.lists[spent].trim()
	steps := resized(b.history[b.depth], len(b.lists[saving].items)+len(b.lists[spent].items))[:0]
	for _, list := range &b.lists {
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
	for p := range phaseCount {
		b.evaluators[p].setWeights(100 * stars / b.area)
	}
	b.jitter = b.evaluators[saving].weights[noise] * int(1+b.Salt%4)
	b.sums.stale = true
	b.hashRows = allRows
	if stars > exactStars {
		height := b.area / b.stride
		b.hashRows = 1<<max(6, height*2/5) - 1 // only the lower rows
		b.pruned = true
	}
	spentWidth := b.width / 4
	if b.phaseOf(int(b.now.nodes[0].counts[b.strategy.main])) == spent { // saving positions stand first
		spentWidth = b.width
	}
	b.lists[saving].reset(b.width - spentWidth)
	b.lists[spent].reset(max(spentWidth, 1))
}

// phaseOf returns the phase of a position with so many stars of the main colour.
func (b *Beam) phaseOf(mainStars int) phase {
	if mainStars < b.spentBelow {
		return spent
	}
	return saving
}
