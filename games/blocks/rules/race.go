package rules

import "github.com/runecade/runecade/games/core"

const (
	// tallestDig is the longest dig that is all on the field from the start. A longer one shows
	// digWindow rows, which are topped up after a piece that clears nothing, or at fewestDigRows.
	tallestDig    = Visible - 2
	digWindow     = 10
	fewestDigRows = 3
)

// cheese deals the holes of garbage in which no hole is straight above another.
type cheese struct {
	random core.Rand
	hole   int
}

func newCheese(random core.Rand) cheese {
	hole := random.Intn(Width)
	return cheese{random, hole}
}

func (c *cheese) nextHole() int {
	hole := c.hole
	c.hole = (hole + 1 + c.random.Intn(Width-1)) % Width
	return hole
}

// addDigRows brings the garbage of a dig up to the rows that it shows.
func (s *State) addDigRows() {
	p, shown := &s.players[0], s.Tuning.Goal
	if shown > tallestDig {
		shown = digWindow
	}
	for range min(shown-p.Stack.GarbageRows(), s.Tuning.Goal-s.digRows) {
		if !p.Stack.Raise(s.cheese.nextHole()) {
			p.topOut()
			return
		}
		s.digRows++
		if s.Phase == Playing {
			p.Events |= Raised
		}
	}
}

// IsRace reports whether the mode is played for the shortest time.
func (m Mode) IsRace() bool { return m == Sprint || m == Dig }

// advanceRace runs after a lock. It notes the time of the lines that are done, and tops up a dig.
func (s *State) advanceRace() {
	done, whole := s.Progress()
	for len(s.Splits) < min(done, whole) {
		s.Splits = append(s.Splits, s.Time)
	}
	p := &s.players[0]
	if s.Mode == Dig && p.Stage == Waiting && (p.Last.Lines == 0 || p.Stack.GarbageRows() <= fewestDigRows) {
		s.addDigRows()
	}
}

// SplitCount is how many parts a race is shown in.
const SplitCount = 4

// SplitLines returns the lines at which each part of a race ends.
func SplitLines(goal int) (lines [SplitCount]int) {
	for i := range lines {
		lines[i] = (goal*(i+1) + SplitCount - 1) / SplitCount
	}
	return lines
}
