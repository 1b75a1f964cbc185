// Package review goes through a finished run of blocks piece by piece: where the time went, and
// each finesse fault with the keys that would have done.
package review

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// mostMoves bounds the memory of an endless run's review, which keeps a field for each piece.
const mostMoves = 3000

// move is one piece, with the field as it was when the piece came to rest.
type move struct {
	rules.Lock
	stack rules.Stack
	held  rules.Kind
	next  [rules.Previews]rules.Kind
	// ticks is the time from its spawn to its lock, and deciding the part before the first key.
	ticks, deciding int
}

// review implements [games.Analysis] and [games.FaultFinder].
type review struct {
	moves  []move
	splits []int
	goal   int
	totals totals
	// slowest has the indexes of the moves, the slowest first.
	slowest []int
	rank    int // in slowest, of the move that was last shown for its cost
	at      int

	solo  rules.Solo
	bench *view.Bench
	// chart is where the last frame had its bars on the screen, and chartFrom the move of the first.
	chart     cell.Rect
	chartFrom int
}

// New reads a run of one player, and returns nil if no piece was placed.
func New(states iter.Seq[core.State]) games.Analysis {
	r := &review{}
	r.read(states)
	if len(r.moves) == 0 {
		return nil
	}
	for i := range r.moves {
		r.totals.add(&r.moves[i])
		r.slowest = append(r.slowest, i)
	}
	slices.SortStableFunc(r.slowest, func(a, b int) int { return cmp.Compare(r.moves[b].ticks, r.moves[a].ticks) })
	r.solo = rules.NewSolo(rules.Relaxed, 0)
	r.bench = view.NewStill(r.solo)
	return r
}

func (r *review) read(states iter.Seq[core.State]) {
	var (
		coming        move // the piece in play, as it was one step ago
		spawned, keys int  // the time and the count of keys when it came
		decided       bool
	)
	for state := range states {
		s := state.(*rules.State)
		p := s.Player(0)
		r.splits, r.goal = s.Splits, s.Tuning.Goal
		if !decided {
			coming.deciding = s.Time - spawned
			decided = p.Keys > keys
		}
		if p.Events&rules.Locked != 0 && len(r.moves) < mostMoves {
			coming.Lock, coming.ticks = p.Last, s.Time-spawned
			r.moves = append(r.moves, coming)
		}
		if p.Events&rules.Locked != 0 || p.Stage != rules.Falling {
			spawned, keys, decided = s.Time, p.Keys, false
		}
		coming.stack, coming.held, coming.next = p.Stack, p.Held, p.Next
		coming.stack.Collapse()
	}
}

// totals sums up the moves.
type totals struct {
	ticks, deciding      int
	faults, extraPresses int
	byKind               [rules.Garbage]struct{ pieces, ticks int }
}

func (t *totals) add(m *move) {
	t.ticks += m.ticks
	t.deciding += m.deciding
	t.byKind[m.Piece.Kind].pieces++
	t.byKind[m.Piece.Kind].ticks += m.ticks
	if m.Fault {
		t.faults++
		t.extraPresses += m.Presses.Count - rules.FewestPresses(m.Piece)
	}
}

// Work implements [games.Analysis]. There is nothing to search for.
func (*review) Work() func(context.Context) func() { return nil }

// Progress implements [games.Analysis].
func (r *review) Progress() (done, all int) { return len(r.moves), len(r.moves) }

// Step implements [games.Analysis].
func (r *review) Step(moves int) { r.at = min(max(r.at+moves, 0), len(r.moves)-1) }

// Turn implements [games.Analysis]. A run has one board.
func (*review) Turn(int) {}

// Boards implements [games.Analysis].
func (*review) Boards() int { return 1 }

// ShowCostliest implements [games.Analysis]: the cost of a piece is its time.
func (r *review) ShowCostliest() {
	if r.at == r.slowest[r.rank] {
		r.rank = (r.rank + 1) % len(r.slowest)
	} else {
		r.rank = 0
	}
	r.at = r.slowest[r.rank]
}

// Follow implements [games.Analysis]. It goes to the next fault, round and round.
func (r *review) Follow() {
	for step := range r.moves {
		if i := (r.at + 1 + step) % len(r.moves); r.moves[i].Fault {
			r.at = i
			return
		}
	}
}

// Faults implements [games.FaultFinder].
func (r *review) Faults() int { return r.totals.faults }

// Click implements [games.Analysis].
func (r *review) Click(x, y int) bool {
	if !r.chart.Contains(x, y) {
		return false
	}
	r.at = r.chartFrom + x - r.chart.X
	return true
}
