package rules

// FewestPresses returns how many presses take a new piece to the column and
// facing of target, over an open field. A tap, a slide to the wall and a quarter
// turn are one press each.
func FewestPresses(target Piece) int {
	target = target.Canonical()
	// A box overhangs the left wall by two columns at most.
	var seen [4][Width + 2]bool
	type reached struct {
		Piece
		presses int
	}
	var open Field
	queue := append(make([]reached, 0, 4*Width), reached{Piece: Spawn(target.Kind)})
	for i := 0; ; i++ {
		at := queue[i]
		if same := at.Canonical(); same.Facing == target.Facing && same.X == target.X {
			return at.presses
		}
		clockwise, _ := open.Turn(at.Piece, Clockwise)
		anticlockwise, _ := open.Turn(at.Piece, Anticlockwise)
		for _, p := range [...]Piece{
			at.Moved(-1, 0), at.Moved(1, 0), open.Slide(at.Piece, -1), open.Slide(at.Piece, 1), clockwise, anticlockwise,
		} {
			if open.Fits(p) && !seen[p.Facing][p.X+2] {
				seen[p.Facing][p.X+2] = true
				queue = append(queue, reached{p, at.presses + 1})
			}
		}
	}
}

// isFinesseFault reports whether the piece that is about to lock took more presses than
// it needed. Tucks and spins are not judged, nor is a piece that was steered
// across the stack.
func (p *Player) isFinesseFault() bool {
	low, _ := p.Piece.Bounds()
	fromAbove := p.Piece.Moved(0, max(Visible-low.Y, 0))
	return !p.movedOnStack && p.Stack.Land(fromAbove) == p.Piece && p.presses > FewestPresses(p.Piece)
}
