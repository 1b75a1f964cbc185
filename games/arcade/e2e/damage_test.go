//go:build unix

package e2e

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/store/sqlite"
)

// damage zeroes 16 bytes of the store.
func (h playerHome) damage(offset int) {
	h.t.Helper()
	data := []byte(h.read(storeFile))
	clear(data[offset : offset+16])
	h.write(storeFile, string(data))
}

// pageOf returns where in the store a table's first page is.
func (h playerHome) pageOf(table string) (offset int) {
	h.t.Helper()
	db := h.database()
	err := db.QueryRow("SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = $1", table).Scan(&offset)
	h.must(errors.Join(err, db.Close()))
	return offset
}

// mustSay runs a command that fails, and checks the cause that it gives.
func (h playerHome) mustSay(status int, cause string, args ...string) {
	h.t.Helper()
	if _, stderr := h.run(status, args...); !strings.Contains(stderr, cause) {
		h.t.Errorf("%v says %q, not %q", args, stderr, cause)
	}
}

func TestNoCommandTouchesADamagedStore(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(playerHome){
		"header": func(h playerHome) { h.damage(0) },
		"junk":   func(h playerHome) { h.write(storeFile, strings.Repeat("junk", 999)) },
		"empty":  func(h playerHome) { h.write(storeFile, "") },
		"cut":    func(h playerHome) { h.must(os.Truncate(h.path(storeFile), 6000)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newPlayerHome(t)
			h.finishGame()
			spoil(h)
			before := h.read(storeFile)
			for _, command := range []string{"scores", "replay 1 --export -", "delete 1", "delete --everything", "backup ~/copy", "serve backup ~/copy"} {
				h.mustSay(1, `run "runecade check" to salvage it`, strings.Fields(command)...)
			}
			h.mustSay(1, "runecade check --salvage FILE", "check")
			if others := slices.Concat(h.glob("copy*"), h.glob(storeFile+".*")); h.read(storeFile) != before || len(others) > 0 {
				t.Errorf("the store has changed, or there are now %v", others)
			}
		})
	}
}

func TestPlayGoesOnWithADamagedStoreUntilItIsSalvaged(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	earlier := h.onlyScore()
	h.damage(0)
	damaged := h.read(storeFile)
	s := h.start("blocks")
	s.WaitFor(`Not saving: the store is damaged; run "runecade check" to salvage it`)
	s.topOut(inResults)
	s.Quit()
	s.waitOutput("your games wait in " + h.path("waiting"))

	for _, answer := range []string{"\r", "n\r", "\x04"} {
		s = h.start("check")
		s.WaitFor("[y/N]")
		s.Send(answer)
		if status := s.Wait(); status != 1 || len(h.glob("*salvaged*")) != 0 {
			t.Fatalf("%q gives status %d, and %v", answer, status, h.glob("*salvaged*"))
		}
	}
	s = h.start("check")
	s.WaitFor("[y/N]")
	s.Send("Y\r")
	s.waitOutput(": runs 1, accounts 0.")
	s.Wait()
	salvaged := h.glob("*salvaged*")
	if len(salvaged) != 1 || h.read(storeFile) != damaged {
		t.Fatalf("it made %v, or changed the store", salvaged)
	}

	h.run(0, "restore", h.path(salvaged[0]))
	if kept := h.glob("*.replaced-*[0-9]"); len(kept) != 1 || h.read(kept[0]) != damaged {
		t.Errorf("the damaged store is kept as %v", kept)
	}
	scores := h.scores()
	isEarlier := func(run listedRun) bool { return run.Seed == earlier.Seed && run.Score == earlier.Score }
	if len(scores) != 2 || !slices.ContainsFunc(scores, isEarlier) {
		t.Errorf("the scores are %+v, and were %+v", scores, earlier)
	}
	if slices.ContainsFunc(scores, func(run listedRun) bool { return run.Name != earlier.Name }) {
		t.Errorf("%s has played under another name meanwhile: %+v", earlier.Name, scores)
	}
	if stdout, _ := h.run(0, "check"); !strings.Contains(stdout, "is sound") {
		t.Errorf("check says %q", stdout)
	}
}

