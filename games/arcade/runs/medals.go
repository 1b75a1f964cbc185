package runs

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Exam is what one run did towards its game's medals, up to a tick.
type Exam struct {
	Run   int64 // the run's key
	Ticks int
	Game  string
	At    time.Time
	Feats []core.Feat
}

// Award is the nearest that a player has come to one medal.
type Award struct {
	Game string
	core.Feat
	// The rest is for a medal that is earned, and is about the first run that earned it.
	At  time.Time
	Run int64 // its key
	// Replay is its ID if it is finished and has its replay, and otherwise 0.
	Replay int64
}

// examiner plays records through, one at a time and away from the backlog, so that neither a frame
// nor a save waits for a medal.
type examiner struct {
	busy sync.Mutex

	mu sync.Mutex
	// latest has a channel for each player with exams to come. It is closed after the last of them.
	latest map[account.ID]chan struct{}
}

// examineLater works out the medals of a run that has ended. It uses the checkpoint and not the
// store, which may have no room for the replay. Other runs wait for [Library.CatchUp].
func (k *Keeper) examineLater(c *Checkpoint) {
	if k.Examine == nil || c.State != Finished && c.State != Restarted {
		return
	}
	e, done := &k.examiner, make(chan struct{})
	e.mu.Lock()
	defer e.mu.Unlock()
	before := e.latest[c.Player]
	e.latest[c.Player] = done
	go func() {
		if before != nil {
			<-before
		}
		exam := Exam{c.Lease.Run, c.Record.Ticks, c.Record.Rules.Game, c.At, k.feats(c.Record, c.Seat)}
		k.Defer(c.Player, "medals "+strconv.FormatInt(c.Lease.Token, 10), func(ctx context.Context) error {
			return k.Store.SaveExams(ctx, c.Player, []Exam{exam})
		})
		e.mu.Lock()
		defer e.mu.Unlock()
		if e.latest[c.Player] == done {
			delete(e.latest, c.Player)
		}
		close(done)
	}()
}

func (k *Keeper) feats(r record.Record, seat int) []core.Feat {
	k.examiner.busy.Lock()
	defer k.examiner.busy.Unlock()
	defer func() { _ = recover() }() // a run that crashed the rules earns nothing, and must not end the process
	return k.Examine(r, seat)
}

// wait returns when the exams of the players that a function picks have reached the backlog.
func (e *examiner) wait(ctx context.Context, picks func(account.ID) bool) {
	var waits []chan struct{}
	e.mu.Lock()
	for player, done := range e.latest {
		if picks(player) {
			waits = append(waits, done)
		}
	}
	e.mu.Unlock()
	for _, done := range waits {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
}

// flushExams returns when all the player's runs that have ended are stored with their medals.
func (l *Library) flushExams(ctx context.Context) error {
	l.keeper.examiner.wait(ctx, func(player account.ID) bool { return player == l.player })
	return l.keeper.Flush(ctx, l.player)
}

// Awards returns how near the player has come to each medal, in the runs that have been examined.
func (l *Library) Awards(ctx context.Context) ([]Award, error) {
	_ = l.flushExams(ctx) // reads go on while writes fail
	return l.keeper.Store.Awards(ctx, l.player)
}

// NewMedals returns the names of the medals that a finished run was the first to earn.
func (l *Library) NewMedals(ctx context.Context, game string, finished *Handle) ([]string, error) {
	if err := l.CatchUp(ctx, game); err != nil {
		return nil, err
	}
	awards, err := l.Awards(ctx)
	var names []string
	for _, award := range awards {
		if award.Earned && award.Run == finished.next.Lease.Run {
			names = append(names, award.Medal)
		}
	}
	return names, err
}

// CatchUp examines the player's stored runs of a game that are still to be: the unfinished ones,
// and those from before there were medals. What it has done when ctx ends is mostly kept.
func (l *Library) CatchUp(ctx context.Context, game string) error {
	return l.CatchUpWithProgress(ctx, game, func(int) {})
}

// CatchUpWithProgress is CatchUp that says, now and then, how many runs are left.
func (l *Library) CatchUpWithProgress(ctx context.Context, game string, progress func(left int)) error {
	return l.catchUp(ctx, game, func(int64) bool { return true }, progress)
}

func (l *Library) catchUp(ctx context.Context, game string, picks func(id int64) bool, progress func(left int)) error {
	if l.keeper.Examine == nil {
		return nil
	}
	if err := l.flushExams(ctx); err != nil {
		return err
	}
	ids, err := l.keeper.Store.Unexamined(ctx, l.player, game)
	if err != nil {
		return err
	}
	const runsPerWrite = 16
	ids = slices.DeleteFunc(ids, func(id int64) bool { return !picks(id) })
	left := len(ids)
	for batch := range slices.Chunk(ids, runsPerWrite) {
		progress(left)
		left -= len(batch)
		var exams []Exam
		for _, id := range batch {
			exam, err := l.examineStored(ctx, id)
			if err != nil {
				return err
			}
			exams = append(exams, exam)
		}
		if err := l.keeper.Store.SaveExams(ctx, l.player, exams); err != nil {
			return err
		}
	}
	return nil
}

// examineStored gives no feats to a run that has no replay, or does not replay to its result.
func (l *Library) examineStored(ctx context.Context, id int64) (Exam, error) {
	lease, err := l.keeper.Store.Lease(ctx, id)
	if err != nil {
		return Exam{}, err
	}
	entry, err := l.keeper.Store.Entry(ctx, id)
	if err != nil || entry == nil { // another window may have deleted it
		return Exam{}, err
	}
	exam := Exam{Run: lease.Run, Ticks: entry.Ticks, Game: entry.Game, At: entry.Updated}
	run, err := l.Peek(ctx, id)
	if _, broken := errors.AsType[*BrokenError](err); broken || errors.Is(err, ErrNoReplay) {
		return exam, nil
	}
	if err == nil {
		exam.Feats = l.keeper.feats(run.Record, entry.Seat)
	}
	return exam, err
}
