package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

const (
	// quickestTap is the least time between two taps of one finger. Most keyboards repeat faster.
	quickestTap = 4
	// A held key is silent for about this long before it begins to repeat.
	shortestDelay = core.Second / 6
	longestDelay  = core.Second * 3 / 4
)

// repeats tells a held key from quick taps, on a terminal that does not report releases. Some
// keyboards repeat no faster than a finger taps, but only a held key sends one press, waits, and
// then sends a stream.
type repeats struct {
	control games.Control
	last    moment
	// mayBeHeld says that the latest press came as late as a first repeat would.
	mayBeHeld bool
	held      bool
}

// isHeld takes each press and repeat, and reports whether it came from a key that is held down.
func (r *repeats) isHeld(in games.Input, now int) bool {
	same := in.Control == r.control
	soon := same && r.last.within(now, shortestDelay)
	switch {
	case r.held && soon: // a slow link may break the stream, but not for long
	case in.Kind == games.Repeat:
		r.held = r.mayBeHeld || r.last.within(now, quickestTap)
	default:
		r.held = false
		r.mayBeHeld = same && !soon && r.last.within(now, longestDelay)
	}
	r.control, r.last = in.Control, at(now)
	return r.held
}