func TestDamagedReplaysFailOnlyWhatNeedsThem(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	score := h.onlyScore()
	h.damage(h.pageOf("chunks"))
	damaged := h.read(storeFile)
	h.mustSay(1, "the store is damaged", "replay", "1", "--export", "-")
	h.mustSay(1, "the store is damaged", "backup", h.path("copy"))
	if now := h.onlyScore(); now != score {
		t.Errorf("the score is %+v, and was %+v", now, score)
	}
	stdout, _ := h.run(0, "check", "--salvage", "~/salvaged")
	if !strings.Contains(stdout, "is damaged") || !strings.Contains(stdout, "runs 1,") || h.read(storeFile) != damaged {
		t.Errorf("the store has changed, or check says:\n%s", stdout)
	}
	h.mustSay(1, "exists", "check", "--salvage", "~/salvaged")
	h.run(0, "restore", "~/salvaged")
	h.finishGame()
	if scores := h.scores(); len(scores) != 2 {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestDamagedStoreOfTheFirstReleaseIsSalvaged(t *testing.T) {
	t.Parallel()
	want := len(firstReleaseHome(t).scores())
	h := firstReleaseHome(t)
	h.damage(0)
	h.run(0, "check", "--salvage", "~/salvaged")
	h.run(0, "restore", "~/salvaged")
	if got := len(h.scores()); got != want || want == 0 {
		t.Errorf("it has %d scores, not %d", got, want)
	}
}

func TestStoreWithNothingToSalvageCanBeLeftBehind(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.write(storeFile, strings.Repeat("junk", 999))
	s := h.start("blocks")
	s.WaitFor("Not saving")
	s.topOut(inResults)
	s.Quit()
	h.mustSay(1, "move these files away: "+h.path(storeFile), "check", "--salvage", "~/salvaged")
	h.must(os.Rename(h.path(storeFile), h.path("junk")))
	if h.onlyScore(); len(h.glob("salvaged*")) > 0 {
		t.Error("an empty store was left under the name for the salvage")
	}
}

func TestNoOutputReplacesTheStore(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	h.must(os.Symlink(h.path(storeFile), h.path("link")))
	for _, command := range []string{"replay 1 --export", "replay 1 --cast", "sim blocks --ticks 1 --record", "blocks --record"} {
		for _, name := range []string{storeFile, "link"} {
			h.mustSay(2, "one of the arcade's own files", append(strings.Fields(command), h.path(name))...)
		}
	}
	h.mustSay(1, "exists", "backup", h.path(storeFile))
	h.mustSay(2, "standard output", "backup", "-")
	h.onlyScore()
}

func TestBackupOnAFullDiskIsAbsent(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	for _, limit := range []string{"0", "20"} {
		s := h.startUnder("ulimit -f "+limit, "backup", h.path("copy"))
		s.waitOutput(h.path("copy") + ": the disk is full")
		if status := s.Wait(); status != 1 || len(h.glob("copy*")) != 0 {
			t.Errorf("the status is %d, and there are %v", status, h.glob("copy*"))
		}
	}
}

func TestRestoreBringsABackupBackAndKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.play("blocks")
	s.topOut("of all time")
	h.run(0, "backup", "~/copy") // of a store that is in use
	h.mustSay(1, "exists", "backup", "~/copy")
	h.mustSay(1, "the store is in use", "restore", "~/copy")
	s.Quit()
	backedUp := h.onlyScore()
	h.finishGame()

	stdout, _ := h.run(0, "restore", "~/copy")
	kept := h.glob("*.replaced-*[0-9]")
	if len(kept) != 1 || !strings.Contains(stdout, h.path(kept[0])) {
		t.Fatalf("it keeps %v, and says %q", kept, stdout)
	}
	db, mode := h.database(), ""
	h.must(errors.Join(db.QueryRow("PRAGMA journal_mode").Scan(&mode), db.Close()))
	if now := h.onlyScore(); now != backedUp || mode != "wal" {
		t.Errorf("the score is %+v, not %+v, or the journal is %q", now, backedUp, mode)
	}
	h.run(0, "restore", h.path(kept[0]))
	if scores := h.scores(); len(scores) != 2 {
		t.Errorf("the store that was kept has %+v", scores)
	}
}

func TestRestoreRefusesWhatIsNoBackup(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	before := h.read(storeFile)
	for _, c := range []struct {
		cause string
		make  func(playerHome)
	}{
		{"no such file", func(playerHome) {}},
		{"is a folder", func(other playerHome) { h.must(os.Mkdir(other.path(storeFile), 0o700)) }},
		{"the file is empty", func(other playerHome) { other.write(storeFile, "") }},
		{"holds no run", func(other playerHome) {
			db := sqlite.New(other.path(storeFile))
			h.must(errors.Join(db.Open(), db.Close()))
		}},
		{"not a runecade store", func(other playerHome) { other.changeStore("CREATE TABLE recipes (name)") }},
		{"not a runecade store", func(other playerHome) { other.changeStore("CREATE TABLE recipes (name); PRAGMA user_version = 1") }},
		{"damaged", func(other playerHome) { other.write(storeFile, "a shopping list") }},
		{"damaged", func(other playerHome) {
			other.write(storeFile, before)
			other.damage(other.pageOf("runs"))
		}},
		{"newer runecade", func(other playerHome) {
			other.write(storeFile, before)
			other.changeStore("PRAGMA user_version = 99")
		}},
	} {
		other := newPlayerHome(t)
		c.make(other)
		_, stderr := h.run(1, "restore", other.path(storeFile))
		if !strings.Contains(stderr, c.cause) || !strings.Contains(stderr, other.path(storeFile)) {
			t.Errorf("it says %q, not %q", stderr, c.cause)
		}
	}
	if others := h.glob(storeFile + ".*"); h.read(storeFile) != before || len(others) > 0 {
		t.Errorf("the store has changed, or there are now %v", others)
	}
}

func TestAScoreThatWaitedRanksInABackupFromBeforeItsRun(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.finishGame()
	h.run(0, "backup", "~/copy")
	s := h.play("blocks")
	s.pauseAfter(drops(1))
	s.WaitUntil("the game to be saved", func(string) bool { return len(h.unfinished()) == 1 })
	for _, name := range h.glob(storeFile + "*") {
		h.must(os.Remove(h.path(name)))
	}
	s.unpause()
	s.topOut(inResults)
	s.Quit()
	h.run(0, "restore", "~/copy")
	if scores := h.scores(); len(scores) != 2 {
		t.Errorf("the scores are %+v, beside %+v", scores, h.scores("--unranked"))
	}
}
