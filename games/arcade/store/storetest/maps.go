package storetest

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
)

func testMaps(a *arcade) {
	a.enrol("ann", "bob")
	var facts store.MapFacts
	accept := func(f store.MapFacts) error {
		facts = f
		return nil
	}
	used := func() int64 { return must(a.store.Account(a.ctx, "ann")).Bytes }
	saved := store.Map{Name: "河", Game: "tally", Text: "saved 河"}
	draft := store.Map{Name: "河", Game: "tally", Text: "a longer draft", Draft: true}

	a.check(a.store.PutMap(a.ctx, "ann", saved, accept))
	oneMap := used()
	a.want("the storage of a map", oneMap > 0 && oneMap == facts.Growth, true)
	a.check(a.store.PutMap(a.ctx, "ann", draft, accept))
	a.want("her maps", must(a.store.Maps(a.ctx, "ann", false)), []store.Map{saved})
	a.want("her drafts", must(a.store.Maps(a.ctx, "ann", true)), []store.Map{draft})
	a.want("what bob has of that name", must(a.store.Map(a.ctx, "bob", "河")), (*store.Map)(nil))

	a.wantError("a refusal", a.store.PutMap(a.ctx, "ann", saved, func(store.MapFacts) error { return runs.ErrFull }), runs.ErrFull)
	a.want("her drafts after it", len(must(a.store.Maps(a.ctx, "ann", true))), 1)
	a.check(a.store.PutMap(a.ctx, "ann", saved, accept))
	a.want("what a save replaces", facts.Stored, saved.Text)
	a.want("her drafts after a save", len(must(a.store.Maps(a.ctx, "ann", true))), 0)
	a.want("her storage", used(), oneMap)
	a.check(a.store.DeleteMap(a.ctx, "ann", "河", false))
	a.want("her storage with no map", used(), int64(0))

	a.check(errors.Join(a.store.PutMap(a.ctx, "ann", saved, accept), a.store.PutMap(a.ctx, "ann", draft, accept)))
	a.check(a.store.PutMap(a.ctx, "bob", saved, accept))
	a.check(a.keeper.Library("ann").DeleteAll(a.ctx, true))
	a.want("what is left of hers", len(must(a.store.Maps(a.ctx, "ann", false)))+len(must(a.store.Maps(a.ctx, "ann", true))), 0)
	a.want("bob's map", must(a.store.Map(a.ctx, "bob", "河")), &saved)
}

func testRacingMaps(a *arcade) {
	a.enrol("ann")
	var winners atomic.Int32
	race(a, func(st *store.Store, _ *runs.Keeper) *store.Store { return st }, func(i int, st *store.Store) {
		err := st.PutMap(a.ctx, "ann", store.Map{Name: fmt.Sprint(i), Text: "x"}, func(facts store.MapFacts) error {
			if facts.Others > 0 {
				return runs.ErrFull
			}
			return nil
		})
		if err == nil {
			winners.Add(1)
		} else {
			a.wantError("saving", err, runs.ErrFull)
		}
	})
	a.want("the winners", winners.Load(), int32(1))
}
