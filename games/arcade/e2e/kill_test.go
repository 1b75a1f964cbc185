//go:build unix

package e2e

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/termtest"
)

// scripts/kill sets these.
var (
	kills     = flag.Int("kills", 32, "how often TestKillAtRandomMoments kills the program")
	firstKill = flag.Int("first-kill", 0, "the number of the first kill, which seeds the moments")
	program   = flag.String("program", "", "the runecade to kill, in place of one built from the tree")
)

// TestKillAtRandomMoments sends SIGKILL to one start after another in the same folder. Every
// fourth folder begins with the first release's store, and the others with nothing.
func TestKillAtRandomMoments(t *testing.T) {
	t.Parallel()
	const killsPerHome = 8
	end := *firstKill + *kills
	for first := *firstKill; first < end; first += killsPerHome {
		t.Run(fmt.Sprint("from kill ", first), func(t *testing.T) {
			t.Parallel()
			v := victim{playerHome: newPlayerHome(t), random: core.NewRand(uint64(first), 0)}
			if first/killsPerHome%4 == 0 {
				v.playerHome, v.unmigrated = firstReleaseHome(t), true
				firstReleaseRuns.Do(func() { firstReleaseRuns.byID = firstReleaseHome(t).replayAll() })
				v.kept = firstReleaseRuns.byID
			}
			for range min(killsPerHome, end-first) {
				moment := v.playAndKill()
				t.Log("killed:", v.checkStore(moment))
			}
		})
	}
}

// firstReleaseRuns is what a migration that nothing interrupts makes of the first release's store.
var firstReleaseRuns struct {
	sync.Once
	byID map[int64]*runs.Stored
}

// victim is a player whose program keeps being killed.
type victim struct {
	playerHome
	random     core.Rand
	unmigrated bool
	starts     int
	// kept is the store after the last kill, and saved the game of blocks that it offers.
	kept  map[int64]*runs.Stored
	saved *runs.Entry
	// What the last start did.
	restarted  bool
	shownScore bool
	shownPlace int // 0 if it did not rank
}

// linger picks the moment. It waits for nothing.
func (v *victim) linger(most time.Duration) {
	time.Sleep(time.Duration(v.random.Intn(int(most/time.Microsecond))) * time.Microsecond)
}

// awaitFile looks far more often than a terminal's waits do, as some files last for milliseconds.
func (v *victim) awaitFile(names ...string) {
	exists := func(name string) bool { return files.Exists(v.path(name)) }
	for deadline := time.Now().Add(time.Minute); !slices.ContainsFunc(names, exists); time.Sleep(time.Millisecond / 2) {
		if time.Now().After(deadline) {
			v.t.Fatalf("gave up waiting for one of %v", names)
		}
	}
}

// playAndKill returns what the program was doing.
func (v *victim) playAndKill() (moment string) {
	v.shownScore, v.restarted = false, false
	v.starts++
	// However slow the computer is, a later start gets through its first write.
	firstWrite := 6 * time.Millisecond << v.starts
	binary := *program
	if binary == "" {
		binary = termtest.Binary(v.t)
	}
	s := sitting{v.terminal.StartProgram(v.t, binary, "blocks", "--color", "none"), v.t}
	defer s.Wait()
	defer s.Signal(syscall.SIGKILL)
	switch {
	case v.random.Intn(6) == 0:
		v.linger(40 * time.Millisecond)
		return "starting"
	case v.unmigrated:
		v.awaitFile(storeFile + "-shm")
		v.linger(firstWrite)
		return "opening the first release's store"
	case !files.Exists(v.path(storeFile)):
		s.WaitFor(inGame)
		v.awaitFile(storeFile+".partial", storeFile)
		v.linger(firstWrite)
		return "making its first write"
	case v.saved != nil:
		v.resumeSaved(s)
	default:
		s.WaitFor(inGame)
	}
	return v.playUntilKilled(s)
}

// resumeSaved checks the saved game by its time if it is a race, and otherwise by its score.
func (v *victim) resumeSaved(s sitting) {
	if !v.saved.ModeIn(rulebook).Ranking.IsTimed() {
		s.resume(v.saved.Score)
		return
	}
	seconds := v.saved.Figure("time") / core.Second
	s.WaitFor(fmt.Sprintf("Saved game: time %d:%02d.", seconds/60, seconds%60))
	s.unpause()
}

func (v *victim) playUntilKilled(s sitting) (moment string) {
	switch v.random.Intn(4) {
	case 0:
		s.Send(toTheTop)
		verdict := regexp.MustCompile(`Not ranked|: number (\d+) `)
		match := verdict.FindStringSubmatch(s.WaitUntil("the score's place", func(screen string) bool {
			s.Send(drops(1)) // some modes count down before they take any
			return verdict.MatchString(screen)
		}))
		v.shownScore = true
		v.shownPlace, _ = strconv.Atoi(match[1])
		return "showing a score"
	case 1:
		s.Send(toTheTop)
		v.linger(15 * time.Millisecond)
		return "finishing"
	}
	// The first move, a pause and a restart each begin a save.
	bursts := []string{drops(1), ",x ", ".z ", "9pp", "9pp", "9pp", drops(1) + "r"}
	for range 1 + v.random.Intn(8) {
		burst := bursts[v.random.Intn(len(bursts))]
		v.restarted = v.restarted || strings.HasSuffix(burst, "r")
		s.Send(burst)
		v.linger(8 * time.Millisecond)
	}
	return "playing and saving"
}

