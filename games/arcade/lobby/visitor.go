package lobby

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
)

// member is a player who is online, in one session or several.
type member struct {
	id       account.ID
	since    time.Time
	sessions []*Visitor // oldest first
	// These are read on every frame, with no lock.
	name      atomic.Pointer[string]
	watchable atomic.Bool
}

func (m *member) wake() {
	for _, session := range m.sessions {
		session.client.Wake()
	}
}

// Client is a visitor's session. Its methods are called from other goroutines, and must not
// block.
type Client interface {
	// Wake says that there is something new to show.
	Wake()
	// Pause stops its game, because its player has connected again.
	Pause()
	// Summon calls its player to the room of the quick match that they have waited for.
	Summon(Door)
}

// Visitor is one session in the lobby.
type Visitor struct {
	// Interrupted is what another node had left unfinished when the session began.
	Interrupted Interruption

	lobby   *Lobby
	member  *member
	client  Client
	address string

	// The lobby's lock guards these. Each is nil when there is none.
	broadcast *Broadcast
	stay      *stay
}

// Enter adds a session. The player's other sessions pause, for one of them may be a dead
// connection that still lingers.
func (l *Lobby) Enter(who room.Entrant, client Client) *Visitor {
	l.Pause(who.ID)
	l.peers.Pause(who.ID)
	l.mu.Lock()
	defer l.mu.Unlock()
	m := l.members[who.ID]
	if m == nil {
		m = &member{id: who.ID, since: l.config.Now()}
		m.name.Store(&who.Name)
		m.watchable.Store(who.Watchable)
		l.members[who.ID] = m
	}
	v := &Visitor{lobby: l, member: m, client: client, address: who.Address, Interrupted: l.takeInterruption(who.ID)}
	m.sessions = append(m.sessions, v)
	return v
}

// Pause stops the games in a player's sessions.
func (l *Lobby) Pause(id account.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if m := l.members[id]; m != nil {
		for _, session := range m.sessions {
			session.client.Pause()
		}
	}
}

// Leave removes the session.
func (v *Visitor) Leave() {
	v.StopSearching()
	l, m := v.lobby, v.member
	l.mu.Lock()
	defer l.mu.Unlock()
	m.sessions = slices.DeleteFunc(m.sessions, func(other *Visitor) bool { return other == v })
	if len(m.sessions) == 0 {
		delete(l.members, m.id)
	}
	for turn, p := range l.previews {
		if p.visitor == v { // or it would keep the whole session in memory
			l.previews[turn] = preview{}
		}
	}
}

// ID returns the visitor's identity.
func (v *Visitor) ID() account.ID { return v.member.id }

// Name returns the name that the visitor has now.
func (v *Visitor) Name() string { return *v.member.name.Load() }

func (v *Visitor) entrant() room.Entrant {
	return room.Entrant{ID: v.ID(), Name: v.Name(), Address: v.address, Watchable: v.member.watchable.Load()}
}

// AllowWatching says whether others may watch any of this player's sessions.
func (v *Visitor) AllowWatching(allow bool) {
	v.member.watchable.Store(allow)
	var stays []*stay
	v.lobby.mu.Lock()
	for _, session := range v.member.sessions {
		if session.stay != nil {
			stays = append(stays, session.stay)
		}
	}
	v.lobby.mu.Unlock()
	for _, s := range stays {
		s.Do(room.Command{Kind: room.SetWatchable, On: allow})
	}
}

// InMatch reports whether the session has a seat in a match that is going on.
func (v *Visitor) InMatch() bool {
	v.lobby.mu.Lock()
	s := v.stay
	v.lobby.mu.Unlock()
	if s == nil {
		return false
	}
	state := s.Read()
	return state.End == 0 && state.Phase == room.Playing && state.SeatOf(v.ID()) >= 0
}
