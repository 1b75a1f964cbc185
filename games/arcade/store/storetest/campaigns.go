package storetest

import (
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// clearLevel clears the level that a run is at, and saves the run unfinished.
func (w *window) clearLevel(stars, ticks int32) *window {
	w.Run.Apply(core.Action{Verb: tally.Climb, A: stars, B: ticks})
	w.save(0, runs.Saved)
	return w
}

func testCampaign(a *arcade) {
	a.enrol("ann", "bob")
	mode := tally.Rules().Modes[0]
	progress := func(player account.ID, mode core.Mode) runs.Progress {
		return must(a.keeper.Library(player).Progress(a.ctx, "tally", mode))
	}
	none := map[int]core.Cleared{}

	a.start("ann").clearLevel(3, 900).clearLevel(1, 500).Close()
	a.start("ann").clearLevel(1, 700).clearLevel(2, 800).Close()
	start(a.keeper, "ann", runs.Request{ChosenSeed: true}).clearLevel(3, 1).clearLevel(3, 1).clearLevel(3, 1).Close()
	bests := map[int]core.Cleared{1: {Level: 1, Stars: 3, Ticks: 700}, 2: {Level: 2, Stars: 2, Ticks: 500}}
	a.want("her progress", progress("ann", mode), runs.Progress{Furthest: 4, Bests: bests})
	a.want("another player's", progress("bob", mode), runs.Progress{Furthest: 1, Bests: none})

	later := mode
	later.Epoch++
	a.want("hers under later rules", progress("ann", later), runs.Progress{Furthest: 4, Bests: none})

	a.start("bob").clearLevel(2, 600).Close()
	a.check(a.keeper.Library("ann").DeleteAll(a.ctx, false))
	a.want("hers once deleted", progress("ann", mode), runs.Progress{Furthest: 1, Bests: none})
	a.want("his stars", progress("bob", mode).Stars(1, 9), 2)
}
