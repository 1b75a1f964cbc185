package sqlite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/storetest"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got error %v, want %v", got, want)
	}
}

func newPath(tb testing.TB) string { return filepath.Join(tb.TempDir(), "runecade.db") }

func open(tb testing.TB, path string) (*DB, *store.Store) {
	db := New(path)
	tb.Cleanup(func() { check(tb, db.Close()) })
	return db, store.New(db)
}

// finish stores a run that has ended with some points.
func finish(tb testing.TB, st *store.Store, points int) error {
	run := tally.Play(tally.Start(tb, core.Setup{}), points, 5, tally.Lose)
	_, err := st.Save(tb.Context(), []runs.Checkpoint{{
		Lease: runs.Lease{Run: rand.Int64(), Token: 1}, Player: account.Local, Standing: runs.Ranked, State: runs.Finished, At: time.Now(),
		Record: run.Record, Tail: run.AppendTail(nil), Outcome: run.Outcome(0),
	}}, runs.Quota{}.Judge)
	return err
}

var table = runs.TableOf(tally.Rules(), core.Setup{}, "")

func top(tb testing.TB, st *store.Store) ([]runs.Entry, error) {
	return st.Top(tb.Context(), table, runs.EveryRun, -1)
}

// storeWith returns the path of a closed store with some runs.
func storeWith(t *testing.T, count int) string {
	path := newPath(t)
	db, st := open(t, path)
	check(t, db.Open())
	for i := range count {
		check(t, finish(t, st, i))
	}
	check(t, db.Close())
	return path
}

func execute(tb testing.TB, path, statements string) {
	db := connect(path, 1)
	_, err := db.Exec(statements)
	check(tb, errors.Join(err, db.Close()))
}

func filesIn(path string) (names []string) {
	for _, entry := range must(os.ReadDir(filepath.Dir(path))) {
		names = append(names, entry.Name())
	}
	return names
}

func TestSuite(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() store.Database {
		path := newPath(t)
		return func() store.Database {
			db, _ := open(t, path)
			return db
		}
	})
}

func TestReadingCreatesNothing(t *testing.T) {
	path := newPath(t)
	db, st := open(t, path)
	db.OpenAhead()
	if entries, err := top(t, st); entries != nil || err != nil || filesIn(path) != nil {
		t.Errorf("got %v, %v, and the files %v", entries, err, filesIn(path))
	}
}

func TestAFileThatIsNotOursIsLeftUntouched(t *testing.T) {
	overwrite := func(data string) func(string) {
		return func(path string) { check(t, os.WriteFile(path, []byte(data), 0o600)) }
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"newer":   {func(path string) { execute(t, path, "PRAGMA user_version = 99") }, ErrNewer},
		"foreign": {func(path string) { execute(t, path, "PRAGMA user_version = 0") }, ErrForeign},
		"similar": {func(path string) { execute(t, path, "PRAGMA user_version = 1; DROP TABLE totals") }, ErrForeign},
		"empty":   {overwrite(""), ErrDamaged},
		"text":    {overwrite(strings.Repeat("no database\n", 99)), ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := storeWith(t, 1)
			c.spoil(path)
			before := must(os.ReadFile(path))
			db, st := open(t, path)
			_, err := top(t, st)
			wantError(t, err, c.want)
			wantError(t, finish(t, st, 1), c.want)
			wantError(t, Backup(t.Context(), path, path+".copy"), c.want)
			_, err = Restore(newPath(t), path)
			wantError(t, err, c.want)
			check(t, db.Close())
			if !bytes.Equal(before, must(os.ReadFile(path))) || len(filesIn(path)) != 1 {
				t.Errorf("the file has changed, or is not alone: %v", filesIn(path))
			}
		})
	}
}

func TestALockedStoreStillReads(t *testing.T) {
	path := storeWith(t, 1)
	other := connect(path, 1, forWriting)
	holding := must(other.Begin())
	db, st := open(t, path)
	var logged atomic.Int32
	db.OnError = func(*Error) { logged.Add(1) }
	written := make(chan error)
	go func() { written <- finish(t, st, 2) }()
	for waiting := true; waiting; {
		if entries := must(top(t, st)); len(entries) != 1 {
			t.Fatalf("it reads %v", entries)
		}
		select {
		case err := <-written:
			wantError(t, err, runs.ErrLocked)
			waiting = false
		default:
		}
	}
	check(t, errors.Join(holding.Rollback(), other.Close(), finish(t, st, 2)))
	if logged.Load() != 1 {
		t.Errorf("%d failures were reported", logged.Load())
	}
}

func TestEveryWriteIsDurable(t *testing.T) {
	path := storeWith(t, 0)
	execute(t, path, "PRAGMA journal_mode = delete") // as a copy that was put in place by hand is
	db, _ := open(t, path)
	check(t, db.Write(t.Context(), func(tx store.Tx) error {
		for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1"} {
			if got := must(column[string](tx.(transaction), "PRAGMA "+pragma)); got[0] != want {
				t.Errorf("%s is %s, want %s", pragma, got, want)
			}
		}
		return nil
	}))
}

