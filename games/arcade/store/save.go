package store

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/record"
)

// rowBytes is roughly what a run's row and its index entries take.
const rowBytes = 1024

// Save implements [runs.Store].
func (s *Store) Save(ctx context.Context, checkpoints []runs.Checkpoint, judge func(runs.Checkpoint, runs.Facts) runs.Verdict) ([]runs.Ack, error) {
	acks := make([]runs.Ack, len(checkpoints))
	err := s.write(ctx, func(q *session) {
		var size int64
		size, q.err = s.db.Size(q.tx)
		q.lock(playersOf(checkpoints)...)
		for i, c := range checkpoints {
			w := saving{session: q, Checkpoint: c, table: c.Table(), facts: runs.Facts{TotalBytes: size}}
			acks[i] = w.save(judge)
		}
	})
	return acks, err
}

// playersOf returns everyone whose rows the checkpoints can change.
func playersOf(checkpoints []runs.Checkpoint) (players []account.ID) {
	for _, c := range checkpoints {
		players = append(players, c.Player)
		if c.Match != nil {
			players = append(players, c.Match.Players...)
		}
	}
	return players
}

// saving is the storing of one checkpoint.
type saving struct {
	*session
	runs.Checkpoint
	table runs.Table
	facts runs.Facts

	// The run's row, if it has one.
	id          int64
	storedSteps int
	storedState runs.State
}

func (w *saving) save(judge func(runs.Checkpoint, runs.Facts) runs.Verdict) runs.Ack {
	w.gatherFacts()
	// An earlier try may only have seemed to fail, or another process may have had the same
	// checkpoint waiting, and gone on from it.
	if w.storedState == runs.Finished || len(w.Record.Steps) < w.storedSteps {
		return runs.Ack{ID: w.id, Standing: w.facts.Standing, Rating: w.ratingChange()}
	}
	verdict := judge(w.Checkpoint, w.facts)
	ack := runs.Ack{Standing: verdict.Standing, Refusal: verdict.Refusal, NewBest: verdict.NewBest, NoReplay: verdict.NoReplay}
	if verdict.UnrankFirstAttempt {
		w.exec(`UPDATE runs SET standing = $5 WHERE state != 'finished' AND standing = 'ranked'
			AND run_key = (SELECT run_key FROM dailies WHERE `+ofBoard+")", w.board(runs.Previewed)...)
	}
	w.addToTotals(verdict.Add)
	for _, cleared := range verdict.Cleared {
		w.keepBestsOfLevel(cleared)
	}
	if verdict.Refusal != nil {
		return ack
	}
	isNew := w.id == 0
	if isNew {
		w.insertRow()
	}
	w.writeRecord(isNew, verdict)
	w.writeOutcome(verdict)
	ack.ID, ack.Rating = w.id, w.ratingChange()
	if verdict.Listed {
		ahead := "SELECT 1 + count(*) FROM runs WHERE " + inTable + " AND " + inScope(verdict.Scope) + " AND merit >= $7 AND id != $8"
		w.row(ahead, tableArgs(w.table, verdict.Merit, w.id)...)(&ack.Place)
	}
	return ack
}

// board returns the arguments of ofBoard, and more.
func (w *saving) board(more ...any) []any {
	return append([]any{w.Player, w.Daily, w.table.Game, w.table.Mode}, more...)
}

func (w *saving) gatherFacts() {
	w.row("SELECT bytes, name FROM players WHERE id = $1", w.Player)(&w.facts.PlayerBytes, &w.Name)
	if !w.holdLease() {
		var exists bool
		w.row("SELECT TRUE FROM runs WHERE run_key = $1", w.Lease.Run)(&exists)
		w.facts.LeaseLost = exists || w.Stored
	}
	if w.facts.LeaseLost { // if it is kept, it is as a run of its own
		w.Lease.Run = w.Lease.Token
		w.holdLease()
	} else if w.Daily != "" {
		var firstAttempt int64
		w.exec("INSERT INTO dailies VALUES ($1, $2, $3, $4, $5, FALSE) ON CONFLICT DO NOTHING", w.board(w.Lease.Run)...)
		w.row("SELECT run_key FROM dailies WHERE "+ofBoard, w.board()...)(&firstAttempt)
		w.facts.LaterAttempt = firstAttempt != w.Lease.Run
	}
	if w.State == runs.Finished {
		w.facts.Best = w.best(w.Player, w.table)
	}
}

