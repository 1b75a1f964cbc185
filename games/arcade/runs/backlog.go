package runs

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

const (
	retryAfter = time.Second
	// maxRestarts bounds the restarted runs of one player that wait for a failing store.
	maxRestarts = 8
)

// writeID says what a write is about. A later write with the same ID replaces it.
type writeID struct {
	player account.ID
	run    int64
	name   string
}

// write is either checkpoints, which are stored together, or a function.
type write struct {
	id          writeID
	checkpoints []Checkpoint
	done        func([]Ack)
	do          func(context.Context) error

	// Only the backlog's goroutine uses this.
	spooled bool
}

// isUnstoredRestart leaves out a run that is in the store, which would stay there as a saved game.
func (w *write) isUnstoredRestart() bool {
	return len(w.checkpoints) == 1 && w.checkpoints[0].State == Restarted && !w.checkpoints[0].Stored
}

// players returns everyone whose write it is. That is several for a match.
func (w *write) players() []account.ID {
	if len(w.checkpoints) > 1 {
		return w.checkpoints[0].Match.Players
	}
	return []account.ID{w.id.player}
}

// backlog writes to the store from one goroutine, which runs while there is work. What
// fails stays in it, so a disk that was full for a while loses nothing.
type backlog struct {
	keeper *Keeper

	mu      sync.Mutex
	queue   []*write
	players map[account.ID]*playerStatus
	running chan struct{} // closed when the goroutine ends; nil if there is none
	retry   *time.Timer
	failed  bool // since the queue was last empty
	closed  bool
}

// playerStatus is kept for a player who has writes waiting, or who is watching.
type playerStatus struct {
	writes   []*write
	failure  error
	changed  chan struct{} // closed and replaced at each change
	watchers map[*func(error)]bool
}

func (b *backlog) init(keeper *Keeper) {
	b.keeper, b.players = keeper, map[account.ID]*playerStatus{}
}

func (b *backlog) status(player account.ID) *playerStatus {
	if b.players[player] == nil {
		b.players[player] = &playerStatus{changed: make(chan struct{}), watchers: map[*func(error)]bool{}}
	}
	return b.players[player]
}

// add queues writes side by side, so that checkpoints among them share a transaction.
func (b *backlog) add(writes ...*write) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, w := range writes {
		b.enqueue(w)
	}
	b.start()
}

func (b *backlog) enqueue(w *write) {
	status := b.status(w.id.player)
	status.writes = slices.DeleteFunc(status.writes, func(old *write) bool { return old.id == w.id })
	if status.failure != nil { // a store that is only slow prunes them itself
		status.dropSurplusRestart()
	}
	for _, player := range w.players() {
		b.status(player).writes = append(b.status(player).writes, w)
	}
	b.queue = append(b.queue, w)
}

// dropSurplusRestart gives up the shortest of too many restarted runs.
func (status *playerStatus) dropSurplusRestart() {
	restarts := slices.DeleteFunc(slices.Clone(status.writes), func(w *write) bool { return !w.isUnstoredRestart() })
	if len(restarts) < maxRestarts {
		return
	}
	older := restarts[:len(restarts)-1]
	shortest := slices.MinFunc(older, func(a, b *write) int { return a.checkpoints[0].Record.Ticks - b.checkpoints[0].Record.Ticks })
	status.writes = slices.DeleteFunc(status.writes, func(w *write) bool { return w == shortest })
}

// isWanted reports whether a write has been neither done nor replaced.
func (b *backlog) isWanted(w *write) bool {
	status := b.players[w.id.player]
	return status != nil && slices.Contains(status.writes, w)
}

// waiting returns the checkpoint of a run that has not been written yet.
func (b *backlog) waiting(player account.ID, run int64) (Checkpoint, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if status := b.players[player]; status != nil {
		for _, w := range status.writes {
			if len(w.checkpoints) > 0 && w.checkpoints[0].Lease.Run == run {
				return w.checkpoints[0], true
			}
		}
	}
	return Checkpoint{}, false
}

func (b *backlog) start() {
	if b.running == nil && !b.closed {
		b.running = make(chan struct{})
		go b.work()
	}
}

