package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Presses is the moves and turns with which a piece was steered.
type Presses struct {
	// Count may be more than are kept.
	Count int
	kept  [12]core.Verb
}

// Verbs returns the first presses. PressLeft and PressRight stand for a move that was held until it repeated.
func (p *Presses) Verbs() []core.Verb { return p.kept[:min(p.Count, len(p.kept))] }

func (p *Presses) add(verb core.Verb) {
	if p.Count < len(p.kept) {
		p.kept[p.Count] = verb
	}
	p.Count++
}

// markHeld notes that the latest tap to one side has begun to repeat.
func (p *Presses) markHeld(dx int) {
	tap, held := Right, PressRight
	if dx < 0 {
		tap, held = Left, PressLeft
	}
	for i, verb := range slices.Backward(p.Verbs()) {
		if verb == tap || verb == held {
			p.kept[i] = held
			return
		}
	}
}

// BestPresses returns the fewest presses that take a new piece to the column and
// facing of target, over an open field. A tap, a slide to the wall and a quarter
// turn are one press each.
func BestPresses(target Piece) Presses {
	target = target.Canonical()
	// A box overhangs the left wall by two columns at most.
	var seen [4][Width + 2]bool
	type reached struct {
		Piece
		presses Presses
	}
	var open Field
	verbs := [...]core.Verb{Left, Right, WallLeft, WallRight, TurnRight, TurnLeft}
	queue := append(make([]reached, 0, 4*Width), reached{Piece: Spawn(target.Kind)})
	for i := 0; ; i++ {
		at := queue[i]
		if same := at.Canonical(); same.Facing == target.Facing && same.X == target.X {
			return at.presses
		}
		clockwise, _ := open.Turn(at.Piece, Clockwise)
		anticlockwise, _ := open.Turn(at.Piece, Anticlockwise)
		for key, p := range [len(verbs)]Piece{
			at.Moved(-1, 0), at.Moved(1, 0), open.Slide(at.Piece, -1), open.Slide(at.Piece, 1), clockwise, anticlockwise,
		} {
			if open.Fits(p) && !seen[p.Facing][p.X+2] {
				seen[p.Facing][p.X+2] = true
				next := reached{p, at.presses}
				next.presses.add(verbs[key])
				queue = append(queue, next)
			}
		}
	}
}

// FewestPresses returns how many the [BestPresses] are.
func FewestPresses(target Piece) int { return BestPresses(target).Count }

// isFinesseFault reports whether the piece that is about to lock took more presses than
// it needed. Tucks and spins are not judged, nor is a piece that was steered
// across the stack.
func (p *Player) isFinesseFault() bool {
	low, _ := p.Piece.Bounds()
	fromAbove := p.Piece.Moved(0, max(Visible-low.Y, 0))
	return !p.movedOnStack && p.Stack.Land(fromAbove) == p.Piece && p.presses.Count > FewestPresses(p.Piece)
}