// checkStore works on a copy, so that the program is the first to open what the kill left. It
// returns the moment, made more exact by what it finds.
func (v *victim) checkStore(moment string) string {
	snapshot := newPlayerHome(v.t)
	for _, name := range []string{storeFile, storeFile + "-wal", storeFile + "-journal"} {
		if files.Exists(v.path(name)) {
			snapshot.write(name, v.read(name))
		}
	}
	if findings, err := sqlite.Check(snapshot.path(storeFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		v.t.Fatalf("killed while %s: %v %v", moment, err, findings)
	}
	if v.unmigrated {
		db, version := snapshot.database(), 0
		v.must(errors.Join(db.QueryRow("PRAGMA user_version").Scan(&version), db.Close()))
		v.unmigrated = version < sqlite.Version
	}
	now := snapshot.replayAll()
	v.checkNothingLost(now)
	v.checkShownScore(now)
	v.kept, v.saved = now, snapshot.resumeLatest()
	v.must(os.RemoveAll(snapshot.dir))
	switch {
	case v.unmigrated && moment != "starting":
		return moment + ", before the migration was committed"
	case files.Exists(v.path(storeFile+".partial")) && moment != "starting":
		return moment + ", with the store half made"
	}
	return moment
}

// checkNothingLost lets a run that could be continued go on, and only a restart drop one.
func (v *victim) checkNothingLost(now map[int64]*runs.Stored) {
	for id, before := range v.kept {
		after, wasOpened := now[id], v.saved != nil && v.saved.ID == id
		switch {
		case after == nil && (before.State == runs.Restarted || wasOpened && v.restarted):
		case after == nil:
			v.t.Fatalf("%+v has gone", before.Entry)
		case wasOpened && after.Ticks >= before.Ticks && after.Score >= before.Score &&
			(after.Standing == before.Standing || after.Standing == runs.GoalMissed):
		case after.State != before.State || after.Standing != before.Standing || !bytes.Equal(after.Text, before.Text):
			v.t.Fatalf("%+v has become %+v", before.Entry, after.Entry)
		}
	}
}

func (v *victim) checkShownScore(now map[int64]*runs.Stored) {
	if !v.shownScore {
		return
	}
	finished := slices.DeleteFunc(slices.Collect(maps.Values(now)), func(run *runs.Stored) bool { return run.State != runs.Finished })
	isNew := func(run *runs.Stored) bool { return v.kept[run.ID] == nil || v.kept[run.ID].State != runs.Finished }
	i := slices.IndexFunc(finished, isNew)
	if i < 0 {
		v.t.Fatalf("the score that was shown as number %d is missing", v.shownPlace)
	}
	shown, place := finished[i], 0
	for _, run := range finished {
		if shown.Standing == runs.Ranked && run.Table == shown.Table && run.Standing == runs.Ranked && run.Score >= shown.Score {
			place++
		}
	}
	if place != v.shownPlace {
		v.t.Fatalf("%+v was shown as number %d, and is number %d", shown.Entry, v.shownPlace, place)
	}
}

// scoreOfRecord has the score of each record that has replayed, so that none is played twice.
var scoreOfRecord sync.Map

// replayAll returns every run by its number. Each has replayed to its stored score.
func (h playerHome) replayAll() map[int64]*runs.Stored {
	byID := map[int64]*runs.Stored{}
	h.inStore(func(keeper *runs.Keeper) {
		entries, err := keeper.Store.List(h.t.Context(), runs.Filter{}, -1)
		h.must(err)
		for _, entry := range entries {
			stored, err := keeper.Store.Load(h.t.Context(), entry.ID)
			h.must(err)
			stored.Text = record.WithoutPlayers(stored.Text)
			if score := h.replay(string(stored.Text), entry.Seat); score != entry.Score {
				h.t.Fatalf("%+v replays to %d points", entry, score)
			}
			byID[entry.ID] = stored
		}
	})
	return byID
}

func (h playerHome) replay(text string, seat int) (score int) {
	if known, ok := scoreOfRecord.Load(text); ok {
		return known.(int)
	}
	claim, err := record.Parse(text, rulebook)
	h.must(err)
	run, err := claim.Verify()
	h.must(err)
	scoreOfRecord.Store(text, run.Outcome(seat).Score)
	return run.Outcome(seat).Score
}

// resumeLatest opens the saved game of blocks as the next start will, if there is one.
func (h playerHome) resumeLatest() (saved *runs.Entry) {
	h.inStore(func(keeper *runs.Keeper) {
		library := keeper.Library(account.Local)
		var err error
		saved, err = library.Latest(h.t.Context(), runs.Filter{Game: "blocks", State: runs.Saved})
		h.must(err)
		if saved != nil {
			playing, err := library.Resume(h.t.Context(), saved.ID)
			h.must(err)
			playing.Close()
		}
	})
	return saved
}
