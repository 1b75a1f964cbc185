//go:build unported

package e2e

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/core"
)

// TestKillAtRandomMoments kills the program 8 times, or RUNECADE_TEST_KILLS times.
func TestKillAtRandomMoments(t *testing.T) {
	t.Parallel()
	const killsPerHome = 8
	kills := killsPerHome
	if n, err := strconv.Atoi(os.Getenv("RUNECADE_TEST_KILLS")); err == nil {
		kills = n
	}
	for first := 0; first < kills; first += killsPerHome {
		t.Run(fmt.Sprint("seed ", first), func(t *testing.T) {
			t.Parallel()
			v := victim{playerHome: newPlayerHome(t), random: core.NewRand(uint64(first), 0)}
			for range min(killsPerHome, kills-first) {
				v.playAndKill()
				v.checkStore()
			}
			t.Logf("%d scores kept, %d games resumed", len(v.kept), v.resumed)
		})
	}
}

// victim is a player whose program keeps being killed.
type victim struct {
	playerHome
	random  core.Rand
	shown   []int       // the scores that the results have given a place
	kept    []listedRun // the table after the last kill
	saved   *store.Entry
	resumed int
}

// linger picks the moment. It waits for nothing.
func (v *victim) linger(most time.Duration) {
	time.Sleep(time.Duration(v.random.Intn(int(most/time.Microsecond))) * time.Microsecond)
}

func (v *victim) playAndKill() {
	s := v.start("blocks")
	defer s.Wait()
	defer s.Signal(syscall.SIGKILL)
	if v.random.Intn(5) == 0 { // while it starts, and perhaps creates the store
		v.linger(80 * time.Millisecond)
		return
	}
	if v.saved != nil {
		if got := s.number("Saved game: score"); got != v.saved.Score {
			v.t.Fatalf("it resumes with %d points, not %d", got, v.saved.Score)
		}
		v.resumed++
		s.Press("p")
	}
	s.WaitFor("HOLD")
	if v.random.Intn(2) == 0 {
		v.shown = append(v.shown, s.topOut("of all time"))
		if v.random.Intn(4) == 0 {
			return
		}
		s.Press("r")
	}
	// Pausing, restarting and topping out each begin a save.
	bursts := []string{"f ", ",x ", ".z ", "pp", "pp", "pp", "f r", strings.Repeat("f ", 40) + "r"}
	for range 1 + v.random.Intn(12) {
		s.Send(bursts[v.random.Intn(len(bursts))])
		v.linger(10 * time.Millisecond)
	}
}

func (v *victim) checkStore() {
	// The program itself is the first to open what the kill left.
	table := v.scores()
	if aside, _ := filepath.Glob(v.path("*damaged*")); aside != nil {
		v.t.Fatalf("the store was damaged: %v", aside)
	}
	for _, before := range v.kept {
		if !slices.ContainsFunc(table, func(r listedRun) bool { return r.ID == before.ID && r.Score == before.Score }) {
			v.t.Fatalf("%+v has gone from %+v", before, table)
		}
	}
	for _, score := range v.shown {
		if !slices.ContainsFunc(table, func(r listedRun) bool { return r.Score == score }) {
			v.t.Fatalf("the score %d is missing from %+v", score, table)
		}
	}
	v.kept = table
	v.unfinished()
	v.inStore(func(st *store.Store) (err error) {
		for _, run := range table {
			_, err := st.Load(store.Local, int64(run.ID), games.List{blocks.Game()})
			v.must(err)
		}
		v.saved, err = st.Continuable(store.Local, "blocks")
		return err
	})
	db, err := sql.Open("sqlite", v.path("runecade.db"))
	v.must(err)
	var verdict string
	v.must(db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	if v.must(db.Close()); verdict != "ok" {
		v.t.Fatal(verdict)
	}
}
