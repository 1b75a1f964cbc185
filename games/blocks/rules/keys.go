package rules

import "github.com/runecade/runecade/games/core"

// The defaults and limits of handling. DAS is the milliseconds before a held
// move repeats, and ARR those between repeats; soft drop multiplies gravity.
const (
	DefaultDAS = 167
	MinDAS     = 17
	MaxDAS     = 497

	DefaultARR = 33
	MaxARR     = 198

	DefaultSoftDrop = 20
	MinSoftDrop     = 2
	InstantSoftDrop = 60
)

// keys is a player's held keys, handling settings and buffered moves.
type keys struct {
	LeftHeld, RightHeld, DownHeld bool

	das, arr, softDropFactor int
	repeatDir                int // -1 or 1 for the held side that was pressed last, or 0
	repeatIn                 int // time units until the held move repeats

	// buffered holds the moves made during a line clear. Nobody types fast enough to fill it.
	buffered      [32]core.Action
	bufferedCount int
}

// trackKeys updates the held keys and the handling settings, in any phase. It returns
// the move that the action also makes, if any.
func (k *keys) trackKeys(a core.Action) (move core.Action, ok bool) {
	set := func(setting *int, least, most int32) {
		if a.A >= least && a.A <= most {
			*setting = int(a.A)
		}
	}
	switch a.Verb {
	case PressLeft:
		k.LeftHeld = true
		k.startRepeat(-1)
		return core.Action{Verb: Left}, true
	case PressRight:
		k.RightHeld = true
		k.startRepeat(1)
		return core.Action{Verb: Right}, true
	case PressDown:
		k.DownHeld = true
		return core.Action{Verb: Down}, true
	case ReleaseLeft:
		k.LeftHeld = false
		k.stopRepeat(-1, k.RightHeld)
	case ReleaseRight:
		k.RightHeld = false
		k.stopRepeat(1, k.LeftHeld)
	case ReleaseDown:
		k.DownHeld = false
	case SetDAS:
		set(&k.das, MinDAS, MaxDAS)
	case SetARR:
		set(&k.arr, 0, MaxARR)
	case SetSoftDrop:
		set(&k.softDropFactor, MinSoftDrop, InstantSoftDrop)
	}
	return a, a.Verb <= Hold
}

func (k *keys) startRepeat(dx int) {
	k.repeatDir = dx
	// Taking off half a tick rounds every repeat to the nearest tick.
	k.repeatIn = k.das*msUnits - tickUnits/2
}

// stopRepeat ends a held move, and hands over to the other side if that is down too.
func (k *keys) stopRepeat(dx int, otherHeld bool) {
	if k.repeatDir != dx {
		return
	}
	k.repeatDir = 0
	if otherHeld {
		k.startRepeat(-dx)
	}
}

// repeatShift runs a held move for one tick. The delay also runs down between
// pieces, so that the next piece moves at once.
func (p *Player) repeatShift() {
	if p.repeatDir == 0 {
		return
	}
	p.repeatIn -= tickUnits
	if p.repeatIn > 0 {
		return
	}
	if p.Stage != Falling {
		p.repeatIn = tickUnits / 2
		return
	}
	cells := 0
	for ; p.repeatIn <= 0 && cells < Width; cells++ {
		p.repeatIn += p.arr * msUnits
	}
	p.repeatIn = max(p.repeatIn, 0)
	p.presses.markHeld(p.repeatDir)
	p.shift(p.repeatDir, cells)
}

// press counts and makes a move that the player has just asked for.
func (p *Player) press(move core.Action) {
	if p.Eliminated || move.Verb == Drop && p.dropGuard > 0 {
		return
	}
	if move.A != Repeated || move.Verb > Down {
		p.Keys++
	}
	p.makeMove(move)
}

// makeMove makes a move now, or buffers it until there is a piece.
func (p *Player) makeMove(move core.Action) {
	if p.Stage != Falling {
		if p.bufferedCount < len(p.buffered) {
			p.buffered[p.bufferedCount] = move
			p.bufferedCount++
		}
		return
	}
	switch move.Verb {
	case Left, Right:
		dx := side(move.Verb == Left)
		if move.A == Repeated {
			p.presses.markHeld(dx)
		} else {
			p.presses.add(move.Verb)
		}
		p.shift(dx, 1)
	case WallLeft, WallRight:
		p.presses.add(move.Verb)
		p.shift(side(move.Verb == WallLeft), Width)
	case TurnRight, TurnLeft, TurnHalf:
		p.presses.add(move.Verb)
		p.turn(RotationOf(move.Verb))
	case Down:
		p.softDrop(1)
	case Floor:
		p.softDrop(Height)
	case Drop:
		p.hardDrop()
	case Hold:
		p.hold()
	}
}

// playBuffered makes the buffered moves, until they run out or the piece locks.
func (p *Player) playBuffered() {
	made := 0
	for ; made < p.bufferedCount && p.Stage == Falling; made++ {
		p.makeMove(p.buffered[made])
	}
	p.bufferedCount = copy(p.buffered[:], p.buffered[made:p.bufferedCount])
}

func side(left bool) int {
	if left {
		return -1
	}
	return 1
}

// RotationOf returns the rotation that a turning verb makes.
func RotationOf(verb core.Verb) Rotation {
	switch verb {
	case TurnRight:
		return Clockwise
	case TurnLeft:
		return Anticlockwise
	}
	return HalfTurn
}
