package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tally "github.com/runecade/runecade/games/record/recordtest"
)

func (r rig) sql(statements string) {
	r.tb.Helper()
	r.must(r.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statements)
		return err
	}))
}

// bytes closes the store, and returns its file.
func (r rig) bytes() []byte {
	r.tb.Helper()
	r.must(r.Close())
	data, err := os.ReadFile(r.path)
	r.must(err)
	return data
}

func TestReadingCreatesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.wantScores(Local, pointsTable)
	if _, err := os.Stat(filepath.Dir(r.path)); err == nil {
		t.Error("the folder was made")
	}
}

func TestMigrationIsWholeOrNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.score(rankedTicket(), 7)
	r.must(r.Close())
	const addColumn = "ALTER TABLE runs ADD COLUMN note TEXT"

	faulty := rigAt(t, r.path)
	faulty.migrations = slices.Concat(migrations, []string{addColumn, "DROP TABLE missing"})
	if err := faulty.Check(); err == nil {
		t.Fatal("a faulty migration passed")
	}
	r.wantScores(Local, pointsTable, 7)

	next := rigAt(t, r.path)
	next.migrations = slices.Concat(migrations, []string{addColumn, "UPDATE runs SET note = 'old', score = 8"})
	next.wantScores(Local, pointsTable, 8)
	// The old version still has the file open.
	if _, err := r.Save(rankedTicket(), Snap(r.start())); !errors.Is(err, ErrNewer) {
		t.Errorf("the old version saved with error %v", err)
	}
}

func TestNewerStoreIsLeftUntouched(t *testing.T) {
	t.Parallel()
	for _, future := range []string{
		"", "PRAGMA writable_schema = on; UPDATE sqlite_schema SET sql = sql || ' IN NEW SYNTAX' WHERE name = 'totals';",
	} {
		r := newRig(t)
		r.score(rankedTicket(), 7)
		r.sql(future + "PRAGMA user_version = 99")
		before := r.bytes()
		_, readErr := r.Top(Local, pointsTable, 1)
		for _, err := range []error{readErr, r.Check()} {
			if !errors.Is(err, ErrNewer) || !strings.Contains(err.Error(), "schema 99") {
				t.Errorf("got error %v", err)
			}
		}
		if beside, _ := os.ReadDir(filepath.Dir(r.path)); len(beside) != 1 || !bytes.Equal(before, r.bytes()) {
			t.Errorf("it was touched: the folder holds %v", beside)
		}
	}
}

func TestDamagedStoreIsSetAside(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func([]byte) []byte{
		"not a database": func([]byte) []byte { return bytes.Repeat([]byte("junk"), 999) },
		"cut short":      func(data []byte) []byte { return data[:len(data)/2] },
		"garbled pages":  func(data []byte) []byte { return append(data[:4096], bytes.Repeat([]byte{0xAA}, len(data)-4096)...) },
	} {
		r := newRig(t)
		r.score(rankedTicket(), 7)
		damaged := damage(r.bytes())
		r.must(os.WriteFile(r.path, damaged, 0o600))
		var aside string
		r.OnSetAside = func(path string) { aside = path }
		r.score(rankedTicket(), 8)
		r.wantScores(Local, pointsTable, 8)
		if kept, err := os.ReadFile(aside); err != nil || !bytes.Equal(kept, damaged) {
			t.Errorf("%s: not kept as it was at %q: %v", name, aside, err)
		}
	}
}

func TestGarbledFiguresHideNoTable(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.score(rankedTicket(), 7)
	r.sql("UPDATE runs SET figures = '[{'")
	r.wantScores(Local, pointsTable, 7)
}

func TestFailedSaveIsMadeUpFor(t *testing.T) {
	t.Parallel()
	r, ticket := newRig(t), rankedTicket()
	run := r.start()
	id := r.save(ticket, run).ID
	r.sql("PRAGMA max_page_count = 1") // no more than it has
	for range 5000 {
		tally.Play(run, 1, 1)
	}
	if _, err := r.Save(ticket, Snap(run)); !errors.Is(err, ErrDiskFull) {
		t.Fatalf("got error %v", err)
	}
	wantEqual(t, r.load(id).Score, 0)
	r.sql("PRAGMA max_page_count = 100000")
	r.save(ticket, tally.Play(run, 1, 1))
	wantEqual(t, string(r.load(id).Run.Text()), string(run.Text()))
}

const writerVariable = "RUNECADE_TEST_WRITER"

// The test starts copies of itself, which are the writers.
func TestManyProcessesAtTheFirstStart(t *testing.T) {
	const processes, each = 4, 5
	if path := os.Getenv(writerVariable); path != "" {
		r := rigAt(t, path)
		fmt.Println("ready")
		_, _ = fmt.Scanln() // until the input is closed
		for range each {
			ticket, run := rankedTicket(), r.start()
			r.save(ticket, run)
			r.save(ticket, tally.Play(run, 1, 1, tally.Win))
		}
		return
	}
	t.Parallel()
	for _, junk := range []bool{false, false, true} {
		r := rigAt(t, filepath.Join(t.TempDir(), "store.db"))
		if junk {
			r.must(os.WriteFile(r.path, bytes.Repeat([]byte("junk"), 999), 0o600))
		}
		gate, open, err := os.Pipe()
		r.must(err)
		writers := map[*exec.Cmd]io.Reader{}
		for range processes {
			writer := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
			writer.Env = append(os.Environ(), writerVariable+"="+r.path, "GORACE=atexit_sleep_ms=0")
			writer.Stdin, writer.Stderr = gate, os.Stderr
			output, err := writer.StdoutPipe()
			r.must(err)
			r.must(writer.Start())
			_, err = fmt.Fscanln(output, new(string))
			r.must(err)
			writers[writer] = output
		}
		r.must(errors.Join(open.Close(), gate.Close()))
		for writer, output := range writers {
			said, err := io.ReadAll(output)
			if err = errors.Join(err, writer.Wait()); err != nil {
				t.Errorf("with junk %v: %v\n%s", junk, err, said)
			}
		}
		r.wantScores(Local, pointsTable, slices.Repeat([]int{1}, processes*each)...)
	}
}
