package rules

import "github.com/runecade/runecade/games/core"

// stats are counts over the whole run.
type stats struct {
	ticks, made, shots, matched, burst int
	combo, streak, gaps, coins         int
}

// Outcome implements [core.State].
func (s *State) Outcome(int) core.Outcome {
	t := s.stats
	figures := make([]core.Figure, 0, 8)
	switch {
	case s.Timed:
		figures = append(figures, core.Figure{Name: "multiplier", Value: s.Multiplier})
	case s.Rated():
		figures = append(figures, core.Figure{Name: "stars", Value: s.Stars})
	}
	figures = append(figures, []core.Figure{
		{Name: "burst", Value: t.burst},
		{Name: "combo", Value: t.combo},
		{Name: "streak", Value: t.streak},
		{Name: "accuracy", Value: t.matched * 100 / max(t.shots, 1)},
		{Name: "gaps", Value: t.gaps},
		{Name: "coins", Value: t.coins},
		{Name: "time", Value: t.ticks},
	}...)
	return core.Outcome{
		Score: s.Score, Level: s.Number, Won: s.Phase == Won || s.Phase == Ending,
		Assisted: s.Assisted, Figures: figures, Cleared: s.cleared,
	}
}
