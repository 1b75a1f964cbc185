package search

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
)

// The reasons that [PerfectClear] finds nothing.
var (
	ErrNoPerfectClear = errors.New("the known pieces make no perfect clear")
	ErrGaveUp         = errors.New("the search for a perfect clear reached its limit")
)

// PerfectClear returns the fewest moves that empty the field with the known pieces. It tries a
// limited number of placements, and stops with ctx's error if that ends.
func PerfectClear(ctx context.Context, p Position, limit int) ([]Move, error) {
	root, queue := p.start(nil)
	if root.spare != rules.None {
		queue = append(queue, rules.None) // the spare can be swapped for a piece that is not yet known
	}
	s := perfectSearch{position: &p, queue: queue, left: limit, stopped: ctx.Err}
	s.generator.instant = p.Instant
	for rows := max(root.board.top(), 1); rows <= rules.Visible; rows++ {
		gaps := root.board.gaps(rowsBelow(rows))
		if gaps%4 != 0 || gaps/4 > len(queue) {
			continue
		}
		s.failed = map[perfectState]struct{}{}
		s.choices = make([][]spot, gaps/4)
		s.moves = make([]spot, gaps/4)
		if gaps > 0 && s.solve(perfectState{root.board, root.spare, uint8(rows)}, 0) {
			return s.result(), nil
		}
		if s.err != nil {
			return nil, s.err
		}
	}
	return nil, ErrNoPerfectClear
}

// perfectSearch searches depth first for a way to fill some rows exactly.
type perfectSearch struct {
	position  *Position
	queue     []rules.Kind
	generator generator
	failed    map[perfectState]struct{}
	choices   [][]spot // a buffer for each depth
	moves     []spot
	left      int // placements
	stopped   func() error
	err       error
}

type perfectState struct {
	board board
	spare rules.Kind
	rows  uint8 // still to fill
}

func (s *perfectSearch) solve(from perfectState, depth int) bool {
	if from.rows == 0 {
		return true
	}
	if _, known := s.failed[from]; known || s.mustStop() {
		return false
	}
	for _, at := range s.findChoices(&from, depth) {
		s.left--
		next := from
		if at.kind() != s.queue[depth] {
			next.spare = s.queue[depth]
		}
		full := next.board.fill(at)
		if next.board.top() > int(from.rows) {
			continue
		}
		next.board.remove(full)
		next.rows -= uint8(bits.OnesCount32(full))
		s.moves[depth] = at
		if next.divides() && s.solve(next, depth+1) {
			return true
		}
	}
	s.failed[from] = struct{}{}
	return false
}

func (s *perfectSearch) mustStop() bool {
	s.err = s.stopped()
	if s.left <= 0 {
		s.err = ErrGaveUp
	}
	return s.err != nil
}

func (s *perfectSearch) findChoices(from *perfectState, depth int) []spot {
	choices := s.choices[depth][:0]
	for i, kind := range [...]rules.Kind{s.queue[depth], from.spare} {
		switch {
		case kind == rules.None || i == 1 && kind == s.queue[depth]:
		case depth == 0:
			choices = append(choices, s.position.firstSpots(&s.generator, &from.board, kind)...)
		default:
			choices = append(choices, s.generator.generateNew(&from.board, kind)...)
		}
	}
	s.choices[depth] = choices
	return choices
}

// divides reports whether whole pieces could fill the gaps on each side of every seam that no
// piece can cross. Clearing rows never opens such a seam.
func (s *perfectState) divides() bool {
	rows := rowsBelow(int(s.rows))
	gaps := 0
	for x := range width - 1 {
		gaps += bits.OnesCount32(rows &^ s.board[x])
		if s.board[x]|s.board[x+1] == rows && gaps%4 != 0 {
			return false
		}
	}
	return true
}

// result adds the keys to the placements that were found.
func (s *perfectSearch) result() []Move {
	p := *s.position
	// The last move may swap the held piece for one that is not yet known. Any other kind stands for that.
	unknown := s.moves[len(s.moves)-1].kind()%rules.L + 1
	p.Next = append(slices.Clone(p.Next), unknown)
	var moves []Move
	for _, at := range s.moves {
		move, _ := p.MoveTo(at.placement()) // the generator found that it can be reached
		moves = append(moves, move)
		p.Play(move.Placement)
	}
	return moves
}
