package hall

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
)

// ReturnTime is how long a player who has dropped out of a match has to come
// back.
const ReturnTime = 15 * time.Second

// Match is a game between two people. It runs no rules: it only stamps their
// actions with its clock and puts them in one order. Each player follows that
// record on a state of their own, so a slow one cannot hold the other up.
type Match struct {
	Feed

	hall   *Hall
	began  time.Time
	record replay.Record
	over   bool
	seats  [2]*Seat
}

// Seat is one player's place in a match.
type Seat struct {
	Match  *Match
	Number int
	Player store.Player

	visitor    *Visitor
	awayFrom   time.Time // zero while present
	seated     bool      // its player has turned up
	left       bool
	forfeit    Forfeit
	filed      bool // someone has taken on storing this seat's copy of the match
	wantsAgain bool
}

// Status is how a match stands for one seat.
type Status struct {
	Record replay.Record
	// Taken says that the seat has gone to a newer session of its player.
	Taken bool
	// RivalDue is how long a rival who has dropped out still has; else 0.
	RivalDue                   time.Duration
	RivalLeft, RivalWantsAgain bool
	RivalForfeit               Forfeit
}

func (h *Hall) startMatch(game *core.Ruleset, setup core.Setup, visitors [2]*Visitor) {
	setup.Seed = rand.Uint64N(core.SeedRange)
	m := &Match{hall: h, began: h.now(), record: replay.Record{Rules: game, Setup: setup}}
	for i, v := range visitors {
		// The session may be ending at this very moment, so it is away until it sits down.
		m.seats[i] = &Seat{Match: m, Number: i, Player: v.Player, visitor: v, awayFrom: m.began}
		m.record.Players = append(m.record.Players, v.card.Name)
		v.client.Wake()
	}
	m.publish()
	h.matches = append(h.matches, m)
}

// sweep forgets matches that nobody can return to.
func (h *Hall) sweep() {
	h.matches = slices.DeleteFunc(h.matches, func(m *Match) bool {
		m.keepTime()
		m.publish()
		return m.deserted()
	})
}

func (m *Match) deserted() bool { return m.seats[0].left && m.seats[1].left }

// private holds if either of its players wants it so.
func (m *Match) private() bool {
	return !m.seats[0].visitor.card.Watchable || !m.seats[1].visitor.card.Watchable
}

func (m *Match) publish() {
	m.Publish(News{Record: m.record, Closed: m.deserted(), Private: m.private()})
}

// Unfiled is a match that its player was not there to store.
type Unfiled struct {
	Seat   *Seat
	Record replay.Record
}

// TakeUnfiled returns, once, each match whose player dropped out for good. With
// closing, it also ends the matches that are still going, and returns those.
func (h *Hall) TakeUnfiled(closing bool) []Unfiled {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.sweep(); closing {
		for _, m := range h.matches {
			m.over = true
			m.seats[0].abandon()
			m.seats[1].abandon()
		}
	}
	unfiled := h.unfiled
	h.unfiled = nil
	return unfiled
}

// Seat returns the visitor's place in a match that is being played, or nil. A
// seat that another session of the same player holds passes to this one.
func (v *Visitor) Seat() *Seat {
	h := v.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sweep()
	for _, m := range h.matches {
		for _, s := range m.seats {
			if s.Player == v.Player && !s.left && (!m.over || !s.awayFrom.IsZero()) {
				s.visitor.client.Wake()
				s.visitor, s.awayFrom, s.seated = v, time.Time{}, true
				s.rival().visitor.client.Wake()
				return s
			}
		}
	}
	return nil
}

func (s *Seat) rival() *Seat { return s.Match.seats[1-s.Number] }

// keepTime brings the record up to the clock, and resigns for whoever has been
// away too long.
func (m *Match) keepTime() {
	now := m.hall.now()
	if !m.over {
		m.record.Ticks = int(now.Sub(m.began) * core.Second / time.Second)
	}
	seats := m.seats
	if seats[1].awayFrom.Before(seats[0].awayFrom) { // if both are gone, the first to go loses
		slices.Reverse(seats[:])
	}
	for _, s := range seats {
		if !s.awayFrom.IsZero() && now.Sub(s.awayFrom) >= ReturnTime {
			s.abandon()
		}
	}
}

