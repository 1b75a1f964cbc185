package runs

import (
	"context"
	"errors"
	"sync"

	"github.com/runecade/runecade/games/arcade/account"
)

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

	mu              sync.Mutex
	spooled, stored bool
}

// isUnstoredRestart leaves out a run that is in the store, which would stay there as a saved game.
func (w *write) isUnstoredRestart() bool {
	return w.checkpoint != nil && w.checkpoint.State == Restarted && !w.checkpoint.Stored
}

func (w *write) isResult() bool { return w.checkpoint != nil && w.checkpoint.State == Finished }

// isRoutine reports whether the write only adds to a game that is stored and goes on.
func (w *write) isRoutine() bool {
	return w.checkpoint != nil && w.checkpoint.State == Saved && w.checkpoint.Since != nil
}

// writeRound tries writes in order, and returns those that failed. Neighbouring
// checkpoints share a transaction. If that fails each is tried alone, so that damage
// holds up only the writes that touch it.
func (b *backlog) writeRound(round []*write) (failed []*write) {
	var stuck error
	alone := 0
	for len(round) > 0 {
		count := 1
		for alone == 0 && round[0].do == nil && count < len(round) && round[count].do == nil {
			count++
		}
		err := stuck // waiting again would only delay the news
		if err == nil {
			err = b.writeTogether(round[:count])
		}
		if errors.Is(err, ErrLocked) || errors.Is(err, ErrUnreachable) {
			stuck = err
		} else if err != nil && count > 1 {
			alone = count
			continue
		}
		for _, w := range round[:count] {
			if err != nil {
				failed = append(failed, w)
			}
			if err != nil && w.isResult() { // so that even a kill cannot lose it
				_ = w.spool(b.keeper) // if that fails too, the next round tries again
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
	checkpoints := make([]Checkpoint, len(writes))
	for i, w := range writes {
		checkpoints[i] = *w.checkpoint
	}
	acks, err := b.keeper.Store.Save(ctx, checkpoints, b.keeper.Quota.Judge)
	if err != nil {
		return err
	}
	for i, w := range writes {
		w.unspool(b.keeper)
		w.done(acks[i])
	}
	return nil
}
