package store

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/runecade/runecade/games"
	replay "github.com/runecade/runecade/games/record"
)

// These refuse a replay that would give a daily board away.
var (
	ErrDailyFirst = errors.New("finish this daily board yourself before watching others play it")
	ErrDailyGuest = errors.New("guests can watch this daily board from tomorrow")
)

// Saved is a stored run with its record.
type Saved struct {
	Entry
	Claim *replay.Claim
	// Run is the record played through and found to hold. It is nil when a visitor
	// loads a finished run: that is work which strangers must not be able to order.
	Run    *replay.Run
	Ticket *Ticket
}

// BrokenError says that a stored record does not replay to its stored result. It
// is never continued, since saving would then replace it with something else.
type BrokenError struct {
	ID   int64
	Text []byte // as much of the record as can be read
	Err  error
}

func (e *BrokenError) Error() string {
	return fmt.Sprintf("run %d does not replay, and is kept as it is: %v", e.ID, e.Err)
}

// stored is a run as it is read, before it is played.
type stored struct {
	Saved
	data      []byte
	rivalName string
}

// Load returns a run that a viewer may see. The local player sees all; a visitor
// to a server sees their own, and the finished, ranked runs of other visitors.
func (s *Store) Load(viewer Player, id int64, list games.List) (*Saved, error) {
	var found *stored
	err := s.read(func(q querier) (err error) {
		found, err = readRun(q, viewer, id)
		return err
	})
	if err != nil {
		return nil, err
	}
	if found == nil {
		return nil, fmt.Errorf("there is no run %d", id)
	}
	if err = found.parse(list); err == nil && (viewer == Local || !found.Finished) {
		found.Run, err = found.Claim.Verify()
	}
	if err != nil {
		return nil, &BrokenError{id, found.data, err}
	}
	return &found.Saved, nil
}

func readRun(q querier, viewer Player, id int64) (*stored, error) {
	found, err := collect(q, scanEntry, "SELECT "+entryColumns+" FROM runs r WHERE id = ?", id)
	if err != nil || len(found) == 0 || !found[0].visibleTo(viewer) {
		return nil, err
	}
	e := found[0]
	if e.Player != viewer && viewer != Local {
		if err := checkDaily(q, viewer, e.Table); err != nil {
			return nil, err
		}
	}
	t := &Ticket{Player: e.Player, Name: e.Name, Seat: e.Seat, Daily: e.Daily, Standing: e.Standing, id: id}
	run := &stored{Saved: Saved{Entry: e, Ticket: t}}
	var tail []byte
	err = q.QueryRow(`SELECT lineage, revision, tail, rival, coalesce((SELECT name FROM players WHERE id = rival), 'guest')
		FROM runs WHERE id = ?`, id).Scan(&t.lineage, &t.revision, &tail, &t.Rival, &run.rivalName)
	if err != nil {
		return nil, err
	}
	chunks, err := collect(q, scanOne[[]byte], "SELECT data FROM chunks WHERE run = ? ORDER BY seq", id)
	run.data = append(bytes.Join(chunks, nil), tail...)
	return run, err
}

func (e Entry) visibleTo(viewer Player) bool {
	return viewer == Local || viewer == e.Player || e.Player != Local && e.Finished && e.Standing == Ranked
}

func (s *stored) parse(list games.List) error {
	if s.Finished {
		reader, err := gzip.NewReader(bytes.NewReader(s.data))
		if err == nil {
			s.data, err = io.ReadAll(reader)
		}
		if err != nil {
			return err
		}
	}
	claim, err := replay.Parse(string(s.data), list.Rulebook())
	if err != nil {
		return err
	}
	// Names may have been changed, or removed by whoever runs the server.
	for seat := range claim.Players {
		if seat == s.Seat {
			claim.Players[seat] = s.Name
		} else if s.Ticket.Rival != "" {
			claim.Players[seat] = s.rivalName
		}
	}
	s.Claim, s.Ticket.steps, s.Ticket.ticks = claim, len(claim.Steps), claim.Ticks
	return nil
}

// Shelve stops one of a player's runs from being the one to continue.
func (s *Store) Shelve(player Player, id int64) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE runs SET shelved = 1 WHERE id = ? AND player = ?", id, player)
		return err
	})
}

// CheckDaily returns an error if a table is a daily board that the viewer
// could still rank on.
func (s *Store) CheckDaily(viewer Player, t Table) error {
	return s.read(func(q querier) error { return checkDaily(q, viewer, t) })
}

func checkDaily(q querier, viewer Player, t Table) error {
	if t.Daily == "" {
		return nil
	}
	finished := t.Daily < Day(time.Now()) // a past board that was never begun
	if viewer.IsGuest() && !finished {    // anyone can come as a guest, and then with a key
		return ErrDailyGuest
	}
	err := optional(q.QueryRow("SELECT finished FROM dailies WHERE player = ? AND daily = ? AND game = ? AND mode = ?",
		viewer, t.Daily, t.Game, t.Mode).Scan(&finished))
	if err == nil && !finished {
		return ErrDailyFirst
	}
	return err
}

// Recent returns a player's latest finished or unfinished runs, newest first.
func (s *Store) Recent(player Player, finished bool, limit int) ([]Entry, error) {
	return s.entries("runs r WHERE player = ? AND finished = ? ORDER BY updated DESC, id DESC LIMIT ?", player, finished, limit)
}

// Continuable returns the run to go on with, or nil: the one that the player left
// last, of one game or, for "", of any.
//
// A run is passed over if it was shelved, or is being played in another window.
// Both are still among the [Store.Recent] ones.
func (s *Store) Continuable(player Player, game string) (*Entry, error) {
	found, err := s.entries(`runs r WHERE player = ? AND finished = 0 AND shelved = 0 AND ? IN ('', game)
		ORDER BY updated DESC, id DESC LIMIT 8`, player, game)
	if i := slices.IndexFunc(found, func(e Entry) bool { return !e.openElsewhere() }); i >= 0 {
		return &found[i], nil
	}
	return nil, err
}

func (e Entry) openElsewhere() bool {
	// Process numbers are used again, after a power cut for one.
	const trusted = 10 * time.Minute
	if e.holder == 0 || e.holder == os.Getpid() || time.Since(e.Updated) > trusted {
		return false
	}
	process, err := os.FindProcess(e.holder)
	if err != nil {
		return false
	}
	defer process.Release() //nolint:errcheck // nothing to do about it
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// FirstAttempt returns a player's first attempt at a daily board, or nil.
func (s *Store) FirstAttempt(player Player, t Table) (*Entry, error) {
	found, err := s.entries(`dailies d JOIN runs r USING (lineage)
		WHERE d.player = ? AND d.daily = ? AND d.game = ? AND d.mode = ?
		ORDER BY r.finished DESC, r.standing = 'second-ending', r.updated DESC LIMIT 1`, player, t.Daily, t.Game, t.Mode)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}
