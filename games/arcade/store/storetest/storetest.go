// Package storetest is the suite that every [store.Database] must pass.
package storetest

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// NewDatabase makes an empty database for a test. It returns how to connect to it: each call is
// one more process that shares it.
type NewDatabase func(*testing.T) (connect func() store.Database)

// Run runs the suite.
func Run(t *testing.T, newDatabase NewDatabase) {
	for name, test := range map[string]func(*arcade){
		"a table is the scores in order":               testTableOrder,
		"visitors share their bests":                   testSharedTable,
		"a saved run comes back exactly":               testSaveAndResume,
		"a second window takes over":                   testTakeOver,
		"a lease that was lost saves nothing":          testLostLease,
		"a long game is saved little by little":        testAdvances,
		"an advance notices what others did":           testInterruptedAdvances,
		"odd text and large numbers come back":         testOddValues,
		"crossing batches lose no write":               testCrossingBatches,
		"saving twice changes nothing":                 testSavingTwice,
		"an older checkpoint never undoes a newer one": testStaleCheckpoint,
		"of racing resumers one wins":                  testRacingResumers,
		"of racing finishers one is the best":          testRacingFinishers,
		"of racing attempts one is the first":          testRacingAttempts,
		"a replay of an unfinished run unranks it":     testPreview,
		"only the first daily attempt ranks":           testDaily,
		"a daily board is not given away":              testDailySecrecy,
		"restarts do not pile up":                      testRestarts,
		"a medal goes to the first run that earns it":  testMedals,
		"earlier and saved runs earn medals":           testEarlierMedals,
		"a quota loses no medal":                       testMedalsWithoutRoom,
		"a history has the ranked runs, oldest first":  testResults,
		"a quota loses no score":                       testQuota,
		"deleting gives back storage and a best":       testDelete,
		"only a high score outlasts a guest":           testGuests,
		"a match is stored once for each player":       testMatch,
		"a rated match moves the ladder":               testRatings,
		"a match keeps nothing of a deleted account":   testMatchOfADeletedAccount,
		"provisional ratings come last":                testProvisionalRatings,
		"only whole matches of accounts are rated":     testUnratedMatches,
		"racing copies rate a match once":              testRacingCopies,
		"racing matches lose no rating":                testRacingMatches,
		"a run that does not replay is kept as it is":  testBrokenRun,
		"maps take storage, and go with the account":   testMaps,
		"of racing maps one takes the last place":      testRacingMaps,
		"a level keeps its most stars and best time":   testCampaign,
		"names are unique":                             testNames,
		"of racing renames one wins":                   testRacingRenames,
		"changed accounts are found":                   testChangedAccounts,
		"a key is linked by a code that works once":    testLinking,
		"linking loses nothing":                        testLinkingLosesNothing,
		"a removed key never has its account again":    testRemovedKeys,
		"keys are no way round a ban":                  testKeysAndBans,
		"keys give no second daily attempt":            testKeysAndDailies,
		"racing keys use a code once, and leave a key": testRacingKeys,
		"a value is remembered once":                   testRemember,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := &arcade{T: t, ctx: t.Context(), connect: newDatabase(t), now: time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)}
			a.store, a.keeper = a.newProcess()
			test(a)
		})
	}
}

// arcade is one test's database, with a clock that moves a millisecond each time that it is read.
type arcade struct {
	*testing.T
	ctx     context.Context
	connect func() store.Database
	store   *store.Store
	keeper  *runs.Keeper

	mu  sync.Mutex
	now time.Time
}

func (a *arcade) advance(by time.Duration) time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.now = a.now.Add(by)
	return a.now
}

func (a *arcade) newProcess() (*store.Store, *runs.Keeper) {
	st := store.New(a.connect())
	keeper := runs.NewKeeper(runs.Config{
		Store: st, Rulebook: tally.Rulebook(), Seeds: runs.Seeds{Secret: "secret"}, Spool: a.TempDir(), Gather: time.Second,
		Now: func() time.Time { return a.advance(time.Millisecond) },
	})
	a.Cleanup(func() { a.check(keeper.Close()) })
	return st, keeper
}

func (a *arcade) check(err error) {
	a.Helper()
	if err != nil {
		a.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (a *arcade) want(what string, got, want any) {
	a.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		a.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func (a *arcade) wantError(what string, got, want error) {
	a.Helper()
	if !errors.Is(got, want) {
		a.Errorf("%s: got error %v, want %v", what, got, want)
	}
}

func (a *arcade) enrol(players ...account.ID) {
	for _, player := range players {
		a.check(a.store.Create(a.ctx, account.Account{ID: player, Name: string(player)}))
	}
}

// window is a run that is open, and what it has been told.
type window struct {
	runs.Playing
	keeper *runs.Keeper
	player account.ID
	// onTakenOver is what it does when it is asked to stop.
	onTakenOver func()
	ack         runs.Ack
}

func (w *window) Saved(ack runs.Ack) { w.ack = ack }
func (w *window) TakenOver()         { w.onTakenOver() }

func newWindow(keeper *runs.Keeper, player account.ID, playing runs.Playing) *window {
	w := &window{Playing: playing, keeper: keeper, player: player}
	w.onTakenOver = func() { w.ack = runs.Ack{Refusal: runs.ErrTakenOver} }
	playing.Handle.Listen(w)
	return w
}

func start(keeper *runs.Keeper, player account.ID, request runs.Request) *window {
	request.Rules = tally.Rules()
	return newWindow(keeper, player, must(keeper.Library(player).Start(request, "Ada")))
}

func (a *arcade) start(player account.ID) *window { return start(a.keeper, player, runs.Request{}) }

func (a *arcade) resume(keeper *runs.Keeper, player account.ID, id int64) *window {
	return newWindow(keeper, player, must(keeper.Library(player).Resume(a.ctx, id)))
}

// save scores points, and waits until the run is stored in a state.
func (w *window) save(points int, state runs.State) runs.Ack {
	tally.Play(w.Run, points, 5)
	if state == runs.Finished {
		w.Run.Apply(core.Action{Verb: tally.Lose})
	}
	w.Handle.Save(w.Run, state, "Ada")
	if err := w.keeper.Flush(context.Background(), w.player); err != nil {
		panic(err)
	}
	return w.ack
}

// leave saves the run and closes it.
func (w *window) leave(points int, state runs.State) runs.Ack {
	defer w.Close()
	return w.save(points, state)
}

func (a *arcade) score(player account.ID, points int) runs.Ack {
	return a.start(player).leave(points, runs.Finished)
}

var table = runs.TableOf(tally.Rules(), core.Setup{}, "")

func scoresOf(entries []runs.Entry, err error) (scores []int) {
	for _, e := range must(entries, err) {
		scores = append(scores, e.Score)
	}
	return scores
}

func (a *arcade) top(viewer account.ID) []int {
	return scoresOf(a.keeper.Library(viewer).Top(a.ctx, table, -1))
}

func (a *arcade) runsOf(player account.ID, filter runs.Filter) []int {
	return scoresOf(a.keeper.Library(player).List(a.ctx, filter, -1))
}

// race calls f at once from several processes, which prepare has readied one by one.
func race[T any](a *arcade, prepare func(*store.Store, *runs.Keeper) T, f func(i int, ready T)) {
	const processes = 6
	var all []T
	for range processes {
		all = append(all, prepare(a.newProcess()))
	}
	var running sync.WaitGroup
	for i, ready := range all {
		running.Go(func() { f(i, ready) })
	}
	running.Wait()
}
