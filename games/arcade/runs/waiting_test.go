package runs

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// leaveInSpool has a process whose store is locked do something and end. It returns the spool.
func leaveInSpool(t *testing.T, play func(*Keeper)) string {
	k, _ := newFlaky(t.TempDir(), ErrLocked)
	play(k)
	if k.Close() == nil {
		t.Fatal("a locked store took everything")
	}
	return k.Spool
}

func TestSpooledRunsAreSavedInTheOrderOfPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		want := []int{1, 2, 3, 4, 5, 6, 7, 8}
		k, store := newFlaky(leaveInSpool(t, func(k *Keeper) {
			for _, score := range want {
				save(t, k, "ann", score, Finished)
				time.Sleep(time.Millisecond) // on the test's own clock
			}
		}), nil)
		if k.SaveSpooled() != nil || k.Close() != nil || !slices.Equal(store.scores(), want) {
			t.Errorf("it saved %v", store.scores())
		}
	})
}

func TestEverySpooledPlayerIsAnnouncedBeforeAnyRunIsSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store := newFlaky(leaveInSpool(t, func(k *Keeper) {
			save(t, k, "ann", 1, Finished)
			save(t, k, "bob", 2, Finished)
		}), nil)
		var savedBefore []int
		k.OnSpooled = func(account.ID, string) {
			synctest.Wait()
			savedBefore = append(savedBefore, len(store.scores()))
		}
		if k.SaveSpooled() != nil || k.Close() != nil || !slices.Equal(savedBefore, []int{0, 0}) {
			t.Errorf("%v runs were saved before each announcement", savedBefore)
		}
	})
}

func TestAGameFromTheSpoolNeverGoesBackToThere(t *testing.T) {
	var key int64
	k, _ := newFlaky(leaveInSpool(t, func(k *Keeper) { key = save(t, k, "ann", 10, Saved).Handle.next.Lease.Run }), ErrLocked)
	defer k.Close() //nolint:errcheck // the store stays locked
	if err := k.SaveSpooled(); err != nil {
		t.Fatal(err)
	}
	for want := 10; want < 13; want++ {
		checkpoint, run, err := k.Library("ann").latestCheckpoint(t.Context(), 1, key)
		if err != nil || run.Outcome(0).Score != want {
			t.Fatalf("it resumes with %d points, not %d: %v", checkpoint.Outcome.Score, want, err)
		}
		k.newHandle(checkpoint).Save(tally.Play(run, 1, 5), Saved, "Ada")
	}
}

func TestOneWindowsSaveDoesNotReplaceAnothersResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store := newFlaky(t.TempDir(), ErrLocked)
		first := save(t, k, "ann", 10, Finished)
		second := first.Handle.next
		second.Lease.Token++
		k.newHandle(second).Save(tally.Play(first.Run.Clone(), 1, 0), Saved, "Ada")
		synctest.Wait()
		store.failWith(nil)
		if err := k.Close(); err != nil || !slices.Contains(store.scores(), 10) {
			t.Errorf("it has %v, %v", store.scores(), err)
		}
	})
}

type stopListener struct {
	nobody
	asked bool
}

func (l *stopListener) TakenOver() { l.asked = true }

func TestAWindowThatIsStillOpeningARunHearsThatItHasMoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, _ := newFlaky(t.TempDir(), nil)
		handle := save(t, k, "ann", 10, Saved).Handle
		k.Release(t.Context(), handle.next.Lease.Run)
		var listener stopListener
		handle.Listen(&listener)
		if !listener.asked {
			t.Error("it would play on, and nothing would be saved")
		}
	})
}

func TestADailyBoardCannotBeRehearsedWhileTheStoreFails(t *testing.T) {
	k, _ := newFlaky(t.TempDir(), ErrLocked)
	defer k.Close() //nolint:errcheck // the store stays locked
	attempt := func(player account.ID) *Handle {
		playing, err := k.Library(player).Start(Request{Rules: tally.Rules(), Daily: Day(k.Now())}, "Ada")
		if err != nil {
			t.Fatal(err)
		}
		playing.Handle.Save(playing.Run, Saved, "Ada")
		return playing.Handle
	}
	first, other, second := attempt("ann"), attempt("bob"), attempt("ann")
	got := []Standing{first.Standing(), other.Standing(), second.Standing()}
	if !slices.Equal(got, []Standing{Previewed, Ranked, LaterAttempt}) {
		t.Errorf("the standings are %v", got)
	}
}
