package runs

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
)

// maxRestarts bounds the restarted runs of one player that wait for a failing store.
const maxRestarts = 8

// playerStatus is kept for a player who has writes waiting, or who is watching.
type playerStatus struct {
	writes   []*write
	failure  error
	changed  chan struct{} // closed and replaced at each change
	watchers map[*func(error)]bool
}

func (b *backlog) status(player account.ID) *playerStatus {
	if b.players[player] == nil {
		b.players[player] = &playerStatus{changed: make(chan struct{}), watchers: map[*func(error)]bool{}}
	}
	return b.players[player]
}

func (b *backlog) forgetIfIdle(player account.ID) {
	if status := b.players[player]; len(status.writes) == 0 && len(status.watchers) == 0 {
		delete(b.players, player)
	}
}

// Backlog returns how many writes the store has not taken yet.
func (k *Keeper) Backlog() (writes int) {
	k.backlog.mu.Lock()
	defer k.backlog.mu.Unlock()
	for _, status := range k.backlog.players {
		writes += len(status.writes)
	}
	return writes
}

// dropSurplusRestart gives up the shortest of too many restarted runs.
func (status *playerStatus) dropSurplusRestart() {
	restarts := slices.DeleteFunc(slices.Clone(status.writes), func(w *write) bool { return !w.isUnstoredRestart() })
	if len(restarts) < maxRestarts {
		return
	}
	older := restarts[:len(restarts)-1]
	shortest := slices.MinFunc(older, func(a, b *write) int { return a.checkpoint.Record.Ticks - b.checkpoint.Record.Ticks })
	status.writes = slices.DeleteFunc(status.writes, func(w *write) bool { return w == shortest })
}

// report notes how a write went, and tells whoever waits or watches.
func (b *backlog) report(w *write, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.status(w.id.player).note(w, err)
	b.forgetIfIdle(w.id.player)
}

func (status *playerStatus) note(w *write, err error) {
	wasFailing := status.failure != nil
	if err != nil {
		status.failure = err
	} else {
		status.writes = slices.DeleteFunc(status.writes, func(other *write) bool { return other == w })
	}
	if len(status.writes) == 0 {
		status.failure = nil
	}
	if wasFailing != (status.failure != nil) {
		for changed := range status.watchers {
			(*changed)(status.failure)
		}
	}
	close(status.changed)
	status.changed = make(chan struct{})
}

func (b *backlog) watch(player account.ID, changed func(error)) (stop func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	status := b.status(player)
	status.watchers[&changed] = true
	if status.failure != nil {
		changed(status.failure)
	}
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		delete(status.watchers, &changed)
		b.forgetIfIdle(player)
	}
}

func (b *backlog) wait(ctx context.Context, player account.ID) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	for {
		status := b.players[player]
		if status == nil || len(status.writes) == 0 {
			return nil
		}
		if status.failure != nil || ctx.Err() != nil {
			return status.failure
		}
		b.hurryRoutine(player)
		changed := status.changed
		b.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		b.mu.Lock()
	}
}

// waiting returns the latest of a player's unwritten checkpoints that a function picks. A run can
// have several, since an older one may have come from the spool.
func (b *backlog) waiting(player account.ID, picks func(Checkpoint) bool) (Checkpoint, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if status := b.players[player]; status != nil {
		for _, w := range slices.Backward(status.writes) {
			if w.checkpoint != nil && picks(*w.checkpoint) {
				return *w.checkpoint, true
			}
		}
	}
	return Checkpoint{}, false
}