func (s *Seat) abandon() {
	if s.leave(TimedOut); s.seated && !s.filed {
		s.filed = true
		s.Match.hall.unfiled = append(s.Match.hall.unfiled, Unfiled{s, s.Match.record})
	}
}

func (s *Seat) add(action core.Action) {
	if m := s.Match; !m.over {
		action.Seat = uint8(s.Number)
		m.record.Steps = append(m.record.Steps, core.Step{Tick: m.record.Ticks, Action: action})
		s.rival().visitor.client.Wake()
	}
}

func (s *Seat) leave(how Forfeit) {
	if !s.left {
		if !s.Match.over && !s.rival().left {
			if s.forfeit = how; how == TimedOut {
				s.Match.hall.noteMissed(s)
			}
		}
		s.add(core.Action{Verb: s.Match.record.Rules.Leave})
		s.left, s.awayFrom = true, time.Time{}
		s.rival().visitor.client.Wake()
	}
}

// as runs f under the hall's lock if v still holds the seat, and returns how the
// match then stands.
func (s *Seat) as(v *Visitor, f func()) Status {
	m := s.Match
	m.hall.mu.Lock()
	defer m.hall.mu.Unlock()
	m.keepTime()
	if s.visitor == v {
		f()
	}
	m.publish()
	rival := s.rival()
	status := Status{
		Record: m.record, Taken: s.visitor != v,
		RivalLeft: rival.left, RivalWantsAgain: rival.wantsAgain, RivalForfeit: rival.forfeit,
	}
	if away := m.hall.now().Sub(rival.awayFrom); !rival.awayFrom.IsZero() && (rival.seated || away >= time.Second) {
		status.RivalDue = ReturnTime - away
	}
	return status
}

// Status returns how the match stands now.
func (s *Seat) Status(v *Visitor) Status { return s.as(v, func() {}) }

// Act adds an action to the record.
func (s *Seat) Act(v *Visitor, action core.Action) Status { return s.as(v, func() { s.add(action) }) }

// SetAway starts or stops the time that the player has to return.
func (s *Seat) SetAway(v *Visitor, away bool) {
	s.as(v, func() {
		if !away {
			s.awayFrom = time.Time{}
		} else if s.awayFrom.IsZero() && !s.left {
			s.awayFrom = s.Match.hall.now()
		}
		s.rival().visitor.client.Wake()
	})
}

// Finish says that the rules have ended the match, and reports whether it falls to
// the caller to store this seat's copy.
func (s *Seat) Finish(v *Visitor) (file bool) {
	s.as(v, func() { file, s.filed, s.Match.over = !s.filed, true, true })
	return file
}

// Ticket returns the place in the store for this seat's copy of the match.
func (s *Seat) Ticket(record replay.Record) *store.Ticket {
	return &store.Ticket{
		Player: s.Player, Name: record.Players[s.Number], Seat: s.Number, Rival: s.rival().Player, Standing: store.UnrankedMode,
	}
}

// Leave gives the seat up, and with it a match that is not over.
func (s *Seat) Leave(v *Visitor) Status { return s.as(v, func() { s.leave(GaveUp) }) }

// Rematch asks for another match. It starts, and shows up in [Visitor.Seat], once
// both have asked.
func (s *Seat) Rematch(v *Visitor) {
	s.as(v, func() {
		m, rival := s.Match, s.rival()
		if !m.over || s.left {
			return
		}
		s.wantsAgain = true
		rival.visitor.client.Wake()
		if rival.wantsAgain && !rival.left && rival.awayFrom.IsZero() {
			s.left, rival.left = true, true
			m.hall.startMatch(m.record.Rules, m.record.Setup, [2]*Visitor{m.seats[0].visitor, m.seats[1].visitor})
		}
	})
}
