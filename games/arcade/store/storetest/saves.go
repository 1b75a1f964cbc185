package storetest

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func testSaveAndResume(a *arcade) {
	random := core.NewRand(2, 0)
	w := start(a.keeper, account.Local, runs.Request{ChosenSeed: true, Setup: core.Setup{Seed: math.MaxUint64}})
	for range 20 {
		id := w.save(random.Intn(9), runs.Saved).ID
		if random.Intn(3) > 0 {
			continue
		}
		want := string(w.Run.Text())
		w.Close()
		w = a.resume(a.keeper, account.Local, id)
		a.want("the run", string(w.Run.Text()), want)
	}
	replay := must(a.keeper.Library(account.Local).Replay(a.ctx, w.leave(1, runs.Finished).ID))
	a.want("the replay", string(replay.Claim.Text()), string(w.Run.Text()))
	a.want("its seed", replay.Seed, uint64(math.MaxUint64))
	a.want("the number of runs", len(a.runsOf(account.Local, runs.Filter{})), 1)
}

func testTakeOver(a *arcade) {
	_, other := a.newProcess()
	other.AskHolder = func(ctx context.Context, lease runs.Lease) { a.keeper.Release(ctx, lease.Run) }
	for i, second := range []*runs.Keeper{a.keeper, other} {
		first := a.start("ann")
		id := first.save(10, runs.Saved).ID
		first.onTakenOver = func() { first.leave(5, runs.Saved) } // with play that was not saved yet
		ack := a.resume(second, "ann", id).leave(i, runs.Finished)
		a.want("the run", []any{ack.ID, ack.Standing, a.top("ann")}, []any{id, runs.Ranked, []int{15 + i}})
	}
}

func testLostLease(a *arcade) {
	_, other := a.newProcess()
	first := a.start("ann")
	id := first.save(10, runs.Saved).ID
	second := a.resume(other, "ann", id)
	second.save(0, runs.Saved)
	a.wantError("the first window's save", first.save(100, runs.Saved).Refusal, runs.ErrTakenOver)
	a.want("the first window's ending", first.leave(0, runs.Finished).Standing, runs.SecondEnding)
	a.want("the second window's", second.leave(1, runs.Finished).Standing, runs.Ranked)
	a.want("both scores", a.runsOf("ann", runs.Filter{}), []int{11, 110})
	a.want("the table", a.top("ann"), []int{11})

	deleted := a.start("ann")
	a.check(a.keeper.Library("ann").Delete(a.ctx, deleted.save(50, runs.Saved).ID))
	a.want("the ending of a run that was deleted", deleted.leave(0, runs.Finished).Standing, runs.SecondEnding)
}

func testSavingTwice(a *arcade) {
	run := tally.Play(tally.Start(a.T, core.Setup{}), 10, 5)
	c := runs.Checkpoint{Lease: runs.Lease{Run: 1, Token: 2}, Standing: runs.Ranked, At: a.advance(0)}
	var ids []int64
	for _, c.State = range []runs.State{runs.Saved, runs.Saved, runs.Finished, runs.Finished} {
		c.Record, c.Tail, c.Outcome = run.Record, run.AppendTail(nil), run.Outcome(0)
		ids = append(ids, must(a.store.Save(a.ctx, []runs.Checkpoint{c}, runs.Quota{}.Judge))[0].ID)
		a.want("the record", string(must(a.store.Load(a.ctx, ids[0])).Text), string(record.WithoutPlayers(run.Text())))
	}
	totals, _, err := a.store.Totals(a.ctx, account.Local, "tally", "points", 0)
	a.want("the runs and their count", []any{len(slices.Compact(ids)), totals.Runs, err}, []any{1, 1, nil})
}

func testStaleCheckpoint(a *arcade) {
	run := tally.Start(a.T, core.Setup{})
	checkpoint := func() runs.Checkpoint {
		tally.Play(run, 10, 5)
		return runs.Checkpoint{
			Lease: runs.Lease{Run: 1, Token: 2}, Standing: runs.Ranked, State: runs.Saved, At: a.advance(0),
			Record: run.Record, Tail: run.AppendTail(nil), Outcome: run.Outcome(0),
		}
	}
	older, newer := checkpoint(), checkpoint()
	acks := must(a.store.Save(a.ctx, []runs.Checkpoint{newer, older}, runs.Quota{}.Judge))
	a.want("the record", string(must(a.store.Load(a.ctx, acks[0].ID)).Text), string(record.WithoutPlayers(run.Text())))
}

func testRacingResumers(a *arcade) {
	id := a.start("ann").leave(10, runs.Saved).ID
	race(a, func(_ *store.Store, k *runs.Keeper) *window { return a.resume(k, "ann", id) },
		func(_ int, w *window) { w.leave(1, runs.Finished) })
	a.want("the ranked runs", a.top(account.Local), []int{11})
	a.want("the others", len(a.runsOf("ann", runs.Filter{Unranked: true})), 5)
}

func testPreview(a *arcade) {
	_, other := a.newProcess()
	w := a.start("ann")
	id := w.save(10, runs.Saved).ID
	_, err := other.Library("bob").Replay(a.ctx, id)
	a.want("whether a stranger is refused", err != nil, true)
	a.want("whether the host's look unranks it", must(other.Library(account.Local).Replay(a.ctx, id)).Unranked, false)
	a.want("whether the player's does", must(other.Library("ann").Export(a.ctx, id)).Unranked, true)
	a.want("the ending in the window that had it open", w.leave(1, runs.Finished).Standing, runs.Previewed)
}

func testRestarts(a *arcade) {
	a.start("ann").leave(1, runs.Saved)
	long := a.start("ann")
	tally.Play(long.Run, 0, 1000)
	long.leave(2, runs.Restarted)
	for i := range 10 {
		a.start("ann").leave(10+i, runs.Restarted)
	}
	a.want("the unfinished runs", a.runsOf("ann", runs.Filter{Unfinished: true}), []int{19, 2, 1})
	a.want("those to continue", a.runsOf("ann", runs.Filter{State: runs.Saved}), []int{1})
}

func testBrokenRun(a *arcade) {
	id := a.start(account.Local).leave(10, runs.Saved).ID
	before := must(a.store.Load(a.ctx, id)).Text
	_, other := a.newProcess()
	verbs := other.Rulebook[0].Verbs // under these rules the first action ends the game
	verbs[tally.Add], verbs[tally.Lose] = verbs[tally.Lose], verbs[tally.Add]
	_, err := other.Library(account.Local).Resume(a.ctx, id)
	broken, ok := errors.AsType[*runs.BrokenError](err)
	if !ok {
		a.Fatalf("resuming gave %v", err)
	}
	a.check(other.Flush(a.ctx, account.Local))
	after := must(a.store.Load(a.ctx, id))
	a.want("the run", []any{after.State, after.Text, broken.Text}, []any{runs.SetAside, before, before})
}
