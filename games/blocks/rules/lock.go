package rules

// Lock describes a piece that has locked.
type Lock struct {
	Clear
	Piece   Piece
	Time    int     // of the state
	Dropped int     // rows of hard drop
	Full    [4]bool // which of the piece's rows it completed, from its lowest
	Gain    int     // points, apart from the drop's
	Sent    int     // rows of garbage, after cancelling
	Target  int     // the seat that they went to
	Presses Presses
	Fault   bool // it took more presses than it needed
}

func (p *Player) lock() {
	fault := p.isFinesseFault()
	if fault {
		p.Faults++
	}
	c := Clear{Spin: p.Stack.Spin(p.Piece, p.kickTest)}
	garbageRows := p.Stack.GarbageRows()
	c.Lines = p.Stack.Place(p.Piece)
	p.Dug += garbageRows - p.Stack.GarbageRows()
	if c.Lines == 0 {
		p.combo = 0
	} else {
		c.Combo = p.combo
		c.Perfect = c.Lines == p.Stack.Top
		c.BackToBack = p.Chained && c.Difficult()
		p.Chained = c.Difficult()
		p.combo++
	}
	p.count(c)
	gain := p.addScore(c.Points(), p.Level)
	p.Last = Lock{Clear: c, Piece: p.Piece, Gain: gain, Presses: p.presses, Fault: fault}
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
		p.Stage = Clearing
		p.ClearLeft = p.tuning.Clear
	default:
		p.collapse()
	}
}

func (p *Player) collapse() {
	p.Stack.Collapse()
	p.Stage = Waiting
}
