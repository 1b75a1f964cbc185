package games

import (
	"context"

	"github.com/runecade/runecade/term/cell"
)

// Analysis sets a player's moves beside a solver's, one at a time. It is used on the frame loop,
// and can be shown while its work goes on.
type Analysis interface {
	// Work returns the next piece of searching, as [Host.Think] takes it, or nil when all is done.
	Work() func(ctx context.Context) (done func())
	// Progress returns how many of the moves on show have been judged.
	Progress() (done, all int)
	// Step goes some moves on or back, and no further than the first and the last.
	Step(moves int)
	// Turn goes some boards on or back, round and round. Boards returns how many there are.
	Turn(boards int)
	Boards() int
	// ShowCostliest goes to the move that cost most or, from there, to the next in order of cost.
	ShowCostliest()
	// Follow starts or stops following the solver's line from the move on show.
	Follow()
	// Click reports whether a click on a cell of the screen has chosen a move.
	Click(x, y int) bool
	// Draw draws on a blank canvas of any size.
	Draw(cell.Canvas)
}

// FaultFinder is an [Analysis] that has no solver's line to follow. Its Follow goes to the next fault.
type FaultFinder interface {
	// Faults returns how many there are.
	Faults() int
}
