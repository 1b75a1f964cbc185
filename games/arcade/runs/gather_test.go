package runs

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// slowStore takes a while over each transaction, and notes the size of each.
type slowStore struct {
	Store
	delay   time.Duration
	batches []int
	longest time.Duration // from a checkpoint to its commit
}

func (s *slowStore) Save(_ context.Context, checkpoints []Checkpoint, _ func(Checkpoint, Facts) Verdict) ([]Ack, error) {
	time.Sleep(s.delay) // on the test's own clock
	s.batches = append(s.batches, len(checkpoints))
	s.longest = max(s.longest, time.Since(checkpoints[0].At))
	return slices.Repeat([]Ack{{Mark: &Mark{}}}, len(checkpoints)), nil
}

// gathering returns a server's keeper, with games whose first saves are behind them.
func gathering(t *testing.T, players int) (*Keeper, *slowStore, []Playing) {
	store := &slowStore{}
	k := NewKeeper(Config{Store: store, Rulebook: tally.Rulebook(), Spool: t.TempDir(), Gather: time.Second})
	var games []Playing
	for i := range players {
		games = append(games, save(t, k, account.ID(strconv.Itoa(i)), 1, Saved))
	}
	time.Sleep(time.Minute)
	synctest.Wait()
	store.batches = nil
	return k, store, games
}

func TestRoutineSavesShareATransactionASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store, games := gathering(t, 100)
		store.delay = 200 * time.Millisecond
		for range 5 {
			for _, game := range games {
				game.Handle.Save(game.Run, Saved, "Ada")
				time.Sleep(20 * time.Millisecond)
			}
		}
		if k.Close() != nil || len(store.batches) != 11 || store.longest > k.Gather+store.delay {
			t.Errorf("10 seconds took transactions of %v, and a save waited %v", store.batches, store.longest)
		}
	})
}

func TestAResultAFlushAndLeavingDoNotWaitForTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store, games := gathering(t, 5)
		start := time.Now()
		for _, game := range games { // the first goes at once, and the next are gathered
			game.Handle.Save(game.Run, Saved, "Ada")
			synctest.Wait()
		}
		games[1].Handle.Save(games[1].Run, Finished, "Ada")
		synctest.Wait()
		games[3].Close()
		synctest.Wait()
		if k.Flush(t.Context(), "2") != nil || !slices.Equal(store.batches, []int{1, 1, 1, 1}) || time.Since(start) > 0 {
			t.Errorf("there were transactions of %v in %v", store.batches, time.Since(start))
		}
	})
}

func TestAResultIsOnTheDiskWhileTheStoreHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, store, games := gathering(t, 1)
		store.delay = time.Minute
		games[0].Handle.Save(games[0].Run, Finished, "Ada")
		time.Sleep(spoolAfter)
		synctest.Wait()
		during := waitingFiles(k)
		if k.Close() != nil || during != 1 || waitingFiles(k) != 0 {
			t.Errorf("%d files waited, and %d are left", during, waitingFiles(k))
		}
	})
}
