//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
)

func TestFolderThatCannotBeWrittenLosesNothingOnceItCan(t *testing.T) {
	t.Parallel()
	// Permissions do not bind root, but nobody can make a folder under a file.
	obstacle := newPlayerHome(t).write("file", "")
	h := homeAt(t, filepath.Join(obstacle, "home"))
	s := h.start("blocks")
	s.WaitFor("Not saving: the store or its folder cannot be written")
	s.topOut(inResults)

	h.must(os.Remove(obstacle))
	s.WaitFor("number 1 of all time")
	s.Quit()
	if score := h.onlyScore(); score.Score == 0 || strings.Contains(s.Output(), "not saved") {
		t.Errorf("the score is %+v, and the screen:\n%s", score, s.Screen())
	}
}

func TestFullDiskPlaysOnAndSaysSo(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	left := h.leaveGame()
	// With no file allowed to grow, every write fails as on a full disk.
	s := h.startUnder("ulimit -f 0", "blocks")
	s.WaitFor("Not saving: the disk is full")
	s.resume(left)
	s.topOut("NOT SAVING")
	s.Quit()
	s.waitOutput("runecade: not saved: " + h.path(storeFile) + ": the disk is full")
	if saved := h.unfinished(); len(saved) != 1 || saved[0].Score != left {
		t.Errorf("saved: %+v", saved)
	}
}

func TestPlayDoesNotWaitForABusyStore(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.leaveGame()
	unlock := h.lockStore()

	s := h.start("blocks")
	s.WaitFor("Saved game")
	// Each pause begins a save. Waiting for them would outlast the test's patience.
	// The idle key between them keeps it from looking like one held key.
	s.Send(strings.Repeat("pp9", 30) + "p")
	s.topOut("Play again")
	unlock()
	s.WaitFor("number 1 of all time")
}

// lockStore holds a write transaction, as someone in the sqlite3 shell might.
func (h playerHome) lockStore() (unlock func()) {
	h.t.Helper()
	lock, err := h.database().Begin()
	h.must(err)
	return func() { h.must(lock.Rollback()) }
}

func TestResultsWaitOutALockedStore(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(sitting){
		"exit": func(s sitting) {
			s.Quit()
			s.waitOutput("your games wait in " + filepath.Join(s.Home, "waiting"))
		},
		"kill": func(s sitting) {
			s.WaitUntil("the result to be on the disk", func(string) bool { return len(homeAt(s.t, s.Home).glob("waiting/*.json")) == 1 })
			s.Signal(syscall.SIGKILL)
			s.Wait()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			left := h.leaveGame()
			unlock := h.lockStore()
			s := h.start("blocks")
			s.resume(left)
			s.WaitFor("Not saving: another program has the store locked")
			s.topOut(inResults)
			leave(s)

			if _, stderr := h.run(0, "scores"); !strings.Contains(stderr, "not saved yet") || len(h.glob("waiting/*.json")) != 1 {
				t.Errorf("while it is locked, scores says %q, and %v wait", stderr, h.glob("waiting/*"))
			}
			unlock()
			if score := h.onlyScore(); score.Score <= left || len(h.unfinished()) != 0 || len(h.glob("waiting/*")) != 0 {
				t.Errorf("the score is %+v, and %v wait", score, h.glob("waiting/*"))
			}
			h.run(0, "replay", "--export", h.path("run"))
		})
	}
}

func TestGameLeftWhileTheStoreIsLockedResumesWhereItWasLeft(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	left := h.leaveGame()
	unlock := h.lockStore()
	for range 2 {
		s := h.start("blocks")
		s.resume(left)
		s.WaitFor("Not saving")
		before := left
		if left = s.pauseAfter(drops(1)); left <= before {
			t.Fatalf("a piece took the score from %d to %d", before, left)
		}
		s.Quit()
		s.waitOutput("your games wait")
	}
	unlock()
	s := h.start("blocks")
	s.resume(left)
	s.topOut("number 1 of all time")
	s.Quit()
	if saved := h.unfinished(); len(saved) != 0 || len(h.glob("waiting/*")) != 0 {
		t.Errorf("%+v are saved, and %v wait", saved, h.glob("waiting/*"))
	}
}

func TestNewerStoreIsUntouchedAndTold(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.leaveGame()
	h.changeStore("PRAGMA user_version = 99")
	before := h.read(storeFile)
	s := h.start("blocks")
	s.WaitFor("Not saving: the store was made by a newer runecade")
	s.topOut("Play again")
	s.Quit()
	if _, stderr := h.run(1, "scores"); !strings.Contains(stderr, "made by a newer runecade") || h.read(storeFile) != before {
		t.Errorf("it was changed, or scores says %q", stderr)
	}
}

func TestSavedGameThatDoesNotReplayIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.leaveGame()
	h.changeStore("UPDATE chunks SET data = CAST(replace(data, ' drop', ' hold') AS BLOB)")
	before, _ := h.run(1, "replay", "1", "--export", "-")

	s := h.start("blocks")
	s.WaitFor("Run 1 does not replay, and is kept as it is")
	s.WaitFor(inMenu)
	s.Press("enter")
	s.WaitGone(inMenu)
	s.topOut("number 1 of all time")
	s.Quit()
	if after, _ := h.run(1, "replay", "1", "--export", "-"); after != before || !strings.Contains(after, " hold") {
		t.Errorf("the record became:\n%s", after)
	}
	h.inStore(func(keeper *runs.Keeper) {
		offered, err := keeper.Store.List(t.Context(), runs.Filter{State: runs.Saved}, -1)
		if h.must(err); len(offered) != 0 {
			t.Error("it is still offered first")
		}
	})
}

func TestAnotherWindowNeverReplacesAResultThatWaits(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	left := h.leaveGame()
	unlock := h.lockStore()
	s := h.start("blocks")
	s.resume(left)
	left = s.pauseAfter(drops(1))
	s.Quit()

	idle := h.start() // it has the unfinished game waiting too
	idle.WaitFor("Not saving")
	s = h.start("blocks")
	s.resume(left)
	s.topOut(inResults)
	s.Quit()
	idle.Quit()
	unlock()
	if score := h.onlyScore(); score.Score <= left {
		t.Errorf("the score is %+v", score)
	}
}
