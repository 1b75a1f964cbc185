package runs

import (
	"context"
	"errors"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Why a run cannot be opened.
var (
	ErrDailyFirst = errors.New("finish this daily board yourself before watching others play it")
	ErrDailyGuest = errors.New("guests can watch this daily board once it has closed")
	ErrSeedHidden = errors.New("this replay holds the seed of a daily board, so it can be fetched once that has closed, at 01:00 UTC")
	ErrNoReplay   = errors.New("this score was kept without its replay")
	ErrFinished   = errors.New("that run has been finished in another window")
)

// BrokenError says that a stored record does not replay to its stored result. It is never
// continued, since saving would then replace it with something else.
type BrokenError struct {
	ID    int64
	Text  []byte // as much of the record as can be read
	Cause error
}

func (e *BrokenError) Error() string { return e.Unwrap().Error() }

func (e *BrokenError) Unwrap() error {
	return core.Errorf("run %d does not replay, and is kept as it is: %w", e.ID, e.Cause)
}

func errNoRun(id int64) error { return core.Errorf("there is no run %d", id) }

// Playing is a run with the handle that saves it.
type Playing struct {
	Run    *record.Run
	Handle *Handle
}

// Close gives the run up, unsaved.
func (p Playing) Close() { p.Handle.Close() }

// Start begins a run. Nothing is stored until its first save.
func (l *Library) Start(request Request, name string) (Playing, error) {
	seeds := l.keeper.Seeds
	if l.player.IsGuest() { // or anyone could rehearse the server's board as a guest
		seeds = Seeds{}
	}
	run, err := request.Start(seeds, name)
	if err != nil {
		return Playing{}, err
	}
	playing := l.begin(run, request.Daily, request.Standing(l.player))
	if request.Daily != "" {
		l.unrankIfSecond(playing.Handle, request.Table())
	}
	return playing, nil
}

// unrankIfSecond judges an attempt at a daily board by an earlier one that the store has not
// been able to take yet, and so cannot judge it by.
func (l *Library) unrankIfSecond(attempt *Handle, board Table) {
	k := l.keeper
	earlier, ok := k.backlog.waiting(l.player, func(c Checkpoint) bool { return c.Table() == board })
	if !ok {
		return
	}
	attempt.Unrank(LaterAttempt)
	if handle := k.handleOf(earlier.Lease.Run); handle != nil {
		handle.Unrank(Previewed)
	}
}

// TakeOver makes a run that the player has seen before their own, unranked.
func (l *Library) TakeOver(seen *record.Run, name string) Playing {
	run := seen.Clone()
	run.TakenOver, run.Players = true, []string{name}
	return l.begin(run, "", Assisted)
}

func (l *Library) begin(run *record.Run, daily string, standing Standing) Playing {
	lease := Lease{Run: newKey(), Token: newKey()}
	return Playing{run, l.keeper.newHandle(Checkpoint{Lease: lease, Player: l.player, Daily: daily, Standing: standing})}
}

// Resume opens one of the player's unfinished runs. A window that has it open saves it
// and stops first, so that no play is lost or played twice.
func (l *Library) Resume(ctx context.Context, id int64) (Playing, error) {
	k := l.keeper
	entry, err := l.Entry(ctx, id)
	if err != nil {
		return Playing{}, err
	}
	if entry.Player != l.player {
		return Playing{}, errNoRun(id)
	}
	lease, err := k.Store.Lease(ctx, id)
	if err != nil {
		return Playing{}, err
	}
	k.Release(ctx, lease.Run)
	if lease.Holder != "" && lease.Holder != k.Holder && k.AskHolder != nil {
		asking, cancel := context.WithTimeout(ctx, releaseTime+time.Second)
		k.AskHolder(asking, lease)
		cancel()
	}
	checkpoint, run, err := l.latestCheckpoint(ctx, id, lease.Run)
	if _, broken := errors.AsType[*BrokenError](err); broken {
		k.Defer(l.player, "set aside", func(ctx context.Context) error { return k.Store.SetAside(ctx, id) })
	}
	if err == nil && checkpoint.State == Finished {
		err = ErrFinished
	}
	if err != nil {
		return Playing{}, err
	}
	return Playing{run, k.newHandle(checkpoint)}, nil
}

// latestCheckpoint returns a run where it was left, with a lease that can go on from there.
func (l *Library) latestCheckpoint(ctx context.Context, id, key int64) (Checkpoint, *record.Run, error) {
	isOfRun := func(c Checkpoint) bool { return c.Lease.Run == key }
	if waiting, ok := l.keeper.backlog.waiting(l.player, isOfRun); ok { // the store is behind
		run, err := waiting.Record.Resume()
		return waiting, run, err
	}
	stored, claim, err := l.load(ctx, id)
	if err != nil {
		return Checkpoint{}, nil, err
	}
	run, err := verify(ctx, stored, claim)
	return Checkpoint{
		Lease:  Lease{Run: key, Token: newKey()},
		Stored: true, Resumed: &Resumed{stored.Revision, len(claim.Steps)},
		Player: l.player, Daily: stored.Daily, Standing: stored.Standing, State: stored.State,
	}, run, err
}

// Peek returns one of the player's unfinished runs where it stands, to be shown as a still
// picture. That tells them nothing new.
func (l *Library) Peek(ctx context.Context, id int64) (*record.Run, error) {
	stored, claim, err := l.load(ctx, id)
	if err != nil {
		return nil, err
	}
	return verify(ctx, stored, claim)
}

// Replay is a stored run, opened to be watched or exported.
type Replay struct {
	Entry
	Claim *record.Claim
	// Unranked says that opening it has just cost the run its rank.
	Unranked bool
}

// UnrankedNotice tells a player what opening a replay has just cost.
func UnrankedNotice(id int64) error {
	return core.Errorf("run %d is unfinished and its replay shows what comes next, so it no longer ranks", id)
}

// Replay opens a run that the player may see. Opening an unfinished run of their own
// makes it unranked, since its replay gives its future away.
func (l *Library) Replay(ctx context.Context, id int64) (*Replay, error) {
	entry, err := l.Entry(ctx, id)
	if err != nil {
		return nil, err
	}
	if entry.Player != l.player {
		if err := l.MayWatch(ctx, entry.Game, entry.Mode, entry.Seed); err != nil {
			return nil, err
		}
	}
	unrank := entry.CanRank() && entry.Player == l.player
	if unrank {
		if err := l.keeper.Store.Unrank(ctx, id, Previewed); err != nil {
			return nil, err
		}
	}
	stored, claim, err := l.load(ctx, id)
	// Playing a record through is work that strangers must not be able to order.
	if err == nil && l.player == account.Local {
		_, err = verify(ctx, stored, claim)
	}
	if err != nil {
		return nil, err
	}
	return &Replay{stored.Entry, claim, unrank}, nil
}

// BestRecord returns the record of the player's best run in a table, or nil.
func (l *Library) BestRecord(ctx context.Context, table Table) (*record.Record, error) {
	best, err := l.Latest(ctx, Filter{BestIn: &table})
	if best == nil {
		return nil, err
	}
	replay, err := l.Replay(ctx, best.ID)
	if err != nil {
		return nil, err
	}
	return &replay.Claim.Record, nil
}

// Export is Replay for a run whose text will be handed out.
func (l *Library) Export(ctx context.Context, id int64) (*Replay, error) {
	entry, err := l.Entry(ctx, id)
	if err != nil {
		return nil, err
	}
	if l.HidesSeedOf(*entry) {
		return nil, ErrSeedHidden
	}
	return l.Replay(ctx, id)
}

// MayWatch refuses someone else's run of a daily board on which the player could still rank.
func (l *Library) MayWatch(ctx context.Context, game, mode string, seed uint64) error {
	if l.keeper.Seeds.mayBeUnknown(seed) {
		return l.keeper.Seeds.Err
	}
	day, open := l.keeper.Seeds.OpenDay(game, mode, seed, l.Now())
	if !open || l.player == account.Local {
		return nil
	}
	if l.player.IsGuest() { // anyone can come as a guest, and then with a key
		return ErrDailyGuest
	}
	attempt, err := l.FirstAttempt(ctx, Table{Game: game, Mode: mode, Daily: day})
	switch {
	case err != nil:
		return err
	case attempt == nil && day != Day(l.Now()): // it is too late to begin
		return nil
	case attempt == nil || !attempt.Finished:
		return ErrDailyFirst
	}
	return nil
}

// Entry returns a run that the player may see.
func (l *Library) Entry(ctx context.Context, id int64) (*Entry, error) {
	entry, err := l.store(ctx).Entry(ctx, id)
	if err == nil && (entry == nil || !entry.VisibleTo(l.player)) {
		err = errNoRun(id)
	}
	return entry, err
}

func (l *Library) load(ctx context.Context, id int64) (*Stored, *record.Claim, error) {
	stored, err := l.keeper.Store.Load(ctx, id)
	switch {
	case err != nil:
		return nil, nil, err
	case stored == nil || !stored.VisibleTo(l.player):
		return nil, nil, errNoRun(id)
	case len(stored.Text) == 0:
		return nil, nil, ErrNoReplay
	}
	claim, err := record.Parse(string(stored.Text), l.keeper.Rulebook)
	if err != nil {
		return nil, nil, stored.broken(err)
	}
	// Names come from the store, where they can be changed and removed.
	claim.Players = make([]string, max(len(stored.Rivals), stored.Seat+1))
	for seat := range claim.Players {
		claim.Players[seat] = stored.Rivals[seat]
	}
	claim.Players[stored.Seat] = stored.Name
	return stored, claim, nil
}

func verify(ctx context.Context, stored *Stored, claim *record.Claim) (*record.Run, error) {
	run, err := claim.VerifyUntil(ctx)
	if ctx.Err() != nil { // which says nothing about the record
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, stored.broken(err)
	}
	return run, nil
}

func (s *Stored) broken(cause error) error {
	return &BrokenError{s.ID, record.WithoutPlayers(s.Text), cause}
}
