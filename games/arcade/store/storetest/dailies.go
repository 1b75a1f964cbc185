package storetest

import (
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
)

func (a *arcade) today() runs.Request { return runs.Request{Daily: runs.Day(a.advance(0))} }

func testDaily(a *arcade) {
	attempt := func(player account.ID, state runs.State) runs.Ack {
		return start(a.keeper, player, a.today()).leave(1, state)
	}
	a.want("a first attempt", attempt("ann", runs.Finished).Standing, runs.Ranked)
	a.want("a second", attempt("ann", runs.Finished).Standing, runs.LaterAttempt)
	a.want("a guest's", attempt(account.NewGuest().ID, runs.Finished).Standing, runs.GuestDaily)

	left := attempt("bob", runs.Saved)
	attempt("bob", runs.Saved)
	a.want("a first attempt after a look at a second", a.resume(a.keeper, "bob", left.ID).leave(1, runs.Finished).Standing, runs.Previewed)

	inTime, late := attempt("cat", runs.Saved), attempt("dan", runs.Saved)
	a.advance(12*time.Hour + 59*time.Minute)
	a.want("an ending at 00:59", a.resume(a.keeper, "cat", inTime.ID).leave(1, runs.Finished).Standing, runs.Ranked)
	a.want("the tables then", must(a.keeper.Library("cat").Tables(a.ctx))[0].Daily, "2027-03-01")
	attempt("cat", runs.Finished)
	a.advance(time.Minute)
	a.want("an ending at 01:00", a.resume(a.keeper, "dan", late.ID).leave(1, runs.Finished).Standing, runs.DailyClosed)
	a.want("the streak", must(a.keeper.Library("cat").Streak(a.ctx)), 2)
}

func testRacingAttempts(a *arcade) {
	race(a, func(_ *store.Store, k *runs.Keeper) *window { return start(k, "ann", a.today()) },
		func(_ int, w *window) { w.leave(1, runs.Finished) })
	a.want("the attempts that do not rank", len(a.runsOf("ann", runs.Filter{Unranked: true})), 5)
}

func testDailySecrecy(a *arcade) {
	guest := account.NewGuest().ID
	anns := start(a.keeper, "ann", a.today())
	id := anns.leave(1, runs.Finished).ID
	a.want("whether a guest gets the same board", start(a.keeper, guest, a.today()).Run.Setup.Seed == anns.Run.Setup.Seed, false)
	retry := newWindow(a.keeper, "ann", a.keeper.Library("ann").TakeOver(must(anns.Run.Rewind()), "Ada")).leave(1, runs.Finished).ID
	wantErrors := func(when string, player account.ID, id int64, watching, exporting error) {
		a.Helper()
		_, err := a.keeper.Library(player).Replay(a.ctx, id)
		a.wantError("watching "+when, err, watching)
		_, err = a.keeper.Library(player).Export(a.ctx, id)
		a.wantError("exporting "+when, err, exporting)
	}
	wantErrors("one's own", "ann", id, nil, runs.ErrSeedHidden)
	wantErrors("a retry of it", "ann", retry, nil, runs.ErrSeedHidden)
	wantErrors("as a guest", guest, id, runs.ErrDailyGuest, runs.ErrSeedHidden)
	wantErrors("before one's own attempt", "bob", id, runs.ErrDailyFirst, runs.ErrSeedHidden)
	start(a.keeper, "bob", a.today()).leave(1, runs.Finished)
	wantErrors("after it", "bob", id, nil, runs.ErrSeedHidden)
	a.advance(13 * time.Hour)
	wantErrors("once the board has closed", guest, id, nil, nil)
}
