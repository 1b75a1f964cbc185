package lobby

import (
	"sync"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/record"
)

// Broadcast is a game that one visitor plays alone, as it happens. Watchers get its record, not
// its pictures: each plays the record on a state of their own, and draws it for their own terminal.
type Broadcast struct {
	visitor    *Visitor
	game, mode string

	mu       sync.Mutex
	state    room.State
	watchers map[*watcher]bool
}

// Broadcast shows others what the visitor plays, until it is closed.
func (v *Visitor) Broadcast(start record.Record) *Broadcast {
	b := &Broadcast{
		visitor: v, game: start.Rules.Game, mode: start.Setup.Mode,
		state: room.State{Round: 1, Record: start}, watchers: map[*watcher]bool{},
	}
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	v.broadcast = b
	return b
}

// broadcastOf needs the lock.
func (l *Lobby) broadcastOf(id account.ID) *Broadcast {
	if m := l.members[id]; m != nil {
		return m.sessions[len(m.sessions)-1].broadcast
	}
	return nil
}

// Publish says how the run stands.
func (b *Broadcast) Publish(now record.Record, paused bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	was := b.state
	b.state.Record, b.state.Paused = now, paused
	// A moving pointer wakes its own session a thousand times a second, with no news.
	if paused != was.Paused || now.Ticks != was.Record.Ticks || len(now.Steps) != len(was.Record.Steps) {
		b.wakeWatchers()
	}
}

// Close says that the player has left the run.
func (b *Broadcast) Close() {
	v := b.visitor
	v.lobby.mu.Lock()
	if v.broadcast == b {
		v.broadcast = nil
	}
	v.lobby.mu.Unlock()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.End = room.Closed
	b.wakeWatchers()
}

func (b *Broadcast) wakeWatchers() {
	for w := range b.watchers {
		w.wake()
	}
}

// watcher is a [room.Link] to a broadcast, so that watching is the same for a game and a match.
type watcher struct {
	broadcast *Broadcast
	wake      func()
	names     []string
}

func (b *Broadcast) watch(wake func()) room.Link {
	w := &watcher{broadcast: b, wake: wake, names: []string{""}}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.watchers[w] = true
	return w
}

func (*watcher) Do(room.Command) {}

func (w *watcher) Read() room.State {
	b := w.broadcast
	if !b.visitor.member.watchable.Load() {
		return room.State{End: room.Hidden}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if name := b.visitor.Name(); name != w.names[0] {
		w.names = []string{name}
	}
	state := b.state
	state.Record.Players = w.names
	return state
}

func (w *watcher) Close() {
	w.broadcast.mu.Lock()
	defer w.broadcast.mu.Unlock()
	delete(w.broadcast.watchers, w)
}
