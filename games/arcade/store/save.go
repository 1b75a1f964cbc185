package store

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"database/sql"
	"errors"
	"math/rand/v2"
	"os"
	"strconv"
	"time"

	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
)

// Ticket is a run's place in the store. Fill in the exported fields for a new
// run; [Store.Load] returns the ticket of a saved one.
type Ticket struct {
	Player   Player
	Name     string
	Seat     int
	Rival    Player
	Daily    string
	Standing Standing

	id, lineage, revision int64
	steps, ticks          int // how much of the run is stored
}

// Snapshot is a run at one moment. It shares nothing that play goes on to
// change, so it can be saved from another goroutine.
type Snapshot struct {
	record  replay.Record
	tail    []byte
	outcome core.Outcome
	// Name, if set, is the player's name by now.
	Name string
	// Finished files the run among the scores and replays.
	Finished bool
	// Open says that this process is still playing it.
	Open bool
	// Shelved says that it was left for a new game.
	Shelved bool
}

// Snap takes a snapshot of a run.
func Snap(run *replay.Run) Snapshot { return SnapSeat(run, 0) }

// SnapSeat takes a snapshot that is filed with one seat's result.
func SnapSeat(run *replay.Run, seat int) Snapshot {
	return Snapshot{record: run.Record, tail: run.AppendTail(nil), outcome: run.Outcome(seat), Finished: run.Over()}
}

// Text returns the snapshot as a replay file.
func (s Snapshot) Text() []byte {
	return append(s.record.AppendSteps(s.record.AppendHead(nil), s.record.Steps), s.tail...)
}

// Placing is how a saved run stands.
type Placing struct {
	ID       int64
	Standing Standing
	// For a finished, ranked run: its place in the table, and whether it beats the
	// player's best of all time.
	Place   int
	NewBest bool
}

// ErrFull says that a server's quota is used up.
var ErrFull = errors.New("the storage limit has been reached")

// Save stores a run as far as a snapshot. A failed save changes nothing, and the
// next one makes up for it.
//
// Two processes can go on from one saved run. Whichever writes second finds the
// revision changed, and stores its own copy. Both are kept, but only the first
// to finish can rank.
func (s *Store) Save(ticket *Ticket, snap Snapshot) (placing Placing, err error) {
	// It is chosen first, so that a save which only seemed to fail cannot rank twice.
	for ticket.lineage == 0 {
		ticket.lineage = rand.Int64()
	}
	ticket.Name = cmp.Or(snap.Name, ticket.Name)
	var w saving
	err = s.write(func(tx *sql.Tx) error {
		w = saving{tx: tx, quota: s.Quota, Ticket: *ticket, Snapshot: snap, now: time.Now().UnixMilli()}
		w.table = TableOf(snap.record.Rules.Game, snap.record.Setup, ticket.Daily)
		return w.save()
	})
	if err != nil {
		return Placing{}, err
	}
	*ticket = w.Ticket
	w.placing.ID, w.placing.Standing = ticket.id, ticket.Standing
	return w.placing, nil
}

// saving is one call of Save. The first error stops all later statements.
type saving struct {
	Ticket
	Snapshot
	tx      *sql.Tx
	quota   Quota
	now     int64
	table   Table
	placing Placing
	err     error
}

func (w *saving) exec(query string, args ...any) (changed bool) {
	if w.err != nil {
		return false
	}
	var result sql.Result
	if result, w.err = w.tx.Exec(query, args...); w.err != nil {
		return false
	}
	rows, _ := result.RowsAffected() // SQLite always knows
	return rows > 0
}

func (w *saving) number(query string, args ...any) (n int64) {
	if w.err == nil {
		w.err = optional(w.tx.QueryRow(query, args...).Scan(&n))
	}
	return n
}

func (w *saving) save() error {
	current := w.number("SELECT count(*) FROM runs WHERE id = ? AND lineage = ? AND revision = ? AND NOT finished",
		w.id, w.lineage, w.revision) > 0
	changed := w.id == 0 || w.Finished || w.steps != len(w.record.Steps) || w.ticks != w.record.Ticks
	if !current {
		// With nothing new to add, a run that went on elsewhere holds all of this one.
		if !changed && w.number("SELECT count(*) FROM runs WHERE id = ? AND lineage = ?", w.id, w.lineage) > 0 {
			return w.err
		}
		// On a shared table, going back to a copy that was left behind would be an undo.
		if w.Player != Local && w.Standing == Ranked &&
			w.number("SELECT count(*) FROM runs WHERE id = ? AND lineage = ? AND ticks > ?", w.id, w.lineage, w.ticks) > 0 {
			w.Standing = Assisted
		}
		w.insert()
	}
	holder := 0
	if w.Open && !w.Finished {
		holder = os.Getpid()
	}
	w.exec(`UPDATE runs SET holder = ?, shelved = ?, updated = ?,
		name = coalesce((SELECT name FROM players WHERE id = player), ?) WHERE id = ?`, holder, w.Shelved, w.now, w.Ticket.Name, w.id)
	if changed || !current {
		w.saveRecord()
		w.saveOutcome()
	}
	return w.err
}

