package runs

import (
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

const (
	retryAfter = time.Second
	// spoolAfter is how long a server's result may be only in memory, while the store is slow to
	// take it or to fail.
	spoolAfter = 100 * time.Millisecond
)

// backlog writes to the store from one goroutine, which runs while there is work. What
// fails stays in it, so a disk that was full for a while loses nothing.
type backlog struct {
	keeper *Keeper

	mu      sync.Mutex
	queue   []*write
	players map[account.ID]*playerStatus
	running chan struct{} // closed when the goroutine ends; nil if there is none
	// A round writes the whole queue if that is due, and otherwise only what is the hurried players'.
	hurried map[account.ID]bool
	isDue   bool
	// nextDue is when the whole queue may be written again, and hasAlarm says that it will be.
	nextDue  time.Time
	hasAlarm bool
	failed   bool // since the whole queue was last written
	closed   bool
}

func (b *backlog) init(keeper *Keeper) {
	b.keeper, b.players, b.hurried = keeper, map[account.ID]*playerStatus{}, map[account.ID]bool{}
}

// add queues writes side by side, so that checkpoints among them share a transaction.
func (b *backlog) add(writes ...*write) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, w := range writes {
		b.enqueue(w)
		if !w.isRoutine() {
			b.hurry(w.id.player)
		}
		if w.isResult() && b.keeper.Gather > 0 {
			time.AfterFunc(spoolAfter, func() { _ = w.spool(b.keeper) }) // a failure of the store tries again
		}
	}
	if b.running == nil || b.keeper.Gather > 0 { // a stream of hurried rounds must not put the others off
		b.setAlarm()
	}
}

// hurry has a player's writes made now.
func (b *backlog) hurry(player account.ID) {
	b.hurried[player] = true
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

// stopGathering has a player's routine saves made now.
func (b *backlog) stopGathering(player account.ID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.hurryRoutine(player)
}

func (b *backlog) hurryRoutine(player account.ID) {
	if status := b.players[player]; status != nil && slices.ContainsFunc(status.writes, (*write).isRoutine) {
		b.hurry(player)
	}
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

// work goes round while anything in the queue cannot wait.
func (b *backlog) work() {
	b.mu.Lock()
	defer b.mu.Unlock()
	recovered := false
	for (b.isDue || len(b.hurried) > 0) && !b.closed {
		round, isWhole := b.takeRound()
		b.mu.Unlock()
		failed := b.writeRound(round)
		b.mu.Lock()
		b.queue = append(failed, b.queue...)
		if len(failed) > 0 {
			b.failed, recovered = true, false
			b.nextDue = time.Now().Add(retryAfter)
		} else if isWhole && b.failed {
			b.failed, recovered = false, true
		}
	}
	close(b.running)
	b.running = nil
	b.setAlarm()
	if recovered && b.keeper.OnRecovery != nil {
		b.keeper.OnRecovery()
	}
}

// takeRound takes the writes to make now out of the queue, and reports whether that is all of them.
func (b *backlog) takeRound() (round []*write, isWhole bool) {
	takesAll := b.isDue || b.closed || b.keeper.Gather == 0
	b.queue = slices.DeleteFunc(b.queue, func(w *write) bool {
		isTaken := takesAll || b.hurried[w.id.player]
		if isTaken && b.isWanted(w) {
			round = append(round, w)
		}
		return isTaken
	})
	if takesAll {
		b.isDue, b.nextDue = false, time.Now().Add(b.keeper.Gather)
	}
	clear(b.hurried)
	return round, len(b.queue) == 0
}

// setAlarm has the whole queue written when that is due.
func (b *backlog) setAlarm() {
	if b.hasAlarm || b.isDue || len(b.queue) == 0 {
		return
	}
	b.hasAlarm = true
	time.AfterFunc(time.Until(b.nextDue), func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.hasAlarm, b.isDue = false, true
		b.start()
	})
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
		round, _ := b.takeRound()
		b.mu.Unlock()
		failed = append(failed, b.writeRound(round)...)
		b.mu.Lock()
	}
	for _, w := range failed {
		cause = b.status(w.id.player).failure
	}
	return failed, cause
}
