package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// Bonus is what clearing a level paid.
type Bonus struct {
	// Spare is for the length of track left unused or, on a ring, for the shots left.
	Spare, Time, Lives int
}

func (s *State) payBonus() {
	const spareStep = diameter * 15 / 8
	s.Bonus.Spare = s.ShotsLeft * s.edition.shotBonus
	for i := range s.Chains {
		if c := &s.Chains[i]; !c.Curve.Loop {
			s.Bonus.Spare += s.edition.trackBonus * (max(c.Curve.Length-max(c.lastBurst, 0), 0) / spareStep)
		}
	}
	if s.WithinPar() {
		par := s.Level.Par * core.Second
		s.Bonus.Time = 100 + 100*tracks.Share(s.edition.parSteps, par-s.Clock, par)
	}
	if s.lastLevel() {
		s.Bonus.Lives = s.Lives * s.edition.lifeBonus
	}
	s.addScore(s.Bonus.Spare + s.Bonus.Time + s.Bonus.Lives)
}

// Rated reports whether clearing the level earns stars: one for that, one for being
// within par, and one for reaching the target.
func (s *State) Rated() bool { return s.Level.Target > 0 && !s.Endless && !s.Timed }

// WithinPar reports whether the attempt has taken no longer than par.
func (s *State) WithinPar() bool { return s.Clock <= s.Level.Par*core.Second }

// OnTarget reports whether the attempt's points have reached the level's target.
func (s *State) OnTarget() bool { return s.Points >= s.Level.Target }

// Rating returns the stars that the attempt earns if it is cleared now.
func (s *State) Rating() int {
	stars := 1
	for _, earned := range [...]bool{s.WithinPar(), s.OnTarget()} {
		if earned {
			stars++
		}
	}
	return stars
}

func (s *State) rate() {
	if !s.Rated() {
		return
	}
	stars := s.Rating()
	s.Stars += stars
	// Clipped, so that clones and outcomes keep the list that they had.
	s.cleared = append(slices.Clip(s.cleared), core.Cleared{Level: s.Number, Stars: stars, Ticks: s.Clock})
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
