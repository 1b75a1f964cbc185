package storetest

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
)

func testNames(a *arcade) {
	a.enrol("ann", "bob")
	id := a.score("ann", 1).ID
	a.wantError("a name that looks like another's", account.Rename(a.ctx, a.store, "ann", "B.O.B"), account.ErrNameTaken)
	a.check(account.Rename(a.ctx, a.store, "ann", "Rude"))
	a.want("the name on a run", must(a.store.Entry(a.ctx, id)).Name, "Rude")

	neutral := must(account.RemoveName(a.ctx, a.store, must(account.Find(a.ctx, a.store, "RUDE")).ID))
	a.want("the name in its replay", must(a.keeper.Library("bob").Replay(a.ctx, id)).Claim.Players, []string{neutral})
	a.wantError("a removed name", account.Rename(a.ctx, a.store, "bob", "rude"), account.ErrNameTaken)
	_, err := account.Find(a.ctx, a.store, "rude")
	a.wantError("looking for it", err, account.ErrUnknown)

	a.check(account.Enrol(a.ctx, a.store, account.Account{ID: "cat", Name: "bob"}))
	a.check(account.Enrol(a.ctx, a.store, account.Account{ID: "bob", Name: "again"}))
	a.want("who is bob", must(account.Find(a.ctx, a.store, "Bob")).ID, account.ID("bob"))
	a.want("the accounts", len(must(a.store.Accounts(a.ctx, time.UnixMilli(0)))), 3)
}

func testRacingRenames(a *arcade) {
	var winners atomic.Int32
	race(a, func(st *store.Store, _ *runs.Keeper) *store.Store { return st }, func(i int, st *store.Store) {
		id := account.ID(fmt.Sprint("key", i))
		a.wantError("enrolling", account.Enrol(a.ctx, st, account.Account{ID: id, Name: "Same"}), nil)
		if err := account.Rename(a.ctx, st, id, "Ada"); err == nil {
			winners.Add(1)
		} else {
			a.wantError("renaming", err, account.ErrNameTaken)
		}
	})
	a.want("the winners", winners.Load(), int32(1))
}

func testChangedAccounts(a *arcade) {
	a.enrol("ann")
	for range 2 {
		a.check(a.store.EditSettings(a.ctx, "ann", func(text string) string { return text + "x" }))
	}
	since := time.Now()
	a.check(a.store.SetBanned(a.ctx, "ann", true))
	a.want("the changes", must(a.store.Accounts(a.ctx, since)), []account.Account{{ID: "ann", Name: "ann", Banned: true, Settings: "xx"}})
	a.want("later ones", len(must(a.store.Accounts(a.ctx, time.Now().Add(time.Second)))), 0)
}

func testRemember(a *arcade) {
	kept := make([]string, 6)
	race(a, func(st *store.Store, _ *runs.Keeper) *store.Store { return st },
		func(i int, st *store.Store) { kept[i] = must(st.Remember(a.ctx, "name", fmt.Sprint(i))) })
	a.want("the values", slices.Compact(kept), []string{must(a.store.Recall(a.ctx, "name"))})
}
