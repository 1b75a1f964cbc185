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
)

// Lock describes a piece that has locked.
type Lock struct {
	Clear
	Piece   Piece
	Time    int     // of the state
	Dropped int     // rows of hard drop
	Full    [4]bool // which of the piece's rows it completed, from its lowest
	Gain    int     // points, apart from the drop's
	Sent    int     // rows of garbage, after cancelling
}

// MaxResets is how often moving a landed piece restarts its lock delay.
const MaxResets = 15

// Fine time is counted in units that divide both a tick and a millisecond.
const (
	tickUnits = 1000
	msUnits   = core.Second
)

// Player is one seat's field, pieces and keys.
type Player struct {
	Tally
	queue
	keys
	flight
	garbage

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

	streak int // clearing pieces in a row
	tuning *Tuning
}

// flight is everything about the falling piece, made anew at each spawn.
type flight struct {
	Piece Piece

	fallen  int  // fine time towards the next row
	rested  int  // ticks of lock delay used
	resets  int  // of the lock delay
	lowest  int  // row reached
	landed  bool // since reaching that row
	test    int  // passed by the last move, if it was a turn
	presses int
	steered bool // moved after landing
}

// RowMS returns the milliseconds that a piece takes to fall a row; 0 is instant.
func (p *Player) RowMS() int { return p.tuning.Gravity[min(p.Level, len(p.tuning.Gravity))-1] }

// Grounded reports whether the falling piece rests on something.
func (p *Player) Grounded() bool { return !p.Stack.Fits(p.Piece.Moved(0, -1)) }

func (p *Player) spawn(kind Kind) {
	p.flight = flight{Piece: Spawn(kind), lowest: Height}
	if !p.Stack.Fits(p.Piece) {
		p.topOut()
		return
	}
	p.Stage = Falling
	p.fall(1)
	p.settle()
}

func (p *Player) topOut() {
	p.Stage = Out
	p.Events |= ToppedOut
}

func (p *Player) swap() {
	if p.HoldUsed {
		return
	}
	kind := p.Held
	if kind == None {
		kind = p.deal()
	}
	p.Held, p.HoldUsed = p.Piece.Kind, true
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
	if turned, test := p.Stack.Turn(p.Piece, by); test > 0 {
		p.Piece = turned
		p.moved(Turned, test)
	}
}

func (p *Player) moved(event Events, test int) {
	p.Events |= event
	p.test = test
	if p.landed {
		p.rested, p.steered = 0, true
		p.resets++
	}
	p.settle()
}

// fall lowers the piece by up to a number of rows, and returns how many it fell.
func (p *Player) fall(rows int) int {
	rows = min(rows, p.Piece.Y-p.Stack.Land(p.Piece).Y)
	if rows > 0 {
		p.Piece.Y -= rows
		p.test = 0
	}
	return rows
}

// softDrop lowers the piece at the player's wish.
func (p *Player) softDrop(rows int) {
	p.earn(softDropPoints, p.fall(rows))
	p.fallen = 0
	p.settle()
}

func (p *Player) hardDrop() {
	rows := p.fall(Height)
	p.earn(hardDropPoints, rows)
	p.lock()
	p.Last.Dropped = rows
}

// settle follows every movement: it keeps the lock delay's books, and locks a
// piece that has landed with no resets left.
func (p *Player) settle() {
	if p.RowMS() == 0 {
		p.fall(Height)
	}
	if low, _ := p.Piece.Bounds(); low.Y < p.lowest {
		p.lowest, p.resets, p.rested, p.landed = low.Y, 0, 0, false
	}
	if p.Grounded() {
		p.landed, p.fallen = true, 0
		if p.resets >= MaxResets {
			p.lock()
		}
	}
}

func (p *Player) tick() {
	p.repeatShift()
	switch {
	case p.Stage == Clearing:
		if p.ClearLeft--; p.ClearLeft == 0 {
			p.collapse()
		}
	case p.Stage != Falling:
	case !p.Grounded():
		p.pull()
	default:
		if p.rested++; p.rested >= p.tuning.Lock {
			p.lock()
		}
	}
}

// pull applies one tick of gravity.
func (p *Player) pull() {
	factor := 1
	if p.DownHeld {
		factor = p.softFactor
	}
	p.fallen += tickUnits * factor
	rows := Height
	if row := p.RowMS() * msUnits; row > 0 && factor < InstantSoftDrop {
		rows, p.fallen = p.fallen/row, p.fallen%row
	}
	if rows == 0 {
		return
	}
	if rows = p.fall(rows); p.DownHeld {
		p.earn(softDropPoints, rows)
	}
	p.settle()
}

// quiet returns the ticks until something next moves by itself.
func (p *Player) quiet() int {
	switch {
	case p.Stage != Falling || p.heading != 0 || p.DownHeld:
		return 1
	case p.Grounded():
		return p.tuning.Lock - p.rested
	}
	return max((p.RowMS()*msUnits-p.fallen+tickUnits-1)/tickUnits, 1)
}

func (p *Player) lock() {
	if p.faulted() {
		p.Faults++
	}
	c := Clear{Spin: p.Stack.Spin(p.Piece, p.test)}
	if c.Lines = p.Stack.Place(p.Piece); c.Lines == 0 {
		p.streak = 0
	} else {
		c.Combo, c.Perfect = p.streak, c.Lines == p.Stack.Top
		c.BackToBack, p.Chained = p.Chained && c.Difficult(), c.Difficult()
		p.streak++
	}
	p.count(c)
	p.Last = Lock{Clear: c, Piece: p.Piece, Gain: p.earn(c.Points(), p.Level)}
	low, high := p.Piece.Bounds()
	for y := low.Y; y <= high.Y; y++ {
		p.Last.Full[y-low.Y] = p.Stack.Rows[y] == FullRow
	}
	p.Events |= Locked
	p.HoldUsed = false
	switch {
	case low.Y >= Visible:
		p.topOut()
	case c.Lines > 0 && p.tuning.Clear > 0:
		p.Stage, p.ClearLeft = Clearing, p.tuning.Clear
	default:
		p.collapse()
	}
}

func (p *Player) collapse() {
	p.Stack.Collapse()
	p.Stage = Waiting
}
