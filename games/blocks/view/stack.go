package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/fx"
)

// drawStack draws the locked blocks. clearTicks is how long full rows stay among them.
func (w *well) drawStack(clearTicks int) {
	p, e := w.player, w.effects
	greyed := 0
	if p.Stage == rules.Out {
		greyed = rules.Height
	}
	if e.toppedOut.within(w.now, greyTicks) {
		greyed = (w.now - e.toppedOut.tick) * (rules.Visible + 2) / greyTicks
	}
	var wiped wipe
	if p.Stage == rules.Clearing {
		wiped = wipe(wipeSteps * (clearTicks - p.ClearLeft) / clearTicks)
	}
	sunk, fullRows := 0.0, 0
	for y := range p.Stack.Top {
		coat, full := settled, p.Stack.Rows[y] == rules.FullRow
		switch {
		case y < greyed:
			coat = spent
		case full && !w.Calm:
			coat = glowing
		}
		for x, kind := range &p.Stack.Kinds[y] {
			if kind != rules.None && (!full || !wiped.hides(x)) {
				w.drawBlock(x, y, sunk, kind, coat)
			}
		}
		if full {
			fullRows++
			sunk = w.sunk(wiped, fullRows)
		}
	}
	if e.lock.Lines == 0 && e.locked.within(w.now, lockTicks) && !w.Calm {
		w.drawPiece(e.lock.Piece, glowing)
	}
}

// wipe is how far a line clear has got: the rows glow for three steps, vanish from the
// middle outwards in five, and what was above them falls in the rest.
type wipe int

const glowSteps, vanishSteps, wipeSteps = 3, 5, 12

// vanishesAt returns the step at which a column of the cleared rows vanishes.
func vanishesAt(x int) wipe { return wipe(glowSteps + 1 + max(x-rules.Width/2, rules.Width/2-1-x)) }

func (w wipe) hides(x int) bool { return w >= vanishesAt(x) }

// sunk returns how many pixels the blocks above some cleared rows have fallen.
func (w *well) sunk(wiped wipe, rows int) float64 {
	const start = glowSteps + vanishSteps
	fallen := fx.EaseIn(fx.Progress(int(wiped), start, wipeSteps-start)) * float64(rows*w.layout.size)
	return float64(int(fallen/2) * 2) // by whole rows, on which blocks keep their bevels
}
