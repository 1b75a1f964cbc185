package term

import "time"

const (
	// lateWake is more than an idle computer's timers are ever late by.
	lateWake  = 5 * time.Millisecond
	maxStride = 4
	strideFor = time.Second
)

// stride spaces out a terminal's frames while the computer is too busy to wake it on
// time, which leaves the processor free to answer keys. Games keep their speed.
type stride struct {
	skipped int // frames, between two that are drawn
	until   time.Time
}

// woke takes in a wake-up that was planned for a time.
func (s *stride) woke(planned, now time.Time) {
	switch {
	case now.Sub(planned) > lateWake:
		s.skipped = min(s.skipped+1, maxStride-1)
		s.until = now.Add(strideFor)
	case now.After(s.until):
		s.skipped = max(s.skipped-1, 0)
		s.until = now.Add(strideFor)
	}
}

// ticks returns the shortest sleep.
func (s *stride) ticks() int { return 1 + s.skipped }

// overloaded reports whether wake-ups are still late with the most frames skipped.
func (s *stride) overloaded(now time.Time) bool { return s.ticks() == maxStride && now.Before(s.until) }
