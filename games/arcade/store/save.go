package store

import (
	"bytes"
	"context"
	"encoding/json"
	"strconv"
	"sync"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// rowBytes is roughly what a run's row and its index entries take.
const rowBytes = 1024

type judge = func(runs.Checkpoint, runs.Facts) runs.Verdict

// Save implements [runs.Store].
func (s *Store) Save(ctx context.Context, checkpoints []runs.Checkpoint, judge judge) ([]runs.Ack, error) {
	acks := make([]runs.Ack, len(checkpoints))
	err := s.write(ctx, func(q *session) {
		savings := make([]saving, len(checkpoints))
		for i := range checkpoints {
			savings[i] = saving{session: q, Checkpoint: &checkpoints[i]}
		}
		q.advanceAll(savings, judge)
		var players []account.ID
		for i := range savings {
			players = append(players, savings[i].playersToLock()...)
		}
		q.lock(players...)
		size := sync.OnceValue(q.size)
		for i := range savings {
			w := &savings[i]
			if w.isAdvanced {
				acks[i] = w.finishAdvance()
				continue
			}
			w.facts.TotalBytes = size()
			acks[i] = w.save(judge)
		}
	})
	return acks, err
}

// saving is the storing of one checkpoint.
type saving struct {
	*session
	*runs.Checkpoint
	table      runs.Table
	facts      runs.Facts
	verdict    runs.Verdict
	name       string
	key        int64
	isAdvanced bool

	// The run's row, if it has one.
	id, revision int64
	storedSteps  int
	storedState  runs.State
	storedTail   []byte
}

// playersToLock returns those whose rows the rest of the saving can change.
func (w *saving) playersToLock() []account.ID {
	switch {
	case w.isAdvanced && !w.isChunkDue() && !w.hasProgressed():
		return nil
	case w.Match != nil:
		return w.Match.Players
	}
	return []account.ID{w.Player}
}

func (w *saving) save(judge judge) runs.Ack {
	if w.Match != nil && w.isDeleted(w.Player) {
		return runs.Ack{}
	}
	w.table, w.name, w.key = w.Table(), w.Name, w.Lease.Run
	w.gatherFacts()
	// An earlier try may only have seemed to fail, or another process may have had the same
	// checkpoint waiting, and gone on from it.
	if w.storedState == runs.Finished || len(w.Record.Steps) < w.storedSteps {
		return runs.Ack{ID: w.id, Standing: w.facts.Standing, Rating: w.ratingChange()}
	}
	verdict := judge(*w.Checkpoint, w.facts)
	w.verdict = verdict
	ack := runs.Ack{Standing: verdict.Standing, Refusal: verdict.Refusal, NewBest: verdict.NewBest, NoReplay: verdict.NoReplay}
	if verdict.UnrankFirstAttempt {
		w.exec(`UPDATE runs SET standing = $5 WHERE state != 'finished' AND standing = 'ranked'
			AND run_key = (SELECT run_key FROM dailies WHERE `+ofBoard+")", w.board(runs.Previewed)...)
	}
	w.keepProgress()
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
	if w.State == runs.Saved {
		ack.Mark = w.mark()
	}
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
	w.row("SELECT bytes, name FROM players WHERE id = $1", w.Player)(&w.facts.PlayerBytes, &w.name)
	if !w.holdLease() {
		var exists bool
		w.row("SELECT TRUE FROM runs WHERE run_key = $1", w.key)(&exists)
		w.facts.LeaseLost = exists || w.Stored
	}
	if w.facts.LeaseLost { // if it is kept, it is as a run of its own
		w.key = w.Lease.Token
		w.holdLease()
	} else if w.Daily != "" {
		var firstAttempt int64
		w.exec("INSERT INTO dailies VALUES ($1, $2, $3, $4, $5, FALSE) ON CONFLICT DO NOTHING", w.board(w.key)...)
		w.row("SELECT run_key FROM dailies WHERE "+ofBoard, w.board()...)(&firstAttempt)
		w.facts.LaterAttempt = firstAttempt != w.key
	}
	if w.State == runs.Finished {
		w.facts.Best = w.best(w.Player, w.table)
	}
}

// holdLease locks and reads the run's row, if the lease holds or can be taken.
func (w *saving) holdLease() bool {
	lease := w.Lease
	hold := func(query string, args ...any) bool {
		return w.row(query+" RETURNING id, revision, steps, state, tail, standing", args...)(
			&w.id, &w.revision, &w.storedSteps, &w.storedState, &w.storedTail, &w.facts.Standing)
	}
	if hold("UPDATE runs SET revision = revision + 1 WHERE run_key = $1 AND lease = $2", w.key, lease.Token) {
		return true
	}
	return w.Resumed != nil && hold(`UPDATE runs SET revision = revision + 1, lease = $2, steps = $3
		WHERE run_key = $1 AND revision = $4 AND state != 'finished'`, w.key, lease.Token, w.Resumed.Steps, w.Resumed.Revision)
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
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id, revision`,
		tableArgs(w.table, w.key, w.Lease.Token, w.Player, matchKey, w.Seat, strconv.FormatUint(setup.Seed, 10), mapName)...)(&w.id, &w.revision)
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
		chunk = w.Record.AppendSteps(stepsIn(w.storedTail), w.Record.Steps[w.storedSteps:])
	}
	w.addChunk(chunk, growth)
}

// stepsIn returns the lines of steps with which advances have begun a tail.
func stepsIn(tail []byte) (steps []byte) {
	for line := range bytes.Lines(tail) {
		if line[0] >= '0' && line[0] <= '9' {
			steps = append(steps, line...)
		}
	}
	return steps
}

// addChunk counts the chunk, and any other growth, as the player's storage.
func (w *saving) addChunk(chunk []byte, growth int64) {
	if len(chunk) > 0 {
		w.exec("INSERT INTO chunks VALUES ($1, $2, $3)", w.id, w.revision, chunk)
	}
	growth += int64(len(chunk))
	if growth != 0 {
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
		w.exec("UPDATE dailies SET finished = TRUE WHERE "+ofBoard+" AND run_key = $5", w.board(w.key)...)
	}
	if verdict.Best {
		w.exec("UPDATE runs SET best = FALSE WHERE "+inTable+" AND player = $7 AND best", tableArgs(w.table, w.Player)...)
	}
	o := w.Outcome
	w.exec(`UPDATE runs SET holder = $2, name = $3, state = $4, standing = $5, merit = $6, best = $7, updated = $8,
		steps = $9, ticks = $10, tail = $11, score = $12, level = $13, won = $14, assisted = $15, figures = $16,
		place = $17, seats = $18, examined = FALSE WHERE id = $1`,
		w.id, holder, w.name, w.State, verdict.Standing, verdict.Merit, verdict.Best, w.At.UnixMilli(),
		len(w.Record.Steps), w.Record.Ticks, tail, o.Score, o.Level, o.Won, o.Assisted, figuresOf(o), o.Place, w.Record.Setup.Seats)
}

func figuresOf(outcome core.Outcome) string {
	figures, _ := json.Marshal(outcome.Figures) // plain data
	return string(figures)
}
