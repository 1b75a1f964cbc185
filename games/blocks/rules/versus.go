package rules

import "github.com/runecade/runecade/games/core"

const (
	intervalTicks = 2 * core.Second
	// mostDraws ends a match as a draw, which two idle seats would otherwise play for ever.
	mostDraws = 3
)

// checkRoundEnd ends a round of versus if anyone is out. If both are, it is played again.
func (s *State) checkRoundEnd() {
	firstOut := s.players[0].Stage == Out
	secondOut := s.players[1].Stage == Out
	if !firstOut && !secondOut {
		return
	}
	s.Phase, s.Wait = Interval, intervalTicks
	if firstOut && secondOut {
		s.draws++
		if !s.isVersion1 && s.draws == mostDraws {
			s.Phase = Ended
		}
		return
	}
	s.Winner = 0
	if firstOut {
		s.Winner = 1
	}
	winner := &s.players[s.Winner]
	winner.Wins++
	if winner.Wins == s.Tuning.Goal {
		s.Phase = Ended
	}
}

// isBehindInVersus reports whether a seat has lost the match or, until that is decided, has won
// fewer rounds. Version 1 has no places before the end.
func (s *State) isBehindInVersus(seat int) bool {
	if s.Over() {
		return s.Winner == 1-seat
	}
	return !s.isVersion1 && s.players[seat].Wins < s.players[1-seat].Wins
}
