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
		s.skipped, s.until = min(s.skipped+1, maxStride-1), now.Add(strideFor)
	case now.After(s.until):
		s.skipped, s.until = max(s.skipped-1, 0), now.Add(strideFor)
	}
}

// ticks returns the shortest sleep.
func (s *stride) ticks() int { return 1 + s.skipped }
