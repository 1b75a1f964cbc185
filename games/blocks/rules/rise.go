package rules

import "github.com/runecade/runecade/games/core"

// Rise is garbage that comes by the clock, ever faster: the whole of a survival, and the sudden
// death of a match. It cannot be cancelled, and since its rate has no limit it ends every run.
type Rise struct {
	// After is the seconds of a round before it begins.
	After int
	// Rate is its rows a minute at first, or 0 if nothing rises. Each minute adds Growth.
	Rate, Growth int
}

const minute = 60 * core.Second

// rowsBy returns how many rows have risen some ticks into a round.
func (r Rise) rowsBy(ticks int) int {
	t := int64(max(ticks-r.After*core.Second, 0))
	return int((2*minute*int64(r.Rate)*t + int64(r.Growth)*t*t) / (2 * minute * minute))
}

// RoundTime returns the ticks that this round has been played.
func (s *State) RoundTime() int { return s.Time - s.roundBegan }

// Rising reports whether garbage has begun to come by the clock.
func (s *State) Rising() bool {
	return s.Tuning.Rise.Rate > 0 && s.RoundTime() >= s.Tuning.Rise.After*core.Second
}

// Risen returns how many rows have come by the clock in this round.
func (s *State) Risen() int { return s.Tuning.Rise.rowsBy(s.RoundTime()) }

// NextRise returns the ticks until the clock brings another row, and the whole wait for that row.
func (s *State) NextRise() (left, whole int) {
	if !s.Rising() {
		return core.Never, core.Never
	}
	return s.nextRise - s.RoundTime(), s.nextRise - s.lastRise
}

// NextHole returns the column of the hole in that row.
func (s *State) NextHole() int { return s.cheese.hole }

// scheduleRise finds when the next row is due.
func (s *State) scheduleRise() {
	rise := s.Tuning.Rise
	if rise.Rate == 0 {
		return
	}
	s.lastRise = max(s.RoundTime(), rise.After*core.Second)
	s.nextRise = s.lastRise
	for rise.rowsBy(s.nextRise) == s.Risen() {
		s.nextRise++
	}
}

// riseByClock raises the rows that are due in this tick, with the same holes for everyone.
func (s *State) riseByClock() {
	rise, now := s.Tuning.Rise, s.RoundTime()
	if rise.Rate == 0 || now < s.nextRise {
		return
	}
	for range rise.rowsBy(now) - rise.rowsBy(now-1) {
		hole := s.cheese.nextHole()
		for i := range s.players {
			s.players[i].pushUp(hole)
		}
	}
	s.scheduleRise()
}

// pushUp raises a row at once, and the falling piece with it if that is in the way.
func (p *Player) pushUp(hole int) {
	if p.Stage == Out {
		return
	}
	p.Events |= Raised
	if !p.Stack.Raise(hole) || p.Stack.Top > Visible {
		p.topOut()
		return
	}
	if p.Stage != Falling {
		return
	}
	p.lowest++
	if !p.Stack.Fits(p.Piece) {
		p.Piece.Y++
	}
	p.afterMove()
}
