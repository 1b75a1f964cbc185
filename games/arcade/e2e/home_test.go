//go:build unix

package e2e

import (
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/termtest"
)

// These tests mostly wait for a game's clock, so more can run at once than there are
// cores. A -parallel flag is read later, and wins.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	m.Run()
}

const storeFile = "runecade.db"

var rulebook = all.Games().Rulebook()

// playerHome is one player's folder, over many starts of the program.
type playerHome struct {
	t   *testing.T
	dir string
	// terminal is the one that the player starts the program in.
	terminal termtest.Options
}

// newPlayerHome does without t.TempDir, whose names can be too long for the sockets between windows.
func newPlayerHome(t *testing.T) playerHome {
	t.Helper()
	dir, err := os.MkdirTemp("", "home") //nolint:usetesting // see above
	h := homeAt(t, dir)
	h.must(err)
	t.Cleanup(func() { h.must(os.RemoveAll(dir)) })
	return h
}

func homeAt(t *testing.T, dir string) playerHome {
	return playerHome{t: t, dir: dir, terminal: termtest.Options{Home: dir}}
}

// firstReleaseLogin is the login name that is on the runs in firstReleaseStore.
const firstReleaseLogin = "jane.doe"

var firstReleaseStore = sync.OnceValues(func() ([]byte, error) {
	file, err := os.Open("testdata/v1/local.db.gz")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacked)
})

// firstReleaseHome returns the folder of someone who has played only the first release.
func firstReleaseHome(t *testing.T) playerHome {
	t.Helper()
	h := newPlayerHome(t)
	data, err := firstReleaseStore()
	h.must(err)
	h.write(storeFile, string(data))
	h.terminal.Env = []string{"USER=" + firstReleaseLogin}
	return h
}

func (h playerHome) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h playerHome) path(name string) string { return filepath.Join(h.dir, name) }

// glob returns the names of the files that match a pattern.
func (h playerHome) glob(pattern string) []string {
	h.t.Helper()
	paths, err := filepath.Glob(h.path(pattern))
	h.must(err)
	for i, path := range paths {
		paths[i], err = filepath.Rel(h.dir, path)
		h.must(err)
	}
	return paths
}

func (h playerHome) write(name, text string) string {
	h.t.Helper()
	h.must(os.WriteFile(h.path(name), []byte(text), 0o600))
	return h.path(name)
}

func (h playerHome) read(name string) string {
	h.t.Helper()
	data, err := os.ReadFile(h.path(name))
	h.must(err)
	return string(data)
}

// run runs a command with no terminal, and checks its exit status.
func (h playerHome) run(wantStatus int, args ...string) (stdout, stderr string) {
	h.t.Helper()
	stdout, stderr, status := termtest.Run(h.t, h.dir, args...)
	if status != wantStatus {
		h.t.Fatalf("%v: exit status %d\n%s%s", args, status, stdout, stderr)
	}
	return stdout, stderr
}

// listedRun is a result as the commands print it.
type listedRun struct {
	ID, Score, Ticks, Rank  int
	StartLevel              int `json:"start_level"`
	Seed                    uint64
	Game, Mode              string
	Name, Standing, Daily   string
	Over, Assisted, Altered bool
}

func (h playerHome) scores(flags ...string) (listed []listedRun) {
	h.t.Helper()
	stdout, _ := h.run(0, append([]string{"scores", "--json", "--top", "0"}, flags...)...)
	h.must(json.Unmarshal([]byte(stdout), &listed))
	return listed
}

// onlyScore returns the one run that "scores" lists.
func (h playerHome) onlyScore(flags ...string) listedRun {
	h.t.Helper()
	listed := h.scores(flags...)
	if len(listed) != 1 {
		h.t.Fatalf("scores %v lists %+v, not one run", flags, listed)
	}
	return listed[0]
}

func (h playerHome) result(args ...string) (run listedRun) {
	h.t.Helper()
	stdout, _ := h.run(0, args...)
	h.must(json.Unmarshal([]byte(stdout), &run))
	return run
}

// inStore looks into the store, beside any running program.
func (h playerHome) inStore(look func(*runs.Keeper)) {
	h.t.Helper()
	db := sqlite.New(h.path(storeFile))
	keeper := runs.NewKeeper(runs.Config{Store: store.New(db), Rulebook: rulebook})
	look(keeper)
	h.must(errors.Join(keeper.Close(), db.Close()))
}

// savedGame is an unfinished run that has replayed to its stored result.
type savedGame struct {
	runs.Entry
	Run *record.Run
}

// unfinished returns the saved games, newest first.
func (h playerHome) unfinished() (saved []savedGame) {
	h.t.Helper()
	h.inStore(func(keeper *runs.Keeper) {
		library := keeper.Library(account.Local)
		entries, err := library.List(h.t.Context(), runs.Filter{Unfinished: true}, -1)
		h.must(err)
		for _, entry := range entries {
			run, err := library.Peek(h.t.Context(), entry.ID)
			h.must(err)
			saved = append(saved, savedGame{entry, run})
		}
	})
	return saved
}

// database opens the store as another program would, until the test ends.
func (h playerHome) database() *sql.DB {
	h.t.Helper()
	db, err := sql.Open("sqlite", h.path(storeFile)+"?_txlock=immediate&_pragma=busy_timeout(10000)")
	h.must(err)
	h.t.Cleanup(func() { h.must(db.Close()) })
	return db
}

func (h playerHome) changeStore(statement string) {
	h.t.Helper()
	db := h.database()
	_, err := db.Exec(statement)
	h.must(errors.Join(err, db.Close()))
}
