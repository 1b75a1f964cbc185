package runs

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
)

// guestPlaces is how near the top a guest's score must be to outlast the visit.
const guestPlaces = 20

// Delete removes some of the player's own runs, and their scores with them. If one is not
// theirs, it removes none.
func (l *Library) Delete(ctx context.Context, ids ...int64) error {
	for _, id := range ids {
		entry, err := l.Entry(ctx, id)
		if err != nil {
			return err
		}
		if entry.Player != l.player {
			return errNoRun(id)
		}
		// Its medals outlast it. A run that cannot be examined can still be deleted.
		_ = l.catchUp(ctx, entry.Game, func(other int64) bool { return other == id }, func(int) {})
	}
	return l.keeper.Store.Delete(ctx, ids...)
}

// Remove is Delete for whoever runs a server, and so for anyone's runs.
func (k *Keeper) Remove(ctx context.Context, ids ...int64) error {
	for _, id := range ids {
		if _, err := k.Library(account.Local).Entry(ctx, id); err != nil {
			return err
		}
	}
	return k.Store.Delete(ctx, ids...)
}

// RenameRun changes the name beside a run that the player has just finished.
func (l *Library) RenameRun(finished *Handle, name string) {
	l.keeper.Defer(l.player, "rename run", func(ctx context.Context) error {
		return l.keeper.Store.RenameRun(ctx, finished.ID(), name) // its save comes first, so it has its ID by now
	})
}

// DeleteAll removes all the player's runs and lifetime figures and, with withAccount,
// their account. Attempts at boards that are still open stay, so that nobody gets a second
// first attempt.
func (l *Library) DeleteAll(ctx context.Context, withAccount bool) error {
	if err := l.flushExams(ctx); err != nil { // a waiting save would bring a run or a medal back
		return err
	}
	return l.keeper.deleteRuns(ctx, l.player, withAccount, func(Entry) (bool, error) { return false, nil })
}

// Dismiss forgets a guest, who can never come back as the same player. Scores near the
// top of a table stay, with their replays.
func (k *Keeper) Dismiss(guest account.ID) {
	k.Defer(guest, "dismiss", func(ctx context.Context) error {
		return k.deleteRuns(ctx, guest, true, func(entry Entry) (bool, error) {
			if !entry.Best {
				return false, nil
			}
			top, err := k.Store.Top(ctx, entry.Table, VisitorsBests, guestPlaces)
			return slices.ContainsFunc(top, func(other Entry) bool { return other.ID == entry.ID }), err
		})
	})
}

func (k *Keeper) deleteRuns(ctx context.Context, player account.ID, withAccount bool, keep func(Entry) (bool, error)) error {
	entries, err := k.Store.List(ctx, Filter{Player: player}, -1)
	if err != nil {
		return err
	}
	var ids []int64
	for _, entry := range entries {
		kept, err := keep(entry)
		if err != nil {
			return err
		}
		if !kept {
			ids = append(ids, entry.ID)
		}
	}
	if err := k.Store.Delete(ctx, ids...); err != nil {
		return err
	}
	before := OldestOpenDay(k.Now())
	if player.IsGuest() {
		before = DaysBefore(k.Now(), -1)
	}
	return k.Store.Forget(ctx, player, before, withAccount)
}
