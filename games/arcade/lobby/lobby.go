// Package lobby is where the visitors to an arcade meet: who is playing what, the rooms, and the
// queue for quick matches.
//
// A lobby holds the visitors and rooms of one process. Where an arcade has several, each tells
// its [Peers] what it holds, and reaches their rooms through them.
//
// One lock guards it, and is never held while a room or a peer is called.
package lobby

import (
	"context"
	"sync"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
)

// Lobby is everyone who is online.
type Lobby struct {
	config  room.Config
	peers   Peers
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	members  map[account.ID]*member
	rooms    map[string]*room.Room
	others   map[string]*Roster // by node
	queue    queue
	guesses  guesses
	missed   map[account.ID]bool // lost a match by staying away, and has not been told
	stranded map[account.ID]stranding
	previews [Previews]preview
	hall     Hall
	draining bool
}

// New returns an empty lobby. It sets the config's Changed and Missed. peers is nil on a
// server that works alone.
func New(config room.Config, peers Peers) *Lobby {
	l := &Lobby{
		config: config, peers: peers, members: map[account.ID]*member{}, rooms: map[string]*room.Room{},
		others: map[string]*Roster{}, queue: newQueue(), guesses: guesses{}, missed: map[account.ID]bool{},
		stranded: map[account.ID]stranding{},
	}
	if peers == nil {
		l.peers = alone{}
	}
	l.config.Changed, l.config.Missed = l.peers.Changed, l.noteMissed
	l.ctx, l.stop = context.WithCancel(context.Background())
	l.running.Go(l.keepPairing)
	return l
}

// Drain lets the matches that are going on finish, and starts no other.
func (l *Lobby) Drain() {
	l.mu.Lock()
	l.draining = true
	for id := range l.queue.tickets {
		l.stopSearching(id)
	}
	l.mu.Unlock()
	for _, r := range l.ownRooms() {
		r.Drain()
	}
}

// Close stops every match, with no winner, and returns when each has been handed over to be
// saved.
func (l *Lobby) Close() {
	l.mu.Lock()
	l.draining = true
	l.mu.Unlock()
	l.stop()
	l.running.Wait()
}

// Rename tells a player's sessions and rooms the name that the player has now.
func (l *Lobby) Rename(id account.ID, name string) {
	l.mu.Lock()
	if m := l.members[id]; m != nil && *m.name.Swap(&name) != name {
		m.wake()
	}
	l.mu.Unlock()
	for _, r := range l.ownRooms() {
		if r.Latest().Person(id) != nil {
			r.Rename(id, name)
		}
	}
}

// maxMissed is how many players who timed out are remembered, to be told when they return.
const maxMissed = 1024

func (l *Lobby) noteMissed(id account.ID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.missed) == maxMissed {
		clear(l.missed)
	}
	l.missed[id] = true
}

// TakeMissed reports, once, that the player lost a match by not returning to it.
func (v *Visitor) TakeMissed() bool {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	missed := l.missed[v.member.id]
	delete(l.missed, v.member.id)
	return missed
}
