package runs

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// flakyStore keeps the checkpoints that it is given, unless it is told to fail.
type flakyStore struct {
	Store
	mu    sync.Mutex
	fail  func(Checkpoint) error
	saved []Checkpoint
}

func (s *flakyStore) Save(_ context.Context, checkpoints []Checkpoint, _ func(Checkpoint, Facts) Verdict) ([]Ack, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range checkpoints {
		if err := s.fail(c); err != nil {
			return nil, err
		}
	}
	s.saved = append(s.saved, checkpoints...)
	return make([]Ack, len(checkpoints)), nil
}

func (*flakyStore) List(context.Context, Filter, int) ([]Entry, error) { return nil, nil }

func (s *flakyStore) failWith(err error) { s.failFor(func(Checkpoint) error { return err }) }

func (s *flakyStore) failFor(fail func(Checkpoint) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fail = fail
}

func (s *flakyStore) scores() (scores []int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.saved {
		scores = append(scores, c.Outcome.Score)
	}
	return scores
}

func newFlaky(spool string, err error) (*Keeper, *flakyStore) {
	store := &flakyStore{}
	store.failWith(err)
	return NewKeeper(Config{Store: store, Rulebook: tally.Rulebook(), Spool: spool}), store
}

func save(t *testing.T, k *Keeper, player account.ID, score int, state State) Playing {
	playing, err := k.Library(player).Start(Request{Rules: tally.Rules()}, "Ada")
	if err != nil {
		t.Fatal(err)
	}
	playing.Handle.Save(tally.Play(playing.Run, score, 5), state, "Ada")
	return playing
}

func waitingFiles(k *Keeper) int {
	entries, _ := os.ReadDir(k.Spool)
	return len(entries)
}

func TestResultsWaitUntilTheStoreWorksAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store := newFlaky(t.TempDir(), ErrLocked)
		var told []error
		defer k.Watch("ann", func(err error) { told = append(told, err) })()
		save(t, k, "ann", 10, Finished)
		for range 100 { // which must not push the result out
			save(t, k, "ann", 1, Restarted)
			synctest.Wait()
		}
		if err := k.Settle(t.Context(), "ann"); !errors.Is(err, ErrLocked) || waitingFiles(k) != 1 {
			t.Fatalf("while it fails: %v, with %d files waiting", err, waitingFiles(k))
		}
		store.failWith(nil)
		time.Sleep(retryAfter) // on the test's own clock
		synctest.Wait()
		if got := store.scores(); len(got) != 1+maxRestarts || got[0] != 10 || waitingFiles(k) != 0 {
			t.Errorf("afterwards it has %v, with %d files waiting", got, waitingFiles(k))
		}
		if !slices.Equal(told, []error{ErrLocked, nil}) || k.Close() != nil {
			t.Errorf("the player was told %v", told)
		}
	})
}

func TestRestartsThatWaitPushOutNeitherTheLongestNorOneThatIsStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store := newFlaky(t.TempDir(), nil)
		stored := save(t, k, "ann", 20, Saved)
		synctest.Wait()
		store.failWith(ErrLocked)
		stored.Handle.Save(tally.Play(stored.Run, 1, 0), Restarted, "Ada")
		long := save(t, k, "ann", 30, Saved)
		long.Handle.Save(tally.Play(long.Run, 1, 1000), Restarted, "Ada")
		for range 3 * maxRestarts {
			save(t, k, "ann", 1, Restarted)
			synctest.Wait()
		}
		store.failWith(nil)
		if err := k.Close(); err != nil || !slices.Contains(store.scores(), 21) || !slices.Contains(store.scores(), 31) {
			t.Errorf("it has %v, %v", store.scores(), err)
		}
	})
}

func TestWhatCannotBeWrittenOutlastsTheProcess(t *testing.T) {
	first, _ := newFlaky(t.TempDir(), ErrLocked)
	save(t, first, "ann", 10, Finished)
	playing := save(t, first, "ann", 20, Saved)
	playing.Handle.Save(tally.Play(playing.Run, 2, 5), Saved, "Ada")
	if err := first.Close(); !errors.Is(err, ErrLocked) || !strings.Contains(err.Error(), first.Spool) {
		t.Fatalf("closing gave %v", err)
	}
	second, store := newFlaky(first.Spool, nil)
	if err := errors.Join(second.SaveSpooled(), second.Close()); err != nil {
		t.Fatal(err)
	}
	got := store.scores()
	slices.Sort(got)
	if !slices.Equal(got, []int{10, 22}) || waitingFiles(second) != 0 {
		t.Errorf("the next start saved %v, and left %d files", got, waitingFiles(second))
	}
	for _, c := range store.saved {
		if run, err := c.Record.Resume(); err != nil || run.Outcome(0).Score != c.Outcome.Score {
			t.Errorf("the record of %d points does not replay: %v", c.Outcome.Score, err)
		}
	}
}

func TestOnePlayersFailureHoldsUpNoOneElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store := newFlaky(t.TempDir(), ErrLocked)
		for i, player := range []account.ID{"ann", "bob", "cat"} {
			save(t, k, player, i, Finished)
		}
		synctest.Wait()
		damaged := errors.New("damaged")
		store.failFor(func(c Checkpoint) error { return map[account.ID]error{"bob": damaged}[c.Player] })
		time.Sleep(retryAfter)
		synctest.Wait()
		if got := store.scores(); !slices.Equal(got, []int{0, 2}) || k.Settle(t.Context(), "cat") != nil {
			t.Errorf("it has %v", got)
		}
		if err := k.Close(); !errors.Is(err, damaged) {
			t.Errorf("closing gave %v", err)
		}
	})
}
