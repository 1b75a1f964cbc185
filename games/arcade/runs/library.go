package runs

import (
	"context"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

// Library is the runs as one player may see them. Its methods that take a context wait
// on the disk, and see the player's own earlier saves.
type Library struct {
	keeper *Keeper
	player account.ID
}

// Library returns a player's library.
func (k *Keeper) Library(player account.ID) *Library { return &Library{k, player} }

// Player returns whose library it is.
func (l *Library) Player() account.ID { return l.player }

// Now returns the time that daily boards go by.
func (l *Library) Now() time.Time { return l.keeper.Now() }

// Settle waits a moment for the player's writes to reach the store.
func (l *Library) Settle(ctx context.Context) {
	_ = l.keeper.Settle(ctx, l.player) // play goes on while writes fail
}

// store returns the store, once the player's writes have reached it.
func (l *Library) store(ctx context.Context) Store {
	l.Settle(ctx)
	return l.keeper.Store
}

// Top returns the head of a table.
func (l *Library) Top(ctx context.Context, table Table, limit int) ([]Entry, error) {
	return l.store(ctx).Top(ctx, table, ScopeOf(l.player), limit)
}

// Tables returns the tables that hold a score: those of all time, and the daily boards of
// today and yesterday.
func (l *Library) Tables(ctx context.Context) ([]Table, error) {
	return l.store(ctx).Tables(ctx, DaysBefore(l.Now(), 1))
}

// List returns some of the player's own runs, newest first.
func (l *Library) List(ctx context.Context, filter Filter, limit int) ([]Entry, error) {
	filter.Player = l.player
	return l.store(ctx).List(ctx, filter, limit)
}

// Latest returns the newest of the player's runs that a filter picks, or nil.
func (l *Library) Latest(ctx context.Context, filter Filter) (*Entry, error) {
	found, err := l.List(ctx, filter, 1)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// Best returns the [Merit] of the player's best run in a table, or nil.
func (l *Library) Best(ctx context.Context, table Table) (*int, error) {
	return l.store(ctx).Best(ctx, l.player, table)
}

// Totals returns the player's figures in a mode, and the merits of their latest results.
func (l *Library) Totals(ctx context.Context, game, mode string, latest int) (Totals, []int, error) {
	return l.store(ctx).Totals(ctx, l.player, game, mode, latest)
}

// Results returns the player's ranked runs of a game, oldest first.
func (l *Library) Results(ctx context.Context, game string) ([]Result, error) {
	return l.store(ctx).Results(ctx, l.player, game)
}

// FirstAttempt returns the player's first attempt at a daily board, or nil.
func (l *Library) FirstAttempt(ctx context.Context, table Table) (*Attempt, error) {
	return l.store(ctx).FirstAttempt(ctx, l.player, table)
}

// FinishedDays returns the days on which the player finished a first attempt.
func (l *Library) FinishedDays(ctx context.Context) ([]string, error) {
	return l.store(ctx).FinishedDays(ctx, l.player)
}

// Streak returns for how many days in a row the player has finished a first attempt.
func (l *Library) Streak(ctx context.Context) (int, error) {
	days, err := l.FinishedDays(ctx)
	return Streak(days, l.Now()), err
}

// HidesSeed reports whether a run's seed is that of a secret daily board which is still open.
func (l *Library) HidesSeed(game, mode string, seed uint64) bool {
	return l.keeper.Seeds.Hides(game, mode, seed, l.Now())
}

// HidesSeedOf is HidesSeed for a stored run. It also holds for the commands of whoever runs a
// server, which do not read its secret, and whose output may be published.
func (l *Library) HidesSeedOf(e Entry) bool {
	isVisitorsDaily := e.Daily != "" && e.Player != account.Local
	if isVisitorsDaily && IsOpen(e.Daily, l.Now()) && e.Seed != (Seeds{}).Of(e.Daily, e.Game, e.Mode) {
		return true
	}
	return l.HidesSeed(e.Game, e.Mode, e.Seed)
}
