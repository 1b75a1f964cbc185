package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/replay"
)

// ErrDailyFirst refuses a replay that would give a daily board away.
var ErrDailyFirst = errors.New("finish this daily board yourself before watching others play it")

// Saved is a stored run with its record.
type Saved struct {
	Entry
	Claim  *replay.Claim
	Ticket *Ticket
}

// Load returns a run that a viewer may see. The local player sees all; a visitor
// to a server sees their own, and the finished, ranked runs of other visitors.
func (s *Store) Load(viewer Player, id int64, list games.List) (*Saved, error) {
	var saved *Saved
	var chunks [][]byte
	var tail []byte
	var rivalName string
	// One statement at a time would let another process save in between.
	err := s.read(func(querier) error {
		tx, err := s.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
		if err != nil {
			return err
		}
		defer tx.Rollback() //nolint:errcheck // nothing was written
		found, err := collect(tx, scanEntry, "SELECT "+entryColumns+" FROM runs r WHERE id = ?", id)
		if err != nil || len(found) == 0 || !found[0].visibleTo(viewer) {
			return err
		}
		e := found[0]
		if e.Player != viewer && viewer != Local {
			if err := checkDaily(tx, viewer, e.Table); err != nil {
				return err
			}
		}
		t := &Ticket{Player: e.Player, Name: e.Name, Seat: e.Seat, Daily: e.Daily, Standing: e.Standing, id: id}
		err = tx.QueryRow(`SELECT lineage, revision, tail, rival, coalesce((SELECT name FROM players WHERE id = rival), 'guest')
			FROM runs WHERE id = ?`, id).Scan(&t.lineage, &t.revision, &tail, &t.Rival, &rivalName)
		if err != nil {
			return err
		}
		saved = &Saved{Entry: e, Ticket: t}
		chunks, err = collect(tx, scanOne[[]byte], "SELECT data FROM chunks WHERE run = ? ORDER BY seq", id)
		return err
	})
	if err != nil {
		return nil, err
	}
	if saved == nil {
		return nil, fmt.Errorf("there is no run %d", id)
	}
	if err := saved.parse(append(bytes.Join(chunks, nil), tail...), list); err != nil {
		return nil, fmt.Errorf("run %d: %w", id, err)
	}
	// Names may have been changed, or removed by whoever runs the server.
	for seat := range saved.Claim.Players {
		if seat == saved.Seat {
			saved.Claim.Players[seat] = saved.Name
		} else if saved.Ticket.Rival != "" {
			saved.Claim.Players[seat] = rivalName
		}
	}
	return saved, nil
}

func (e Entry) visibleTo(viewer Player) bool {
	return viewer == Local || viewer == e.Player || e.Player != Local && e.Finished && e.Standing == Ranked
}

func (s *Saved) parse(text []byte, list games.List) (err error) {
	if s.Finished {
		reader, err := gzip.NewReader(bytes.NewReader(text))
		if err != nil {
			return err
		}
		if text, err = io.ReadAll(io.LimitReader(reader, replay.MaxBytes)); err != nil {
			return err
		}
	}
	if s.Claim, err = replay.Parse(string(text), list); err == nil {
		s.Ticket.steps, s.Ticket.ticks = len(s.Claim.Steps), s.Claim.Ticks
	}
	return err
}

// CheckDaily returns ErrDailyFirst if a table is a daily board that the viewer
// could still rank on.
func (s *Store) CheckDaily(viewer Player, t Table) error {
	return s.read(func(q querier) error { return checkDaily(q, viewer, t) })
}

func checkDaily(q querier, viewer Player, t Table) error {
	if t.Daily == "" {
		return nil
	}
	finished := t.Daily < Day(time.Now()) // a past board that was never begun
	err := optional(q.QueryRow("SELECT finished FROM dailies WHERE player = ? AND daily = ? AND game = ? AND mode = ?",
		viewer, t.Daily, t.Game, t.Mode).Scan(&finished))
	if err == nil && (!finished || viewer.IsGuest() && t.Daily >= Day(time.Now())) {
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
	found, err := s.entries(`runs r WHERE player = ? AND finished = 0 AND NOT shelved AND ? IN ('', game)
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
