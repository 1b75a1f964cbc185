package rules

import "github.com/runecade/runecade/games"

// Pace returns the pieces placed a second over some ticks, in hundredths.
func (t *Tally) Pace(ticks int) int {
	// Under a second the figure would mean nothing, and could overflow.
	return int(int64(t.Pieces) * 100 * games.Second / int64(max(ticks, games.Second)))
}

// Outcome implements [games.State].
func (s *State) Outcome() games.Outcome { return s.OutcomeOf(0) }

// OutcomeOf implements [games.TwoSided].
func (s *State) OutcomeOf(seat int) games.Outcome {
	p := &s.players[seat]
	figures := []games.Figure{
		{Name: "time", Label: "Time", Format: "{T}", Value: s.Time},
		{Name: "lines", Label: "Lines", Value: p.Lines},
		{Name: "pieces_per_100s", Label: "Pieces a second", Format: "{h}", Value: p.Pace(s.Time)},
		{Name: "faults", Label: "Finesse faults", Value: p.Faults},
		{Name: "pieces", Label: "Pieces", Value: p.Pieces},
	}
	if s.Mode == Versus {
		return games.Outcome{Score: p.Score, Level: p.Level, Won: s.Over() && s.Winner == seat, Figures: append([]games.Figure{
			{Name: "rounds_won", Label: "Rounds won", Value: p.Wins},
			{Name: "rounds_lost", Label: "Rounds lost", Value: s.players[1-seat].Wins},
			{Name: "sent", Label: "Garbage sent", Value: p.Sent},
		}, figures...)}
	}
	return games.Outcome{Score: p.Score, Level: p.Level, Won: s.Winner == 0, Figures: append(figures,
		games.Figure{Name: "fours", Label: "Four-line clears", Value: p.Fours},
		games.Figure{Name: "t_spins", Label: "T-spins", Value: p.Spins},
		games.Figure{Name: "best_combo", Label: "Best combo", Value: p.BestCombo},
	)}
}
