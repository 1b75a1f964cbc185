package rules

import "github.com/runecade/runecade/games/core"

// Can reports whether a verb has any use just now.
func (s *State) Can(verb core.Verb) bool {
	open := s.Phase == Playing || s.Phase == Stuck
	switch verb {
	case Pop:
		return s.Phase == Playing
	case Bomb:
		return open && s.Bombs > 0 && s.Board.At(Point{}) != None
	case Shuffle:
		return open && s.Shuffles > 0 && s.Board.pairColor() != None
	case Finish:
		return s.Phase == Stuck || s.Phase == Sweeping && !s.IsRace()
	case Undo, Retry:
		return s.Phase != Over && s.played > 0
	case Redo:
		return s.Phase != Over && s.played+1 < len(s.history)
	case Hint:
		return open && !s.IsRace()
	case Aim:
		return open
	}
	return false
}

// Apply implements [core.State].
func (s *State) Apply(a core.Action) {
	if a.Seat != 0 || !s.Can(a.Verb) {
		return
	}
	switch p := Target(a); a.Verb {
	case Pop:
		s.pop(p)
	case Bomb:
		s.bomb(p)
	case Shuffle:
		s.emit(Event{Kind: Shuffled, Before: s.Board})
		s.Shuffles--
		s.Board.shuffle(&s.random)
		s.recordMove()
	case Finish:
		s.finish()
	case Undo:
		s.rewind(s.played - 1)
	case Redo:
		s.rewind(s.played + 1)
	case Retry:
		s.rewind(0)
	case Hint:
		s.Assisted = true
	case Aim:
		if s.Board.At(p) != None {
			s.emit(Event{Kind: Aimed, At: p})
		}
	}
}

func (s *State) pop(p Point) {
	group := s.Board.Group(p)
	n := group.Len()
	if n < 2 {
		return
	}
	points := s.Scoring.Pop(n)
	earned := n >= s.Campaign.BombGroup && s.Bombs < s.Campaign.MaxItems
	s.emit(Event{Kind: Popped, At: p, Before: s.Board, Gone: group, Points: points, EarnedBomb: earned})
	s.Board.Remove(&group, s.Closing)
	s.Score += points
	s.Pops++
	s.Largest = max(s.Largest, n)
	s.Streak++
	if n < StreakGroup {
		s.Streak = 0
	}
	if earned {
		s.Bombs++
	}
	s.recordMove()
}

func (s *State) bomb(p Point) {
	if s.Board.At(p) == None {
		return
	}
	var star Set
	star.Add(p)
	s.emit(Event{Kind: Bombed, At: p, Before: s.Board, Gone: star})
	s.Board.Remove(&star, s.Closing)
	s.Bombs--
	s.recordMove()
}

func (s *State) finish() {
	switch {
	case s.Phase == Stuck:
		s.startSweep()
	case s.Sweep.Done():
		s.endBoard()
	default:
		s.Sweep.Ticks = s.Sweep.BurstAt(s.Sweep.Stars)
	}
}

// recordMove adds the position to the history, and drops the moves that were undone.
func (s *State) recordMove() {
	if !s.IsRace() { // it has no undo, and a server holds many
		s.played++
		s.history = append(s.history[:s.played], s.Position)
	}
	s.choosePhase()
}

func (s *State) rewind(to int) {
	s.emit(Event{Kind: Rewound, Before: s.Board})
	s.Position = s.history[to]
	s.played = to
	if s.IsPuzzle() { // it is the same for everyone, so trying it out shows nothing hidden
		s.TookBack = true
	} else {
		s.Assisted = true
	}
	s.choosePhase()
}

func (s *State) choosePhase() {
	if s.Board.HasMove() {
		s.Phase = Playing
		return
	}
	s.Phase = Stuck // Can depends on the phase
	unsolved := s.IsPuzzle() && s.Board.Left() > 0
	if !s.Can(Bomb) && !s.Can(Shuffle) && !unsolved {
		s.startSweep()
	}
}

func (s *State) startSweep() {
	s.Phase = Sweeping
	s.Sweep = Sweep{Stars: s.Board.Left()}
}
