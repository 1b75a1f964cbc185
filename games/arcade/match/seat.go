package match

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Seat is one player's place in a match. Only values cross it, so whoever is behind it
// need not be in the same process. None of its methods waits for another player.
type Seat interface {
	// Number is the seat's index in the match.
	Number() int
	Send(core.Action)
	// Read returns how the match stands now.
	Read() Update
	// SetAway starts or stops the time that the player has to return.
	SetAway(bool)
	// AskRematch starts another match once everyone has asked.
	AskRematch()
	// Leave gives the seat up, and with it a match that is not over.
	Leave()
}

// Update is how a match stands.
type Update struct {
	// Record only ever grows, so its steps are shared and must not be changed.
	Record  record.Record
	Players []Player
	Over    bool
	// Now is the time by the match's clock.
	Now time.Time
	// Replaced says that a newer session of its player has the seat.
	Replaced bool
}

// Deserted reports whether everyone has left.
func (u Update) Deserted() bool {
	return !slices.ContainsFunc(u.Players, func(p Player) bool { return !p.Left })
}

// TimeToReturn returns how long a player who has dropped out still has, or else 0.
func (u Update) TimeToReturn(number int) time.Duration {
	const sittingDown = time.Second // nobody is missed for that long
	since := u.Players[number].AwaySince
	if since.IsZero() || u.Record.Ticks < core.Second && u.Now.Sub(since) < sittingDown {
		return 0
	}
	return ReturnTime - u.Now.Sub(since)
}

type seat struct {
	match  *Match
	number int
	wake   func()
}

// Sit puts a player in their seat, in place of any earlier session of theirs. wake, which
// must not block, is called when there is news. It returns nil if the player has left, or
// has already seen the match end.
func (m *Match) Sit(number int, wake func()) Seat {
	var sat Seat
	m.change(func() {
		player := &m.players[number]
		if player.Left || m.over && player.AwaySince.IsZero() {
			return
		}
		m.wakeSeats(-1)
		m.seats[number] = &seat{m, number, wake}
		player.AwaySince = time.Time{}
		sat = m.seats[number]
	})
	return sat
}

// change calls f if this session still holds the seat.
func (s *seat) change(f func(*Player)) {
	m := s.match
	m.change(func() {
		if m.seats[s.number] == s {
			f(&m.players[s.number])
		}
	})
}

func (s *seat) Number() int { return s.number }

func (s *seat) Send(action core.Action) {
	s.change(func(*Player) { s.match.apply(s.number, action) })
}

func (s *seat) Read() Update {
	holds := false
	s.change(func(*Player) { holds = true })
	update := s.match.Read()
	update.Replaced = !holds && !update.Deserted()
	return update
}

func (s *seat) SetAway(away bool) {
	s.change(func(player *Player) {
		if !away {
			player.AwaySince = time.Time{}
		} else if player.AwaySince.IsZero() && !player.Left {
			player.AwaySince = s.match.now()
		}
		s.match.wakeSeats(s.number)
	})
}

func (s *seat) Leave() {
	s.change(func(*Player) { s.match.leave(s.number, GaveUp) })
}

func (s *seat) AskRematch() {
	m := s.match
	s.change(func(player *Player) {
		if !m.over || player.Left {
			return
		}
		player.WantsRematch = true
		m.wakeSeats(s.number)
		if slices.ContainsFunc(m.players, func(p Player) bool { return !p.WantsRematch || p.Left || !p.AwaySince.IsZero() }) {
			return
		}
		players := slices.Clone(m.players)
		for i := range m.players {
			m.players[i].Left = true
		}
		m.pending = append(m.pending, func() { m.events.Rematch(m, players) })
	})
}