// work goes round until a round ends with nothing new in the queue.
func (b *backlog) work() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for more := true; more; {
		round := b.takeQueue()
		b.mu.Unlock()
		failed := b.writeRound(round)
		b.mu.Lock()
		more = len(b.queue) > 0 && !b.closed
		b.queue = append(failed, b.queue...)
		b.failed = b.failed || len(failed) > 0
	}
	close(b.running)
	b.running = nil
	if len(b.queue) > 0 {
		b.retryLater()
	} else if b.failed && b.keeper.OnRecovery != nil {
		b.failed = false
		b.keeper.OnRecovery()
	}
}

func (b *backlog) takeQueue() []*write {
	round := slices.DeleteFunc(b.queue, func(w *write) bool { return !b.isWanted(w) })
	b.queue = nil
	return round
}

func (b *backlog) retryLater() {
	if b.retry != nil {
		b.retry.Stop()
	}
	b.retry = time.AfterFunc(retryAfter, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.start()
	})
}

// writeRound tries writes in order, and returns those that failed. Neighbouring
// checkpoints share a transaction. If that fails each is tried alone, so that damage
// holds up only the writes that touch it.
func (b *backlog) writeRound(round []*write) (failed []*write) {
	var locked error
	alone := 0
	for len(round) > 0 {
		count := 1
		for alone == 0 && round[0].do == nil && count < len(round) && round[count].do == nil {
			count++
		}
		err := locked // waiting for the lock again would only delay the news
		if err == nil {
			err = b.writeTogether(round[:count])
		}
		if errors.Is(err, ErrLocked) {
			locked = err
		} else if err != nil && count > 1 {
			alone = count
			continue
		}
		for _, w := range round[:count] {
			if err != nil {
				failed = append(failed, w)
				b.spoolResults(w)
			}
			b.report(w, err)
		}
		round, alone = round[count:], max(alone-1, 0)
	}
	return failed
}

func (b *backlog) writeTogether(writes []*write) error {
	ctx := context.Background() // a save must not end with the session that made it
	if writes[0].do != nil {
		return writes[0].do(ctx)
	}
	var checkpoints []Checkpoint
	for _, w := range writes {
		checkpoints = append(checkpoints, w.checkpoints...)
	}
	acks, err := b.keeper.Store.Save(ctx, checkpoints, b.keeper.Quota.Judge)
	if err != nil {
		return err
	}
	for _, w := range writes {
		if w.spooled {
			b.keeper.unspool(w.checkpoints)
		}
		w.done(acks[:len(w.checkpoints)])
		acks = acks[len(w.checkpoints):]
	}
	return nil
}

// spoolResults puts a finished run on the disk at once, so that even a kill cannot lose
// it. If that fails too, the next round tries again.
func (b *backlog) spoolResults(w *write) {
	if w.spooled || w.do != nil || w.checkpoints[0].State != Finished {
		return
	}
	w.spooled = true
	for _, checkpoint := range w.checkpoints {
		w.spooled = b.keeper.spool(checkpoint) == nil && w.spooled
	}
}

// report notes how a write went, and tells whoever waits or watches.
func (b *backlog) report(w *write, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, player := range w.players() {
		b.status(player).note(w, err)
		b.forgetIfIdle(player)
	}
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

func (b *backlog) forgetIfIdle(player account.ID) {
	if status := b.players[player]; len(status.writes) == 0 && len(status.watchers) == 0 {
		delete(b.players, player)
	}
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
		changed := status.changed
		b.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		b.mu.Lock()
	}
}

// close stops the goroutine, and writes what it can itself. It returns the writes
// that are left, and why anything is.
func (b *backlog) close() (failed []*write, cause error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	if running := b.running; running != nil {
		b.mu.Unlock()
		<-running
		b.mu.Lock()
	}
	for len(b.queue) > 0 { // a write can lead to another
		round := b.takeQueue()
		b.mu.Unlock()
		failed = append(failed, b.writeRound(round)...)
		b.mu.Lock()
	}
	for _, w := range failed {
		cause = b.status(w.id.player).failure
	}
	return failed, cause
}