// holdLease locks and reads the run's row, if the lease holds or can be taken.
func (w *saving) holdLease() bool {
	lease := w.Lease
	hold := func(query string, args ...any) bool {
		return w.row(query+" RETURNING id, steps, state, standing", args...)(&w.id, &w.storedSteps, &w.storedState, &w.facts.Standing)
	}
	if hold("UPDATE runs SET revision = revision + 1 WHERE run_key = $1 AND lease = $2", lease.Run, lease.Token) {
		return true
	}
	return w.Resumed != nil && hold(`UPDATE runs SET revision = revision + 1, lease = $2, steps = $3
		WHERE run_key = $1 AND revision = $4 AND state != 'finished'`, lease.Run, lease.Token, w.Resumed.Steps, w.Resumed.Revision)
}

func (w *saving) insertRow() {
	var matchKey int64
	if w.Match != nil {
		matchKey = w.Match.Key
		w.keepMatch()
	}
	setup, mapName := w.Record.Setup, ""
	if setup.Map != nil {
		mapName = setup.Map.Name
	}
	w.row(`INSERT INTO runs (game, mode, epoch, start_level, options, daily, run_key, lease, player, match_key, seat, seed, map_name)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id`,
		tableArgs(w.table, w.Lease.Run, w.Lease.Token, w.Player, matchKey, w.Seat, strconv.FormatUint(setup.Seed, 10), mapName)...)(&w.id)
}

// writeRecord adds the steps since the last save or, at the end, packs them all. Names
// stay out of the text, so that changing one leaves nothing of it behind.
func (w *saving) writeRecord(isNew bool, verdict runs.Verdict) {
	var chunk []byte
	var growth int64
	if isNew {
		growth = rowBytes
	}
	switch {
	case w.State == runs.Finished:
		growth -= w.deleteChunks(w.id)
		if !verdict.NoReplay {
			chunk = pack(record.WithoutPlayers(w.Text()))
		}
	case isNew:
		chunk = w.Record.AppendSteps(record.WithoutPlayers(w.Record.AppendHead(nil)), w.Record.Steps)
	default:
		chunk = w.Record.AppendSteps(nil, w.Record.Steps[w.storedSteps:])
	}
	if len(chunk) > 0 {
		w.exec("INSERT INTO chunks SELECT id, revision, $2 FROM runs WHERE id = $1", w.id, chunk)
	}
	if growth += int64(len(chunk)); growth != 0 {
		w.exec("UPDATE players SET bytes = bytes + $2 WHERE id = $1", w.Player, growth)
	}
}

// deleteChunks removes a run's record, and returns how many bytes it took.
func (q *session) deleteChunks(id int64) (size int64) {
	for _, length := range collect(q, scanValue[int64], "DELETE FROM chunks WHERE run = $1 RETURNING length(data)", id) {
		size += length
	}
	return size
}

func (w *saving) writeOutcome(verdict runs.Verdict) {
	holder, tail := w.Lease.Holder, w.Tail
	if w.State == runs.Finished {
		holder, tail = "", []byte{}
	}
	if w.State == runs.Finished && w.Daily != "" {
		w.exec("UPDATE dailies SET finished = TRUE WHERE "+ofBoard+" AND run_key = $5", w.board(w.Lease.Run)...)
	}
	if verdict.Best {
		w.exec("UPDATE runs SET best = FALSE WHERE "+inTable+" AND player = $7 AND best", tableArgs(w.table, w.Player)...)
	}
	o := w.Outcome
	figures, _ := json.Marshal(o.Figures) // plain data
	w.exec(`UPDATE runs SET holder = $2, name = $3, state = $4, standing = $5, merit = $6, best = $7, updated = $8,
		steps = $9, ticks = $10, tail = $11, score = $12, level = $13, won = $14, assisted = $15, figures = $16,
		place = $17, seats = $18, examined = FALSE WHERE id = $1`,
		w.id, holder, w.Name, w.State, verdict.Standing, verdict.Merit, verdict.Best, w.At.UnixMilli(),
		len(w.Record.Steps), w.Record.Ticks, tail, o.Score, o.Level, o.Won, o.Assisted, string(figures), o.Place, w.Record.Setup.Seats)
}

func (w *saving) addToTotals(add runs.Totals) {
	if add == (runs.Totals{}) {
		return
	}
	w.exec(`INSERT INTO totals VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, game, mode) DO UPDATE SET
		runs = totals.runs + excluded.runs, ticks = totals.ticks + excluded.ticks, score = totals.score + excluded.score,
		level = CASE WHEN excluded.level > totals.level THEN excluded.level ELSE totals.level END`,
		w.Player, w.table.Game, w.table.Mode, add.Runs, add.Ticks, add.Score, add.Level)
}
