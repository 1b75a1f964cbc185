//go:build unported

package e2e

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/termtest"
)

func (h playerHome) changeStore(statement string) {
	h.t.Helper()
	db, err := sql.Open("sqlite", h.path("runecade.db"))
	h.must(err)
	_, err = db.Exec(statement)
	h.must(err)
	h.must(db.Close())
}

// leaveGame saves a game of blocks, and returns its score.
func (h playerHome) leaveGame() int {
	h.t.Helper()
	s := h.start("blocks")
	defer s.Quit()
	return s.dropPieces(2)
}

func TestFolderThatCannotBeWrittenLosesNothingOnceItCan(t *testing.T) {
	t.Parallel()
	// Permissions do not bind root, but nobody can make a folder under a file.
	obstacle := newPlayerHome(t).write("file", "")
	h := playerHome{t, filepath.Join(obstacle, "home")}
	s := h.start("blocks")
	s.WaitFor("Not saving: the folder for scores cannot be written")
	score := s.topOut("Play again")

	h.must(os.Remove(obstacle))
	s.WaitFor("number 1 of all time")
	s.Quit()
	if scores := h.scores(); len(scores) != 1 || scores[0].Score != score || strings.Contains(s.Output(), "not saved") {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestFullDiskPlaysOnAndSaysSo(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	left := h.leaveGame()
	// With no file allowed to grow, every write fails as on a full disk.
	s := sitting{termtest.Options{Home: h.dir}.StartProgram(t, "sh", "-c", `ulimit -f 0 && exec "$0" blocks --color none`, termtest.Binary(t)), t}
	if got := s.number("Saved game: score"); got != left {
		t.Errorf("it resumes with %d points, not %d", got, left)
	}
	s.WaitFor("Not saving: the disk is full")
	s.Press("p")
	s.topOut("NOT SAVING")
	s.Quit()
	s.waitOutput("runecade: not saved: store " + h.path("runecade.db") + ": the disk is full")
	if saved := h.unfinished(); len(saved) != 1 || saved[0].Score != left {
		t.Errorf("saved: %+v", saved)
	}
}

func TestPlayDoesNotWaitForABusyStore(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.leaveGame()
	db, err := sql.Open("sqlite", h.path("runecade.db")+"?_txlock=immediate")
	h.must(err)
	lock, err := db.Begin()
	h.must(err)

	s := h.start("blocks")
	s.WaitFor("Saved game")
	// Each pause begins a save. Waiting for them would outlast the test's patience.
	// The idle key between them keeps it from looking like one held key.
	s.Send(strings.Repeat("pp9", 30) + "p")
	s.topOut("Play again")
	h.must(errors.Join(lock.Rollback(), db.Close()))
	s.WaitFor("number 1 of all time")
}

func TestDamagedStoreIsSetAsideAndTold(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	junk := strings.Repeat("junk", 999)
	h.write("runecade.db", junk)
	s := h.start("blocks")
	s.WaitFor("The store was damaged")
	s.topOut("number 1 of all time")
	s.Quit()
	aside, _ := filepath.Glob(h.path("runecade.db.damaged-*")) // the pattern is valid
	if len(aside) != 1 || h.read(filepath.Base(aside[0])) != junk {
		t.Fatalf("set aside: %v", aside)
	}
	s.waitOutput("it is kept as " + aside[0])
}

func TestNewerStoreIsUntouchedAndTold(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.leaveGame()
	h.changeStore("PRAGMA user_version = 99")
	before := h.read("runecade.db")
	s := h.start("blocks")
	s.WaitFor("Not saving: the store was made by a newer runecade")
	s.topOut("Play again")
	s.Quit()
	if _, stderr := h.run(1, "scores"); !strings.Contains(stderr, "made by a newer runecade") || h.read("runecade.db") != before {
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
	s.WaitFor("That saved run does not replay")
	s.topOut("number 1 of all time")
	s.Press("q")
	s.WaitFor("Daily boards")
	s.Quit()
	s.waitOutput("run 1 does not replay, and is kept as it is")
	if after, _ := h.run(1, "replay", "1", "--export", "-"); after != before || !strings.Contains(after, " hold") {
		t.Errorf("the record became:\n%s", after)
	}
	h.inStore(func(st *store.Store) error {
		offered, err := st.Continuable(store.Local, "")
		if offered != nil {
			t.Error("it is still offered first")
		}
		return err
	})
}
