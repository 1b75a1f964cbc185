package runs

import (
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Config is what a [Keeper] works with.
type Config struct {
	Store    Store
	Rulebook core.Rulebook
	Quota    Quota
	Seeds    Seeds
	// Examine, if set, returns how near a seat of a record came to the medals of its game.
	Examine func(r record.Record, seat int) []core.Feat
	// Spool is the folder where results wait while the store cannot take them.
	Spool string
	// Gather is how long the routine saves of games in progress are collected, to share one
	// transaction. Results do not wait for it, and nor does a player who flushes.
	Gather time.Duration
	// Now is the clock, if that is not [time.Now].
	Now func() time.Time
	// AskHolder, if set, has another process call [Keeper.Release] for a run, and returns
	// when it has, cannot be reached, or the context ends. The run is then taken over in any case.
	AskHolder func(context.Context, Lease)
	// OnSpooled, if set, is called before a run that an earlier process left in the spool is
	// queued. That process may not have stored its player's account either.
	OnSpooled func(player account.ID, name string)
	// OnRecovery, if set, is called when all that had to wait has been written.
	OnRecovery func()
}

// Keeper looks after the runs of everyone who plays in this process.
type Keeper struct {
	Config
	// Holder names this process in its leases.
	Holder string

	backlog  backlog
	examiner examiner

	mu   sync.Mutex
	open map[int64]*Handle // by Lease.Run
}

// NewKeeper returns a keeper. It touches nothing until it is used.
func NewKeeper(config Config) *Keeper {
	if config.Now == nil {
		config.Now = time.Now
	}
	k := &Keeper{Config: config, Holder: rand.Text()[:10], open: map[int64]*Handle{}}
	k.backlog.init(k)
	k.examiner.latest = map[account.ID]chan struct{}{}
	return k
}

func newKey() int64 { return 1 + mathrand.Int64N(1<<63-1) }

// Defer does a player's write after their earlier ones, in the background, and tries it
// again until it works. It replaces a waiting write of theirs with the same name.
func (k *Keeper) Defer(player account.ID, name string, do func(context.Context) error) {
	k.backlog.add(&write{id: writeID{player: player, name: name}, do: do})
}

// Watch calls changed, from any goroutine, with the reason when a player's writes begin
// to fail, and with nil when they have all been written.
func (k *Keeper) Watch(player account.ID, changed func(error)) (stop func()) {
	return k.backlog.watch(player, changed)
}

// Settle waits a moment for a player's writes, so that a read sees them. It does not
// wait for writes that are failing, and returns why they are.
func (k *Keeper) Settle(ctx context.Context, player account.ID) error {
	const patience = 400 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return k.backlog.wait(ctx, player)
}

// Flush is Settle with no limit of its own on the wait.
func (k *Keeper) Flush(ctx context.Context, player account.ID) error {
	return k.backlog.wait(ctx, player)
}

// handleOf returns nil if a run is not open in this process.
func (k *Keeper) handleOf(run int64) *Handle {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.open[run]
}

// releaseTime is how long the window that has a run open gets to save it.
const releaseTime = 2 * time.Second

// Release has whoever plays a run in this process save it and stop, because another
// window is opening it.
func (k *Keeper) Release(ctx context.Context, run int64) {
	handle := k.handleOf(run)
	if handle == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, releaseTime)
	defer cancel()
	handle.askToStop()
	select {
	case <-handle.closed:
	case <-ctx.Done():
		handle.Close()
	}
	_ = k.Settle(ctx, handle.player) // its own session reports a failure
}

// Close makes a last try at what is unwritten, and leaves the runs among that in the
// spool for the next start. Its error says what could not be stored, and why.
func (k *Keeper) Close() error {
	k.examiner.wait(context.Background(), func(account.ID) bool { return true })
	failed, cause := k.backlog.close()
	if cause == nil {
		return nil
	}
	var lost error
	unwritten := 0
	for _, w := range failed {
		if w.checkpoint == nil {
			continue
		}
		unwritten++
		if err := w.spool(k); err != nil {
			lost = err
		}
	}
	switch {
	case unwritten == 0:
		return core.Errorf("not saved: %w", cause)
	case lost != nil:
		return errors.Join(core.Errorf("not saved: %w", cause), core.Errorf("not saved: %w", lost))
	}
	return errors.Join(core.Errorf("not saved yet: %w", cause),
		core.Errorf("your games wait in %s, and will be saved once the store works again", k.Spool))
}
