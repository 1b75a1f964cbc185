package storetest

import (
	"fmt"
	"math"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// duel returns a match whose seats have finished in their order.
func (a *arcade) duel(seats int) *record.Run {
	run := tally.Start(a.T, core.Setup{Mode: "duel", Seats: seats})
	for seat := seats - 1; seat > 0; seat-- {
		run.Apply(core.Action{Seat: uint8(seat), Verb: tally.Lose})
	}
	return run
}

// saveMatch asks for a match to be rated, and returns what each seat was told of its rating.
func (a *arcade) saveMatch(keeper *runs.Keeper, run *record.Run, players ...account.ID) map[int]*ladder.Change {
	changes := map[int]*ladder.Change{}
	keeper.SaveMatch(run, players, true, func(seat int, _ int64, change *ladder.Change) { changes[seat] = change })
	for _, player := range players {
		if err := keeper.Flush(a.ctx, player); err != nil {
			a.Error(err)
		}
	}
	return changes
}

func (a *arcade) rating(player account.ID) ladder.Rating {
	return must(a.store.Rating(a.ctx, player, "tally"))
}

func (a *arcade) history(player account.ID) []ladder.Match {
	return must(a.store.History(a.ctx, player, "", -1))
}

// ladder returns the first two rungs, and then the viewer's own.
func (a *arcade) ladder(viewer account.ID) (lines []string) {
	rungs, own, err := a.store.Ladder(a.ctx, "tally", viewer, 2)
	a.check(err)
	if own != nil {
		rungs = append(rungs, *own)
	}
	for _, rung := range rungs {
		lines = append(lines, fmt.Sprint(rung.Place, " ", rung.Name))
	}
	return lines
}

func testRatings(a *arcade) {
	a.enrol("ann", "bob", "cat")
	a.want("a newcomer's rating", a.rating("ann"), ladder.Unrated())
	changes := a.saveMatch(a.keeper, a.duel(3), "ann", "bob", "cat")
	a.want("the winner's change", []any{changes[0].Before, math.Round(changes[0].After), changes[0].Provisional}, []any{1500.0, 1747.0, true})
	a.want("her rating", []any{a.rating("ann").Value, a.rating("ann").Wins}, []any{changes[0].After, 1})
	a.want("the ladder", a.ladder("cat"), []string{"1 ann", "2 bob", "3 cat"})
	a.check(a.store.SetBanned(a.ctx, "ann", true))
	a.want("the ladder after a ban", a.ladder("ann"), []string{"1 bob", "2 cat"})

	a.check(a.keeper.Library("cat").DeleteAll(a.ctx, true))
	a.want("what is left of a deleted account", []any{a.rating("cat"), len(a.history("cat"))}, []any{ladder.Unrated(), 0})
	match := a.history("bob")[0]
	a.want("bob's match", []any{match.Game, match.Mode, match.Seat, match.Change, match.Seats}, []any{
		"tally", "duel", 1, changes[1], []ladder.Seat{{Name: "ann", Place: 1}, {Name: "bob", Place: 2}, {Name: "guest", Place: 3}},
	})
	a.want("whose replay it names", must(a.store.Entry(a.ctx, match.Replay)).Player, account.ID("bob"))
	a.check(a.keeper.Library("bob").Delete(a.ctx, match.Replay))
	a.want("the replay, once it is deleted", a.history("bob")[0].Replay, int64(0))
	a.want("the matches in another game", len(must(a.store.History(a.ctx, "bob", "maze", -1))), 0)
}

func testMatchOfADeletedAccount(a *arcade) {
	a.enrol("ann", "bob", "cat")
	a.deleteAccount("cat")
	a.saveMatch(a.keeper, a.duel(2), "ann", "cat")
	a.saveMatch(a.keeper, a.duel(2), "bob", "ann")
	guest := account.NewGuest().ID // who has left
	a.saveMatch(a.keeper, a.duel(2), "ann", guest)
	a.check(a.store.Forget(a.ctx, "bob", "", true)) // as if the match had been stored while his runs were deleted
	for _, player := range []account.ID{"bob", "cat", guest} {
		totals, _, err := a.store.Totals(a.ctx, player, "tally", "duel", 0)
		a.check(err)
		left := []int{len(a.history(player)), len(a.runsOf(player, runs.Filter{})), a.rating(player).Matches, totals.Runs}
		a.want("the matches, runs, rated matches and total of "+string(player), left, []int{0, 0, 0, 0})
	}
	a.want("their rival's matches and wins", []int{a.rating("ann").Matches, a.rating("ann").Wins}, []int{2, 1})
}

func testProvisionalRatings(a *arcade) {
	a.enrol("ann", "bob", "cat", "dan")
	for range 7 {
		a.saveMatch(a.keeper, a.duel(2), "bob", "ann")
		a.saveMatch(a.keeper, a.duel(2), "ann", "bob")
	}
	a.saveMatch(a.keeper, a.duel(2), "cat", "dan")
	a.want("whether a first win rates higher", a.rating("cat").Value > a.rating("ann").Value, true)
	a.want("the ladder", a.ladder("cat"), []string{"1 ann", "2 bob", "3 cat"})
}

func testUnratedMatches(a *arcade) {
	a.enrol("ann", "bob")
	unrated := map[int]*ladder.Change{0: nil, 1: nil}
	a.want("a match with a guest", a.saveMatch(a.keeper, a.duel(2), "ann", account.NewGuest().ID), unrated)
	a.want("a match with oneself", a.saveMatch(a.keeper, a.duel(2), "ann", "ann"), unrated)
	a.want("a match with a bot", a.saveMatch(a.keeper, a.duel(3), "ann", "bob", account.Bot), unrated)
	match := a.history("ann")[0]
	a.want("the bot's seat", match.Seats[2], ladder.Seat{Bot: true, Place: 3})
	a.want("the names in the record", must(a.keeper.Library("ann").Replay(a.ctx, match.Replay)).Claim.Players, []string{"ann", "bob", ""})
	a.want("the bot's runs", a.runsOf(account.Bot, runs.Filter{}), []int(nil))
	a.want("a void match", a.saveMatch(a.keeper, tally.Start(a.T, core.Setup{Mode: "duel", Seats: 2}), "ann", "bob"), unrated)
	a.want("its seats", a.history("ann")[0].Seats, []ladder.Seat{{Name: "ann"}, {Name: "bob"}})
	a.want("the rating", a.rating("ann"), ladder.Unrated())
}

func theStore(st *store.Store, _ *runs.Keeper) *store.Store { return st }

func testRacingCopies(a *arcade) {
	a.enrol("ann", "bob")
	run := a.duel(2)
	match := &runs.Match{Key: 9, Players: []account.ID{"ann", "bob"}, Places: []int{1, 2}, Rated: true}
	race(a, theStore, func(i int, st *store.Store) {
		seat := i % 2
		c := runs.Checkpoint{
			Lease: runs.Lease{Run: int64(1 + seat), Token: 3}, Player: match.Players[seat], Seat: seat, Match: match,
			Standing: runs.UnrankedMode, State: runs.Finished, At: a.advance(0), Record: run.Record, Tail: run.AppendTail(nil),
		}
		change := must(st.Save(a.ctx, []runs.Checkpoint{c}, runs.Quota{}.Judge))[0].Rating
		a.want("the change", math.Round(change.After-change.Before), []float64{162, -162}[seat])
	})
	a.want("the matches", []int{a.rating("ann").Matches, a.rating("bob").Matches, len(a.history("ann"))}, []int{1, 1, 1})
}

func testRacingMatches(a *arcade) {
	players := []account.ID{"ann", "bob", "cat"}
	a.enrol(players...)
	run := a.duel(3)
	race(a, func(_ *store.Store, k *runs.Keeper) *runs.Keeper { return k }, func(i int, keeper *runs.Keeper) {
		a.saveMatch(keeper, run, players[i%3], players[(i+1)%3], players[(i+2)%3])
	})
	for _, player := range players {
		value := a.rating(player).Value
		for _, match := range a.history(player) {
			value -= match.Change.After - match.Change.Before
		}
		a.want("the matches, and the rating without them", []any{a.rating(player).Matches, math.Round(value)}, []any{6, 1500.0})
	}
}
