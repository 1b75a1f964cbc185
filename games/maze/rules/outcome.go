package rules

import "github.com/runecade/runecade/games/core"

// Outcome implements [core.State].
func (s *State) Outcome(int) core.Outcome {
	return core.Outcome{Score: s.Score, Level: s.Level, Figures: []core.Figure{
		{Name: "cleared", Value: s.eaten.mazes},
		{Name: "dots", Value: s.eaten.dots},
		{Name: "ghosts", Value: s.eaten.ghosts},
		{Name: "fruit", Value: s.eaten.fruit},
	}}
}
