package arcade

import "github.com/runecade/runecade/term/input"

// This file is what a server tells a session. All of it may be called from any
// goroutine.

// Wake implements [hall.Client].
func (s *Session) Wake() { s.terminal.Wake() }

// Yield implements [hall.Client].
func (s *Session) Yield() <-chan struct{} {
	saved := make(chan struct{})
	signal := func() { close(saved) }
	s.worker.postOrAtEnd(func() {
		s.standDown()
		s.worker.do(saved, func() {
			defer signal()
			_ = s.saver.flush(s.Store) // the queued save may have moved behind this; it reports a failure
		})
	}, signal)
	return saved
}

// Renamed implements [hall.Client].
func (s *Session) Renamed(name string) {
	s.Post(func() {
		s.Name = name
		s.settingsChanged()
		for _, open := range s.stack {
			if p, ok := open.(*play); ok {
				p.run.Players = []string{name}
			}
		}
	})
}

// SetSilent tells the session that its connection has stopped answering, or has
// started again.
func (s *Session) SetSilent(silent bool) {
	s.Post(func() {
		if silent {
			s.standDown()
		}
		if m, ok := s.top().(*match); ok {
			m.seat.SetAway(s.visitor, silent)
		}
	})
}

// standDown pauses the game of a player who may no longer be there, or keeps them
// from being given an opponent.
func (s *Session) standDown() {
	if w, ok := s.top().(*waiting); ok {
		w.stop()
	}
	s.top().handle(input.Event{Kind: input.Blur})
}
