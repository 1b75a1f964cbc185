// Package lobby is where the visitors to one server meet: who is playing what, live feeds
// for watchers, and the queues and rooms from which matches start.
//
// One lock guards it. Everything under that lock is a look-up by key, but for the list of
// players, which is made at most twice a second for everyone. A match has its own lock.
package lobby

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/record"
)

// Config is what a lobby works with.
type Config struct {
	Now func() time.Time
	// SaveMatch stores a match that has ended, and later tells where each seat's copy is.
	SaveMatch func(run *record.Run, players []account.ID, saved func(seat int, id int64))
	// MatchFailed is told of a match whose rules panicked.
	MatchFailed func(error)
}

// Lobby is everyone who is online.
type Lobby struct {
	Config
	ctx     context.Context
	stop    context.CancelFunc
	matches sync.WaitGroup

	mu       sync.Mutex
	members  map[account.ID]*member
	arrivals int
	offers   map[offerKey]*offer
	places   map[account.ID]place
	missed   map[account.ID]bool // lost a match by staying away, and has not been told
	previews [Previews]preview

	listed   []Presence
	listedAt time.Time
}

// New returns an empty lobby.
func New(config Config) *Lobby {
	l := &Lobby{
		Config: config, members: map[account.ID]*member{}, offers: map[offerKey]*offer{},
		places: map[account.ID]place{}, missed: map[account.ID]bool{},
	}
	l.ctx, l.stop = context.WithCancel(context.Background())
	return l
}

// Close stops every match, with no winner, and returns when each has been handed over to be
// saved.
func (l *Lobby) Close() {
	l.stop()
	l.matches.Wait()
}

// member is a player who is online, in one session or several.
type member struct {
	id       account.ID
	arrival  int
	sessions []*Visitor // oldest first
	offer    *offer
	// These are read on every frame, with no lock.
	name      atomic.Pointer[string]
	watchable atomic.Bool
}

// Client is a visitor's session. Its methods are called from other goroutines, and must not
// block.
type Client interface {
	// Wake says that there is something new to show.
	Wake()
	// Pause stops its game, because its player has connected again.
	Pause()
}

// Visitor is one session in the lobby.
type Visitor struct {
	lobby  *Lobby
	member *member
	client Client
	feed   Feed // nil when not playing
}

// Enter adds a session. The player's other sessions pause, for one of them may be a dead
// connection that still lingers.
func (l *Lobby) Enter(id account.ID, name string, watchable bool, client Client) *Visitor {
	l.mu.Lock()
	defer l.mu.Unlock()
	m := l.members[id]
	if m == nil {
		l.arrivals++
		m = &member{id: id, arrival: l.arrivals}
		m.name.Store(&name)
		m.watchable.Store(watchable)
		l.members[id] = m
	}
	for _, other := range m.sessions {
		other.client.Pause()
	}
	v := &Visitor{lobby: l, member: m, client: client}
	m.sessions = append(m.sessions, v)
	return v
}

// Leave removes the session.
func (v *Visitor) Leave() {
	v.Withdraw()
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

// AllowWatching says whether others may watch any of this player's sessions.
func (v *Visitor) AllowWatching(allow bool) { v.member.watchable.Store(allow) }

// Rename tells a player's sessions and match the name that the player has now.
func (l *Lobby) Rename(id account.ID, name string) {
	l.mu.Lock()
	seat, inMatch := l.places[id]
	if m := l.members[id]; m != nil && *m.name.Swap(&name) != name {
		m.wake()
	}
	l.mu.Unlock()
	if inMatch {
		seat.match.SetName(seat.number, name)
	}
}

func (m *member) wake() {
	for _, session := range m.sessions {
		session.client.Wake()
	}
}

// Presence is what the lobby shows of a player. It is that of their newest session, since
// an older one may be a dead connection.
type Presence struct {
	ID      account.ID
	Name    string
	Feed    Feed // nil when not playing
	Waiting bool // for an opponent

	arrival int
}

func (m *member) presence() Presence {
	return Presence{m.id, *m.name.Load(), m.sessions[len(m.sessions)-1].feed, m.offer != nil, m.arrival}
}

// Presence returns how a player stands now, if they are online.
func (v *Visitor) Presence(id account.ID) (Presence, bool) {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	if m := v.lobby.members[id]; m != nil {
		return m.presence(), true
	}
	return Presence{}, false
}

// Everyone returns the players in order of arrival, as they stood within the last half
// second. The slice is shared, and must not be changed.
func (v *Visitor) Everyone() []Presence {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := l.Now(); now.Sub(l.listedAt) >= time.Second/2 {
		l.listed, l.listedAt = make([]Presence, 0, len(l.members)), now
		for _, m := range l.members {
			l.listed = append(l.listed, m.presence())
		}
		slices.SortFunc(l.listed, func(a, b Presence) int { return cmp.Compare(a.arrival, b.arrival) })
	}
	return l.listed
}

// Previews is how many visitors at once have bots playing in their menu. It costs as much
// as playing, and most who sit in the menu are not looking.
const Previews = 8

type preview struct {
	visitor *Visitor
	asked   time.Time
}

// MayPreview reports whether the visitor's menu may run its bots for another frame. One that
// stops asking gives its turn up.
func (v *Visitor) MayPreview() bool {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.Now()
	turn := slices.IndexFunc(l.previews[:], func(p preview) bool { return p.visitor == v })
	if turn < 0 {
		turn = slices.IndexFunc(l.previews[:], func(p preview) bool { return now.Sub(p.asked) >= time.Second })
	}
	if turn >= 0 {
		l.previews[turn] = preview{v, now}
	}
	return turn >= 0
}
