package rules

import "github.com/runecade/runecade/games/core"

// Stage is what a player's piece is doing.
type Stage uint8

// The stages.
const (
	Waiting  Stage = iota // for a piece
	Falling               // Piece is in play
	Clearing              // full rows are still in the stack
	Out                   // topped out
)

// Events is a set of things that happened to a player in one Apply or Tick.
type Events uint16

// The events.
const (
	Shifted Events = 1 << iota
	Turned
	Swapped // with the held piece
	Locked  // Player.Last has the details
	Raised  // by garbage
	LevelledUp
	ToppedOut
	KnockedOut // a rival
)

// MaxResets is how often moving a landed piece restarts its lock delay.
const MaxResets = 15

// Gravity and key repeat count time in units that divide both a tick and a
// millisecond.
const (
	tickUnits = 1000
	msUnits   = core.Second
)

// Player is one seat's field, pieces and keys.
type Player struct {
	Tally
	queue
	keys
	fallingPiece
	garbage
	fighter

	Stack Stack
	Stage Stage
	Level int
	Held  Kind
	// HoldUsed says that the hold is spent until the next lock.
	HoldUsed bool
	// Chained says that the next difficult clear will be back-to-back.
	Chained bool
	// ClearLeft is the ticks that Clearing has still to last.
	ClearLeft int
	Last      Lock
	Events    Events

	combo     int // clearing pieces in a row
	early     earlyMoves
	dropGuard int // ticks for which a hard drop is still ignored
	tuning    *Tuning
}

// fallingPiece is everything about the falling piece, made anew at each spawn.
type fallingPiece struct {
	Piece Piece

	fallProgress int  // time units towards the next row
	lockTicks    int  // ticks of lock delay used
	resets       int  // of the lock delay
	lowest       int  // row reached
	landed       bool // since reaching that row
	kickTest     int  // the kick test that the last move passed, or 0 if it was no turn
	presses      Presses
	movedOnStack bool // moved after landing
}

// RowMS returns the milliseconds that a piece takes to fall a row; 0 is instant.
func (p *Player) RowMS() int { return p.tuning.Gravity[min(p.Level, len(p.tuning.Gravity))-1] }

// Grounded reports whether the falling piece rests on something.
func (p *Player) Grounded() bool { return !p.Stack.Fits(p.Piece.Moved(0, -1)) }

func (p *Player) spawn(kind Kind) {
	p.fallingPiece = fallingPiece{Piece: Spawn(kind), lowest: Height}
	if !p.Stack.Fits(p.Piece) {
		p.topOut()
		return
	}
	p.Stage = Falling
	p.fall(1)
	p.afterMove()
}

func (p *Player) topOut() {
	p.Stage = Out
	p.Events |= ToppedOut
}

func (p *Player) hold() {
	if p.HoldUsed {
		return
	}
	kind := p.Held
	if kind == None {
		kind = p.deal()
	}
	p.Held = p.Piece.Kind
	p.HoldUsed = true
	p.Events |= Swapped
	p.spawn(kind)
}

// shift moves the piece sideways by up to a number of cells, as one move.
func (p *Player) shift(dx, cells int) {
	from := p.Piece
	for ; cells > 0 && p.Stack.Fits(p.Piece.Moved(dx, 0)); cells-- {
		p.Piece.X += dx
		if p.RowMS() == 0 {
			p.Piece = p.Stack.Land(p.Piece) // instant gravity lets nothing skim over a gap
		}
	}
	if p.Piece != from {
		p.moved(Shifted, 0)
	}
}

func (p *Player) turn(by Rotation) {
	if turned, kickTest := p.Stack.Turn(p.Piece, by); kickTest > 0 {
		p.Piece = turned
		p.moved(Turned, kickTest)
	}
}

func (p *Player) moved(event Events, kickTest int) {
	p.Events |= event
	p.kickTest = kickTest
	if p.landed {
		p.lockTicks = 0
		p.resets++
		p.movedOnStack = true
	}
	p.afterMove()
}

// fall lowers the piece by up to a number of rows, and returns how many it fell.
func (p *Player) fall(rows int) int {
	rows = min(rows, p.Piece.Y-p.Stack.Land(p.Piece).Y)
	if rows > 0 {
		p.Piece.Y -= rows
		p.kickTest = 0
	}
	return rows
}

// softDrop lowers the piece because the player asked, which earns points.
func (p *Player) softDrop(rows int) {
	p.addScore(softDropPoints, p.fall(rows))
	p.fallProgress = 0
	p.afterMove()
}

func (p *Player) hardDrop() {
	rows := p.fall(Height)
	p.addScore(hardDropPoints, rows)
	p.lock()
	p.Last.Dropped = rows
}

// afterMove runs after every movement. It applies instant gravity, restarts the
// lock delay on a new lowest row, and locks a piece that has landed with no resets left.
func (p *Player) afterMove() {
	if p.RowMS() == 0 {
		p.fall(Height)
	}
	if low, _ := p.Piece.Bounds(); low.Y < p.lowest {
		p.lowest = low.Y
		p.resets, p.lockTicks = 0, 0
		p.landed = false
	}
	if p.Grounded() {
		p.landed = true
		p.fallProgress = 0
		if p.resets >= MaxResets && !p.tuning.floats {
			p.lockByItself()
		}
	}
}

func (p *Player) tick() {
	p.dropGuard = max(p.dropGuard-1, 0)
	p.repeatShift()
	switch {
	case p.Stage == Clearing:
		p.ClearLeft--
		if p.ClearLeft == 0 {
			p.collapse()
		}
	case p.tuning.floats && (!p.DownHeld || p.Grounded()):
	case p.Stage == Falling && !p.Grounded():
		p.applyGravity()
	case p.Stage == Falling:
		p.lockTicks++
		if p.lockTicks >= p.tuning.Lock {
			p.lockByItself()
		}
	}
}

// applyGravity applies one tick of gravity.
func (p *Player) applyGravity() {
	factor := 1
	if p.DownHeld {
		factor = p.softDropFactor
	}
	p.fallProgress += tickUnits * factor
	rows := Height
	if rowTime := p.RowMS() * msUnits; rowTime > 0 && factor < InstantSoftDrop {
		rows = p.fallProgress / rowTime
		p.fallProgress %= rowTime
	}
	if rows == 0 {
		return
	}
	rows = p.fall(rows)
	if p.DownHeld {
		p.addScore(softDropPoints, rows)
	}
	p.afterMove()
}

// ticksUntilMove returns the ticks until something next moves by itself.
func (p *Player) ticksUntilMove() int {
	switch {
	case p.Stage != Falling || p.repeatDir != 0 || p.DownHeld:
		return 1
	case p.Grounded():
		return p.tuning.Lock - p.lockTicks
	}
	return max((p.RowMS()*msUnits-p.fallProgress+tickUnits-1)/tickUnits, 1)
}
