package rules

import "github.com/runecade/runecade/games/core"

// dropGuardTicks is how long a hard drop is ignored after a piece has locked by itself. A drop
// that comes so soon was meant for that piece, and would throw the next one away unseen.
const dropGuardTicks = 10

// earlyMoves is the sum of the moves made during a countdown, which go to the first piece.
// Drops are not among them.
type earlyMoves struct {
	hold    bool
	turn    Facing
	columns int // to the right
}

func (e *earlyMoves) add(verb core.Verb) {
	switch verb {
	case Hold:
		e.hold = true
	case TurnRight, TurnLeft, TurnHalf:
		e.turn = (e.turn + Facing(RotationOf(verb))) % 4
	case Left, Right:
		e.columns = min(max(e.columns+side(verb == Left), -Width), Width)
	case WallLeft, WallRight:
		e.columns = Width * side(verb == WallLeft)
	}
}

// playEarlyMoves makes the moves of the countdown, with as few presses as they need.
func (p *Player) playEarlyMoves() {
	early := p.early
	p.early = earlyMoves{}
	press := func(verb core.Verb) {
		p.Keys++
		p.makeMove(core.Action{Verb: verb})
	}
	if early.hold {
		press(Hold)
	}
	if early.turn != North {
		press([...]core.Verb{East: TurnRight, South: TurnHalf, West: TurnLeft}[early.turn])
	}
	step, wall, steps := Right, WallRight, early.columns
	if steps < 0 {
		step, wall, steps = Left, WallLeft, -steps
	}
	if steps >= Width/2 {
		step, steps = wall, 1
	}
	for range steps {
		press(step)
	}
}

// lockByItself locks a piece that the player did not drop.
func (p *Player) lockByItself() {
	p.lock()
	p.dropGuard = p.tuning.dropGuard
}
