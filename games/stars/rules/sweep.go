package rules

// The timing of a sweep, in ticks.
const (
	sweepLead  = 36 // for the last pop to play out
	slowStars  = 10 // these decide the bonus, and burst slowly enough to be counted
	slowTicks  = 7  // for each of them
	quickTicks = 24 // for all the others together
	sweepHold  = 66 // to read the verdict
)

// Sweep is the end of a board: its leftover stars burst one by one, in reading
// order, and then the verdict stands for a moment.
type Sweep struct {
	Stars int
	Ticks int // since it began
}

// BurstAt returns the tick at which star i bursts.
func (w Sweep) BurstAt(i int) int {
	if i <= slowStars {
		return sweepLead + i*slowTicks
	}
	return sweepLead + slowStars*slowTicks + (i-slowStars)*quickTicks/(w.Stars-slowStars)
}

// Done reports whether every star has burst.
func (w Sweep) Done() bool { return w.Ticks >= w.BurstAt(w.Stars) }

// Length returns the ticks that the sweep takes if nobody hurries it.
func (w Sweep) Length() int { return w.BurstAt(w.Stars) + sweepHold }
