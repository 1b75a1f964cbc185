package hall

import (
	"sync"

	replay "github.com/runecade/runecade/games/record"
)

// Feed is a run as it happens. Watchers get its record, not its pictures: each
// plays the record on a state of their own, and draws it for their own terminal.
type Feed struct {
	// Daily is the date of the board, if it is a daily one.
	Daily string

	mu       sync.Mutex
	news     News
	watchers map[*Visitor]bool
}

// News is how a feed stands.
type News struct {
	Record replay.Record
	Paused bool
	Closed bool
	// Private says that one of a match's players has opted out of being watched.
	Private bool
}

func (n News) looksLike(other News) bool {
	return n.Paused == other.Paused && n.Closed == other.Closed && n.Private == other.Private &&
		n.Record.Ticks == other.Record.Ticks && len(n.Record.Steps) == len(other.Record.Steps)
}

// Publish replaces the news. Steps are only ever added, so watchers can share
// them.
func (f *Feed) Publish(news News) {
	f.mu.Lock()
	defer f.mu.Unlock()
	was := f.news
	if f.news = news; news.looksLike(was) {
		return // a moving pointer wakes its own session a thousand times a second
	}
	for watcher := range f.watchers {
		watcher.client.Wake()
	}
}

// Read returns the latest news.
func (f *Feed) Read() News {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.news
}

// Watch has a visitor woken by each piece of news, until it calls stop.
func (f *Feed) Watch(v *Visitor) (stop func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.watchers == nil {
		f.watchers = map[*Visitor]bool{}
	}
	f.watchers[v] = true
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		delete(f.watchers, v)
	}
}
