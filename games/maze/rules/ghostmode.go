package rules

// flashTicks is how long a scared ghost keeps each colour when it flashes.
const flashTicks = 14

// Scattering reports whether the ghosts make for their corners, not the hero.
func (s *State) Scattering() bool { return s.wave%2 == 0 }

// WaveLeft returns the ticks until scatter and chase next switch, or false if the
// last chase has begun.
func (s *State) WaveLeft() (int, bool) {
	if s.wave == len(s.Tuning.Waves) {
		return 0, false
	}
	return s.Tuning.Waves[s.wave] - s.waveTicks, true
}

// FrightEnding reports whether the warning that fright will end has begun, and
// whether scared ghosts are now in the pale half of a flash.
func (s *State) FrightEnding() (warning, pale bool) {
	half := (s.FrightLeft - 1) / flashTicks
	warning = s.FrightLeft > 0 && half < 2*s.Tuning.Flashes-1
	return warning, warning && half%2 == 0
}

// tickGhostMode counts down the fright or, when there is none, the scatter or chase.
func (s *State) tickGhostMode() {
	if s.FrightLeft > 0 {
		s.FrightLeft--
		if s.FrightLeft == 0 {
			for i := range s.Ghosts {
				s.Ghosts[i].Scared = false
			}
		}
		return
	}
	s.waveTicks++
	if left, ends := s.WaveLeft(); ends && left == 0 {
		s.wave++
		s.waveTicks = 0
		s.turnGhostsBack()
	}
}

func (s *State) frighten() {
	s.FrightLeft = s.Tuning.Fright
	s.ghostChain = 0
	s.turnGhostsBack()
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		g.Scared = s.FrightLeft > 0 && !g.Bodiless()
	}
}

func (s *State) turnGhostsBack() {
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		g.reverse = !g.Bodiless()
	}
}
