package rules

// house decides when waiting ghosts come out. At first each has its own count of
// dots to wait for. After a death they share one counter instead.
type house struct {
	shared     bool
	sharedDots int
	sinceDot   int // ticks
}

// firstWaiting returns the ghost that is next to leave, or nil.
func (s *State) firstWaiting() (index int, g *Ghost) {
	for i := Pink; i < len(s.Ghosts); i++ {
		if s.Ghosts[i].Phase == Waiting {
			return i, &s.Ghosts[i]
		}
	}
	return 0, nil
}

func (s *State) countDotInHouse() {
	s.house.sinceDot = 0
	if !s.house.shared {
		if _, g := s.firstWaiting(); g != nil {
			g.dots++
		}
		return
	}
	s.house.sharedDots++
	sharedLimits := [...]int{Pink: 7, Cyan: 17, Orange: 32}
	for i := Pink; i < len(s.Ghosts); i++ {
		g := &s.Ghosts[i]
		if g.Phase != Waiting || s.house.sharedDots != s.Board.scaleDots(sharedLimits[i]) {
			continue
		}
		if i == Orange {
			s.house.shared = false // back to personal counters
		} else {
			g.Phase = Leaving
		}
	}
}

func (s *State) tickHouse() {
	if len(s.Ghosts) == 0 {
		return
	}
	if red := &s.Ghosts[Red]; red.Phase == Waiting {
		red.Phase = Leaving
	}
	s.house.sinceDot++
	timedOut := s.house.sinceDot >= s.Tuning.Patience
	if timedOut {
		s.house.sinceDot = 0
	}
	i, g := s.firstWaiting()
	if g != nil && (timedOut || !s.house.shared && g.dots >= s.Board.scaleDots(s.Tuning.DotLimits[i])) {
		g.Phase = Leaving
	}
	if s.Ghosts[len(s.Ghosts)-1].Phase != Waiting {
		s.rageSuspended = false
	}
}
