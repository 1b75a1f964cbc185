package storetest

import (
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// examine has one medal, for ten points.
func examine(r record.Record, seat int) []core.Feat {
	score := must(r.Resume()).Outcome(seat).Score
	return []core.Feat{{Medal: "ten", Progress: min(score, 10), Earned: score >= 10}}
}

// giveMedals makes the arcade one that has medals. Runs that are stored by then are from before it had.
func (a *arcade) giveMedals() { a.keeper.Examine = examine }

// award returns how near a player has come to the medal, and the replay in which they earned it.
func (a *arcade) award(player account.ID) (found [2]int64) {
	for _, award := range must(a.keeper.Library(player).Awards(a.ctx)) {
		found = [2]int64{int64(award.Progress), 0}
		if award.Earned {
			found[1] = award.Replay
		}
	}
	return found
}

func testMedals(a *arcade) {
	a.enrol("ann", "bob")
	a.giveMedals()
	hers := a.keeper.Library("ann")
	a.start("ann").leave(7, runs.Restarted)
	a.start("ann").leave(3, runs.Finished)
	a.want("her best try", a.award("ann"), [2]int64{7, 0})

	first, second := a.start("ann"), a.start("ann")
	id := first.leave(10, runs.Finished).ID
	second.leave(20, runs.Finished)
	a.want("the news of the first", must(hers.NewMedals(a.ctx, "tally", first.Handle)), []string{"ten"})
	a.want("the news of the second", len(must(hers.NewMedals(a.ctx, "tally", second.Handle))), 0)
	a.want("her medal", a.award("ann"), [2]int64{10, id})
	a.want("another player's", a.award("bob"), [2]int64{})
	a.want("what is left to examine", len(must(a.store.Unexamined(a.ctx, "ann", "tally"))), 0)

	a.check(hers.Delete(a.ctx, id))
	a.want("her medal without its run", a.award("ann"), [2]int64{10, 0})
	a.start("bob").leave(4, runs.Finished)
	a.check(hers.DeleteAll(a.ctx, true))
	a.check(a.store.SaveExams(a.ctx, "ann", []runs.Exam{{Game: "tally", Feats: []core.Feat{{Medal: "ten", Progress: 1}}}}))
	a.want("hers once her account is deleted, and a late exam has come", a.award("ann"), [2]int64{})
	a.want("his then", a.award("bob"), [2]int64{4, 0})
}

func testEarlierMedals(a *arcade) {
	a.enrol("ann", "bob", "cat")
	old := a.start("ann").leave(10, runs.Finished).ID
	deleted := a.start("bob").leave(10, runs.Finished).ID
	a.giveMedals()
	today := a.start("ann")
	today.leave(10, runs.Finished)
	a.want("the news of a run that an old one was before", len(must(a.keeper.Library("ann").NewMedals(a.ctx, "tally", today.Handle))), 0)
	a.want("the run that earned it", a.award("ann"), [2]int64{10, old})

	a.check(a.keeper.Library("bob").Delete(a.ctx, deleted))
	a.want("the medal of an old run that was deleted unseen", a.award("bob"), [2]int64{10, 0})

	saved := a.start("cat").leave(4, runs.Saved).ID
	a.check(a.keeper.Library("cat").CatchUp(a.ctx, "tally"))
	a.want("a saved game's progress", a.award("cat"), [2]int64{4, 0})
	a.resume(a.keeper, "cat", saved).leave(6, runs.Saved)
	a.check(a.keeper.Library("cat").CatchUp(a.ctx, "tally"))
	a.want("its medal, with no replay to give its future away", a.award("cat"), [2]int64{10, 0})
}

func testResults(a *arcade) {
	a.enrol("ann", "bob")
	a.start("ann").leave(7, runs.Finished)
	a.start("ann").leave(1, runs.Saved)
	a.start("bob").leave(2, runs.Finished)
	start(a.keeper, "ann", runs.Request{ChosenSeed: true}).leave(3, runs.Finished)
	start(a.keeper, "ann", runs.Request{Daily: runs.Day(a.keeper.Now())}).leave(5, runs.Finished)
	results := must(a.keeper.Library("ann").Results(a.ctx, "tally"))
	var merits []int
	for _, result := range results {
		merits = append(merits, result.Merit)
		a.want("the table of a result", *result.Table, *results[0].Table)
	}
	a.want("the merits of her ranked runs", merits, []int{7, 5})
}

func testMedalsWithoutRoom(a *arcade) {
	a.enrol("ann")
	a.start("ann").leave(1, runs.Finished)
	a.keeper.Quota.PerPlayer = 1
	a.giveMedals()
	ack := start(a.keeper, "ann", runs.Request{ChosenSeed: true}).leave(10, runs.Finished)
	a.want("whether the replay was lost", ack.NoReplay, true)
	a.want("her medal", a.award("ann"), [2]int64{10, 0})
}
