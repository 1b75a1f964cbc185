package server

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
)

const (
	// moderateEvery is how soon a ban, a removed name or a removed key, which another process
	// writes, reaches live sessions.
	moderateEvery = 2 * time.Second
	// overlap covers a change that was stamped before one round, and committed after it.
	overlap = 5 * time.Second
)

// followModeration reads only the accounts that have changed, so it costs the same however many
// players are online.
func (s *Server) followModeration(ctx context.Context) {
	since := time.Now()
	for now := range ticks(ctx, moderateEvery) {
		changed, err := s.store.Accounts(ctx, since.Add(-overlap))
		if err == nil {
			err = s.endMovedKeys(ctx, since.Add(-overlap))
		}
		if err != nil { // the store has logged it
			continue
		}
		since = now
		for _, a := range changed {
			s.lobby.Rename(a.ID, a.Name)
			if a.Banned {
				s.visits.end(a.ID, nil, ErrBanned)
			}
		}
	}
}

// dismissStrayGuests clears away the guests that a killed server left behind.
func (s *Server) dismissStrayGuests(ctx context.Context) {
	accounts, _ := s.store.Accounts(ctx, time.UnixMilli(0)) // the store has logged a failure
	mayBeElsewhere := map[account.ID]bool{}
	if s.Database != "" || s.AwaitPredecessor != nil { // a guest who came today may be in another process
		recent, err := s.store.Accounts(ctx, time.Now().Add(-24*time.Hour))
		if err != nil {
			return
		}
		for _, a := range recent {
			mayBeElsewhere[a.ID] = true
		}
	}
	for _, a := range accounts {
		if !a.ID.IsGuest() || mayBeElsewhere[a.ID] {
			continue
		}
		// One who has saved lately may be playing on a server that is still stopping.
		latest, err := s.keeper.Library(a.ID).Latest(ctx, runs.Filter{})
		if err == nil && (latest == nil || time.Since(latest.Updated) > s.Limits.Idle) {
			s.keeper.Dismiss(a.ID)
		}
	}
}

// repeatAfter keeps a store that goes on failing from flooding the log.
const repeatAfter = 10 * time.Second

// failureLog logs each kind of failure of the store at once, and then now and again.
type failureLog struct {
	log    *slog.Logger
	count  atomic.Int64
	mu     sync.Mutex
	logged map[string]time.Time
}

func (f *failureLog) add(path string, failure, detail error) {
	f.count.Add(1)
	f.mu.Lock()
	defer f.mu.Unlock()
	cause := failure.Error()
	if time.Since(f.logged[cause]) < repeatAfter {
		return
	}
	if f.logged == nil {
		f.logged = map[string]time.Time{}
	}
	f.logged[cause] = time.Now()
	f.log.Error("store failed", "error", cause, "detail", fmt.Sprint(detail), "path", path)
}

func (f *failureLog) recovered() {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.logged)
	f.log.Info("store works again")
}
