package exact

import (
	"context"
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/stars/rules"
)

const (
	// MaxPositions bounds a search, since a record may bring any board. No shipped puzzle has more.
	MaxPositions = 20_000
	// checkWork is how many positions are tried between looks at a context.
	checkWork = 1_000
)

// Search goes through a board's positions breadth first, so the first line that clears it is a
// shortest one. The board must be within the limits of a puzzle.
type Search struct {
	nodes []node
	seen  map[position]bool
	next  int // the first node whose moves have not been tried
	line  []rules.Point
}

type node struct {
	position
	parent int32
	place  uint8 // of the pop that led here
}

// Start begins a search.
func Start(board *rules.Board) *Search {
	return &Search{nodes: []node{{position: positionOf(board)}}, seen: map[position]bool{}}
}

// Advance tries the moves of up to work positions, and reports whether the search has ended.
func (s *Search) Advance(work int) bool {
	for ; s.line == nil && s.next < len(s.nodes) && len(s.nodes) <= MaxPositions; s.next++ {
		if work == 0 {
			return false
		}
		work--
		s.expand(s.next)
	}
	return true
}

func (s *Search) expand(parent int) {
	from := s.nodes[parent].position
	for group := range from.groups() {
		to := from.without(group)
		if to.hasLoneColor() || s.seen[to] {
			continue
		}
		s.seen[to] = true
		s.nodes = append(s.nodes, node{to, int32(parent), uint8(bits.TrailingZeros64(group))})
		if to == (position{}) {
			s.trace(len(s.nodes) - 1)
		}
	}
}

func (s *Search) trace(last int) {
	for i := last; i > 0; i = int(s.nodes[i].parent) {
		s.line = append(s.line, pointOf(int(s.nodes[i].place)))
	}
	slices.Reverse(s.line)
}

// Line returns a shortest line that clears the board, or nil if the search has found none.
func (s *Search) Line() []rules.Point { return s.line }

// Shortest does a whole search, and returns its line. It reports false if ctx ends first.
func Shortest(ctx context.Context, board *rules.Board) ([]rules.Point, bool) {
	for s := Start(board); ctx.Err() == nil; {
		if s.Advance(checkWork) {
			return s.Line(), true
		}
	}
	return nil, false
}

// Odds returns the chance that popping groups at random clears a board, which is a measure of how
// easy it is. It reports false for a board with more than MaxPositions.
func Odds(board *rules.Board) (float64, bool) {
	known := map[position]float64{{}: 1}
	var oddsOf func(position) float64
	oddsOf = func(p position) float64 {
		if len(known) >= MaxPositions || p.hasLoneColor() {
			return 0
		}
		if odds, ok := known[p]; ok {
			return odds
		}
		sum, moves := 0.0, 0.0
		for group := range p.groups() {
			sum += oddsOf(p.without(group))
			moves++
		}
		known[p] = sum / max(moves, 1)
		return known[p]
	}
	odds := oddsOf(positionOf(board))
	return odds, len(known) < MaxPositions
}
