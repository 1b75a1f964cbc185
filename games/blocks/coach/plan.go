// Package coach finds the moves of practice and drills: to show them to a player, and to play them.
package coach

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/blocks/training"
)

// maxAttempts bounds a plan's search, since a replay may bring a drill of its own.
const maxAttempts = 1500

// Plan returns an order in which the pictures of an attempt can be built with the pieces dealt.
// The first move uses the hold if mustHold is set. It reports false if it finds none.
func Plan(attempt training.Attempt, mustHold bool) (moves []search.Move, ok bool) {
	p := planner{left: maxAttempts}
	ok = p.solve(&attempt, mustHold)
	return p.moves, ok
}

type planner struct {
	moves []search.Move // without their keys
	left  int
}

func (p *planner) solve(a *training.Attempt, mustHold bool) bool {
	p.left--
	for _, hold := range [...]bool{false, true} {
		kind := a.Queue.At(0)
		if hold {
			kind = a.Swapped()
		}
		if p.left < 0 || mustHold && !hold || !a.Picture.Has(kind) || !a.Stack.Fits(rules.Spawn(kind)) {
			continue
		}
		for _, to := range search.Placements(&a.Stack.Field, search.Entered(&a.Stack.Field, kind)) {
			if a.Picture.Shows(to.Piece) && p.try(*a, search.Move{Placement: to, Hold: hold}) {
				return true
			}
		}
	}
	return false
}

func (p *planner) try(a training.Attempt, move search.Move) bool {
	p.moves = append(p.moves, move)
	verdict := a.Play(move.Piece, move.Spin, move.Hold)
	if verdict == training.Passed || verdict == training.GoesOn && p.solve(&a, false) {
		return true
	}
	p.moves = p.moves[:len(p.moves)-1]
	return false
}

// NextMove returns the first move of a plan for a drill as it stands.
func NextMove(d *training.Drill) (move search.Move, ok bool) {
	moves, ok := Plan(d.Attempt, d.Player().HoldUsed)
	if !ok {
		return move, false
	}
	return moves[0], true
}

// Lookahead is how many pieces after the one in play a search for a perfect clear is given:
// enough for four rows, with one to hold.
const Lookahead = 10

// Question returns a practice's position with some pieces to come, as a search takes it.
func Question(p *training.Practice, pieces int) search.Position {
	player := p.Player()
	position := search.Position{
		Field: player.Stack.Field, Piece: player.Piece, Held: player.Held, HoldUsed: player.HoldUsed,
		Chained: player.Chained, Combo: player.Combo(), Instant: player.RowMS() == 0,
	}
	for i := range pieces {
		position.Next = append(position.Next, p.Upcoming(i))
	}
	return position
}
