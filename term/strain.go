package term

import "time"

const (
	// slowWait is how long a frame must wait for the link to count as held up.
	slowWait = 50 * time.Millisecond
	// strainAfter is how much more bad time than good makes a terminal strained.
	strainAfter = 3 * time.Second
	// calmFor is how long a strained terminal must keep up to get its second chance.
	calmFor = 2 * time.Minute
)

// strain decides whether a terminal cannot keep up with its frames.
//
// A plainer picture removes the strain, so calm proves little. The terminal gets one
// second chance, in case the trouble has passed, and after that stays strained.
type strain struct {
	strained  bool
	recovered bool
	excess    time.Duration // of bad time over good
	lastBad   time.Time
}

// frame takes in a frame that came an interval after the one before, and whether it
// was held up by the link.
func (s *strain) frame(now time.Time, interval time.Duration, heldUp bool) {
	if heldUp {
		s.excess += min(interval, time.Second) // one outage is not a slow link
		s.lastBad = now
	} else {
		s.excess = max(s.excess-interval, 0)
	}
	switch {
	case s.excess > strainAfter:
		s.strained, s.excess = true, strainAfter
	case s.strained && !s.recovered && now.Sub(s.lastBad) >= calmFor:
		s.strained, s.recovered = false, true
	}
}
