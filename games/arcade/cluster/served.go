package cluster

import (
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games/arcade/room"
)

const (
	// frameGap is how often another node is told the time in a match. Actions go at once.
	frameGap = time.Second / 30
	// restAfter is how long a record stands still before it is taken to be at rest.
	restAfter = time.Second / 4
)

// servedLink is the room's end of a [remoteLink].
type servedLink struct {
	node       *Node
	id, caller string
	link       room.Link
	woken      chan struct{}
	heard      atomic.Pointer[time.Time]
	calls      int         // only the goroutine that receives uses this
	broken     atomic.Bool // a call went missing
	closed     atomic.Bool // by its caller
}

func (n *Node) answer(from string, c *call) {
	if c.Open != nil {
		n.open(from, c)
		return
	}
	n.mu.Lock()
	s := n.served[c.Link]
	n.mu.Unlock()
	if s == nil {
		return
	}
	s.calls++
	s.heard.Store(new(time.Now()))
	switch {
	case c.Serial != s.calls:
		s.broken.Store(true)
		s.wake()
	case c.Command != nil:
		s.link.Do(*c.Command)
	case c.Close:
		s.link.Close()
		s.closed.Store(true)
		s.wake()
	}
}

func (n *Node) open(from string, c *call) {
	s := &servedLink{node: n, id: c.Link, caller: from, woken: make(chan struct{}, 1), calls: 1}
	s.heard.Store(new(time.Now()))
	s.link = n.lobby.Link(c.Open.Door, c.Open.Entrant, s.wake)
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.ctx.Err() == nil {
		n.served[s.id] = s
		n.running.Go(s.run)
	}
}

func (s *servedLink) wake() {
	select {
	case s.woken <- struct{}{}:
	default:
	}
}

// run sends the link's news until it ends.
func (s *servedLink) run() {
	defer s.close()
	var sent sender
	timer, moved := time.NewTimer(beat), time.Now()
	for !s.closed.Load() {
		state := s.link.Read()
		if state.End == 0 && s.isCut() {
			s.link.Do(room.Command{Kind: room.Fault})
			state.End = room.Cut
		}
		if state.Round != sent.round || state.Record.Ticks != sent.ticks {
			moved = time.Now()
		}
		for _, u := range sent.updatesTo(state) {
			u.Link = s.id
			s.node.send(s.caller, message{Update: u})
		}
		if state.End == room.Replaced {
			s.faultUnlessClosed()
		}
		if state.End != 0 {
			return
		}
		timer.Reset(beat)
		if time.Since(moved) < restAfter {
			timer.Reset(frameGap)
		}
		select {
		case <-s.woken:
		case <-timer.C:
		case <-s.node.ctx.Done():
		}
	}
}

// faultUnlessClosed finds out why a player has come in by another link. If their node has died,
// they may be back before its silence is noticed.
func (s *servedLink) faultUnlessClosed() {
	for !s.closed.Load() {
		if s.isCut() {
			s.link.Do(room.Command{Kind: room.Fault})
			return
		}
		select {
		case <-s.woken:
		case <-time.After(beat / 4):
		}
	}
}

func (s *servedLink) isCut() bool {
	return s.broken.Load() || time.Since(*s.heard.Load()) >= silence || s.node.ctx.Err() != nil
}

func (s *servedLink) close() {
	s.link.Close()
	s.node.mu.Lock()
	defer s.node.mu.Unlock()
	delete(s.node.served, s.id)
}
