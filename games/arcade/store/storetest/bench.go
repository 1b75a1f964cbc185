//go:build unix

package storetest

import (
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// BusyServer is a benchmark in which each turn of the loop is one second of a server's saving.
// Its 2,000 players make 4 moves a second, save every 2 seconds, and finish a game in 2 minutes.
func BusyServer(b *testing.B, db store.Database) {
	const players, saveEvery, gameLength = 2000, 2, 120
	st, now := store.New(db), time.Now()
	games, next := make([]*record.Run, players), make([]runs.Checkpoint, players)
	var key int64
	begin := func(i int) {
		key++
		games[i] = tally.Start(b, core.Setup{})
		next[i] = runs.Checkpoint{Lease: runs.Lease{Run: key, Token: key}, Player: account.ID("player" + strconv.Itoa(i)), Standing: runs.Ranked}
	}
	for i := range players {
		begin(i)
		if err := st.Create(b.Context(), account.Account{ID: next[i].Player, Name: string(next[i].Player)}); err != nil {
			b.Fatal(err)
		}
	}
	second := 0
	playSecond := func() (spent time.Duration) {
		second++
		now = now.Add(time.Second)
		var batch []runs.Checkpoint
		var who []int
		for i := second % saveEvery; i < players; i += saveEvery {
			for range 4 * saveEvery {
				tally.Play(games[i], i%7, core.Second/4)
			}
			c := next[i]
			c.State, c.At, c.Record, c.Tail, c.Outcome = runs.Saved, now, games[i].Record, games[i].AppendTail(nil), games[i].Outcome(0)
			if (second+i)%gameLength == 0 {
				c.State = runs.Finished
			}
			batch, who = append(batch, c), append(who, i)
		}
		start := processorTime()
		acks := must(st.Save(b.Context(), batch, runs.Quota{}.Judge))
		for n, i := range who {
			next[i].Stored, next[i].Since = true, acks[n].Mark
			if batch[n].State == runs.Finished {
				begin(i)
			}
		}
		return processorTime() - start
	}
	for range saveEvery {
		playSecond()
	}
	var spent time.Duration
	for b.Loop() {
		spent += playSecond()
	}
	b.ReportMetric(float64(spent.Microseconds())/float64(b.N*players), "cpu-µs/player-second")
}

// processorTime returns how much this process has used.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for other arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
