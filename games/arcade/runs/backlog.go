package runs

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

const retryAfter = time.Second

// writeID says what a write is about. A later write with the same ID replaces it.
type writeID struct {
	player account.ID
	// lease is the token of a checkpoint's lease, so that one window's save never replaces another's.
	lease int64
	name  string
}

// write is either a checkpoint and who is told of it, or a function.
type write struct {
	id         writeID
	checkpoint *Checkpoint
	done       func(Ack)
	do         func(context.Context) error

	// Only the backlog's goroutine uses this.
	spooled bool
}

// isUnstoredRestart leaves out a run that is in the store, which would stay there as a saved game.
func (w *write) isUnstoredRestart() bool {
	return w.checkpoint != nil && w.checkpoint.State == Restarted && !w.checkpoint.Stored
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

func (b *backlog) init(keeper *Keeper) {
	b.keeper, b.players = keeper, map[account.ID]*playerStatus{}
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
	status.writes = append(status.writes, w)
	b.queue = append(b.queue, w)
}

// isWanted reports whether a write has been neither done nor replaced.
func (b *backlog) isWanted(w *write) bool {
	status := b.players[w.id.player]
	return status != nil && slices.Contains(status.writes, w)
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
		checkpoints = append(checkpoints, *w.checkpoint)
	}
	acks, err := b.keeper.Store.Save(ctx, checkpoints, b.keeper.Quota.Judge)
	if err != nil {
		return err
	}
	for i, w := range writes {
		if w.spooled {
			b.keeper.unspool(*w.checkpoint)
		}
		w.done(acks[i])
	}
	return nil
}

// spoolResults puts a finished run on the disk at once, so that even a kill cannot lose
// it. If that fails too, the next round tries again.
func (b *backlog) spoolResults(w *write) {
	if w.spooled || w.do != nil || w.checkpoint.State != Finished {
		return
	}
	w.spooled = b.keeper.spool(*w.checkpoint) == nil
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
