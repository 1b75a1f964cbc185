package storetest

import (
	"fmt"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func testTableOrder(a *arcade) {
	random := core.NewRand(1, 0)
	var ids []int64
	var scores []int
	for range 30 {
		score := 1 + random.Intn(10)
		place := 1 + len(slices.DeleteFunc(slices.Clone(scores), func(s int) bool { return s < score })) // a tie goes to the earlier
		ack := a.score(account.Local, score)
		a.want("the place and whether it is a best", []any{ack.Place, ack.NewBest}, []any{place, place == 1})
		ids, scores = slices.Insert(ids, place-1, ack.ID), slices.Insert(scores, place-1, score)
	}
	start(a.keeper, account.Local, runs.Request{Setup: core.Setup{Level: 2}}).leave(99, runs.Finished)
	start(a.keeper, account.Local, runs.Request{ChosenSeed: true}).leave(98, runs.Finished)
	library := a.keeper.Library(account.Local)
	for i, e := range must(library.Top(a.ctx, table, -1)) {
		a.want("a row's run", e.ID, ids[i])
	}
	a.want("the table", a.top(account.Local), scores)
	a.want("the number of tables", len(must(library.Tables(a.ctx))), 2)
	a.want("the runs that do not rank", a.runsOf(account.Local, runs.Filter{State: runs.Finished, Unranked: true}), []int{98})
	totals, latest, err := library.Totals(a.ctx, "tally", "points", 2)
	a.want("the totals", []any{totals.Runs, totals.Ticks, latest, err}, []any{32, 160, []int{99, 98}, nil})
}

func testSharedTable(a *arcade) {
	a.score(account.Local, 90)
	a.score("ann", 10)
	a.score("bob", 20)
	a.want("a best's place", a.score("ann", 30).Place, 1)
	a.want("the place of a run that is not shown", a.score("bob", 15).Place, 0)
	a.want("what visitors see", a.top("cat"), []int{30, 20})
	a.want("what the host sees", a.top(account.Local), []int{90, 30, 20, 15, 10})
}

func testRacingFinishers(a *arcade) {
	a.enrol("ann")
	race(a, func(_ *store.Store, k *runs.Keeper) *window { return start(k, "ann", runs.Request{}) },
		func(i int, w *window) { w.leave(1+i, runs.Finished) })
	a.want("the shared table", a.top("bob"), []int{6})
	a.want("all runs", a.top(account.Local), []int{6, 5, 4, 3, 2, 1})
}

func testDelete(a *arcade) {
	a.enrol("ann", "bob")
	ann := a.keeper.Library("ann")
	a.score("ann", 10)
	used := must(a.store.Account(a.ctx, "ann")).Bytes
	best, bobs := a.score("ann", 30), a.score("bob", 20)
	a.want("whether another's run is refused", ann.Delete(a.ctx, bobs.ID) != nil, true)
	a.check(ann.Delete(a.ctx, best.ID))
	a.want("the table", a.top("cat"), []int{20, 10})
	a.want("the storage", must(a.store.Account(a.ctx, "ann")).Bytes, used)

	a.check(a.keeper.Remove(a.ctx, bobs.ID))
	start(a.keeper, "ann", a.today()).leave(1, runs.Saved)
	a.check(ann.DeleteAll(a.ctx, true))
	a.want("what is left", []any{a.top("cat"), a.runsOf("ann", runs.Filter{}), must(a.store.Account(a.ctx, "ann")) == nil}, []any{[]int(nil), []int(nil), true})
	a.want("a second try at today's board", start(a.keeper, "ann", a.today()).leave(1, runs.Finished).Standing, runs.LaterAttempt)
}

func testQuota(a *arcade) {
	a.keeper.Quota.PerPlayer = 1
	a.enrol("ann")
	stored := a.start("ann")
	stored.save(1, runs.Saved)
	refused := a.start("ann")
	a.wantError("a new saved game", refused.save(1, runs.Saved).Refusal, runs.ErrFull)
	a.wantError("one that is stored already", stored.save(1, runs.Saved).Refusal, nil)
	best, other := refused.leave(49, runs.Finished), a.score("ann", 40)
	a.want("the scores", a.runsOf("ann", runs.Filter{State: runs.Finished}), []int{40, 50})
	_, err := a.keeper.Library("ann").Replay(a.ctx, best.ID)
	a.wantError("the best's replay", err, nil)
	_, err = a.keeper.Library("ann").Replay(a.ctx, other.ID)
	a.wantError("the other's replay", err, runs.ErrNoReplay)
}

func testGuests(a *arcade) {
	for i := range 19 {
		a.score(account.ID(fmt.Sprint("key", i)), 100+i)
	}
	high, low := account.NewGuest(), account.NewGuest()
	for i, guest := range []account.Account{high, low} {
		a.check(account.Enrol(a.ctx, a.store, guest))
		a.score(guest.ID, 1)
		a.score(guest.ID, 50-i)
		a.start(guest.ID).leave(1, runs.Saved)
		a.keeper.Dismiss(guest.ID)
		a.check(a.keeper.Flush(a.ctx, guest.ID))
	}
	a.want("the runs of the 20th", a.runsOf(high.ID, runs.Filter{}), []int{50})
	a.want("the runs of the 21st", a.runsOf(low.ID, runs.Filter{}), []int(nil))
	a.want("the accounts", len(must(a.store.Accounts(a.ctx, time.UnixMilli(0)))), 0)
	a.want("who has the name", must(account.Find(a.ctx, a.store, high.Name)).ID, high.ID)
}

func testMatch(a *arcade) {
	players := []account.ID{"ann", "bob", "cat"}
	a.enrol(players...)
	run := tally.Start(a.T, core.Setup{Mode: "duel", Seats: 3})
	run.Apply(core.Action{Seat: 1, A: 7})
	run.Apply(core.Action{Seat: 0, Verb: tally.Lose})
	run.Apply(core.Action{Seat: 2, Verb: tally.Lose})
	var ids [3]int64
	a.keeper.SaveMatch(run, players, false, func(seat int, id int64, _ *ladder.Change) { ids[seat] = id })
	a.check(a.keeper.Flush(a.ctx, "ann"))
	a.check(account.Rename(a.ctx, a.store, "ann", "Annie"))
	a.check(a.keeper.Library("cat").DeleteAll(a.ctx, true))
	bobs := must(a.keeper.Library("bob").Replay(a.ctx, ids[1]))
	a.want("bob's copy", []any{bobs.Seat, bobs.Score, bobs.Won, bobs.Claim.Players}, []any{1, 7, true, []string{"Annie", "bob", "guest"}})
	a.want("bob's place and the seats", []int{bobs.Place, bobs.Seats}, []int{1, 3})
	a.want("the winner's place", must(bobs.Claim.Verify()).Outcome(1).Place, 1)
}