// saveRecord adds the steps since the last save or, at the end, packs them all.
func (w *saving) saveRecord() {
	var chunk []byte
	var freed int64
	tail := w.tail
	if w.Finished {
		freed = w.number("SELECT coalesce(sum(length(data)), 0) FROM chunks WHERE run = ?", w.id)
		w.exec("DELETE FROM chunks WHERE run = ?", w.id)
		chunk, tail = compress(w.Text()), []byte{}
	} else {
		if w.revision == 0 {
			chunk = w.record.AppendHead(nil)
		}
		chunk = w.record.AppendSteps(chunk, w.record.Steps[w.steps:])
	}
	w.revision++
	w.steps, w.ticks = len(w.record.Steps), w.record.Ticks
	if len(chunk) > 0 {
		w.charge(int64(len(chunk)) - freed)
		w.exec("INSERT INTO chunks VALUES (?, ?, ?)", w.id, w.revision, chunk)
	}
	w.exec("UPDATE runs SET revision = ?, ticks = ?, tail = ? WHERE id = ?", w.revision, w.ticks, tail, w.id)
}

func (w *saving) saveOutcome() {
	o := w.outcome
	if w.Finished {
		w.judge()
	}
	merit := sql.Null[int]{V: w.merit(), Valid: w.counts() && (o.Won || w.record.Mode().Ranking != core.ByTime)}
	w.exec(`UPDATE runs SET finished = ?, standing = ?, merit = ?, score = ?, level = ?, won = ?, assisted = ?, figures = ?
		WHERE id = ?`, w.Finished, w.Standing, merit, o.Score, o.Level, o.Won, o.Assisted, encodeFigures(o.Figures), w.id)
	w.addToTotals()
	if w.Finished && w.Standing == Ranked {
		w.rank()
	}
}

func (w *saving) merit() int { return Merit(w.record.Mode(), w.outcome) }

// counts reports whether the run belongs in its player's lifetime figures.
func (w *saving) counts() bool {
	return w.Finished && w.Standing != SecondEnding && !w.record.TakenOver
}

func (w *saving) insert() {
	t := w.table
	if t.Daily != "" {
		w.exec("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?, 0)", w.Player, t.Daily, t.Game, t.Mode, w.lineage)
		first := w.number("SELECT lineage FROM dailies WHERE player = ? AND daily = ? AND game = ? AND mode = ?",
			w.Player, t.Daily, t.Game, t.Mode)
		if first != w.lineage && w.Standing == Ranked {
			w.Standing = LaterAttempt
		}
	}
	const rowBytes = 1024 // a row and its indexes, roughly
	w.charge(rowBytes)
	w.revision, w.steps = 0, 0
	w.id = w.number(`INSERT INTO runs (lineage, player, name, seat, rival, game, mode, options, daily, seed, standing)
		VALUES (?, ?, '', ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`, w.lineage, w.Player, w.Seat, w.Rival,
		t.Game, t.Mode, t.Options, t.Daily, strconv.FormatUint(w.record.Setup.Seed, 10), w.Standing)
}

// charge counts bytes against a server's quota.
func (w *saving) charge(bytes int64) {
	if w.Player == Local {
		return
	}
	used := w.number("UPDATE players SET bytes = bytes + ? WHERE id = ? RETURNING bytes", bytes, w.Player)
	if w.err == nil && bytes > 0 {
		w.err = w.quota.check(w.tx, used)
	}
}

func (q Quota) check(tx *sql.Tx, playerBytes int64) error {
	if q.PerPlayer > 0 && playerBytes > q.PerPlayer {
		return ErrFull
	}
	var total int64
	err := tx.QueryRow(`SELECT (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&total)
	if err == nil && q.Total > 0 && total > q.Total {
		return ErrFull
	}
	return err
}

// judge settles the standing of a run that has ended.
func (w *saving) judge() {
	switch {
	case w.number("SELECT count(*) FROM runs WHERE lineage = ? AND finished", w.lineage) > 0:
		w.Standing = SecondEnding
	case w.Standing != Ranked:
	case w.outcome.Assisted:
		w.Standing = Assisted
	case w.record.Mode().Ranking == core.ByTime && !w.outcome.Won:
		w.Standing = GoalMissed
	}
	if w.Daily != "" {
		w.exec("UPDATE dailies SET finished = 1 WHERE player = ? AND daily = ? AND lineage = ?", w.Player, w.Daily, w.lineage)
	}
}

func (w *saving) addToTotals() {
	var runs, ticks, score, level int
	if w.counts() {
		runs, ticks, score = 1, w.ticks, w.outcome.Score
	}
	if setup := w.record.Setup; w.outcome.Level > setup.Level && setup.Map == nil && !w.record.TakenOver {
		level = w.outcome.Level
	}
	if runs > 0 || level > 0 {
		w.exec(`INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET runs = runs + excluded.runs,
			ticks = ticks + excluded.ticks, score = score + excluded.score, level = max(level, excluded.level)`,
			w.Player, w.table.Game, w.table.Mode, runs, ticks, score, level)
	}
}

func (w *saving) rank() {
	t, merit := w.table, w.merit()
	best := w.exec(`INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
		SET merit = excluded.merit, updated = excluded.updated, run = excluded.run WHERE excluded.merit > merit`,
		t.Game, t.Mode, t.Options, t.Daily, w.Player, merit, w.now, w.id)
	// A daily board's only ranked attempt beats nothing, and nor does a score of 0.
	w.placing.NewBest = best && t.Daily == "" && merit != 0
	ahead := "SELECT count(*) FROM runs WHERE finished AND standing = 'ranked' AND id != ?6"
	if w.Player != Local {
		if !best {
			return // a shared table shows only each player's best
		}
		ahead = "SELECT count(*) FROM bests WHERE player != '' AND run != ?6"
	}
	w.placing.Place = 1 + int(w.number(ahead+" AND game = ?1 AND mode = ?2 AND options = ?3 AND daily = ?4 AND merit >= ?5",
		t.Game, t.Mode, t.Options, t.Daily, merit, w.id))
}

func compress(text []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = writer.Write(text)
	_ = writer.Close()
	return packed.Bytes()
}
