package rules

import "github.com/runecade/runecade/games/core"

// Pace returns the pieces placed a second over some ticks, in hundredths.
func (t *Tally) Pace(ticks int) int {
	// Under a second the figure would mean nothing, and could overflow.
	return int(int64(t.Pieces) * 100 * core.Second / int64(max(ticks, core.Second)))
}

// Outcome implements [core.State].
func (s *State) Outcome(seat int) core.Outcome {
	p := &s.players[seat]
	figures := []core.Figure{
		{Name: "time", Value: s.Time},
		{Name: "lines", Value: p.Lines},
		{Name: "pieces_per_100s", Value: p.Pace(s.Time)},
		{Name: "faults", Value: p.Faults},
		{Name: "pieces", Value: p.Pieces},
	}
	if s.Mode == Versus {
		won, place := s.Over() && s.Winner == seat, 1
		if s.Over() && s.Winner == 1-seat {
			place = 2
		}
		return core.Outcome{Score: p.Score, Level: p.Level, Place: place, Won: won, Figures: append([]core.Figure{
			{Name: "rounds_won", Value: p.Wins},
			{Name: "rounds_lost", Value: s.players[1-seat].Wins},
			{Name: "sent", Value: p.Sent},
		}, figures...)}
	}
	return core.Outcome{Score: p.Score, Level: p.Level, Won: s.Winner == 0, Figures: append(figures,
		core.Figure{Name: "fours", Value: p.Fours},
		core.Figure{Name: "t_spins", Value: p.Spins},
		core.Figure{Name: "best_combo", Value: p.BestCombo},
	)}
}
