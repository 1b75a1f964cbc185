package storetest

import (
	"fmt"
	"math"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func testAdvances(a *arcade) {
	a.enrol("ann")
	random := core.NewRand(3, 0)
	w := a.start("ann")
	for range 40 {
		a.advance(time.Duration(random.Intn(12)) * time.Second)
		if random.Intn(6) == 0 {
			w.Run.Apply(core.Action{Verb: tally.Climb, A: 2, B: 100})
		}
		id := w.save(random.Intn(9), runs.Saved).ID
		stored := must(a.store.Load(a.ctx, id))
		a.want("the record", string(stored.Text), string(record.WithoutPlayers(w.Run.Text())))
		a.want("the entry", []int{stored.Score, stored.Ticks}, []int{w.Run.Outcome(0).Score, w.Run.Ticks})
		a.want("whether its date keeps up", a.advance(0).Sub(stored.Updated) < 21*time.Second, true)
		cleared := must(a.store.Cleared(a.ctx, "ann", "tally", w.Run.Mode()))
		a.want("the levels with stars", len(cleared), len(w.Run.Outcome(0).Cleared))
		if random.Intn(8) == 0 {
			w.Close()
			w = a.resume(a.keeper, "ann", id)
		}
	}
	a.check(a.keeper.Library("ann").Delete(a.ctx, w.leave(0, runs.Saved).ID))
	a.want("the storage that is left", must(a.store.Account(a.ctx, "ann")).Bytes, int64(0))
}

func testInterruptedAdvances(a *arcade) {
	a.enrol("ann")
	w := a.start("ann")
	id := w.save(1, runs.Saved).ID
	w.save(1, runs.Saved)
	a.check(a.store.Unrank(a.ctx, id, runs.Previewed))
	a.want("the standing", w.save(1, runs.Saved).Standing, runs.Previewed)

	exam := runs.Exam{Run: must(a.store.Lease(a.ctx, id)).Run, Ticks: w.Run.Ticks}
	a.check(a.store.SaveExams(a.ctx, "ann", []runs.Exam{exam}))
	w.save(1, runs.Saved)
	a.want("the runs to examine", must(a.store.Unexamined(a.ctx, "ann", "tally")), []int64{id})

	a.check(a.store.Delete(a.ctx, id))
	a.wantError("a save once it is deleted", w.save(1, runs.Saved).Refusal, runs.ErrTakenOver)
}

func testOddValues(a *arcade) {
	a.enrol("ann")
	for _, text := range []string{"a\x00b", "\xff\xfe", "caf\xc3", "\U0010ff00\U0010ffff\ufffd", `\x00 'é' 名`} {
		a.check(a.store.EditSettings(a.ctx, "ann", func(string) string { return text }))
		a.want("the settings", must(a.store.Account(a.ctx, "ann")).Settings, text)
		a.check(a.store.PutMap(a.ctx, "ann", store.Map{Name: text, Text: text}, func(store.MapFacts) error { return nil }))
		a.want("the map", must(a.store.Map(a.ctx, "ann", text)), &store.Map{Name: text, Text: text})
		a.want("who has it as a name", len(must(a.store.Named(a.ctx, text))), 0)
	}
	for range 3 {
		a.score("ann", math.MaxInt32)
	}
	totals, _, err := a.store.Totals(a.ctx, "ann", "tally", "points", math.MaxInt)
	a.want("the total", []any{totals.Score, err}, []any{int64(3 * math.MaxInt32), nil})
	a.want("a run with the last number", must(a.store.Entry(a.ctx, math.MaxInt64)), (*runs.Entry)(nil))
}

// testCrossingBatches has processes save for the same players in different orders. One player has no account.
func testCrossingBatches(a *arcade) {
	players := []account.ID{"ann", "bob", "cat", "dan"}
	a.enrol(players[1:]...)
	race(a, theStore, func(process int, st *store.Store) {
		var batch []runs.Checkpoint
		for i := range players {
			run := tally.Play(tally.Start(a.T, core.Setup{}), 1+process, 5, tally.Lose)
			batch = append(batch, runs.Checkpoint{
				Lease: runs.Lease{Run: int64(1 + 10*process + i), Token: 1}, Player: players[(process+i)%len(players)],
				Standing: runs.Ranked, State: runs.Finished, At: a.advance(0), Record: run.Record, Tail: run.AppendTail(nil), Outcome: run.Outcome(0),
			})
		}
		if _, err := st.Save(a.ctx, batch, runs.Quota{}.Judge); err != nil {
			a.Error(err)
		}
	})
	a.want("the table", a.top("ann"), []int{6, 6, 6, 6})
	for _, player := range players {
		totals, _, err := a.store.Totals(a.ctx, player, "tally", "points", 0)
		a.want(fmt.Sprint("the total of ", player), []any{totals.Score, err}, []any{int64(21), nil})
	}
}
