// Package tick turns a clock into whole ticks of a sixtieth of a second. It is
// told the time and never reads it, so tests supply their own.
package tick

import (
	"math"
	"time"
)

const (
	// Rate is the number of ticks in a second.
	Rate = 60
	// Never is a sleep that only input ends.
	Never = math.MaxInt32

	// maxLate is how much of a stall is caught up. Past it a player would lose
	// to things that were never on screen.
	maxLate = Rate / 4
	// maxRest is how much of an endless sleep counts, so that a puzzle left
	// open overnight does not replay overnight.
	maxRest = 2 * Rate
)

// Scheduler hands out ticks. They are counted from one origin, so rounding
// never adds up to drift.
type Scheduler struct {
	origin  time.Time
	counted int64
	allowed int // the most ticks that the next Due may return
}

// New returns a scheduler whose first tick comes one tick after now.
func New(now time.Time) Scheduler { return Scheduler{origin: now, allowed: maxLate} }

// Join returns a scheduler whose ticks are counted from an earlier time, and so fall together with
// those of others. The ticks before now are never due.
func Join(origin, now time.Time) Scheduler {
	s := New(origin)
	s.counted = s.At(now)
	return s
}

// At returns the number of the last tick before a time.
func (s *Scheduler) At(now time.Time) int64 {
	return int64(now.Sub(s.origin)) * Rate / int64(time.Second)
}

// Counted returns the number of the last tick that Due has counted.
func (s *Scheduler) Counted() int64 { return s.counted }

// Due returns how many ticks have passed since it was last called.
func (s *Scheduler) Due(now time.Time) int {
	passed := max(s.At(now)-s.counted, 0)
	s.counted += passed
	due := int(min(passed, int64(s.allowed)))
	s.allowed = maxLate
	return due
}

// Sleep plans to let a number of ticks pass, and returns when the last of them
// is due. For Never it returns the zero time.
func (s *Scheduler) Sleep(ticks int) time.Time {
	if ticks >= Never {
		s.allowed = maxRest
		return time.Time{}
	}
	s.allowed = ticks + maxLate
	last := time.Duration(s.counted + int64(ticks))
	return s.origin.Add((last*time.Second + Rate - 1) / Rate) // rounded up, so that it is due by then
}
