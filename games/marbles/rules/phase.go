package rules

// Phase is what a run is doing.
type Phase uint8

// The phases.
const (
	Playing  Phase = iota
	Cleared        // showing the bonus for a level
	Draining       // the level is lost, and its balls run away
	Ending         // the last boss is beaten, and the story closes
	Lost
	Won
)

func (s *State) enter(phase Phase) {
	s.Phase = phase
	s.phaseTicks = 0
	s.Shots = nil
}

func (s *State) clear() {
	s.enter(Cleared)
	if s.lastLevel() && !s.HasEnding() {
		s.Phase = Won
	}
	s.rate()
	s.payBonus()
	s.emit(Event{Kind: LevelCleared})
}

func (s *State) lose() {
	s.enter(Draining)
	s.Lives--
	s.emit(Event{Kind: LevelLost})
}

// drain runs the balls away, and then tries the level again if a life is left.
func (s *State) drain() {
	for i := range s.Chains {
		s.drainChain(&s.Chains[i])
	}
	if !s.empty() {
		return
	}
	switch {
	case s.Lives == 0:
		s.Phase = Lost
	case s.phaseTicks >= 2*pauseTicks:
		s.begin()
	}
}

func (s *State) moveOn() {
	if s.lastLevel() {
		s.enter(Ending)
		return
	}
	s.Number++
	s.begin()
}

// Worlds is how many equal parts a campaign has.
const Worlds = 4

// World returns which part of its campaign a run is in, from 0. An endless run goes on
// past the last.
func (s *State) World() int { return (s.Number - 1) / max(len(s.ladder)/Worlds, 1) }

// OpensWorld reports whether the level is the first of its world.
func (s *State) OpensWorld() bool { return (s.Number-1)%max(len(s.ladder)/Worlds, 1) == 0 }

func (s *State) lastLevel() bool { return s.Number == len(s.ladder) }

// PhaseTicks returns how long ago a level was cleared or lost, or the ending began.
func (s *State) PhaseTicks() int { return s.phaseTicks }

// HasEnding reports whether clearing this level leads to the ending.
func (s *State) HasEnding() bool { return s.lastLevel() && s.Boss.Kind == Eye }
