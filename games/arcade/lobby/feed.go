package lobby

import (
	"slices"
	"sync"

	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/record"
)

// Feed is a run as it happens. Watchers get its record, not its pictures: each plays the
// record on a state of their own, and draws it for their own terminal.
type Feed interface {
	Read() FeedState
	// Notify has wake, which must not block, called when there is news.
	Notify(wake func()) (stop func())
}

// FeedState is how a feed stands.
type FeedState struct {
	// Record only ever grows, so its steps are shared and must not be changed.
	Record         record.Record
	Paused, Closed bool
	// Private says that a player has opted out of being watched.
	Private bool
}

// Broadcast is the feed of a game that one visitor plays alone.
type Broadcast struct {
	visitor *Visitor

	mu       sync.Mutex
	state    FeedState
	watchers map[*func()]bool
}

// Broadcast shows others what the visitor plays, until it is closed.
func (v *Visitor) Broadcast(start record.Record) *Broadcast {
	b := &Broadcast{visitor: v, state: FeedState{Record: start}, watchers: map[*func()]bool{}}
	v.show(b)
	return b
}

func (v *Visitor) show(feed Feed) {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	v.feed = feed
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
	b.visitor.stopShowing(b)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.state.Closed = true
	b.wakeWatchers()
}

func (v *Visitor) stopShowing(feed Feed) {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	if v.feed == feed {
		v.feed = nil
	}
}

func (b *Broadcast) wakeWatchers() {
	for wake := range b.watchers {
		(*wake)()
	}
}

// Read implements [Feed].
func (b *Broadcast) Read() FeedState {
	b.mu.Lock()
	defer b.mu.Unlock()
	state := b.state
	state.Record.Players = []string{b.visitor.Name()}
	state.Private = !b.visitor.member.watchable.Load()
	return state
}

// Notify implements [Feed].
func (b *Broadcast) Notify(wake func()) (stop func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.watchers[&wake] = true
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(b.watchers, &wake)
	}
}

// matchFeed is the feed of a match, which is private if any of its players wants it so.
type matchFeed struct {
	*match.Match

	mu      sync.Mutex
	members []*member // by seat
}

func (f *matchFeed) Read() FeedState {
	update := f.Match.Read()
	f.mu.Lock()
	defer f.mu.Unlock()
	private := slices.ContainsFunc(f.members, func(m *member) bool { return !m.watchable.Load() })
	return FeedState{Record: update.Record, Closed: update.Deserted(), Private: private}
}

// setMember follows a player who has left the lobby and come back.
func (f *matchFeed) setMember(number int, m *member) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.members[number] = m
}
