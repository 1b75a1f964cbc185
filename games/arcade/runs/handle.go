package runs

import (
	"context"
	"errors"
	"sync"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/record"
)

// Listener is whoever plays a run. Its methods are called from other goroutines, and must
// not block.
type Listener interface {
	// Saved tells what became of a checkpoint, unless it was stored with no news.
	Saved(Ack)
	// TakenOver asks the listener to save the run and close its handle.
	TakenOver()
}

type nobody struct{}

func (nobody) Saved(Ack)  {}
func (nobody) TakenOver() {}

// Handle is a run that this process has open.
type Handle struct {
	keeper *Keeper
	player account.ID
	closed chan struct{}

	mu sync.Mutex
	// next has what every checkpoint of the run shares.
	next    Checkpoint
	listens Listener
	lastAck Ack
	// wanted says that another window has asked for the run.
	wanted bool
}

func (k *Keeper) newHandle(c Checkpoint) *Handle {
	h := &Handle{keeper: k, player: c.Player, closed: make(chan struct{}), next: c, listens: nobody{}}
	h.next.Lease.Holder = k.Holder
	k.mu.Lock()
	defer k.mu.Unlock()
	k.open[c.Lease.Run] = h
	return h
}

// Listen sets who is told about the run.
func (h *Handle) Listen(listener Listener) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.listens = listener
	if h.wanted { // while it was still being opened here
		listener.TakenOver()
	}
}

// askToStop tells whoever listens, now or later, that another window wants the run.
func (h *Handle) askToStop() {
	h.mu.Lock()
	h.wanted = true
	listener := h.listens
	h.mu.Unlock()
	listener.TakenOver()
}

func (h *Handle) listener() Listener {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.listens
}

// Daily returns the date of the daily board that the run is an attempt at, or "".
func (h *Handle) Daily() string { return h.next.Daily }

// Standing returns the run's standing, as far as it is known.
func (h *Handle) Standing() Standing {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.next.Standing
}

// ID returns the run's number in the store, or 0 if it has not been stored yet.
func (h *Handle) ID() int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.lastAck.ID
}

// Unrank takes the run's rank away, from its next save on.
func (h *Handle) Unrank(why Standing) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.next.Standing == Ranked {
		h.next.Standing = why
	}
}

// Save stores the run as it stands, in the background.
func (h *Handle) Save(run *record.Run, state State, name string) {
	select {
	case <-h.closed: // another window has the run by now
		return
	default:
	}
	h.mu.Lock()
	c := h.next
	h.mu.Unlock()
	c.Name, c.State, c.At = name, state, h.keeper.Now()
	c.Record, c.Tail, c.Outcome = run.Record, run.AppendTail(nil), run.Outcome(0)
	h.keeper.backlog.add(&write{
		id:         writeID{player: c.Player, lease: c.Lease.Token},
		checkpoint: &c,
		done:       func(ack Ack) { h.saved(c, ack) },
	})
	h.keeper.examineLater(&c)
}

func (h *Handle) saved(c Checkpoint, ack Ack) {
	h.mu.Lock()
	h.next.Stored = h.next.Stored || ack.Refusal == nil
	if h.keeper.Gather > 0 {
		h.next.Since = ack.Mark
	}
	ack.Mark, ack.Finished = nil, c.State == Finished
	isNews := ack != h.lastAck
	h.lastAck = ack
	h.mu.Unlock()
	h.Unrank(ack.Standing)
	switch {
	case errors.Is(ack.Refusal, ErrTakenOver):
		h.askToStop()
	case isNews:
		h.listener().Saved(ack)
	}
	if c.State == Restarted {
		h.keeper.pruneRestarts(c.Player, c.Record.Rules.Game)
	}
}

func (k *Keeper) pruneRestarts(player account.ID, game string) {
	k.Defer(player, "prune "+game, func(ctx context.Context) error {
		restarted, err := k.Store.List(ctx, Filter{Player: player, Game: game, State: Restarted}, -1)
		if surplus := SurplusRestarts(restarted); len(surplus) > 0 {
			return k.Store.Delete(ctx, surplus...)
		}
		return err
	})
}

// Close gives the run up. It may be called more than once.
func (h *Handle) Close() {
	k := h.keeper
	k.backlog.stopGathering(h.player) // another process may resume the run at any moment
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.open[h.next.Lease.Run] == h {
		delete(k.open, h.next.Lease.Run)
	}
	select {
	case <-h.closed:
	default:
		close(h.closed)
	}
}
