//go:build unix

package store

import (
	"database/sql"
	"os"
	"os/exec"
	"testing"

	tally "github.com/runecade/runecade/games/record/recordtest"
)

func TestPlayGoesOnInTheStoreThatReplacesOneSetAside(t *testing.T) {
	t.Parallel()
	r, ticket := newRig(t), rankedTicket()
	paused := tally.Play(r.start(), 5, 5)
	r.save(ticket, paused)

	other := rigAt(t, r.path)
	other.must(other.setAside())
	other.score(rankedTicket(), 8) // it takes the paused run's number

	wantEqual(t, string(other.load(r.save(ticket, paused).ID).Run.Text()), string(paused.Text()))
	r.score(rankedTicket(), 9)
	other.wantScores(Local, pointsTable, 9, 8)
}

func TestRunOpenInAnotherProcessIsNotOffered(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	id := r.save(rankedTicket(), r.start()).ID
	holder := exec.Command("cat")
	input, err := holder.StdinPipe()
	r.must(err)
	r.must(holder.Start())
	r.must(r.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE runs SET holder = ?", holder.Process.Pid)
		return err
	}))
	wantEqual(t, r.continuable(""), 0)
	r.must(input.Close())
	r.must(holder.Wait())
	wantEqual(t, r.continuable(""), id)
}

func TestStoreThatCannotBeWrittenStillReads(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	id := r.score(rankedTicket(), 7).ID
	r.must(r.Close())
	// Permissions do not bind root, but nobody can create SQLite's log where this leads.
	r.must(os.Symlink("nowhere/log", r.path+"-wal"))
	if err := r.Check(); !unwritable(err) {
		t.Fatalf("got error %v", err)
	}
	r.wantScores(Local, pointsTable, 7)
	wantEqual(t, r.load(id).Score, 7)
}
