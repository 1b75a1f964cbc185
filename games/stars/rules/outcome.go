package rules

import "github.com/runecade/runecade/games/core"

// Outcome implements [core.State].
func (s *State) Outcome(int) core.Outcome {
	return core.Outcome{Score: s.Score, Level: s.Level, Won: s.Won, Assisted: s.Assisted, Figures: s.figures(), Cleared: s.Solved}
}

func (s *State) figures() []core.Figure {
	if s.IsPuzzle() {
		return s.puzzleFigures()
	}
	last := core.Figure{Name: "left", Value: s.Board.Left()}
	if s.Setup.Mode == Levels || s.HasClock() {
		last = core.Figure{Name: "cleared", Value: s.Cleared}
	}
	return []core.Figure{{Name: "largest", Value: s.Largest}, last, {Name: "pops", Value: s.Pops}}
}
