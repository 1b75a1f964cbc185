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