func TestAStoreThatVanishesIsNotMadeAgain(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be moved")
	}
	path := storeWith(t, 1)
	db, st := open(t, path)
	check(t, errors.Join(db.Open(), os.Rename(path, path+".moved")))
	if err := finish(t, st, 2); err == nil || files.Exists(path) {
		t.Errorf("saving gave %v, and the files are %v", err, filesIn(path))
	}
}

func TestABackupThatIsCalledOffLeavesNoFile(t *testing.T) {
	path, folder := storeWith(t, 2), t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	backup := filepath.Join(folder, "backup.db")
	wantError(t, Backup(ctx, path, backup), context.Canceled)
	wantError(t, buildFile(backup, func(temp string) error { return copyStore(ctx, path, temp, backup) }), context.Canceled)
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestBackupAndRestore(t *testing.T) {
	path, backup := storeWith(t, 2), newPath(t)
	db, st := open(t, path)
	check(t, finish(t, st, 3)) // this one is only in the log
	check(t, Backup(t.Context(), path, backup))
	wantError(t, Backup(t.Context(), path, backup), fs.ErrExist)
	check(t, finish(t, st, 4))
	_, err := Restore(path, backup)
	wantError(t, err, ErrInUse)
	check(t, db.Close())

	if _, err := Restore(path, storeWith(t, 0)); err == nil || !strings.Contains(err.Error(), "no run and no account") {
		t.Errorf("an empty backup gave %v", err)
	}
	kept := must(Restore(path, backup))
	for file, want := range map[string]int{path: 3, kept: 4} {
		if _, st := open(t, file); len(must(top(t, st))) != want {
			t.Errorf("%s should have %d runs", file, want)
		}
	}
}

func TestQueriesUseIndexes(t *testing.T) {
	db, _ := open(t, storeWith(t, 1))
	const ofTable = "game = '' AND mode = '' AND epoch = 0 AND start_level = 1 AND options = '' AND daily = ''"
	for _, query := range []string{
		ofTable + " AND state = 'finished' AND standing = 'ranked' ORDER BY merit DESC, updated, id",
		ofTable + " AND best AND player != '' ORDER BY merit DESC, updated, id",
		ofTable + " AND player = 'a' AND best",
		"player = 'a' AND game = 'g' AND state = 'saved' ORDER BY updated DESC, id DESC",
		"player = 'a' AND state != 'finished' ORDER BY updated DESC, id DESC",
		"player = 'a' AND game = 'g' AND mode = 'm' AND state = 'finished' AND standing != 'ranked' ORDER BY updated DESC, id DESC",
	} {
		check(t, db.Read(t.Context(), func(tx store.Tx) error {
			rows := must(tx.Query("EXPLAIN QUERY PLAN SELECT * FROM runs WHERE " + query))
			defer rows.Close()
			for rows.Next() {
				var step string
				check(t, rows.Scan(new(int), new(int), new(int), &step))
				if !strings.HasPrefix(step, "SEARCH") {
					t.Errorf("%s: %s", query, step)
				}
			}
			return rows.Err()
		}))
	}
}

// BenchmarkStoredRuns times what the screens ask of a small store and of a large one, which has as
// many rated players as runs.
func BenchmarkStoredRuns(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		path := newPath(b)
		db, st := open(b, path)
		check(b, finish(b, st, 1))
		execute(b, path, fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO runs (run_key, lease, state, player, match_key, seat, game, mode, epoch, start_level, options, daily, seed, map_name, standing, merit)
			SELECT i, 0, state, player, 0, 0, game, mode, epoch, start_level, options, daily, seed, '', standing, i FROM n, runs;
			INSERT INTO players (id, name) SELECT 'player' || id, id FROM runs;
			INSERT INTO ratings SELECT id, 'tally', %d, rowid * 7919 %% 1000, 80, 0.06, 0, 1, 1, 0, 0 FROM players`, count, ladder.Epoch))
		check(b, db.Close())
		db, st = open(b, path)
		points := count
		for name, step := range map[string]func() error{
			"open": func() error {
				db := New(path)
				_, err := store.New(db).List(b.Context(), runs.Filter{Game: "tally", State: runs.Saved}, 1)
				return errors.Join(err, db.Close())
			},
			"table":   func() error { _, err := st.Top(b.Context(), table, runs.EveryRun, 50); return err },
			"history": func() error { _, err := st.Results(b.Context(), account.Local, "tally"); return err },
			"ladder":  func() error { _, _, err := st.Ladder(b.Context(), "tally", "player50", 10); return err },
			"first":   func() error { points++; return finish(b, st, points) },
			"last":    func() error { return finish(b, st, 0) },
		} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					check(b, step())
				}
			})
		}
		check(b, db.Close())
	}
}
