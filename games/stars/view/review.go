package view

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/analysis"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// review shows a run's moves beside the solver's.
type review struct {
	boards []*analysis.Board
	shown  int // the board
	move   int
	// stepped says that the player has chosen a move, so the costliest is not shown unasked.
	stepped bool
	// following says that the solver's side keeps to one line, which left the player's at branch.
	following bool
	branch    int
	line      []analysis.Move // the solver's, from branch
	costly    []int           // the board's moves, from the costliest

	scene scene.Scene
	chart cell.Rect // as last drawn, in the pointer's coordinates
}

// NewReview returns the review of some boards, which opens on the last.
func NewReview(boards []*analysis.Board) games.Analysis {
	return &review{boards: boards, shown: len(boards) - 1}
}

func (r *review) board() *analysis.Board { return r.boards[r.shown] }

// Work implements [games.Analysis]. It searches only the board on show.
func (r *review) Work() func(context.Context) func() {
	if r.board().IsDone() {
		return nil
	}
	search := r.board().Work()
	return func(ctx context.Context) func() {
		keep := search(ctx)
		if keep == nil {
			return nil
		}
		return func() {
			keep()
			r.refresh()
		}
	}
}

// refresh follows a change of the board on show, or of what is known about it.
func (r *review) refresh() {
	r.costly = r.board().ByCost()
	if !r.stepped && len(r.costly) > 0 {
		r.move = r.costly[0]
	}
	if !r.following {
		r.branch = r.move
	}
	r.line = r.board().BestLine(r.branch)
	r.move = min(r.move, r.lastMove())
}

func (r *review) lastMove() int {
	if r.following {
		return max(len(r.board().Moves), r.branch+len(r.line)) - 1
	}
	return len(r.board().Moves) - 1
}

func (r *review) goTo(move int) {
	r.move, r.stepped = max(min(move, r.lastMove()), 0), true
	r.following = r.following && r.move >= r.branch
	r.refresh()
}

// Progress implements [games.Analysis].
func (r *review) Progress() (done, all int) { return r.board().Searched(), len(r.board().Moves) }

// Step implements [games.Analysis].
func (r *review) Step(moves int) { r.goTo(r.move + moves) }

// Boards implements [games.Analysis].
func (r *review) Boards() int { return len(r.boards) }

// Turn implements [games.Analysis].
func (r *review) Turn(boards int) {
	r.shown = ui.Cycle(r.shown, boards, len(r.boards))
	r.move, r.stepped, r.following = 0, false, false
	r.refresh()
}

// ShowCostliest implements [games.Analysis].
func (r *review) ShowCostliest() {
	if len(r.costly) > 0 {
		r.following = false
		r.goTo(r.costly[(slices.Index(r.costly, r.move)+1)%len(r.costly)])
	}
}

// Follow implements [games.Analysis].
func (r *review) Follow() {
	if r.following {
		r.following = false
		r.goTo(r.branch)
	} else if len(r.line) > 1 {
		r.following = true
		r.goTo(r.move + 1)
	}
}

// Click implements [games.Analysis].
func (r *review) Click(x, y int) bool {
	if !r.chart.Contains(x, y) {
		return false
	}
	r.following = false
	r.goTo(r.barAt(x - r.chart.X))
	return true
}

// yours returns the player's position at the move on show, or their last.
func (r *review) yours() *analysis.Move {
	moves := r.board().Moves
	return &moves[min(r.move, len(moves)-1)]
}

// solvers returns the solver's position at the move on show, or its last. It is nil until found.
func (r *review) solvers() *analysis.Move {
	if r.line == nil {
		return nil
	}
	return &r.line[min(r.move-r.branch, len(r.line)-1)]
}
